"""Record linkage: each column of two rows is scored, and the log odds are added, after Fellegi and Sunter."""
