"""Key folding: spellings that differ only in case, accents or hyphens share one key."""

import unicodedata
from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i32, i64

UMLAUT_DIGRAPHS: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
# Letters that Unicode does not decompose, and punctuation that has several forms.
_REPLACEMENTS: Final = (
    {"ı": "i", "ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ə": "e", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("’‘ʼʻ", "'")
    | dict.fromkeys("‐–—", "-")
)
_INVISIBLE_CHARACTERS: Final = "\ufeff\u200b\u00ad"  # pasting leaves these
_SAINT_FORMS: Final = {"st": "saint", "st.": "saint", "sankt": "saint", "ste": "sainte", "ste.": "sainte"}


def normalize_text(text: str) -> str:
    """Return `text` in Unicode NFC, with single spaces and without invisible characters."""
    if not text.isascii():
        for character in _INVISIBLE_CHARACTERS:
            text = text.replace(character, "")
        text = unicodedata.normalize("NFC", text)
    return text if text.isalpha() else " ".join(text.split())


def fold_key(spelling: str) -> str:
    """Return the key under which `spelling` is indexed."""
    key = fold_letters(spelling)
    if " " not in key:
        return key
    return " ".join([_SAINT_FORMS.get(word, word) for word in key.split()])


def fold_letters(spelling: str) -> str:
    """Return `spelling` in lower case, without accents, and with spaces in place of hyphens."""
    if spelling.isascii():
        return spelling.lower().replace("-", " ")
    decomposed, writer = unicodedata.normalize("NFKD", spelling.casefold()), StringWriter()
    for index in range(i64(len(decomposed))):  # several times faster than `str.translate`
        code_point: i64 = ord(decomposed[index])
        if code_point < 0x80:
            writer.append(i32(code_point))
        elif not 0x300 <= code_point < 0x370:  # the combining accents; the vowel signs of other scripts stay
            writer.write(_REPLACEMENTS.get(decomposed[index], decomposed[index]))
    return writer.getvalue().replace("-", " ")


def get_alternate_keys(spelling: str) -> list[str]:
    """Return the other keys of `spelling`, such as `muenchen` for München and `st. louis` for St. Louis."""
    if spelling.isascii() and " " not in spelling and "-" not in spelling:
        return []
    keys = {fold_letters(spelling), fold_key(spelling.lower().translate(UMLAUT_DIGRAPHS))}
    return sorted(keys - {fold_key(spelling)})


def collapse_doubled_letters(word: str) -> str:
    """Return `word` with each run of one character reduced to a single character."""
    if not any(ord(word[index]) == ord(word[index - 1]) for index in range(i64(1), len(word))):
        return word
    writer = StringWriter()
    previous: i64 = -1
    for index in range(i64(len(word))):
        code_point: i64 = ord(word[index])
        if code_point != previous:
            writer.append(i32(code_point))
        previous = code_point
    return writer.getvalue()


def contains_han_or_hangul(text: str) -> bool:
    """Return whether `text` has a script without capitals in which one character is a whole syllable."""
    if text.isascii():
        return False
    has_hangul = any(0xAC00 <= ord(char) <= 0xD7A3 or 0x1100 <= ord(char) <= 0x11FF for char in text)
    return has_hangul or contains_han(text)


def contains_han(text: str) -> bool:
    if text.isascii():
        return False
    return any(
        0x3400 <= ord(character) <= 0x9FFF or 0x20000 <= ord(character) <= 0x323AF for character in text
    )
