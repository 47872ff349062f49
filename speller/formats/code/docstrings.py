"""Decides which string literals of a Python file are docstrings."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from speller.formats.characters import MAX_ASCII, NEWLINE, get_char, skip_blanks, trim_end
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern

_DEPTH_CHANGES: Final = vec[i64](
    [(chr(char) in "([{") - (chr(char) in ")]}") for char in range(MAX_ASCII + 1)]
)
_DEFINITION_HEADER: Final = LazyPattern(r"\s*(?:async\s+)?(?:def|class|cdef|cpdef)\s+(\w+)")
_PARSER_GENERATOR: Final = LazyPattern(r"\b(?:ply|yacc|lex|sly|spark_parser|dparser)\b")
_GRAMMAR_PRODUCTION: Final = LazyPattern(r"\s*\w+\s*(?::|::=)\s")
_USAGE_MESSAGE: Final = LazyPattern(r"(?i)usage:|options:")


def mark_docstrings(text: str, tokens: list[Token]) -> None:
    """Change the kind of each string in `tokens` that is a statement by itself.

    If the brackets in `text` are unbalanced, an error token is appended.
    """
    uses_docopt = " docopt" in text and ("import docopt" in text or "from docopt" in text)
    uses_parser_generator: bool | None = None
    depth: i64 = 0
    offset: i64 = 0
    previous_index: i64 = -1  # of the last string that ends its line
    for index in range(i64(len(tokens))):
        token = tokens[index]
        depth += _count_open_brackets(text, offset, token.start)
        offset = token.end
        if not _is_final_string(text, token):
            continue
        is_candidate = depth == 0 and token.kind is not TokenKind.ERROR
        code = _join_preceding_code(text, tokens, previous_index, index) if is_candidate else '"'
        previous_index = index
        is_module_docstring = trim_end(code, 0, len(code)) == 0
        if not (is_module_docstring or code.endswith("\n")) or code.endswith("\\\n"):
            continue
        name = "" if is_module_docstring else _find_defined_name(code)
        if name and name.startswith(("t_", "p_")):  # PLY reads its grammar from these docstrings
            if uses_parser_generator is None:
                uses_parser_generator = ("def t_" in text or "def p_" in text) and bool(
                    _PARSER_GENERATOR.search(text)
                )
            if uses_parser_generator or _GRAMMAR_PRODUCTION.match(text, token.body_start):
                token.kind = TokenKind.DATA
                continue
        # An apostrophe would end a single-quoted string, and docopt parses the usage message.
        is_unsafe = (
            name is None
            or text[token.start : token.body_start] == "'"
            or (uses_docopt and _USAGE_MESSAGE.search(text, token.body_start, token.body_end) is not None)
        )
        token.kind = TokenKind.UNSAFE_DOCSTRING if is_unsafe else TokenKind.DOCSTRING
    length: i64 = len(text)
    if depth + _count_open_brackets(text, offset, length):
        tokens.append(Token(TokenKind.ERROR, length, length, length, length))


def _is_final_string(text: str, token: Token) -> bool:
    """Return whether `token` is a string, not part of an f-string, that at most a comment follows."""
    if (
        token.start == token.body_start
        or token.kind is TokenKind.LINE_COMMENT
        or token.kind is TokenKind.DATA
    ):
        return False
    follower = get_char(text, skip_blanks(text, token.end, len(text)))
    return follower == NEWLINE or follower == ord("#")


def _join_preceding_code(text: str, tokens: list[Token], previous_index: i64, index: i64) -> str:
    """Return the code from the token at `previous_index`, or from the start if it is -1, to that at `index`.

    Each comment becomes a line break and each string a quote. The final indent and string prefix are removed.
    """
    pieces = [] if previous_index < 0 else ['"']
    offset: i64 = 0 if previous_index < 0 else tokens[previous_index].end
    for token_index in range(previous_index + 1, index):
        token = tokens[token_index]
        pieces.append(text[offset : token.start])
        pieces.append("\n" if token.kind is TokenKind.LINE_COMMENT else '"')
        offset = token.end
    pieces.append(text[offset : tokens[index].start].rstrip("rRuU").rstrip(" \t"))
    return "".join(pieces)


def _find_defined_name(code: str) -> str | None:
    """Return the name of the function or class whose header ends `code`."""
    end = trim_end(code, 0, len(code))
    if get_char(code, end - 1) != ord(":"):
        return None
    depth: i64 = 0
    while end > 0:
        start: i64 = code.rfind("\n", 0, end) + 1
        depth += _count_open_brackets(code, start, end)
        if depth == 0 and get_char(code, start - 2) != ord("\\"):
            header = _DEFINITION_HEADER.match(code, start)
            return None if header is None else header[1]
        end = start - 1
    return None


def _count_open_brackets(text: str, start: i64, end: i64) -> i64:
    """Return the number of opening brackets in `text[start:end]` minus the number of closing brackets."""
    depth_changes = _DEPTH_CHANGES
    depth: i64 = 0
    for offset in range(start, end):
        depth += depth_changes[min(i64(ord(text[offset])), MAX_ASCII)]
    return depth
