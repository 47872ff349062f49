"""Perl's strings, patterns and quote-like operators, which accept any delimiter."""

import re
from functools import cache

from speller.formats.code.tokens import Token, TokenKind

_CLOSERS = dict(zip("([{<", ")]}>", strict=True))
_STRING_OPERATORS = ("", "q", "qq")
_TWO_PART_OPERATORS = ("s", "tr", "y")
_REPLACEMENT_GAP = re.compile(r"(?:\s++(?:#.*+)?)*+")
_FLAGS = re.compile(r"[a-z]*+")
# The body of a heredoc that opens in interpolated code may lie outside the literal.
_HEREDOC_OPENER = re.compile(r"""<<~?["'A-Za-z_]""")
_INTERPOLATED_CODE = re.compile(r"@\{\s*+\[|\$\{\s*+\\")


def match_literal(text: str, start: int, operator: str, delimiter_offset: int) -> Token | None:
    """Return the literal at `start`, or None if its end is unknown.

    `operator` is a name such as `qq` or `s`, or is empty for a plain string.
    """
    body_end = closer_offset = _find_closer(text, delimiter_offset)
    if operator in _TWO_PART_OPERATORS and closer_offset >= 0:
        gap = _REPLACEMENT_GAP.match(text, body_end + 1) if text[delimiter_offset] in _CLOSERS else None
        closer_offset = _find_closer(text, gap.end() if gap else body_end)
    if closer_offset < 0:
        return None
    is_string = operator in _STRING_OPERATORS
    flags = None if is_string or operator in ("qw", "qx") else _FLAGS.match(text, closer_offset + 1)
    end = flags.end() if flags else closer_offset + 1
    if _HEREDOC_OPENER.search(text, start, end) and (
        (flags and "e" in flags[0]) or _INTERPOLATED_CODE.search(text, start, end)
    ):
        return None
    return Token(
        TokenKind.STRING if is_string else TokenKind.DATA, start, delimiter_offset + 1, body_end, end
    )


def _find_closer(text: str, opener_offset: int) -> int:
    """Return the offset of the delimiter that closes the one at `opener_offset`, or -1."""
    opener = text[opener_offset : opener_offset + 1]
    if not opener.isascii() or opener in ("", "\\"):
        return -1
    closer, depth = _CLOSERS.get(opener, opener), 1
    for match in _compile_delimiter_pattern(opener + closer).finditer(text, opener_offset + 1):
        depth += -1 if match[0] == closer else match[0] == opener
        if not depth:
            return match.start()
    return -1


@cache
def _compile_delimiter_pattern(delimiters: str) -> re.Pattern[str]:
    return re.compile(rf"\\[\s\S]|[{re.escape(delimiters)}]")
