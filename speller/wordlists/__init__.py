"""Word lists: the in-memory record, the file parsers and the bundled lists."""
