"""File access: decoding, CSV, atomic replacement, fingerprints and the cache."""
