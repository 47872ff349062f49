"""Accuracy and speed benchmarks of speller and its peers. docs/benchmarks.md has the commands and results."""
