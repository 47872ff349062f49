"""Source code. A language's grammar finds its comments and strings, and shared modules find their prose."""
