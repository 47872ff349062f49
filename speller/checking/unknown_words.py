"""Finds the words of a masked text that the vocabulary lacks."""

import unicodedata
from collections.abc import Iterable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.checking.masking import MaskedText
from speller.checking.mixed_scripts import find_lookalikes, mask_unspaced_scripts
from speller.index.vocabulary import Vocabulary
from speller.kernels.pair_features import count_edits
from speller.kernels.scanner import ScannedText, Scanner
from speller.kernels.token_classes import has_letter_like_digit
from speller.kernels.tokenizer import tokenize_words

MAX_CACHE_ENTRIES: Final = 50_000  # a full cache is cleared, which bounds the memory
_PUNCTUATION: Final = '.,;:!?()"“”*'
_ENTRY_MARKS: Final = (".", "-", "'", "’")
_MAX_ONE_EDIT_LENGTH: Final = 8  # a longer hyphenated entry may have two typos
_FIRST_NON_LATIN: Final = 0x370
_LATIN_AND_SYMBOLS_START: Final = 0x1E00  # more Latin letters, then punctuation and symbols
_LATIN_AND_SYMBOLS_END: Final = 0x3000


@final
class UnknownWords:
    """The occurrences of unknown words in a text, in order."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.offsets = vec[i64]()
        self.is_first_in_token = vec[bool]()
        self.counts: dict[str, int] = {}
        self.lookalikes: list[tuple[int, str, str]] = []  # offset, text such as `wor1d`, and restored word
        self.token_count: i64 = 0  # includes the tokens that have no unknown word


@final
@mypyc_attr(acyclic=True)
class _CountedWord:
    """A distinct unknown word, with its number of occurrences in the last scan that found it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.count: i64 = 0
        self.last_scan: i64 = 0


@final
@mypyc_attr(acyclic=True)
class _TokenWord:
    """An unknown word at `offset` in a token, and the next one in the same token."""

    def __init__(self, offset: i64, word: _CountedWord, successor: _TokenWord | None) -> None:
        self.offset = offset
        self.word = word
        self.successor = successor


@final
class UnknownWordFinder:
    """Tokenizes each distinct token once. After that, a token costs one hash probe."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._scanner = Scanner[_TokenWord]()
        self._scan_count: i64 = 0
        self._words: dict[str, _CountedWord] = {}
        self._is_accepted_by_word: dict[str, bool] = {}
        self._phrase_words = vocabulary.list_phrase_words()
        self._hyphenated_entries = vocabulary.list_hyphenated_entries()
        self._has_latin_script = vocabulary.contains_entry("a")
        self._scripts: set[str] | None = None

    def find_words(self, masked: MaskedText) -> UnknownWords:
        if len(self._words) > MAX_CACHE_ENTRIES:
            self._scanner, self._words = Scanner[_TokenWord](), {}
        scanner, unknown, bounds = self._scanner, UnknownWords(), masked.visible_bounds
        text = ScannedText(masked.text)
        distinct_words: list[_CountedWord] = []
        scanner.token_count = 0
        self._scan_count += 1
        for index in range(i64(0), len(bounds), 2):
            scanner.end = bounds[index]
            while scanner.find_token(text, scanner.end, bounds[index + 1]):
                item = first = scanner.label or self._read_new_token(masked.text, unknown)
                while item is not None:
                    if item.word.last_scan != self._scan_count:
                        item.word.last_scan, item.word.count = self._scan_count, 0
                        distinct_words.append(item.word)
                    item.word.count += 1
                    unknown.words.append(item.word.text)
                    unknown.offsets = append(unknown.offsets, scanner.start + item.offset)
                    unknown.is_first_in_token = append(unknown.is_first_in_token, item is first)
                    item = item.successor
        unknown.counts = {word.text: word.count for word in distinct_words}
        unknown.token_count = scanner.token_count
        return unknown

    def is_known(self, word: str) -> bool:
        """Return whether `word` is correct, or is a word of an entry such as Buenos Aires."""
        vocabulary = self._vocabulary
        return vocabulary.contains_word(word) or word in self._phrase_words

    def _read_new_token(self, text: str, unknown: UnknownWords) -> _TokenWord | None:
        """Return the first unknown word of the scanner's match, and give it to the scanner as its label."""
        scanner = self._scanner
        token = text[scanner.start : scanner.end]
        first: _TokenWord | None = None
        for offset, word_text in reversed(self._find_in_token(token)):
            word = self._words.get(word_text)
            if word is None:
                word = self._words[word_text] = _CountedWord(word_text)
            first = _TokenWord(offset, word, first)
        if first is not None or not self._add_lookalikes(unknown, token, scanner.start):
            scanner.remember_match(first)
        return first

    def _add_lookalikes(self, unknown: UnknownWords, token: str, token_offset: int) -> bool:
        """Add words such as `wor1d` in `token` to `unknown`, and return whether there are any."""
        if not (has_letter_like_digit(token) if token.isascii() else _is_mixed(token)):
            return False
        lookalikes = find_lookalikes(token, self.is_known)
        unknown.lookalikes += [(token_offset + offset, text, word) for offset, text, word in lookalikes]
        return len(lookalikes) > 0

    def _split_token(self, token: str) -> list[tuple[int, str]]:
        """Chinese, Japanese and Korean put no spaces around an English word."""
        if token.isascii() or not self._has_latin_script or not _is_mixed(token):
            return tokenize_words(token)
        return tokenize_words(mask_unspaced_scripts(token, self._is_in_known_scripts))

    def _find_in_token(self, token: str) -> list[tuple[int, str]]:
        words = self._split_token(token)
        if not words:
            return words
        unknown = [pair for pair in words if not self._is_accepted(pair[1])]
        if not unknown:
            return unknown
        vocabulary, bare_token = self._vocabulary, token.strip(_PUNCTUATION)
        if bare_token != unknown[0][1] and (
            vocabulary.contains_entry(bare_token)
            or ("-" in bare_token and self.is_known(bare_token.strip("'‘’_[]")))
        ):
            return []
        unknown = [pair for pair in unknown if not self._is_accepted_with_mark(token, pair[0], pair[1])]
        if unknown and len(words) > 1:
            compound = token[words[0][0] : words[-1][0] + len(words[-1][1])]
            if "-" in compound and self._is_near_hyphenated_entry(compound.lower()):
                return [(words[0][0], compound)]  # a typo in Stoke-on-Trent is one finding
            if vocabulary.contains_entry(compound.replace("-", "").lower()):
                return []  # as for pre-empted
        return [self._strip_elision(offset, word) for offset, word in unknown]

    def _is_accepted(self, word: str) -> bool:
        """Return whether `word` is known, is an alternate name, or is in a script that the lists lack."""
        vocabulary = self._vocabulary
        is_accepted = self._is_accepted_by_word.get(word)
        if is_accepted is None:
            if self.is_known(word):
                return True
            elision_length = self._measure_elision(word)
            is_accepted = (
                (elision_length > 0 and self.is_known(word[elision_length:]))
                or not self._is_in_known_scripts(word)
                or vocabulary.is_alternate_name(word)
            )
            if len(self._is_accepted_by_word) == MAX_CACHE_ENTRIES:
                self._is_accepted_by_word.clear()
            self._is_accepted_by_word[word] = is_accepted
        return is_accepted

    def _is_accepted_with_mark(self, token: str, offset: int, word: str) -> bool:
        """Hunspell lists `usw.`, `po'` and the `Arbeits-` of a compound with their marks."""
        mark = token[offset + len(word) : offset + len(word) + 1]
        return mark in _ENTRY_MARKS and self._vocabulary.language.accepts_word(word + mark)

    def _is_near_hyphenated_entry(self, compound: str) -> bool:
        max_distance = 1 if len(compound) <= _MAX_ONE_EDIT_LENGTH else 2
        return any(
            abs(len(entry) - len(compound)) <= max_distance and count_edits(compound, entry) <= max_distance
            for entry in self._hyphenated_entries
        )

    def _strip_elision(self, offset: int, word: str) -> tuple[int, str]:
        length = self._measure_elision(word)
        return offset + length, word[length:]

    def _measure_elision(self, word: str) -> int:
        return 0 if word.isalpha() else len(self._vocabulary.language.get_elision(word))

    def _is_in_known_scripts(self, word: str) -> bool:
        if self._has_latin_script and word.isascii():
            return True
        if self._scripts is None:
            self._scripts = _find_scripts(self._vocabulary.get_alphabet())
        return _find_scripts(word) <= self._scripts


def _is_mixed(token: str) -> bool:
    """Return whether `token` has an ASCII letter next to a digit, or together with a non-Latin character."""
    has_letter = has_other_script = was_letter = was_digit = False
    for index in range(i64(len(token))):
        code: i64 = ord(token[index])
        is_letter, is_digit = ord("a") <= code | 0x20 <= ord("z"), ord("0") <= code <= ord("9")
        if (is_letter and was_digit) or (is_digit and was_letter):
            return True
        if code >= _FIRST_NON_LATIN and not _LATIN_AND_SYMBOLS_START <= code < _LATIN_AND_SYMBOLS_END:
            has_other_script = True
        has_letter, was_letter, was_digit = has_letter or is_letter, is_letter, is_digit
    return has_letter and has_other_script


def _find_scripts(characters: Iterable[str]) -> set[str]:
    """Return the first word of each letter's Unicode name, such as LATIN or CYRILLIC."""
    letters = [character for character in characters if unicodedata.category(character) in ("Ll", "Lu", "Lo")]
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}
