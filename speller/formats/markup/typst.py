"""Typst. A stack of frames tracks its three modes: markup, code and math."""

import re
from enum import Enum, auto
from typing import NamedTuple

from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.span import Span, SpanKind


class _Mode(Enum):
    MARKUP = auto()
    MATH = auto()
    CODE = auto()  # in parentheses or braces
    STATEMENT = auto()  # such as `#let`, which ends with its line
    CONTROL_FLOW = auto()  # such as `#if`, which also ends with its last block
    EXPRESSION = auto()  # such as `#emph[text]`, which ends after its last call or field


class _Frame(NamedTuple):
    mode: _Mode
    closer: str
    start: int


_IDENTIFIER = r"[^\W\d][\w-]*+"
_STRING = r'(?P<string>"(?:[^"\\]++|\\(?s:.))*+"?)'
_ESCAPE = r"(?P<escape>\\(?:u\{\w*+\}|\S)?)"
_COMMON = r"(?P<comment>//.*+)|(?P<block_comment>/\*)|(?P<raw>`++)"
_CODE_TOKEN = re.compile(rf"{_COMMON}|{_STRING}|[\[\](){{}}$;\n]")
_TOKENS = {
    _Mode.MARKUP: re.compile(
        rf"(?P<name>https?://[^\s\[\]<>\"`]*+|<[\w:.-]++>|@[\w:.-]++)|{_COMMON}|{_ESCAPE}|[\[\]$#~]"
    ),
    _Mode.MATH: re.compile(rf"{_COMMON}|{_STRING}|{_ESCAPE}|[$#]"),
}
_EXPRESSION_START = re.compile(
    r"(?P<statement>let|set|show|import|include|return)(?![\w-])|(?P<control>if|for|while|context)(?![\w-])"
    rf'|{_IDENTIFIER}|\d[\w.%]*+|"(?:[^"\\]++|\\.)*+"'
)
_FIELDS = re.compile(rf"(?:\.{_IDENTIFIER})*+")
_ELSE = re.compile(r"[ \t]*+else\s*+(?:if\b|[\[{])")
_PROSE_AFTER_BLOCK = re.compile(r"[.,]?[ ](?!(?:else|and|or|not|in)\b)[^\W\d]")
_BLOCK_COMMENT_DELIMITER = re.compile(r"/\*|\*/")
_CODE_IN_COMMENT = re.compile(r"[#$`={}\[\]]|\w\(|: *+\S++,")
_CLOSERS = {"(": ")", "{": "}", "[": "]", "$": "$"}


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text)
    _Parser(builder).parse()
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


class _Parser:
    """Marks one document. Each step starts at an offset, and returns the offset at which to continue."""

    def __init__(self, builder: SpanBuilder) -> None:
        self._builder, self._text = builder, builder.text
        self._frames = [_Frame(_Mode.MARKUP, "", 0)]

    def parse(self) -> None:
        offset, length = self._builder.start, len(self._text)
        while offset < length:
            mode = self._frames[-1].mode
            if mode is _Mode.EXPRESSION:
                offset = self._continue_expression(offset)
                continue
            token = _TOKENS.get(mode, _CODE_TOKEN).search(self._text, offset)
            if mode is not _Mode.MARKUP:
                self._builder.mark(offset, token.start() if token else length, SpanKind.CODE)
            offset = self._parse_token(token) if token else length
        if unclosed := next((frame for frame in self._frames if frame.closer), None):
            self._builder.restrict(unclosed.start, length, SpanKind.MAYBE_CODE)

    def _parse_token(self, token: re.Match[str]) -> int:
        builder, (start, end) = self._builder, token.span()
        match token.lastgroup:
            case None:
                return self._parse_delimiter(start)
            case "comment":
                self._mark_comment(start, start + len("//"), end, end)
            case "block_comment":
                end = self._find_comment_end(end)
                self._mark_comment(start, start + len("/*"), end - len("*/"), end)
            case "raw":
                closer = end if token[0] == "``" else self._text.find(token[0], end) + len(token[0])
                end = closer if closer >= end else len(self._text)
                builder.mark(start, end, SpanKind.CODE)
            case "string":
                builder.mark(start, end, SpanKind.STRING if " " in token[0] else SpanKind.CODE)
            case _:
                builder.mark(start, end, SpanKind.CODE if end - start > 1 else None)
        return end

    def _parse_delimiter(self, offset: int) -> int:
        char, frame = self._text[offset], self._frames[-1]
        is_statement = frame.mode in (_Mode.STATEMENT, _Mode.CONTROL_FLOW)
        if is_statement and char in "];\n" and not (char == "\n" and _ELSE.match(self._text, offset + 1)):
            self._frames.pop()
            return offset
        self._builder.mark(offset, offset + 1, None if char in "[]~\n" else SpanKind.CODE)
        if char == frame.closer:
            self._close_frame(offset)
        elif char in _CLOSERS:
            mode = _Mode.MARKUP if char == "[" else _Mode.MATH if char == "$" else _Mode.CODE
            self._frames.append(_Frame(mode, _CLOSERS[char], offset))
        elif char == "#":
            return self._start_expression(offset + 1)
        return offset + 1

    def _close_frame(self, offset: int) -> None:
        closer = self._frames.pop().closer
        if closer == "]":
            self._builder.mark_zero_width(offset, offset + 1)
        is_in_control_flow = self._frames[-1].mode is _Mode.CONTROL_FLOW
        if is_in_control_flow and closer in "]}" and _PROSE_AFTER_BLOCK.match(self._text, offset + 1):
            self._frames.pop()

    def _start_expression(self, offset: int) -> int:
        """Enter the code that follows a `#` at `offset`."""
        match = _EXPRESSION_START.match(self._text, offset)
        modes: dict[str | None, _Mode] = {"statement": _Mode.STATEMENT, "control": _Mode.CONTROL_FLOW}
        self._frames.append(_Frame(modes.get(match and match.lastgroup, _Mode.EXPRESSION), "", offset))
        if match is None:
            return self._parse_delimiter(offset) if self._text.startswith("{", offset) else offset
        self._builder.mark(offset, match.end(), SpanKind.CODE)
        return match.end()

    def _continue_expression(self, offset: int) -> int:
        fields = _FIELDS.match(self._text, offset)
        end = fields.end() if fields else offset
        self._builder.mark(offset, end, SpanKind.CODE)
        if self._text.startswith(("(", "["), end):
            return self._parse_delimiter(end)
        self._frames.pop()
        return end

    def _find_comment_end(self, offset: int) -> int:
        depth = 1
        for delimiter in _BLOCK_COMMENT_DELIMITER.finditer(self._text, offset):
            depth += 1 if delimiter[0] == "/*" else -1
            if depth == 0:
                return delimiter.end()
        return len(self._text)

    def _mark_comment(self, start: int, body_start: int, body_end: int, end: int) -> None:
        has_code = _CODE_IN_COMMENT.search(self._text, body_start, body_end)
        self._builder.mark(start, end)
        self._builder.mark(body_start, body_end, SpanKind.MAYBE_CODE if has_code else SpanKind.COMMENT)
