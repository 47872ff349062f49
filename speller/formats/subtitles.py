"""SubRip and WebVTT subtitles. Only the text of a cue is prose."""

import re

from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import ENTITY, SpanBuilder
from speller.formats.span import Span, SpanKind

# A cue ends at a blank line, or at the timing line of the next cue and the identifier before it.
_CUE = re.compile(r"(?m)^[ \t]*+\d[\d:.,]*+[ \t]*+-->.*+((?:\n(?!(?:.*+\n)?.*?-->)[ \t]*+\S.*+)++)")
_MARKUP = re.compile(
    rf"""(?P<entity>{ENTITY})
    | (?P<separator>\\[Nnh] | <rt>[^<]*+ | <[bB][rR][ /]*+>)
    | <[/\w][^<>]*+>? | \{{++[^{{}}]*+\}}*+  # a tag, or a SubStation override such as {{\an8}}""",
    re.VERBOSE,
)


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    for cue in _CUE.finditer(builder.text):
        builder.mark(*cue.span(1), SpanKind.PROSE)
        for markup in _MARKUP.finditer(builder.text, *cue.span(1)):
            match markup.lastgroup:
                case "entity":
                    builder.mark_entity(*markup.span())
                case "separator":
                    builder.mark(*markup.span())
                case _:
                    builder.mark_zero_width(*markup.span())
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()
