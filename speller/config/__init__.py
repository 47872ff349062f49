"""Stored configuration: project settings, the personal word list and the words of other spell checkers."""
