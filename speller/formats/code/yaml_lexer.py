"""The lexer of YAML, with the template tags of Helm, Jinja and ERB.

A quote opens a string only at the start of a node. A plain or block scalar continues on each line that is
indented more than its key or dash.
"""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import (
    NEWLINE,
    find_line_end,
    get_char,
    has_prefix,
    is_one_of,
    is_space,
    skip_blanks,
    skip_chars,
    trim_end,
)
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern

_FLOW_INDICATORS: Final = ",[]{}"
_BRACE_TAG_CLOSERS: Final = {"{": "}}", "%": "%}", "#": "#}"}  # by the character after the opening brace
_NO_COLUMN: Final = -1
_COMMENT: Final = LineCommentRule("#")
_DOUBLE_QUOTED: Final = DelimitedRule('"', '"', TokenKind.STRING, has_escapes=True)
_SINGLE_QUOTED: Final = Rule("'", body="(?:[^']++|'')*+", closer="'", kind=TokenKind.RAW_STRING)
_BLOCK_HEADER: Final = LazyPattern(r".[-+]?[1-9]")  # with an explicit indent
# The text of a named template may be included anywhere, even in a block scalar.
_TEMPLATE_DEFINITION: Final = LazyPattern(r"..-?\s*+(?:define|macro|block)\b")


def tokenize_yaml(text: str) -> list[Token]:
    """Return the tokens of `text`, whose only line break is LF. An unquoted key is program text."""
    return _Lexer(text).tokenize()


@final
class _Lexer:
    """Each method that reads a construct returns the offset to continue from."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._length: i64 = len(text)
        self._tokens: list[Token] = []
        self._line_end: i64 = -1  # of the last plain scalar; cached, since a line can have many
        self._flow_depth: i64 = 0
        self._parent_column: i64 = _NO_COLUMN  # of the last key or dash outside flow collections
        self._node_column: i64 = _NO_COLUMN  # of the node being read, which a colon turns into a key

    def tokenize(self) -> list[Token]:
        text, length = self._text, self._length
        start: i64 = 0
        offset: i64 = 0
        line_start: i64 = 0
        while (offset := skip_chars(text, " \t\n", offset, length)) < length:
            line_break: i64 = text.rfind("\n", start, offset)
            if line_break >= 0:
                line_start = line_break + 1
                if not self._flow_depth:
                    self._node_column = _NO_COLUMN
            start = offset
            offset = self._read_token(start, start - line_start)
        if self._flow_depth:
            self._tokens.append(Token(TokenKind.ERROR, length, length, length, length))
        return self._tokens

    def _read_token(self, start: i64, column: i64) -> i64:
        text = self._text
        char: i64 = ord(text[start])
        if char == ord("#") and is_space(get_char(text, start - 1)):
            return self._read_rule(_COMMENT, start)
        if self._is_document_marker(start):
            self._parent_column = _NO_COLUMN
            return start + len("---")
        if is_one_of(char, "-?:") and is_space(get_char(text, start + 1)):
            if not self._flow_depth:
                has_key = char == ord(":") and self._node_column != _NO_COLUMN
                self._parent_column = self._node_column if has_key else column
                self._node_column = _NO_COLUMN
            return start + 1
        if self._node_column == _NO_COLUMN:
            self._node_column = column
        if self._get_tag_closer(start):
            return self._read_template_tag(start)
        if is_one_of(char, "[{") or (self._flow_depth and is_one_of(char, "]},:?")):
            self._flow_depth += 1 if is_one_of(char, "[{") else -1 if is_one_of(char, "]}") else 0
            return start + 1
        if is_one_of(char, "\"'"):
            return self._read_rule(_DOUBLE_QUOTED if char == ord('"') else _SINGLE_QUOTED, start)
        if is_one_of(char, "|>") and not self._flow_depth:
            return self._read_block_scalar(start)
        return self._skip_property(start) if is_one_of(char, "&!*") else self._read_plain_scalar(start)

    def _read_rule(self, rule: Rule, start: i64) -> i64:
        token = rule.match(self._text, start)
        assert token is not None  # these rules have no condition
        self._tokens.append(token)
        return token.end

    def _is_document_marker(self, start: i64) -> bool:
        text, length = self._text, self._length
        has_marker = has_prefix(text, "---", start, length) or has_prefix(text, "...", start, length)
        return has_marker and get_char(text, start - 1) == NEWLINE and is_space(get_char(text, start + 3))

    def _get_tag_closer(self, start: i64) -> str:
        """Return the closing delimiter of the template tag at `start`, or an empty string."""
        first, second = get_char(self._text, start), get_char(self._text, start + 1)
        if first == ord("{"):
            return _BRACE_TAG_CLOSERS.get(chr(second), "")
        return "%>" if first == ord("<") and second == ord("%") else ""

    def _read_template_tag(self, start: i64) -> i64:
        closer_start: i64 = self._text.find(self._get_tag_closer(start), start + 2)
        if closer_start < 0 or _TEMPLATE_DEFINITION.match(self._text, start) is not None:
            self._tokens.append(Token(TokenKind.AMBIGUOUS, start, start, start, start))
        return self._length if closer_start < 0 else closer_start + 2

    def _skip_property(self, offset: i64) -> i64:
        """Skip an anchor, an alias or a tag."""
        terminators = _FLOW_INDICATORS if self._flow_depth else ""
        while not (is_space(char := get_char(self._text, offset)) or is_one_of(char, terminators)):
            offset += 1
        return offset

    def _read_plain_scalar(self, start: i64) -> i64:
        text, length = self._text, self._length
        while True:
            end = self._find_plain_end(start)
            if get_char(text, end) == ord(":"):
                return end
            body_end = trim_end(text, start, end)
            # The token includes the preceding blank, so that it reads as a complete string.
            token_start = start - 1 if is_one_of(get_char(text, start - 1), " \t") else start
            self._tokens.append(Token(TokenKind.RAW_STRING, token_start, start, body_end, body_end))
            start = skip_chars(text, " \t\n", end, length)
            if get_char(text, end) != NEWLINE or not self._continues_plain_scalar(start):
                return end

    def _find_plain_end(self, start: i64) -> i64:
        """Return the end of the part of the plain scalar at `start` that is on its line."""
        text, is_in_flow = self._text, self._flow_depth > 0
        if start > self._line_end:
            self._line_end = find_line_end(text, start, self._length)
        line_end = self._line_end
        offset = start + 1
        while offset < line_end:
            char: i64 = ord(text[offset])
            if char == ord(":"):
                follower = get_char(text, offset + 1)
                if is_space(follower) or (is_in_flow and is_one_of(follower, _FLOW_INDICATORS)):
                    break
            elif char == ord("#") and is_one_of(ord(text[offset - 1]), " \t"):
                break
            elif is_in_flow:
                if is_one_of(char, _FLOW_INDICATORS):
                    break
            elif (char == ord("{") or char == ord("<")) and (closer := self._get_tag_closer(offset)):
                offset = text.find(closer, offset, line_end)
                if offset < 0:
                    return line_end
            offset += 1
        return offset

    def _continues_plain_scalar(self, start: i64) -> bool:
        """Return whether the line whose first non-blank character is at `start` continues a plain scalar."""
        text = self._text
        char = get_char(text, start)
        if is_one_of(char, "#\n") or self._is_document_marker(start) or self._get_tag_closer(start):
            return False
        if self._flow_depth:
            return not is_one_of(char, _FLOW_INDICATORS + ":")
        return start - text.rfind("\n", 0, start) - 1 > self._parent_column

    def _read_block_scalar(self, start: i64) -> i64:
        text, length = self._text, self._length
        body_start = end = find_line_end(text, start, length)
        min_indent = self._parent_column + 1
        is_indent_known = is_one_of(get_char(text, start + 1), "-+123456789") and bool(
            _BLOCK_HEADER.match(text, start)
        )
        while end < length:
            offset = skip_chars(text, " ", end + 1, length)
            indent = offset - end - 1
            if self._get_tag_closer(offset):  # a tag may have any indent, and may emit the first line
                min_indent, is_indent_known = self._parent_column + 1, True
            elif get_char(text, skip_blanks(text, offset, length)) != NEWLINE:
                if indent < min_indent or self._is_document_marker(offset):
                    break
                min_indent, is_indent_known = min_indent if is_indent_known else indent, True
            end = find_line_end(text, offset, length)
        self._tokens.append(Token(TokenKind.RAW_STRING, start, body_start, end, end))
        return end
