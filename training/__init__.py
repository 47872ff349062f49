"""Trains the weight files in `speller/models`. This package is not in the wheel; see docs/contributing.md."""
