"""Capitalization: applying a query's case to an entry, and recognizing an entry's case variants."""

from typing import Final

# Equivalent ways to write the same letters. `İ` is the capital of `i` in Turkish.
_GLYPH_VARIANTS: Final = str.maketrans(
    {"’": "'", "İ": "I", "œ": "oe", "Œ": "Oe", "ĳ": "ij", "Ĳ": "IJ"}
    | dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ("ff", "fi", "fl", "ffi", "ffl", "st", "st"), strict=True))
)


def is_uppercase(word: str) -> bool:
    """Return whether `word` is in all capitals. A single capital letter counts as capitalized instead."""
    return len(word) > 1 and word.isupper()


def match_case(entry: str, query: str) -> str:
    """Return a lowercase `entry` with the capitals and apostrophe of `query`, and any other one unchanged."""
    if entry != entry.lower():
        return entry
    if "’" in query:
        entry = entry.replace("'", "’")
    if is_uppercase(query):
        return (entry.replace("i", "İ") if "İ" in query else entry).upper()
    if " " in query:
        words, query_words = entry.split(" "), query.split()
        if len(words) == len(query_words):
            return " ".join([_match_initial(word, query_words[index]) for index, word in enumerate(words)])
    return _match_initial(entry, query)


def is_case_variant(entry: str, word: str) -> bool:
    """Return whether `word` is `entry` as listed, capitalized or in all capitals."""
    entry = entry.replace("’", "'")
    if not word.isascii() and word != entry:
        normalized = word.translate(_GLYPH_VARIANTS)
        word = normalized.upper() if is_uppercase(word) else normalized
        entry = entry.translate(_GLYPH_VARIANTS)
    return word in (entry, entry[0].upper() + entry[1:], entry.upper()) or word == match_case(entry, word)


def _match_initial(word: str, query: str) -> str:
    if query.startswith("İ") and word.startswith("i"):
        return "İ" + word[1:]
    return word.capitalize() if query[:1].isupper() else word
