"""Tells a variant of a word, such as a typo or an abbreviation, from another valid word that resembles it."""

from typing import Final

from librt.strings import isalpha
from mypy_extensions import i32, i64

from speller.kernels.normalization import collapse_doubled_letters, contains_han, fold_letters
from speller.kernels.pair_features import count_edits, get_common_prefix_length, get_common_suffix_length
from speller.kernels.token_alignment import is_subsequence
from speller.ranking.names.known_words import (
    is_given_name,
    is_known_word,
    is_listed_name,
    is_proper_noun,
    is_technical_term,
)
from speller.ranking.names.value_tables import MAX_CODE_LENGTH, ROMAN_DIGITS, VALUES_BY_SPELLING

_MIN_TWO_EDIT_LENGTH: Final = 7
_MAX_SYMBOL_LENGTH: Final = 2  # the dictionary has most pairs of letters, as symbols or abbreviations
_MIN_OMITTED_LETTERS: Final = 3  # of an abbreviation that is a word too; one more for a given name
_MIN_STEM_LENGTH: Final = 8  # legislature, legislative
_MIN_RESPELLED_NAME_LENGTH: Final = 9
_MIN_TRANSLITERATED_LENGTH: Final = 8  # in a shorter given name, a vowel makes another name: Francis, Frances
_MAX_CONFUSABLE_LENGTH_DIFFERENCE: Final = 2
_SPELLING_VARIANTS: Final = [pair.split("/") for pair in "our/or is/iz ce/se ae/a oe/o ue/u ph/f y/i".split()]
# The masculine and feminine endings of Slavic surnames, folded.
_GENDERED_ENDINGS: Final = [
    pair.split("/")
    for pair in "ov/ova ev/eva in/ina ski/ska sky/ska cki/cka sky/skaya skiy/skaya "
    "ов/ова ев/ева ин/ина скии/ская цкии/цкая".split()
]
_FEMININE_LAST_LETTERS: Final = frozenset([ending[-1] for _, ending in _GENDERED_ENDINGS])


def are_variants(first: str, second: str) -> bool:
    """Return whether one of the folded words is a typo, an abbreviation or another form of the other."""
    shorter, longer = (first, second) if len(first) <= len(second) else (second, first)
    if len(shorter) == 1:
        return len(longer) > 1 and shorter == longer[0]
    may_be_abbreviation = shorter[0] == longer[0] and is_subsequence(shorter, longer)
    if not (may_be_abbreviation or _are_within_typo_distance(shorter, longer)):
        return False
    if _differ_in_gender(shorter, longer):
        return False
    if not is_known_word(shorter) or not is_known_word(longer):
        return True
    omitted_count = len(longer) - len(shorter) if may_be_abbreviation else 0
    if is_given_name(shorter) and is_given_name(longer):
        return omitted_count > _MIN_OMITTED_LETTERS or _are_forms_of_one_given_name(shorter, longer)
    # Sate Bank and Oak Ba are typos, but a longer word without its last letter is another one: Plane, Planet.
    drops_letter = omitted_count == 1 and (shorter != longer[:-1] or len(shorter) <= _MAX_SYMBOL_LENGTH)
    if drops_letter or omitted_count >= _MIN_OMITTED_LETTERS:
        return shorter not in VALUES_BY_SPELLING or longer not in VALUES_BY_SPELLING
    return _is_transposition(shorter, longer) or _are_forms_of_one_word(shorter, longer)


def are_confusable(first: str, second: str) -> bool:
    """Return whether the folded words look alike, as two drugs such as hydroxyzine and hydralazine do."""
    if _are_within_typo_distance(first, second) or _differ_in_gender(first, second):
        return True
    has_same_ends = first[0] == second[0] and first[-1] == second[-1]
    if not has_same_ends or abs(len(first) - len(second)) > _MAX_CONFUSABLE_LENGTH_DIFFERENCE:
        return False
    has_term = is_technical_term(first) or is_technical_term(second)
    return has_term and is_known_word(first) and is_known_word(second)


def are_spellings_of_one_name(first: str, second: str) -> bool:
    """Return whether the folded words are long proper nouns one edit apart: Frankfort and Frankfurt."""
    is_long = min(len(first), len(second)) >= _MIN_RESPELLED_NAME_LENGTH
    return is_long and count_edits(first, second) == 1 and is_proper_noun(first) and is_proper_noun(second)


def may_be_two_surnames(first: str, second: str) -> bool:
    """Return whether both folded words are listed, though one is too rare to be known: Chen and Cheng."""
    if not (is_listed_name(first) and is_listed_name(second)) or _is_transposition(first, second):
        return False
    return _includes_misspelling(first, second) and _are_within_typo_distance(first, second)


def is_plain_typo(first: str, second: str) -> bool:
    """Return whether one edit separates the lowercase names, and gives no valid value. It is a fast path."""
    start, end_length = get_common_prefix_length(first, second), get_common_suffix_length(first, second)
    end_length = min(end_length, min(len(first), len(second)) - start)
    while start > 0 and isalpha(i32(ord(first[start - 1]))):
        start -= 1
    while end_length > 0 and isalpha(i32(ord(first[len(first) - end_length]))):
        end_length -= 1
    word, other = first[start : len(first) - end_length], second[start : len(second) - end_length]
    if not _has_only_plain_words(word) or not _has_only_plain_words(other):
        return False
    if not (word.isascii() and other.isascii()):  # folding also splits a Hangul syllable into its letters
        word, other = fold_letters(word), fold_letters(other)
    if start > 0 and end_length == 0 and may_be_two_surnames(word, other):
        return False
    return count_edits(word, other) <= 1 and _includes_misspelling(word, other)


def is_misspelled_word(key: str, other_key: str) -> bool:
    """Like `is_plain_typo`, but faster, for two keys that are one edit apart, if each is one ASCII word."""
    are_words = key.isascii() and other_key.isascii() and key.isalpha() and other_key.isalpha()
    if not (are_words and _has_only_plain_words(key) and _has_only_plain_words(other_key)):
        return False
    return _includes_misspelling(key, other_key)


def _includes_misspelling(first: str, second: str) -> bool:
    return not _differ_in_gender(first, second) and (_is_unknown_word(first) or _is_unknown_word(second))


def _has_only_plain_words(text: str) -> bool:
    """Return whether `text` is letters and separators, and is no code, Roman numeral or Han text."""
    may_be_numeral = True
    for index in range(i64(len(text))):
        char: i64 = ord(text[index])
        if not isalpha(i32(char)) and char != ord(" ") and char != ord("-"):
            return False
        may_be_numeral = may_be_numeral and chr(char) in ROMAN_DIGITS
    return len(text) > MAX_CODE_LENGTH and not may_be_numeral and not contains_han(text)


def _is_unknown_word(text: str) -> bool:
    return text.isalpha() and not is_known_word(text)


def _are_within_typo_distance(first: str, second: str) -> bool:
    return count_edits(first, second) <= (2 if max(len(first), len(second)) >= _MIN_TWO_EDIT_LENGTH else 1)


def _is_transposition(first: str, second: str) -> bool:
    return sorted(first) == sorted(second) and count_edits(first, second) == 1


def _are_forms_of_one_given_name(first: str, second: str) -> bool:
    """Return true for Jhon and John, Philip and Phillip, or Mohammed and Muhammad."""
    if first[-1] != second[-1]:  # the ending tells Christian from Christina
        return False
    if len(first) == len(second) >= _MIN_TRANSLITERATED_LENGTH and _drop_vowels(first) == _drop_vowels(
        second
    ):
        return True
    if _is_transposition(first, second):
        return True
    return collapse_doubled_letters(first) == collapse_doubled_letters(second)


def _drop_vowels(word: str) -> str:
    return "".join([letter for letter in word if letter not in "aeiou"])


def _differ_in_gender(first: str, second: str) -> bool:
    """Return whether the words are the two forms of a surname. Medin is only a typo of the listed Medina."""
    if ord(first[len(first) - 1]) == ord(second[len(second) - 1]):
        return False
    masculine, feminine = (second, first) if first[-1] in _FEMININE_LAST_LETTERS else (first, second)
    if feminine[-1] not in _FEMININE_LAST_LETTERS:
        return False
    for ending, feminine_ending in _GENDERED_ENDINGS:
        if masculine.endswith(ending) and feminine == masculine.removesuffix(ending) + feminine_ending:
            return is_listed_name(masculine) or not is_listed_name(feminine)
    return False


def _are_forms_of_one_word(first: str, second: str) -> bool:
    has_other_ending = get_common_suffix_length(first, second) <= 1
    has_same_stem = has_other_ending and get_common_prefix_length(first, second) >= _MIN_STEM_LENGTH
    return has_same_stem or _unify_spelling(first) == _unify_spelling(second)


def _unify_spelling(word: str) -> str:
    """Return one form for singular and plural, for Africa and African, and for the spellings of dialects."""
    for variant, replacement in _SPELLING_VARIANTS:
        word = word.replace(variant, replacement)
    stem = word.removesuffix("s")
    if stem.endswith(("ia", "ian", "ium")):  # Somalia and Somali, Belgian and Belgium
        stem = stem[: stem.rfind("i") + 1]
    return collapse_doubled_letters(stem[:-1] if stem.endswith(("an", "e")) else stem)
