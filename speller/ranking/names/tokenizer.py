"""Splits the folded key of a name into normalized tokens."""

import re
import unicodedata
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.kernels.normalization import contains_han_or_hangul
from speller.kernels.token_alignment import MAX_TOKEN_COUNT
from speller.ranking.names.value_tables import ABBREVIATIONS

# Function words and legal forms, which do not identify a name however rare they are in one list.
STOP_WORDS: Final = frozenset(
    "the of and in at for de ag bv company corporation gmbh incorporated kg limited llc llp lp nv oy plc pty "
    "sa sarl srl".split()
)
_ROMAN_UNITS: Final = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN_NUMERALS: Final = [tens + units for tens in ["", "x", "xx"] for units in _ROMAN_UNITS]
_ORDINALS: Final = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
_CANONICAL_FORMS: Final = {
    **{ordinal: str(value) for value, ordinal in enumerate(_ORDINALS, 1)},
    **{numeral: str(value) for value, numeral in enumerate(_ROMAN_NUMERALS) if len(numeral) > 1},
    **{"&": "and", "co": "company", "corp": "corporation", "inc": "incorporated", "ltd": "limited"},
    **{"vs": "v", "versus": "v", "+": "plus", "jr": "junior", "sr": "senior"},
    **{"ave": "avenue", "blvd": "boulevard", "hwy": "highway", "ln": "lane", "rd": "road"},
    **ABBREVIATIONS,
}
_MIN_ACRONYM_LENGTH: Final = 3

# A word is defined by what it excludes, because \w omits the vowel signs of many scripts.
_NUMBER_OR_WORD: Final = re.compile(
    r"0*(\d+)(?:(?:st|nd|rd|th)\b)?|([&+]|[^\d\0-@\[-`{-¿\u2000-\u206f\u3000-\u3003]+)"
)
_BRACKETED: Final = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_EAST_ASIAN_LEGAL_FORM: Final = re.compile(  # a folded key has decomposed Hangul
    unicodedata.normalize(
        "NFKD", r"(?:股份)?(?:有限)?(?:责任|責任)?公司|株式会社|有限会社|주식회사|유한회사|\([株주]\)"
    )
)
_ZERO_FRACTION: Final = re.compile(r"(?<=\d)\.0+(?![\d.])")  # 5.0
_YEAR_RANGE: Final = re.compile(r"\b(19|20)(\d\d)[ /](\d\d)\b")  # 2010/11
_DOTTED_ACRONYM: Final = re.compile(r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?")  # u.s.a.


@final
@mypyc_attr(acyclic=True)
class TokenizedName:
    """At least one token. Those from index `main_count` are qualifiers: in brackets, or after a comma."""

    def __init__(self, tokens: list[str], main_count: i64) -> None:
        self.tokens = tokens
        self.main_count = main_count
        self.text = tokens[0]  # the tokens that are not stop words, separated by spaces
        self.acronym = ""  # their initials, if there are enough
        if len(tokens) > 1:
            _restore_address_words(tokens)
            content_tokens = [token for token in tokens if token not in STOP_WORDS]
            self.text = " ".join(content_tokens or tokens)
            if len(content_tokens) >= _MIN_ACRONYM_LENGTH:
                self.acronym = "".join([token[0] for token in content_tokens])


def tokenize_name(key: str) -> TokenizedName:
    """Split `key`, a folded name. Tokens beyond `MAX_TOKEN_COUNT` are concatenated into the last one."""
    has_syllables = contains_han_or_hangul(key)
    if key.isalpha() and not has_syllables:
        return TokenizedName([_CANONICAL_FORMS.get(key, key)], 1)
    words = key.split(" ")
    if len(words) <= MAX_TOKEN_COUNT and not has_syllables and all(word.isalpha() for word in words):
        return TokenizedName([_CANONICAL_FORMS.get(word, word) for word in words], len(words))
    main_text, qualifier_text = _split_qualifiers(normalize_punctuation(key))
    main_tokens = _extract_tokens(main_text)
    tokens = main_tokens + _extract_tokens(qualifier_text) or [key.replace(" ", "") or "?"]
    if len(tokens) > MAX_TOKEN_COUNT:
        tokens = [*tokens[: MAX_TOKEN_COUNT - 1], "".join(tokens[MAX_TOKEN_COUNT - 1 :])]
    return TokenizedName(tokens, min(len(main_tokens) or len(tokens), len(tokens)))


def _restore_address_words(tokens: list[str]) -> None:
    """A folded key has `saint` for `St` and `sainte` for `Ste`, even in `Main St Ste 200`."""
    for index in range(1, len(tokens)):
        if tokens[index] in ("saint", "st") and tokens[index - 1] not in STOP_WORDS:
            tokens[index] = "street"
        elif tokens[index - 1] in ("sainte", "ste") and tokens[index].isdecimal():
            tokens[index - 1] = "suite"


def normalize_punctuation(key: str) -> str:
    text = key.replace("'", "")
    if contains_han_or_hangul(text):
        text = _EAST_ASIAN_LEGAL_FORM.sub(" ", text)
    if ".0" in text:
        text = _ZERO_FRACTION.sub("", text)
    if "19" in text or "20" in text:
        text = _YEAR_RANGE.sub(r"\1\2 \1\3", text)
    return _DOTTED_ACRONYM.sub(_remove_dots, text) if text.count(".") > 1 else text


def _remove_dots(match: re.Match[str]) -> str:
    return match[0].replace(".", "") + " "


def _split_qualifiers(text: str) -> tuple[str, str]:
    if "(" not in text and "[" not in text:
        main_text, _, qualifier_text = text.partition(", ")
        return main_text, qualifier_text
    pieces = _BRACKETED.split(text)
    main_text, _, qualifier_text = " ".join(pieces[::2]).partition(", ")
    return main_text, " ".join([qualifier_text, *pieces[1::2]])


def _extract_tokens(text: str) -> list[str]:
    tokens: list[str] = []
    for piece in text.split(" "):
        if piece.isascii() and piece.isalpha():  # much faster than the regular expression
            tokens.append(_CANONICAL_FORMS.get(piece, piece))
        elif piece:
            matches: list[tuple[str, str]] = _NUMBER_OR_WORD.findall(piece)
            tokens += [number or _CANONICAL_FORMS.get(word, word) for number, word in matches]
    return tokens
