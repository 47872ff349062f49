"""One module for each language, which defines its grammar and `extract_spans`."""
