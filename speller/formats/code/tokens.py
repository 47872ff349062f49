"""The tokens that a lexer produces: comments, strings and other text that is not ordinary program text."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.formats.characters import trim_end

_MAX_LOOKBACK_CHARS: Final = 200
_MAX_LOOKBACK_TOKENS: Final = 8


class TokenKind(Enum):
    PROGRAM = auto()  # ordinary program text, for which no token is emitted
    LINE_COMMENT = auto()  # a run of consecutive line comments
    BLOCK_COMMENT = auto()
    DOCSTRING = auto()
    UNSAFE_DOCSTRING = auto()  # written like a docstring, but the program may depend on its text
    STRING = auto()
    RAW_STRING = auto()  # a string without escape sequences
    DATA = auto()  # never checked
    AMBIGUOUS = auto()  # text with several possible meanings; nothing after it is fixed
    ERROR = auto()  # text that the grammar cannot parse; no comment in the file is fixed


@final
@mypyc_attr(acyclic=True)
class Token:
    """The text from `start` to `end`. Its body is the part between its delimiters."""

    def __init__(self, kind: TokenKind, start: i64, body_start: i64, body_end: i64, end: i64) -> None:
        self.kind = kind
        self.start = start
        self.body_start = body_start
        self.body_end = body_end
        self.end = end

    def is_comment(self) -> bool:
        return self.kind is TokenKind.LINE_COMMENT or self.kind is TokenKind.BLOCK_COMMENT


type Tokenizer = Callable[[str], list[Token]]


def get_preceding_code(text: str, offset: i64, tokens: list[Token]) -> str:
    """Return the program text just before `offset`, skipping comments and trailing whitespace.

    `tokens` are the tokens before `offset`. If a literal precedes `offset`, the result is a double quote.
    """
    token_count: i64 = len(tokens)
    for index in range(token_count - 1, max(token_count - _MAX_LOOKBACK_TOKENS, 0) - 1, -1):
        token = tokens[index]
        start = max(token.end, offset - _MAX_LOOKBACK_CHARS)
        end = trim_end(text, start, offset)
        if start < end:
            return text[start:end]
        if not token.is_comment():
            return '"'
        offset = token.start
    return text[max(0, offset - _MAX_LOOKBACK_CHARS) : offset].rstrip()
