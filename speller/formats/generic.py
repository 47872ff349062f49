"""Text in an unknown format. Only comments and runs of plain words are checked, and nothing is fixed."""

import re

from speller.formats.span import Span, SpanKind

_WORD = r"[^\W\d_]++(?:['’-][^\W\d_]++){0,8}+"  # bounded, since a phrase can start after an apostrophe
_SPACE = r"[ \xa0]"
_QUOTED_CODE = r"`[^`\n]{1,200}+`"
_COMMENT_MARKER = r"(?<!\S)(?:\#++|//++|/?\*++|--|;++|%++|!|dnl|REM|\(\*|<!--)[ \t\xa0]++"
_NEXT_WORD = rf"(?:[,.:;]?{_SPACE}(?:{_QUOTED_CODE},?{_SPACE})?{_WORD}(?![\w(=/\\]|[.:-]\w))"
# Three words are a phrase after a quote or with a capital letter. Otherwise they may be a statement.
_PHRASE = re.compile(
    rf"""(?x) {_COMMENT_MARKER} (?P<comment>{_WORD},?{_SPACE}{_WORD}[^\r\n]*+)
        | (?<![^\s"'(\[>])
          (?P<sentence>(?:(?<=["'\[])|(?=[A-Z][a-z])) {_WORD}{_NEXT_WORD}{{2,}}+
                     | {_WORD}{_NEXT_WORD}{{3,}}+)"""
)
_CODE = re.compile(rf"{_QUOTED_CODE}|[$@\\%&]\w++|\{{[^{{}}\s]*+\}}|<[^<>\s]*+>")


def extract_spans(text: str) -> list[Span]:
    spans: list[Span] = []
    code_start = 0
    for phrase in _PHRASE.finditer(text.replace("\ufeff", " ", 1)):
        start, end = phrase.span("comment" if phrase["comment"] else "sentence")
        # One character separates a phrase from the code around it, which would hide an adjacent word.
        _append_span(spans, code_start, start - 1, SpanKind.CODE)
        for code in _CODE.finditer(text, start, end):
            _append_span(spans, start, code.start(), SpanKind.MAYBE_CODE)
            _append_span(spans, *code.span(), SpanKind.CODE)
            start = code.end()
        _append_span(spans, start, end, SpanKind.MAYBE_CODE)
        code_start = end + 1
    _append_span(spans, code_start, len(text), SpanKind.CODE)
    return spans


def _append_span(spans: list[Span], start: int, end: int, kind: SpanKind) -> None:
    if start < end:
        spans.append(Span(start, end, kind))
