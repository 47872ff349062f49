"""Finds the unknown words in the identifiers of source code and quoted code, and in those of comments."""

import sys
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.checking.features.identifier_features import find_token_bounds
from speller.checking.masking import MaskedText, is_code
from speller.checking.unknown_words import UnknownWordFinder
from speller.checking.word_statistics import WordStatistics
from speller.formats.span import SpanKind
from speller.index.vocabulary import Vocabulary
from speller.kernels.scanner import ScannedText, Scanner
from speller.kernels.tokenizer import split_identifier, tokenize_words

_MIN_COUNTED_SUBTOKEN_LENGTH: Final = 3
_MIN_CHECKED_SUBTOKEN_LENGTH: Final = 5  # shorter subtokens are abbreviations
# An identifier that reaches either limit is a hash or encoded data.
_DATA_LENGTH: Final = 80
_DATA_DIGIT_RUN_COUNT: Final = 3
_LINE_END_HYPHENS: Final = ("-", "‐", "\u00ad")
_ENCODED: Final = SpanKind.ENCODED


@final
@mypyc_attr(acyclic=True)
class Identifier:
    """The unknown words of one distinct identifier. A key is a word in lowercase."""

    def __init__(self) -> None:
        self.key = ""  # set if the whole identifier is one unknown word
        # Tuples, because a project has tens of thousands of identifiers and most have one such word or none.
        self.subtoken_keys: tuple[str, ...] = ()
        self.checked_subtokens: tuple[tuple[int, str, str], ...] = ()  # offset, text and key
        # The numbers of the last scans that counted it in their statistics, and that checked it.
        self.last_scan: i64 = 0
        self.last_check: i64 = 0


@final
class CheckedIdentifiers:
    """The occurrences of the identifiers that may contain a typo, and the keys of their subtokens."""

    def __init__(self) -> None:
        self.identifiers: list[Identifier] = []
        self.offsets = vec[i64]()
        self.subtoken_keys: dict[str, None] = {}  # an ordered set

    def add_occurrence(self, identifier: Identifier, offset: i64, scan: i64) -> None:
        self.identifiers.append(identifier)
        self.offsets = append(self.offsets, offset)
        if identifier.last_check != scan:
            identifier.last_check = scan
            for _, _, key in identifier.checked_subtokens:
                self.subtoken_keys[key] = None


@final
class IdentifierFinder:
    """Splits each distinct identifier once. After that, it costs one hash probe."""

    def __init__(self, vocabulary: Vocabulary, word_finder: UnknownWordFinder) -> None:
        self._vocabulary = vocabulary
        self._word_finder = word_finder
        self._scanner = Scanner[Identifier]()
        self._scan_count: i64 = 0

    def find_identifiers(
        self, text: str, masked: MaskedText, statistics: WordStatistics
    ) -> CheckedIdentifiers:
        """Add the unknown words in the code of `text` to `statistics`, and return the identifiers to check.

        A comment in a program may misspell an identifier, but the code that a document quotes is not checked.
        """
        scanner, checked, is_checked = self._scanner, CheckedIdentifiers(), masked.has_program()
        self._scan_count += 1
        scanned = ScannedText(text)
        for index in range(i64(len(masked.kinds))):
            is_prose = not is_code(masked.kinds[index])
            if is_prose and (not is_checked or masked.kinds[index] is _ENCODED):
                continue
            scanner.end = masked.bounds[2 * index]
            while scanner.find_identifier(scanned, scanner.end, masked.bounds[2 * index + 1]):
                identifier = scanner.label or self._read_new_identifier(text)
                if identifier is None:
                    continue
                if is_prose:
                    if not (
                        identifier.checked_subtokens and _is_mention(masked.text, scanner.start, scanner.end)
                    ):
                        continue
                    # A mention is no evidence that the program has such an identifier.
                    statistics.add_identifier("", tuple(key for _, _, key in identifier.checked_subtokens))
                elif identifier.last_scan != self._scan_count:
                    identifier.last_scan = self._scan_count
                    statistics.add_identifier(identifier.key, identifier.subtoken_keys)
                if is_checked and identifier.checked_subtokens:
                    checked.add_occurrence(identifier, scanner.start, self._scan_count)
        return checked

    def _read_new_identifier(self, text: str) -> Identifier | None:
        """Return the unknown words of the scanner's match in `text`, or None if it has none."""
        identifier = self._parse_identifier(text[self._scanner.start : self._scanner.end])
        label = identifier if identifier.key or identifier.subtoken_keys else None
        self._scanner.remember_match(label)
        return label

    def _parse_identifier(self, text: str) -> Identifier:
        identifier, name = Identifier(), text.strip("_0123456789")
        if name.isalpha() and not self._vocabulary.contains_entry(name.lower()):
            identifier.key = name.lower()
        if _is_encoded_data(name):
            return identifier
        subtokens = split_identifier(text)
        is_number = text[0].isdigit()
        for offset, subtoken in subtokens:
            key = subtoken.lower()
            if len(key) >= _MIN_COUNTED_SUBTOKEN_LENGTH and not self._vocabulary.contains_entry(key):
                key = sys.intern(key)
                if len(subtokens) > 1:
                    identifier.subtoken_keys += (key,)
                is_long = len(key) >= _MIN_CHECKED_SUBTOKEN_LENGTH
                if is_long and not is_number and not self._word_finder.is_known(key.title()):
                    identifier.checked_subtokens += ((offset, key if key == subtoken else subtoken, key),)
        return identifier


def _is_mention(masked_text: str, start: i64, end: i64) -> bool:
    """Return whether `masked_text[start:end]` is written as code, so that the check of the prose skips it."""
    token_start, token_end = find_token_bounds(masked_text, start, end)
    token = masked_text[token_start:token_end]
    return not token.endswith(_LINE_END_HYPHENS) and not any(
        token_start + offset < end and start < token_start + offset + len(word)
        for offset, word in tokenize_words(token)
    )


def _is_encoded_data(name: str) -> bool:
    run_count: i64 = 0
    was_digit = False
    for index in range(i64(len(name))):
        is_digit = ord(name[index]) <= ord("9")
        if is_digit and not was_digit:
            run_count += 1
        was_digit = is_digit
    return len(name) >= _DATA_LENGTH or run_count >= _DATA_DIGIT_RUN_COUNT
