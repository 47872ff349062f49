"""Words in common use that Debian's standard lists lack. All counts are per billion words."""

from collections.abc import Mapping
from pathlib import Path

from dictionaries.rebuild import cspell, scowl, wordnet
from dictionaries.rebuild.misspellings import find_confusable_words, remove_misspellings
from speller.kernels.normalization import fold_key

OFFENSIVE_WORDS_PATH = Path(__file__).parents[1] / "english/offensive.txt"
CSPELL_DICTIONARIES = {"british": "en-gb-mit", "american": "en_us"}
MAX_SCOWL_SIZE = 60
MIN_LENGTH = 4
MAX_SHORT_LENGTH = 5  # nearly every string of this length is a typo of some word
MIN_ATTESTED_COUNT = 100
MIN_FREQUENT_COUNT = 1000


def select_supplementary_words(
    standard_lists: Mapping[str, set[str]], counts: Mapping[str, float], jargon: set[str]
) -> dict[str, set[str]]:
    """Return the additions to each of `standard_lists`: cspell's words that another source attests."""
    listed_words = {word.lower() for words in standard_lists.values() for word in words}
    scowl_words = scowl.read_words(MAX_SCOWL_SIZE)
    frequent_words = {word for word, count in counts.items() if count >= MIN_ATTESTED_COUNT}
    attested_words = (scowl_words & counts.keys()) | frequent_words | jargon
    spellings = {dialect: _read_dialect_spellings(dialect) for dialect in standard_lists}
    candidates = (attested_words & {*words for words in spellings.values()}) - listed_words
    candidates = {
        word for word in candidates if word.islower() and word.isascii() and len(word) >= MIN_LENGTH
    }
    candidates = _remove_offensive_words(remove_misspellings(candidates))
    # A short or confusable word would hide typos, so it needs stronger evidence.
    risky_words = {word for word in candidates if len(word) <= MAX_SHORT_LENGTH}
    risky_words |= find_confusable_words(candidates, listed_words, counts)
    trusted_words = {word for word in scowl_words & jargon if counts.get(word, 0) >= MIN_FREQUENT_COUNT}
    candidates -= risky_words - trusted_words
    # Without its plural, `dataset` would be suggested as the correction of `datasets`.
    plurals = remove_misspellings(({f"{word}s" for word in candidates} & scowl_words) - listed_words)
    candidates |= plurals - find_confusable_words(plurals, listed_words, counts)
    additions = {dialect: candidates & words for dialect, words in spellings.items()}
    return {
        dialect: words
        | ({f"{word}'s" for word in words} & scowl_words)
        | _find_accented_variants(standard_lists[dialect])
        for dialect, words in additions.items()
    }


def _find_accented_variants(entries: set[str]) -> set[str]:
    """Return cspell's accented spellings of `entries`, such as `naïve` for `naive`."""
    words = {*cspell.read_words(name) for name in CSPELL_DICTIONARIES.values()}
    accented_words = {word for word in words if word.islower() and not word.isascii()}
    return {word for word in accented_words if len(word) > MIN_LENGTH and fold_key(word) in entries}


def _read_dialect_spellings(dialect: str) -> set[str]:
    """Return cspell's words for `dialect`. Its lists include variants, so SCOWL decides their dialect."""
    shared_words = cspell.read_words("en_us") & cspell.read_words("en-gb-mit")
    variants = {*scowl.read_words(category=category) for category in ("*variant*", "british", "american")}
    dialect_words = cspell.read_words(CSPELL_DICTIONARIES[dialect]) & scowl.read_words(category=dialect)
    return (shared_words - variants) | dialect_words


def _remove_offensive_words(words: set[str]) -> set[str]:
    """Remove words that must not be suggested. `offensive.txt` alone covers only the standard lists."""
    lines = OFFENSIVE_WORDS_PATH.read_text(encoding="utf-8").lower().splitlines()
    offensive_words = {*lines, *wordnet.read_offensive_words()}
    return {word for word in words if offensive_words.isdisjoint({word, word.removesuffix("s")})}
