"""Word frequencies from wordfreq, whose lists also contain names, misspellings and foreign words."""

lazy import wordfreq

_WORDFREQ_CODES = frozendict(bs="sh", hr="sh", nn="nb", no="nb", tl="fil")


def load_word_counts(language_code: str) -> tuple[list[str], list[float]]:
    """Return the case-folded words, most frequent first, and their occurrences per billion.

    Both are empty if wordfreq has no list for `language_code`.
    """
    path = wordfreq.available_languages().get(_WORDFREQ_CODES.get(language_code, language_code))
    words: list[str] = []
    counts: list[float] = []
    for centibels, tokens in enumerate(wordfreq.read_cBpack(path) if path else []):
        words += [token for token in tokens if token.isalpha() or _is_word(token)]
        counts += [10 ** (9 - centibels / 100)] * (len(words) - len(counts))
    return words, counts


def _is_word(token: str) -> bool:
    """Return whether `token` has only letters and apostrophes, or may have the vowel signs of its script."""
    return token.replace("'", "").isalpha() or not (token.isascii() or any(map(str.isdigit, token)))
