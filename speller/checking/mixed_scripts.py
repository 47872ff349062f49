"""Finds the words of a token that mixes Latin letters with digits or with another script."""

import re
from collections.abc import Callable

_HOMOGLYPHS = "аеорсухіјѕԁһӏАВЕКМНОРСТХІЈЅ"  # Cyrillic
_LATIN_LETTERS = "aeopcyxijsdhlABEKMHOPCTXIJS"
_TO_LATIN = str.maketrans(_HOMOGLYPHS + "οΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", _LATIN_LETTERS + "oABEZHIKMNOPTYX")  # and Greek
_TO_CYRILLIC = str.maketrans(_LATIN_LETTERS, _HOMOGLYPHS)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬆ": "st", "\u00ad": ""})
_DIGIT_READINGS = (str.maketrans("0158", "olsb"), str.maketrans("0158", "oisb"))
_DIGIT_WORD = r"[A-Z]?[a-z0158]++"
# A hexadecimal number, a numeronym such as `l10n`, a quantity such as `10ms`, or a plural such as `md5s`.
_CODE = r"(?i)[\da-f]++|[a-z][1-9]\d[a-z]|\d\d.*|0x.*|.*\ds|.*\d\d\d.*"
_MIN_LENGTH = 4
_MIN_LENGTH_WITH_OUTER_DIGIT = 6  # shorter tokens, such as `sha1` and `1min`, are names and quantities
_PROSE_TOKEN = r"[(\[\"'“‘«*_]*+([^\W_]++(?:-[^\W_]++)*+)(?:['’]s)?+[)\]\"'”’»*_.,;:!?]*+"
_UNSPACED_RUN = r"[\u0e00-\u0eff\u3005-\u9fff\uac00-\ud7a3\uff66-\uff9f]++"  # Thai, Lao, kana, Han and Hangul


def expand_ligatures(word: str) -> str:
    """Return `word` with plain letters for its typographic ligatures, and without soft hyphens."""
    return word.translate(_LIGATURES)


def mask_unspaced_scripts(token: str, is_checked: Callable[[str], bool]) -> str:
    """Return `token` with commas in place of the text in scripts without spaces, unless that `is_checked`."""
    return re.sub(_UNSPACED_RUN, lambda run: run[0] if is_checked(run[0]) else "," * len(run[0]), token)


def find_lookalikes(token: str, is_known: Callable[[str], bool]) -> list[tuple[int, str, str]]:
    """Return the offset, text and restored form of each word of `token` that imitates another."""
    match = re.fullmatch(_PROSE_TOKEN, token)
    if match is None:
        return []
    lookalikes, offset = [], match.start(1)
    for word in match[1].split("-"):
        restored = _restore_letters(word, is_known)
        if restored is not None and not is_known(word):
            lookalikes.append((offset, word, restored))
        offset += len(word) + 1
    return lookalikes


def _restore_letters(word: str, is_known: Callable[[str], bool]) -> str | None:
    """Return the word that `word` imitates with digits or with letters of two scripts, if there is one."""
    if word.isascii():
        return _restore_digits(word, is_known)
    latin = word.translate(_TO_LATIN)
    if latin == word or not word.isalpha() or len(word) < _MIN_LENGTH - 1:
        return None
    latin_count = sum(map(str.isascii, word))
    if latin.isascii() and latin_count > 0 and (is_known(latin) or latin_count >= _MIN_LENGTH):
        return latin
    cyrillic = word.translate(_TO_CYRILLIC)
    return cyrillic if cyrillic != word and is_known(cyrillic) else None


def _restore_digits(word: str, is_known: Callable[[str], bool]) -> str | None:
    if len(word) < _MIN_LENGTH or not re.fullmatch(_DIGIT_WORD, word) or re.fullmatch(_CODE, word):
        return None
    stem = word.strip("0158")
    if stem.isalpha() and (len(word) < _MIN_LENGTH_WITH_OUTER_DIGIT or is_known(stem)):
        return None
    return next(filter(is_known, (word.translate(reading) for reading in _DIGIT_READINGS)), None)
