"""English: its rules, and the bundled tables that they use."""
