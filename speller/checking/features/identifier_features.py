"""The identifier that contains a word, and the characters around that identifier."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import get_char, is_one_of, is_word_char
from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector
from speller.kernels.tokenizer import split_identifier

_MAX_TOKEN_RADIUS: Final = 100  # characters that are read on each side of a word
_DOMAINS: Final = (".com", ".org", ".net", ".io", ".edu")


@final
class IdentifierFeatures:
    """Every feature is false for a word of prose, on which `describe_subtoken` is not called."""

    def __init__(self) -> None:
        self.is_whole = self.is_first = self.is_last = False
        self.is_uppercase = self.is_capitalized = self.touches_digit = False
        self.known_subtoken_count: i64 = 0
        self.unknown_subtoken_count: i64 = 0
        self.is_called = self.is_member = self.is_quoted = self.is_in_path = self.is_hyphenated = False
        # Whether the letters are in a URL, follow an escape character, or are cut from a longer word.
        self.is_fragment = False

    def describe_subtoken(self, text: str, offset: i64, subtoken: str, vocabulary: Vocabulary) -> None:
        """Set the features of the `subtoken` at `offset` in `text`."""
        start, subtoken_end = offset, offset + len(subtoken)
        end = subtoken_end
        while start > offset - _MAX_TOKEN_RADIUS and is_word_char(get_char(text, start - 1)):
            start -= 1
        while end < offset + _MAX_TOKEN_RADIUS and is_word_char(get_char(text, end)):
            end += 1
        identifier = text[start:end]
        subtokens = split_identifier(identifier)
        for _, other in subtokens:
            if other != subtoken and len(other) > 2 and vocabulary.contains_entry(other.lower()):
                self.known_subtoken_count += 1
            elif other != subtoken:
                self.unknown_subtoken_count += 1
        self.is_whole = len(subtokens) == 1
        self.is_first, self.is_last = start == offset, end == subtoken_end
        self.is_uppercase, self.is_capitalized = subtoken.isupper(), subtoken.istitle()
        self.touches_digit = (
            text[offset - 1 : offset].isdigit() or text[subtoken_end : subtoken_end + 1].isdigit()
        )

        before, after = get_char(text, start - 1), get_char(text, end)
        self.is_called = after == ord("(")
        self.is_member = is_one_of(before, ".:>")
        self.is_quoted = is_one_of(before, "\"'") and after == before
        self.is_in_path = before == ord("/") or after == ord("/")
        self.is_hyphenated = before == ord("-") or after == ord("-")
        token_start, token_end = find_token_bounds(text, start, end)
        token = text[token_start:token_end]
        self.is_fragment = (
            any(mark + "/" in token or token.endswith(mark) for mark in _DOMAINS)
            or "://" in token
            or not identifier.isascii()
            or (self.is_first and is_one_of(before, "\\%") and not self.is_capitalized)
            or (self.is_last and text[end : end + 2] in ("'t", "’t"))
        )

    def add_to(self, features: FeatureVector) -> None:
        features.add_flag("is_whole_identifier", self.is_whole)
        features.add_flag("starts_identifier", self.is_first)
        features.add_flag("ends_identifier", self.is_last)
        features.add_flag("subtoken_is_uppercase", self.is_uppercase)
        features.add_flag("subtoken_is_capitalized", self.is_capitalized)
        features.add_flag("subtoken_touches_digit", self.touches_digit)
        features.add("known_subtoken_count", float(min(self.known_subtoken_count, 3)) / 2)
        features.add("unknown_subtoken_count", float(min(self.unknown_subtoken_count, 3)) / 2)
        features.add_flag("identifier_is_called", self.is_called)
        features.add_flag("identifier_is_member", self.is_member)
        features.add_flag("identifier_is_quoted", self.is_quoted)
        features.add_flag("identifier_is_in_path", self.is_in_path)
        features.add_flag("identifier_is_hyphenated", self.is_hyphenated)


NO_IDENTIFIER: Final = IdentifierFeatures()


def find_token_bounds(text: str, start: i64, end: i64) -> tuple[i64, i64]:
    """Return the bounds of the run of non-space characters that contains `text[start:end]`."""
    min_start, max_end = start - _MAX_TOKEN_RADIUS, end + _MAX_TOKEN_RADIUS
    while start > min_start and get_char(text, start - 1) > ord(" "):
        start -= 1
    while end < max_end and get_char(text, end) > ord(" "):
        end += 1
    return start, end
