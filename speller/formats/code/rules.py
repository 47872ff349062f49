"""Lexer rules. Each starts with a literal, and the common ones need no regular expression."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from speller.formats.characters import NEWLINE, find_line_end, get_char, has_prefix, is_one_of, skip_chars
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern

# Called with the text, the offset of the match and the tokens before it.
type Predicate = Callable[[str, int, list[Token]], bool]


class Rule:
    """Matches the literal `opener`, then the regular expressions `pattern`, `body` and `closer`.

    Args:
        opener: The literal that the match starts with.
        pattern: The rest of the opening delimiter. It may use lookbehind, and define groups.
        body: The text between the delimiters. It must not backtrack.
        closer: The closing delimiter. If it does not follow `body`, the token is an `ERROR`.
        kind: The kind of the token.
        preceded_by: If given, the characters allowed before `opener`. The start of the text counts as LF.
        pop: Whether the lexer returns to the previous mode.
        push: The name of a mode that the lexer then enters.
        predicate: If it returns false, the match is ordinary program text.
        ambiguous_if: If it returns true, `predicate` can only guess, so nothing after the match is fixed.
    """

    def __init__(
        self,
        opener: str,
        pattern: str = "",
        *,
        body: str = "",
        closer: str = "",
        kind: TokenKind = TokenKind.PROGRAM,
        preceded_by: str = "",
        pop: bool = False,
        push: str = "",
        predicate: Predicate | None = None,
        ambiguous_if: Predicate | None = None,
    ) -> None:
        source = f"(?m){pattern}(?P<body>{body})" + (f"(?:{closer}|(?P<unclosed>))" if closer else "")
        self._pattern = LazyPattern(source) if pattern or body or closer else None
        self._preceded_by = preceded_by
        self.opener = opener
        self.kind = kind
        self.pop = pop
        self.push = push
        self.predicate = predicate
        self.ambiguous_if = ambiguous_if

    def match(self, text: str, start: i64) -> Token | None:
        """Return the token at `start`, where `opener` occurs, or None if the rule does not apply."""
        if self._preceded_by and not is_one_of(get_char(text, start - 1), self._preceded_by):
            return None
        offset = start + len(self.opener)
        if self._pattern is None:
            return Token(self.kind, start, offset, offset, offset)
        match = self._pattern.match(text, offset)
        if match is None:
            return None
        kind = TokenKind.ERROR if match.lastgroup == "unclosed" else self.kind
        body_start, body_end = match.span("body")
        return Token(kind, start, body_start, body_end, match.end())


@final
class DelimitedRule(Rule):
    """Matches a string or block comment from `opener` and `pattern` to the literal `closer`.

    If `has_escapes` is true, a backslash escapes the next character.
    """

    def __init__(
        self,
        opener: str,
        closer: str,
        kind: TokenKind,
        *,
        pattern: str = "",
        preceded_by: str = "",
        has_escapes: bool = False,
        is_multiline: bool = True,
    ) -> None:
        super().__init__(opener, pattern, kind=kind, preceded_by=preceded_by)
        self._closer = closer
        self._has_escapes = has_escapes
        self._is_multiline = is_multiline

    def match(self, text: str, start: i64) -> Token | None:
        token = super().match(text, start)
        if token is None:
            return None
        token.body_end = token.end = self._find_body_end(text, token.body_start)
        if has_prefix(text, self._closer, token.body_end, len(text)):
            token.end += len(self._closer)
        else:
            token.kind = TokenKind.ERROR
        return token

    def _find_body_end(self, text: str, offset: i64) -> i64:
        closer = self._closer
        length: i64 = len(text)
        if self._is_multiline and not self._has_escapes:
            offset = text.find(closer, offset)
            return length if offset < 0 else offset
        initial: i64 = ord(closer[0])
        while offset < length:
            char: i64 = ord(text[offset])
            if char == initial and has_prefix(text, closer, offset, length):
                break
            if char == NEWLINE and not self._is_multiline:
                break
            if char == ord("\\") and self._has_escapes:
                if offset + 1 == length:
                    break
                offset += 1
            offset += 1
        return offset


@final
class LineCommentRule(Rule):
    """Matches a run of line comments that start with `opener`, including the final line break.

    `pattern` and `preceded_by` apply to the first line. On each later line, the characters of `indent` may
    precede `opener`, and the regular expression `continuation` must follow it.
    """

    def __init__(
        self,
        opener: str,
        pattern: str = "",
        *,
        kind: TokenKind = TokenKind.LINE_COMMENT,
        preceded_by: str = "",
        indent: str = " \t",
        continuation: str = "",
    ) -> None:
        super().__init__(opener, pattern, kind=kind, preceded_by=preceded_by)
        self._indent = indent
        self._continuation = LazyPattern(continuation) if continuation else None

    def match(self, text: str, start: i64) -> Token | None:
        token = super().match(text, start)
        if token is None:
            return None
        length: i64 = len(text)
        line_end = find_line_end(text, token.body_start, length)
        while line_end < length:
            offset = skip_chars(text, self._indent, line_end + 1, length)
            if not has_prefix(text, self.opener, offset, length):
                break
            if self._continuation is not None and not self._continuation.match(
                text, offset + len(self.opener)
            ):
                break
            line_end = find_line_end(text, offset, length)
        token.body_end = line_end
        token.end = line_end + 1 if line_end < length else length
        return token
