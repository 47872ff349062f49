"""Output formats for findings. A reporter returns text, and the command line prints it."""
