"""Document formats. Their parsers mark ranges of text in a `SpanBuilder`."""
