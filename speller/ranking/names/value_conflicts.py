"""The rule that a token that differs, and is itself a valid value, is not a typo.

`5 mg` is not `5 mcg`, and `Joan Smith` is not `John Smith`, however few edits separate them.
"""

from typing import Final

from mypy_extensions import i64

from speller.ranking.names.known_words import is_given_name, is_known_word
from speller.ranking.names.token_order import reverses_direction, swaps_numbers
from speller.ranking.names.tokenizer import STOP_WORDS
from speller.ranking.names.value_tables import (
    CODE,
    MODIFIER_KINDS,
    NUMBER,
    REGION,
    SIZE,
    SYLLABLE,
    TITLE,
    UNIT,
)
from speller.ranking.names.value_tokens import ValueToken, extract_value_tokens
from speller.ranking.names.word_variants import (
    are_confusable,
    are_spellings_of_one_name,
    are_variants,
    is_plain_typo,
    may_be_two_surnames,
)
from speller.ranking.unit_symbols import have_different_unit_symbols

CONFLICTING: Final = 0
COMPATIBLE: Final = 1  # no value tells the names apart, though they need not be similar
EQUIVALENT: Final = 2  # the same values, in any order and notation

_MAX_ACRONYM_LENGTH: Final = 5
_MIN_SPLIT_NUMBER_LENGTH: Final = 5  # 555 1234 is 5551234, but 1 5 is not 15
_MIN_WORD_LENGTH: Final = 2
_MIN_IDENTIFYING_TOKENS: Final = 2  # so many shared tokens identify a name whose other tokens are optional
# Relations between two tokens, from the strongest to the weakest.
_EQUAL: Final = 0
_SYNONYM: Final = 1
_VARIANT: Final = 2
_RESPELLING: Final = 3


def have_conflicting_values(first: str, second: str) -> bool:
    """Return whether the names `first` and `second`, as written, differ in a value. The rule is symmetric."""
    return compare_values(first, second) == CONFLICTING


def compare_values(first: str, second: str) -> int:
    """Return CONFLICTING, COMPATIBLE or EQUIVALENT for the names `first` and `second`, as written."""
    if _has_number(first) and have_different_unit_symbols(first, second):
        return CONFLICTING
    if is_plain_typo(first.lower(), second.lower()):
        return COMPATIBLE
    first_tokens, second_tokens = extract_value_tokens(first), extract_value_tokens(second)
    if _join_tokens(first_tokens) == _join_tokens(second_tokens):  # at most a space has moved
        return COMPATIBLE if len(first_tokens) != len(second_tokens) or not first_tokens else EQUIVALENT
    left, right = first_tokens.copy(), second_tokens.copy()
    _remove_pairs(left, right, _EQUAL)
    _remove_pairs(left, right, _SYNONYM)
    _remove_region_codes(left, right)
    _remove_region_codes(right, left)
    is_identified = len(first_tokens) - len(left) >= _MIN_IDENTIFYING_TOKENS
    is_equivalent = is_identified and not (left and right) and all(map(_is_optional, left + right))
    _remove_joined_tokens(left, right)
    _remove_joined_tokens(right, left)
    _remove_pairs(left, right, _VARIANT)
    if is_identified:
        _remove_pairs(left, right, _RESPELLING)
    if (
        any(_is_replacement(token, other) for token in left for other in right)
        or _adds_value(left, right)
        or _adds_value(right, left)
        or swaps_numbers(first_tokens, second_tokens)
        or reverses_direction(first_tokens, second_tokens)
    ):
        return CONFLICTING
    return EQUIVALENT if is_equivalent else COMPATIBLE


def _has_number(name: str) -> bool:
    return any(ord("0") <= ord(name[index]) <= ord("9") for index in range(i64(len(name))))


def _is_optional(token: ValueToken) -> bool:
    """Return whether `token` is a leading title, or an initial after a given name."""
    if token.previous == "":
        return TITLE in token.values and is_given_name(token.following)
    return len(token.text) == 1 and token.text.isalpha() and is_given_name(token.previous)


def _join_tokens(tokens: list[ValueToken]) -> str:
    return "".join([token.text + " " if token.is_number else token.text for token in tokens])


def _remove_pairs(left: list[ValueToken], right: list[ValueToken], relation: int) -> None:
    """Remove each token of `left` together with the first token of `right` that it has `relation` to."""
    for token in left.copy():
        for other in right:
            if _are_related(token, other, relation):
                left.remove(token)
                right.remove(other)
                break


def _are_related(token: ValueToken, other: ValueToken, relation: int) -> bool:
    if relation == _EQUAL:
        return token.text == other.text
    if relation == _SYNONYM:
        return any(other.values.get(kind) == value for kind, value in token.values.items())
    if token.is_number or other.is_number or _share_kind(token, other):
        return False
    if _is_surname(token) and _is_surname(other) and may_be_two_surnames(token.text, other.text):
        return False
    if relation == _VARIANT:
        return are_variants(token.text, other.text)
    return are_spellings_of_one_name(token.text, other.text)


def _is_surname(token: ValueToken) -> bool:
    return token.following == "" and len(token.text) > _MIN_WORD_LENGTH and is_given_name(token.previous)


def _remove_region_codes(tokens: list[ValueToken], words: list[ValueToken]) -> None:
    """Remove each code in `tokens`, such as NSW, together with the `words` whose initials it is."""
    for token in tokens.copy():
        if REGION in token.values:
            content_words = [word for word in words if word.text not in STOP_WORDS]
            start = "".join([word.text[0] for word in content_words]).find(token.text)
            if start >= 0:
                tokens.remove(token)
                for word in content_words[start : start + len(token.text)]:
                    words.remove(word)


def _remove_joined_tokens(tokens: list[ValueToken], parts: list[ValueToken]) -> None:
    """Remove each of `tokens` that is the concatenation of consecutive `parts`, and those parts."""
    for token in tokens.copy():
        if token.is_number and len(token.text) < _MIN_SPLIT_NUMBER_LENGTH:
            continue
        for start in range(len(parts) - 1):
            text, end = parts[start].source, start + 1
            while end < len(parts) and text != token.source and token.source.startswith(text):
                text, end = text + parts[end].source, end + 1
            if text == token.source:
                tokens.remove(token)
                del parts[start:end]
                break


def _share_kind(token: ValueToken, other: ValueToken) -> bool:
    return any(kind in other.values for kind in token.values)


def _is_replacement(token: ValueToken, other: ValueToken) -> bool:
    """Return whether two tokens that are not variants of each other are alternative values."""
    if _share_kind(token, other):
        return True
    if token.is_number or other.is_number or token.text in STOP_WORDS or other.text in STOP_WORDS:
        return False
    if min(len(token.text), len(other.text)) >= _MIN_WORD_LENGTH and are_confusable(token.text, other.text):
        return True
    has_same_context = token.previous == other.previous and token.following == other.following
    return has_same_context and is_given_name(token.text) and is_given_name(other.text)


def _adds_value(extra: list[ValueToken], others: list[ValueToken]) -> bool:
    """Return whether the unmatched tokens `extra` hold a value that the unmatched `others` do not explain."""
    content = [token for token in extra if token.text not in STOP_WORDS and UNIT not in token.values]
    for token in extra:
        is_qualifier = token.is_bracketed and SIZE not in token.values
        if is_qualifier or any(_may_contain(other, token.text) for other in others):
            continue
        if NUMBER in token.values and (token.is_number or token.following == ""):
            if not others and all(NUMBER in item.values for item in content):
                return True
        elif len(token.text) == 1 and CODE in token.values and SYLLABLE not in token.values:
            is_initial = token.following != "" and (token.previous != NUMBER or token.text == "x")
            if not is_initial and not _is_optional(token) and (UNIT not in token.values or len(extra) == 1):
                return True
        elif any(kind in MODIFIER_KINDS for kind in token.values):
            return True
    return False


def _may_contain(token: ValueToken, part: str) -> bool:
    """Return whether `token` may be a concatenation or an acronym that includes the word `part`."""
    word = token.text
    if len(word) > _MAX_ACRONYM_LENGTH or part[0] not in word:
        return part in word
    return part in word or REGION in token.values or not is_known_word(word)
