"""Text to spans. This package finds the prose in a file, and knows nothing about spelling."""
