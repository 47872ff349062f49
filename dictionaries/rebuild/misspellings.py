"""Filters that remove known and probable misspellings from lists that were collected from real text."""

from collections import defaultdict
from collections.abc import Mapping

from rapidfuzz.distance import OSA

from training.datasets.known_typos import find_known_corrections

UNSEEN_WORD_COUNT = 5  # per billion, for a word that no corpus has
MIN_CONFUSABLE_COUNT_RATIO = 10


def remove_misspellings(words: set[str]) -> set[str]:
    """Return the `words` that neither codespell nor typos reports."""
    return words - find_known_corrections(words).keys()


def find_confusable_words(words: set[str], entries: set[str], counts: Mapping[str, float]) -> set[str]:
    """Return the `words` that are one edit away from one of `entries` that is much more frequent."""
    deletion_index = defaultdict(list)
    for entry in entries & counts.keys():
        for key in _generate_deletions(entry):
            deletion_index[key].append(entry)
    return {
        word
        for word in words
        for key in _generate_deletions(word)
        for entry in deletion_index.get(key, ())
        if counts[entry] > MIN_CONFUSABLE_COUNT_RATIO * counts.get(word, UNSEEN_WORD_COUNT)
        and OSA.distance(word, entry) == 1
    }


def _generate_deletions(word: str) -> set[str]:
    """Return `word` and each string that results from deleting one of its letters."""
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}
