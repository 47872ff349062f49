"""Finds the known stems of an unknown word, and the words that a hyphen or a conjunction ties it to."""

import re

from speller.index.vocabulary import Vocabulary
from speller.kernels.normalization import collapse_doubled_letters
from speller.languages.english.auxiliary_lists import load_auxiliary_lists

_MIN_STEM_LENGTH = 5
_MIN_ROOT_LENGTH = 6  # after a prefix
_MIN_AFFIX_LENGTH = 3
_VOWELS = str.maketrans("", "", "aeiouy")
_LEFT_HALF = r"(?<![^\W\d_])([^\W\d_]++)-\Z"
_RIGHT_HALF = r"-([^\W\d_]++)"
_LEFT_PARTNER = r"(?<![^\W\d_])([^\W\d_]++),? (?:and|or|&|with) \Z"
_RIGHT_PARTNER = r",? (?:and|or|&|with) ([^\W\d_]++)"
_PARTNER_WINDOW_CHARS = 40


def is_stem_replaced(key: str, correction: str, vocabulary: Vocabulary) -> bool:
    """Return whether `key` starts or ends with a long entry whose consonants `correction` does not keep."""
    lengths = range(len(key) - _MIN_AFFIX_LENGTH, _MIN_STEM_LENGTH - 1, -1)
    stem = next((key[:length] for length in lengths if _is_stem(key, length, vocabulary)), "")
    roots = (key[-length:] for length in lengths if length >= _MIN_ROOT_LENGTH)
    root, consonants = next(filter(vocabulary.contains_entry, roots), ""), _get_consonants(correction)
    keeps_stem = correction.startswith(stem[:-1]) or consonants.startswith(_get_consonants(stem))
    return not (keeps_stem and consonants.endswith(_get_consonants(root)))


def is_bound(before: str, key: str, after: str, vocabulary: Vocabulary) -> bool:
    """Return whether a hyphen joins `key` to another unknown word, or into a word of the auxiliary lists."""
    left, right = re.search(_LEFT_HALF, before[-_PARTNER_WINDOW_CHARS:]), re.match(_RIGHT_HALF, after)
    pairs = [(left[1], left[1] + key)] if left else []
    pairs += [(right[1], key + right[1])] if right else []
    lists = load_auxiliary_lists()
    return any(
        lists.get_flags(joined.lower()) != 0
        or not (len(half) <= _MIN_AFFIX_LENGTH or vocabulary.contains_word(half))
        for half, joined in pairs
    )


def list_coordinated_words(before: str, after: str) -> list[str]:
    """Return the words that a conjunction joins to the word between `before` and `after`."""
    matches = (re.search(_LEFT_PARTNER, before[-_PARTNER_WINDOW_CHARS:]), re.match(_RIGHT_PARTNER, after))
    return [match[1] for match in matches if match]


def _is_stem(key: str, length: int, vocabulary: Vocabulary) -> bool:
    """Return whether `key[:length]` is an entry, which may have dropped its final `e` before a vowel."""
    stem = key[:length]
    return vocabulary.contains_entry(stem) or (key[length] in "aei" and vocabulary.contains_entry(stem + "e"))


def _get_consonants(word: str) -> str:
    return collapse_doubled_letters(word).translate(_VOWELS)
