"""The typed inputs of the error detector and the guards, with one record for each source of evidence."""
