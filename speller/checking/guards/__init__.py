"""Rules that limit what may be done to a word, whatever the vote says. `registry.py` has their order."""
