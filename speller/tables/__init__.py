"""Matches and clusters the rows of a table, and leaves every existing cell unchanged."""
