"""A cell with everything that its comparison needs, and the statistics of its column."""

import math
import re
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.normalization import fold_key
from speller.kernels.token_alignment import Token
from speller.ranking.names.tokenizer import STOP_WORDS, tokenize_name
from speller.ranking.unit_symbols import fold_case

MIN_CODE_LENGTH: Final = 4
_MAX_COMPARED_CHARS: Final = 300
_SIZE_SMOOTHING: Final = 30.0  # added to a column's size, since a short one says little about frequencies
_STOP_WORD_SURPRISAL: Final = 0.3
_PUNCTUATION: Final = re.compile(r"[!-/:-@\[-`{-~\u2010-\u2027]+")
_DIGIT: Final = re.compile(r"\d")
_QUANTITY: Final = re.compile(r"\d{4}(?:\D\D+)?|\d{1,3}\D*|\d+x\d+\D*|\D{3}\d")  # 2008, 55mm, 4x6in, usb2


def extract_words(text: str) -> list[str]:
    """Return the folded words of `text` without punctuation, so that `KX-FA83` equals `KXFA83`."""
    return fold_key(_PUNCTUATION.sub("", text[:_MAX_COMPARED_CHARS])).split()


def extract_codes(words: list[str]) -> list[str]:
    """Return those of `words` that look like model or part numbers. A quantity or a year is no code."""
    return [
        word
        for word in words
        if len(word) >= MIN_CODE_LENGTH and _DIGIT.search(word) and not _QUANTITY.fullmatch(word)
    ]


@final
@mypyc_attr(acyclic=True)
class Field:
    """The non-empty cell `text`. A token's `idf` is its surprisal in the column, in nats."""

    def __init__(self, text: str, words: list[str], tokens: vec[Token]) -> None:
        self.text = text[:_MAX_COMPARED_CHARS]
        self.is_truncated = len(text) > _MAX_COMPARED_CHARS
        self.key = fold_case(text)
        self.words = " ".join(words) or "?"
        self.letters = "".join(words) or self.text.casefold()
        self.is_number = self.letters.isdecimal()
        self.tokens = tokens
        self.codes = [] if self.is_number else extract_codes(words)
        self.surprisal = 0.0  # of the whole value


@final
class Column:
    """The frequencies among the cells `texts`. `error_rate` is how often two rows of one thing disagree."""

    def __init__(self, texts: list[str]) -> None:
        self.error_rate = 1.0
        self._tokens: dict[str, Token] = {}
        self._fields: dict[str, Field] = {}
        self._value_counts: dict[str, int] = {}
        self._code_counts: dict[str, int] = {}
        self.log_size = 0.0
        size: i64 = 0
        for text in texts:
            field = self._fields.get(text)
            if field is None:
                if not text:
                    continue
                field = self._fields[text] = self._create_field(text, True)
            size += 1
            self._value_counts[field.letters] = self._value_counts.get(field.letters, 0) + 1
            for token in field.tokens:
                token.entry_count += 1
            for code in set(field.codes):
                self._code_counts[code] = self._code_counts.get(code, 0) + 1
        self.log_size = math.log(float(size) + _SIZE_SMOOTHING)
        self.distinct_ratio = float(len(self._value_counts) + 2) / float(size + 2)
        for token in self._tokens.values():
            self._set_token_surprisal(token)
        for field in self._fields.values():
            field.surprisal = self._compute_surprisal(self._value_counts[field.letters])

    def get_field(self, text: str) -> Field | None:
        """Return the field of `text`, which the column need not contain, or None if `text` is empty."""
        field = self._fields.get(text)
        if field is None and text:
            field = self._create_field(text, False)
            field.surprisal = self._compute_surprisal(self._value_counts.get(field.letters, 0))
        return field

    def get_code_count(self, code: str) -> i64:
        return self._code_counts.get(code, 0)

    def _create_field(self, text: str, adds_tokens: bool) -> Field:
        tokens = vec[Token]()
        for token_text in tokenize_name(fold_key(text[:_MAX_COMPARED_CHARS])).tokens:
            token = self._tokens.get(token_text)
            if token is None:
                token = Token(token_text, token_text in STOP_WORDS)
                self._set_token_surprisal(token)
                if adds_tokens:
                    self._tokens[token_text] = token
            tokens = append(tokens, token)
        return Field(text, extract_words(text), tokens)

    def _set_token_surprisal(self, token: Token) -> None:
        surprisal = max(self._compute_surprisal(token.entry_count), _STOP_WORD_SURPRISAL)
        token.idf = _STOP_WORD_SURPRISAL if token.is_stop_word else surprisal

    def _compute_surprisal(self, count: i64) -> float:
        return self.log_size - math.log(float(count)) if count > 1 else self.log_size
