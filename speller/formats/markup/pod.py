"""POD, the documentation format of Perl."""

import re

from speller.formats.code.statements import has_long_sentence, is_statement
from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import SpanBuilder, TextRange
from speller.formats.span import Span, SpanKind

POD_BLOCK = re.compile(r"(?m)^=[A-Za-z].*+(?:\n(?!=cut\b).*+)*+(?:\n=cut.*+)?")

_PARAGRAPH = re.compile(
    r"(?m)^(?:=(?P<command>[A-Za-z]\w*+))?(?(command)|(?=.*\S)).*+(?:\n(?!=cut\b)(?=.*\S).*+)*+"
)
_CREDITS_HEADING = re.compile(
    r"(?i)\s*+(?:authors?|contributors|copyright|licen[cs]e|credits|thanks|acknowl)"
)
_BULLET = re.compile(r"[ \t]*+(?:\*|\d++\.?)\s")
_INLINE_MARKUP = re.compile(
    r"(?P<code>[A-Z])(?:(?P<brackets><{2,}+)\s|<)|(?P<closer>>++)|[$@%]\w++|`[^`'\n]{1,80}+[`']"
)
_LINE = re.compile(r"\S.*+")
_STYLE_CODES = "BIS"
_MAX_NAME_LENGTH = 40


def extract_spans(text: str) -> list[Span]:
    normalized = SpanBuilder(text).text
    blocks = [TextRange(*block.span()) for block in POD_BLOCK.finditer(normalized)]
    return extract_embedded_spans(text, blocks, SpanKind.PROSE)


def extract_embedded_spans(text: str, blocks: list[TextRange], prose_kind: SpanKind) -> list[Span]:
    """Return the spans of the POD `blocks` in `text`. Ordinary paragraphs are of `prose_kind`."""
    builder = SpanBuilder(text, None)
    region_depth, is_in_credits = 0, False  # a region is the data between `=begin` and `=end`
    for block in blocks:
        for paragraph in _PARAGRAPH.finditer(builder.text, block.start, block.end):
            command, (start, end) = paragraph["command"] or "", paragraph.span()
            start += len(command) + 1 if command else 0
            if command in ("begin", "end", "cut"):
                region_depth = region_depth + 1 if command == "begin" else max(region_depth - 1, 0)
            elif command.startswith("head"):
                is_in_credits = _CREDITS_HEADING.match(builder.text, start, end) is not None
            if not (region_depth or is_in_credits):
                _mark_paragraph(builder, command, start, end, prose_kind)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


def _mark_paragraph(builder: SpanBuilder, command: str, start: int, end: int, prose_kind: SpanKind) -> None:
    text = builder.text
    if command == "item" and _BULLET.match(text, start, end):
        builder.mark(start, end, prose_kind)
    elif command == "item" or command.startswith("head"):  # `L</...>` links to these by their text
        builder.mark(start, end, SpanKind.REFERENCED)
    elif command or text[start] in " \t":
        builder.mark(start, end, None if command else SpanKind.CODE)
        return
    else:
        builder.mark(start, end, prose_kind)
        for line in _LINE.finditer(text, start, end):  # POD is also used to comment out code
            code = line[0].rstrip()
            if (code.endswith(";") or is_statement(code)) and not has_long_sentence(code):
                builder.restrict(*line.span(), SpanKind.MAYBE_CODE)
    _mark_formatting_codes(builder, start, end)


def _mark_formatting_codes(builder: SpanBuilder, start: int, end: int) -> None:
    """Mark the codes such as `C<...>`, which can nest, and the variables in one paragraph."""
    text = builder.text
    open_codes: list[re.Match[str]] = []
    literal_depth = 0  # the number of open codes whose content is not prose
    while match := _INLINE_MARKUP.search(text, start, end):
        start = match.end()
        if match["code"]:
            open_codes.append(match)
            literal_depth += match["code"] not in _STYLE_CODES
        elif not match["closer"]:
            builder.mark(*match.span(), SpanKind.CODE)
        else:
            offset = match.start()
            while open_codes and (closer_end := _match_closer(text, open_codes[-1], offset)):
                opener, offset = open_codes.pop(), closer_end
                literal_depth -= opener["code"] not in _STYLE_CODES
                if not literal_depth:
                    _mark_formatting_code(builder, opener, closer_end)
    if open_codes:
        builder.restrict(open_codes[0].start(), end, SpanKind.MAYBE_CODE)


def _match_closer(text: str, opener: re.Match[str], offset: int) -> int:
    """Return the end of the delimiter at `offset` that closes `opener`, or 0."""
    length = opener.end("brackets") - opener.start("brackets") or 1
    is_closer = (length == 1 or text[offset - 1].isspace()) and text.startswith(">" * length, offset)
    return offset + length if is_closer else 0


def _mark_formatting_code(builder: SpanBuilder, opener: re.Match[str], end: int) -> None:
    start, body_start = opener.span()
    if opener["code"] in "EZ":  # an escape
        builder.hide_word(start, end)
    elif opener["code"] not in _STYLE_CODES:
        builder.mark(start, end, SpanKind.CODE)
    else:
        if end - body_start <= _MAX_NAME_LENGTH and " " not in builder.text[body_start:end]:
            builder.restrict(body_start, end, SpanKind.MAYBE_CODE)  # may name a parameter or a command
        builder.mark_zero_width(start, body_start)
        builder.mark_zero_width(end - len(opener["brackets"] or ">"), end)
