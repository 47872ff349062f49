"""Checks running text: from a document to its findings. `checker.py` is the entry point."""
