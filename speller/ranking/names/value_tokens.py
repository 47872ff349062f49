"""Splits the spelling of a name into tokens, and finds the values that each token can stand for.

Unlike the tokens of a folded key, these keep signs, decimal points and symbols.
"""

import re
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.kernels.normalization import contains_han_or_hangul, fold_letters
from speller.ranking.names.tokenizer import STOP_WORDS, normalize_punctuation
from speller.ranking.names.value_tables import (
    ABBREVIATIONS,
    CODE,
    MAX_CODE_LENGTH,
    NUMBER,
    REGION,
    ROMAN_DIGITS,
    SYLLABLE,
    UNIT,
    VALUES_BY_SPELLING,
)

_HAN: Final = r"\u3400-\u9fff\U00020000-\U000323af"
_LETTER: Final = rf"[^\d\0-@\[-`{{-¿×\u2000-\u2bff\u3000-\u3003{_HAN}]"
_TOKEN: Final = re.compile(
    rf"([2-6]x[ls]\b|\b(?=[a-z\d]{{5}})[a-z]+\d[a-z]+\b|{_LETTER}+)"  # 2xl and l0ndon are words
    r"|(−?(?:\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*)(?:(?:st|nd|rd|th)\b)?"
    rf"|([{_HAN}%$€£¥<>≤≥()]|(?<=\d)\"|(?<=\w)(?:\+\+?|#)(?!\w))"
)
_MINUS_SIGN: Final = re.compile(r"(?<![^\s(])[-–](?=\.?\d)")
_TRAILING_MINUS: Final = re.compile(r"(?<=\b[A-Z])[-−](?!\S)|(?<=\bAB)[-−](?!\S)")  # a grade or a blood type
_COMPOUND_PREFIX: Final = re.compile(r"\b(north|south) (?=east|west)|\b(x+|e(x)tra) (?=large|small)")
_THOUSANDS: Final = re.compile(r"−?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_REDUNDANT_ZEROS: Final = re.compile(r"(?<![\d.])0+(?=[\d.])|(?<=\d)\.0+$")
_ROMAN_NUMERAL: Final = re.compile("(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})")


@final
@mypyc_attr(acyclic=True)
class ValueToken:
    """`values` maps each kind of value that the token can be to its canonical value of that kind."""

    def __init__(self, source: str, is_number: bool, is_bracketed: bool) -> None:
        text = _normalize_number(source) if is_number else ABBREVIATIONS.get(source, source)
        self.source = source  # with any leading zeros
        self.text = text
        self.is_number = is_number  # written in digits
        self.is_bracketed = is_bracketed
        self.values: dict[str, str] = {NUMBER: text} if is_number else {}
        self.previous = ""  # the text of the adjacent tokens, or NUMBER for a number
        self.following = ""


def extract_value_tokens(spelling: str) -> list[ValueToken]:
    tokens: list[ValueToken] = []
    is_bracketed = False
    for piece in _normalize_spelling(spelling).split(" "):
        if piece.isascii() and piece.isalpha():  # much faster than the regular expression
            _append_token(tokens, piece, False, is_bracketed)
            continue
        matches: list[tuple[str, str, str]] = _TOKEN.findall(piece)
        for word, number, symbol in matches:
            if symbol == "(" or symbol == ")":
                is_bracketed = symbol == "("
            else:
                _append_token(tokens, word or symbol or number, number != "", is_bracketed)
    for index, token in enumerate(tokens):
        if not token.is_number:
            _assign_values(token, spelling)
        if UNIT in token.values and token.previous == NUMBER and "." in tokens[index - 1].text:
            quantity = tokens[index - 1]  # 2.50 mg is 2.5 mg, though version 2.50 is not 2.5
            quantity.text = quantity.values[NUMBER] = quantity.text.rstrip("0")
    return tokens


def _append_token(tokens: list[ValueToken], text: str, is_number: bool, is_bracketed: bool) -> None:
    token = ValueToken(text, is_number, is_bracketed)
    if tokens:
        token.previous = NUMBER if tokens[-1].is_number else tokens[-1].text
        tokens[-1].following = NUMBER if is_number else token.text
    tokens.append(token)


def _normalize_spelling(spelling: str) -> str:
    if "-" in spelling or not spelling.isascii():
        spelling = _TRAILING_MINUS.sub(" minus", _MINUS_SIGN.sub("−", spelling))
    text = normalize_punctuation(fold_letters(spelling))
    if "th " in text or "large" in text or "small" in text:
        return _COMPOUND_PREFIX.sub(_join_prefix, text)
    return text


def _join_prefix(match: re.Match[str]) -> str:
    return match[3] or match[2] or match[1]


def _normalize_number(number: str) -> str:
    """Return one spelling for 1,000 and 1000, for 1,5 and 1.5, and for 07, 7 and 7.0."""
    if number.isdecimal():
        return number.lstrip("0") or "0"
    return _REDUNDANT_ZEROS.sub("", number.replace(",", "" if _THOUSANDS.fullmatch(number) else "."))


def _assign_values(token: ValueToken, spelling: str) -> None:
    text, follows_number = token.text, token.previous == NUMBER
    listed_values = VALUES_BY_SPELLING.get(text)
    if listed_values is None and follows_number:
        listed_values = VALUES_BY_SPELLING.get(text.removesuffix("s"))  # 5 lbs
    if listed_values is not None:
        token.values = listed_values.copy()
        if not follows_number and "/" + text not in spelling.lower():  # mg/ml
            token.values.pop(UNIT, None)
        if token.previous == "" or token.following not in ("", NUMBER):  # a region ends an address
            token.values.pop(REGION, None)
        elif REGION in listed_values and ", " + text in spelling.lower():  # Omaha, NE has no direction
            token.values = {REGION: listed_values[REGION]}
    if contains_han_or_hangul(text):
        token.values[SYLLABLE] = text
    elif text[0] in ROMAN_DIGITS and _ROMAN_NUMERAL.fullmatch(text) and _is_numeral(text, spelling):
        token.values[NUMBER] = str(_parse_roman_numeral(text))
    if text.isalnum() and _is_code(token, spelling):
        token.values[CODE] = text


def _is_numeral(text: str, spelling: str) -> bool:
    """Return false for a letter, a word or an acronym such as `C`, `Li` or `DC` that is a rare numeral."""
    return text[0] in "ivx" or (text[0] == "l" and len(text) > 1 and text.title() not in spelling)


def _is_code(token: ValueToken, spelling: str) -> bool:
    text = token.text
    if len(text) == 1 or not text.isalpha():
        return True
    if len(text) > MAX_CODE_LENGTH or text in STOP_WORDS or text.title() in spelling:
        return False
    is_next_to_number = token.previous == NUMBER or token.following == NUMBER
    return is_next_to_number or (text.upper() in spelling and not spelling.isupper())


def _parse_roman_numeral(numeral: str) -> i64:
    total: i64 = 0
    previous: i64 = 0
    for letter in numeral:
        digit: i64 = ROMAN_DIGITS[letter]
        total += digit - 2 * previous if previous < digit else digit
        previous = digit
    return total
