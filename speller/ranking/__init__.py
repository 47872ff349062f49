"""Suggestions: search for candidates, measure them, and let them vote."""
