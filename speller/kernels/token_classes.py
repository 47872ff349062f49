"""Character classes, as bits. One pass over a token collects them, and selects the other passes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

CLAUSE_SEPARATORS: Final = '—–…,;|"“”'

LETTER: Final = 1  # or any non-ASCII character
NON_ASCII: Final = 2
PATH_MARK: Final = 4  # of a path, an address or an assignment
DOUBLED_MARK: Final = 8  # counts only if the previous character is the same
SEPARATOR: Final = 16
_LETTER_LIKE_DIGIT: Final = 32
_OTHER_DIGIT: Final = 64
_CLASS_MEMBERS: Final = {
    PATH_MARK: "/\\@=",
    DOUBLED_MARK: ":_-.",
    SEPARATOR: CLAUSE_SEPARATORS,
    _LETTER_LIKE_DIGIT: "0158",
    _OTHER_DIGIT: "234679",
}
_CLASSES: Final = vec[i64](
    [
        LETTER * char.isalpha() + sum([bit for bit, members in _CLASS_MEMBERS.items() if char in members])
        for char in map(chr, range(0x80))
    ]
    + [LETTER | NON_ASCII]
)


def get_class(code: i64) -> i64:
    return _CLASSES[min(code, 0x80)]


def collect_classes(token: str) -> i64:
    """Return the union of the classes of the characters of `token`."""
    table = _CLASSES
    classes: i64 = 0
    previous: i64 = 0
    for index in range(i64(len(token))):
        code = min(i64(ord(token[index])), 0x80)
        classes |= table[code] & ~(DOUBLED_MARK * i64(code != previous))
        previous = code
    return classes


def has_letter_like_digit(token: str) -> bool:
    """Return whether the ASCII `token` has a word of letters and the digits 0, 1, 5 and 8, as `wor1d` is."""
    run_classes: i64 = 0
    start: i64 = 0
    for index in range(i64(len(token)) + 1):
        char_class = get_class(ord(token[index])) if index < len(token) else i64(0)
        if char_class & PATH_MARK:
            return False
        if char_class & (LETTER | _LETTER_LIKE_DIGIT | _OTHER_DIGIT):
            run_classes |= char_class
        elif run_classes == LETTER | _LETTER_LIKE_DIGIT and not token[start:index].startswith("0x"):
            return True
        else:
            run_classes, start = 0, index + 1
    return False
