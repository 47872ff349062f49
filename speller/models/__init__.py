"""Trained weights, and their loader."""
