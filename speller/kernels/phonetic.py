"""Metaphone-like keys, which bring together the spellings that sound alike in English."""

from typing import Final

from librt.strings import StringWriter
from librt.vecs import vec
from mypy_extensions import i32, i64

from speller.kernels.normalization import collapse_doubled_letters

# Applied in order. `_` is a word boundary, and a capital is a sound that has no letter of its own.
_RULES: Final = (
    "'> _kn>_n _gn>_n _pn>_n _wr>_r _ps>_s mb_>m_ ph>f ough_>of_ _gh>_g gh> wh>w th>T "
    "tch>C sch>sk sh>S tio>So tia>Sa sio>So cia>Sa cio>So ce>se ci>si cy>sy chr>kr ch>C "
    "c>k qu>kw q>k x>ks z>s dg>j ge>je gi>ji gy>jy y>i"
)
_PATTERNS: Final = [rule.split(">")[0] for rule in _RULES.replace("_", "\n").split(" ")]
_REPLACEMENTS: Final = [rule.split(">")[1] for rule in _RULES.replace("_", "\n").split(" ")]
_DELETED: Final = 0xFF


def _compute_character_mask(text: str) -> i64:
    mask: i64 = 0
    for index in range(i64(len(text))):
        mask |= i64(1) << i64(ord(text[index])) % 61
    return mask


def _create_table(sources: str, targets: str, deleted: str = "") -> bytes:
    return bytes.maketrans((sources + deleted).encode(), targets.encode() + bytes([_DELETED] * len(deleted)))


_PATTERN_MASKS: Final = vec[i64]([_compute_character_mask(pattern) for pattern in _PATTERNS])
_VOWEL_TABLE: Final = _create_table("eiou", "aaaa")
_CONSONANT_TABLE: Final = _create_table("CSTj", "sstg", "aeiouhw")
_SKELETON_TABLE: Final = _create_table("ckqxzjvd", "sssssgft", "aeiouyhw' ")


def compute_phonetic_key(key: str) -> str:
    """Return the approximate pronunciation of the folded spelling `key`."""
    text = "\n" + key.replace(" ", "") + "\n"
    mask, pattern_masks = _compute_character_mask(text), _PATTERN_MASKS
    for index in range(len(pattern_masks)):
        if pattern_masks[index] & ~mask == 0 and _PATTERNS[index] in text:
            text = text.replace(_PATTERNS[index], _REPLACEMENTS[index])
            mask |= _compute_character_mask(_REPLACEMENTS[index])
    return collapse_doubled_letters(text[1:-1])


def merge_vowels(phonetic_key: str) -> str:
    """Return `phonetic_key` with each run of vowels as `a`."""
    return _translate_ascii(phonetic_key, _VOWEL_TABLE, True)


def compute_consonant_key(phonetic_key: str) -> str:
    """Return the coarse consonants of `phonetic_key`, after an `A` if it starts with a vowel."""
    consonants = _translate_ascii(phonetic_key, _CONSONANT_TABLE, False)
    return "A" + consonants if phonetic_key and phonetic_key[0] in "aeiou" else consonants


def compute_consonant_skeleton(key: str) -> str:
    """Return the consonants of `key` with similar ones merged, a cheaper form of the consonant key."""
    return _translate_ascii(key.replace("ph", "f"), _SKELETON_TABLE, True)


def _translate_ascii(text: str, table: bytes, collapse_runs: bool) -> str:
    writer = StringWriter()
    previous: i64 = -1
    for index in range(i64(len(text))):
        code_point: i64 = ord(text[index])
        if code_point < 0x80:
            code_point = table[code_point]
            if code_point == _DELETED:
                continue
        if code_point != previous or not collapse_runs:
            writer.append(i32(code_point))
        previous = code_point
    return writer.getvalue()
