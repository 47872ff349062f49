"""Manual pages: roff with the man or mdoc macros."""

import re

from speller.formats.code.comments import append_comment_spans
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.span import Span, SpanKind

_LINE = re.compile(r"(?:[.'][ \t]*+(?P<request>[^\s\\]*+)|(?=.))(?P<text>(?:[^\\\n]++|\\[^\"#]|\\\Z)*+).*+")
_COMMENT_MARKER = re.compile(r"""(?m)^[.']\\"(?=[ \t]*+(?:[^.\s]|$))""")  # but not a commented-out request
_COMMENT = re.compile(r"(?m)(?:^\0{3}.*+\n?)++")
_ARGUMENT = r"(?:\(..|\[[^\]\s]{0,80}+\]|.)"
_PUNCTUATION = "(?:em|en|bu|lq|rq|dq|oq)"
_ESCAPE = re.compile(
    rf"""(?x) \\ (?: f(?P<font>{_ARGUMENT}) | (?P<zero_width>[&%:,/]|s[-+]?\d++)
        | (?P<space>[ ~0|^]|\({_PUNCTUATION}|\[{_PUNCTUATION}\]) | (?:[*$FgkmMVY]|n[-+]?){_ARGUMENT}
        | [AbBCDhHlLNoRSvwxXZ]'[^'\n]{{0,200}}+' | -(?:\w|\\-)*+ | {_ARGUMENT} )"""
)
_ROMAN_FONTS = ("R", "P", "1", "[R]", "[P]", "[]")
_MAX_NAME_WORD_COUNT = 2
# The request that opens a block which is not running text, and the requests that close it.
_BLOCK_CLOSERS = {
    "nf": ("fi", "SH", "SS"),
    "EX": ("EE",),
    "Vb": ("Ve",),
    "EQ": ("EN",),
    "PS": ("PE",),
    "TS": ("TE",),
    "SY": ("YS",),
    "Bd": ("Ed",),
    **dict.fromkeys(("de", "de1", "am", "am1", "ig"), (".",)),
}
_HEADING_REQUESTS = ("SH", "SS", "Sh", "Ss")
_FONT_REQUESTS = ("B", "I", "SM", "SB")
_TAG_REQUESTS = (
    "TP",
    "TQ",
    *_HEADING_REQUESTS,
    *_FONT_REQUESTS,
)  # without arguments, they take the next line
_SYNTAX_REQUESTS = ("cc", "c2", "ec", "eo")  # these redefine the control and escape characters
_NON_PROSE_HEADING = re.compile(r'(?i)[\s"]*+(?:synopsis|authors?|copyright|licen[cs]e)\b')


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    _Parser(builder).parse()
    masked = _COMMENT_MARKER.sub("\0" * 3, builder.text)  # a margin is a run of one character
    spans: list[Span] = []
    for comment in _COMMENT.finditer(masked):
        start, end = comment.span()
        append_comment_spans(spans, masked, Token(TokenKind.LINE_COMMENT, start, start, end, end))
    for span in spans:
        builder.mark(span.start, span.end, span.kind)
    if redefinition := re.search(rf"(?m)^[.'][ \t]*+(?:{'|'.join(_SYNTAX_REQUESTS)})\b", builder.text):
        builder.restrict(redefinition.start(), len(text), SpanKind.MAYBE_CODE)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


class _Parser:
    """Marks the text lines, and the arguments of the requests that print theirs, in `builder`."""

    def __init__(self, builder: SpanBuilder) -> None:
        self._builder = builder
        self._block_request = ""  # the request that opened the current block
        self._is_in_prose_section = True
        self._is_tag = False  # whether the next line is a heading, or the tag of a paragraph
        self._is_roman = True  # whether `.ft` selects the font of running text
        self._condition_depth = 0  # the number of open `\{` blocks

    def parse(self) -> None:
        for line in _LINE.finditer(self._builder.text):
            request, arguments = line["request"], line["text"]
            kind = (
                self._classify_text() if request is None else self._apply_request(request, arguments.strip())
            )
            self._condition_depth = max(
                0, self._condition_depth + arguments.count("\\{") - arguments.count("\\}")
            )
            start, end = line.span("text")
            self._builder.mark(start, end + (request is None and end == line.end()), kind)
            if kind not in (None, SpanKind.CODE) and "\\" in arguments:
                self._mark_escapes(start, end)

    def _classify_text(self) -> SpanKind:
        is_tag, self._is_tag = self._is_tag, False
        if self._block_request:
            return SpanKind.LAYOUT if self._block_request in ("TS", "Bd") else SpanKind.CODE
        if not self._is_in_prose_section:
            return SpanKind.CODE
        return (
            SpanKind.MAYBE_CODE if is_tag or self._condition_depth or not self._is_roman else SpanKind.PROSE
        )

    def _apply_request(self, request: str, arguments: str) -> SpanKind | None:
        """Update the state for `request`, and return the kind of its `arguments`."""
        if self._block_request and request not in _BLOCK_CLOSERS[self._block_request]:
            return None
        self._block_request = request if request in _BLOCK_CLOSERS else ""
        if request:
            self._is_tag = request == "TP" or (request in _TAG_REQUESTS and not arguments)
        if request == "ft":
            self._is_roman = arguments in ("", *_ROMAN_FONTS)
        if request in _HEADING_REQUESTS:
            self._is_in_prose_section = not _NON_PROSE_HEADING.match(arguments)
            return SpanKind.REFERENCED
        if request == "Nd":
            return SpanKind.PROSE
        is_phrase = request in _FONT_REQUESTS and arguments.count(" ") >= _MAX_NAME_WORD_COUNT
        return SpanKind.MAYBE_CODE if is_phrase and self._is_in_prose_section else SpanKind.CODE

    def _mark_escapes(self, start: int, end: int) -> None:
        """Mark the escapes in one line. Text in another font is a name or, if it is longer, may be code."""
        builder = self._builder
        escapes = list(_ESCAPE.finditer(builder.text, start, end))
        fonts = [escape for escape in escapes if escape["font"]]
        for font, next_start in zip(fonts, [*(font.start() for font in fonts[1:]), end], strict=False):
            self._is_roman = font["font"] in _ROMAN_FONTS
            if not self._is_roman:
                is_phrase = builder.text.count(" ", font.end(), next_start) >= _MAX_NAME_WORD_COUNT
                builder.mark(font.end(), next_start, SpanKind.MAYBE_CODE if is_phrase else SpanKind.CODE)
        for escape in escapes:
            if escape["font"] or escape["zero_width"]:
                builder.mark_zero_width(*escape.span())
            elif escape["space"]:
                builder.mark(*escape.span())
            else:
                builder.hide_word(*escape.span())
