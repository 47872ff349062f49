"""Decides whether Perl expects an operand or an operator, which gives `/`, `<` and `=` their meaning."""

import re
from enum import Enum, auto

from speller.formats.code.tokens import Token, get_preceding_code

_MAX_LOOKBACK_CHARS = 80
_FINAL_WORD = re.compile(r"(?:(?P<qualifier>[$@%&*]|\$[#^]|->\s*+|::)|(?<!\w))(?P<word>\w++)\Z")
_FINAL_SUBSCRIPT = re.compile(r"(?:[$@]\w*+|\$#|->|[}\]])\{(?:[^{};]|\{[^{};]*+\})*+\}\Z")
_FINAL_OPERAND = re.compile(r"""(?:[)\]"]|\+\+|--|\$[^\w\s{(]|->[@%$]\#?\*)\Z""")
_OPERAND_KEYWORDS = frozenset(
    "if elsif unless while until for foreach when and or not xor return split grep map join push unshift "
    "print printf say die warn scalar defined eq ne lt gt le ge cmp x ok like unlike".split()
)
_NULLARY_FUNCTIONS = frozenset("time times wantarray shift pop".split())


class Expectation(Enum):
    OPERAND = auto()
    OPERATOR = auto()
    UNKNOWN = auto()  # it depends on a prototype, or on whether a brace closes a block


def get_expectation(text: str, offset: int, tokens: list[Token]) -> Expectation:
    """Return what Perl expects at `offset`, given the `tokens` before it."""
    code = get_preceding_code(text, offset, tokens)[-_MAX_LOOKBACK_CHARS:]
    if code.endswith("}"):
        return Expectation.OPERATOR if _FINAL_SUBSCRIPT.search(code) else Expectation.UNKNOWN
    if not (code[-1:].isalnum() or code.endswith("_")):
        return Expectation.OPERATOR if _FINAL_OPERAND.search(code[-5:]) else Expectation.OPERAND
    match = _FINAL_WORD.search(code)
    if match is None or match["word"][0].isdigit() or match["qualifier"] not in (None, "::"):
        return Expectation.OPERATOR
    if match["word"] in _OPERAND_KEYWORDS:
        return Expectation.OPERAND
    return Expectation.OPERATOR if match["word"] in _NULLARY_FUNCTIONS else Expectation.UNKNOWN
