"""Training data: the corpora directory, pinned public packages, and synthetic errors."""
