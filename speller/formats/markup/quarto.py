"""Quarto and R Markdown: Markdown with Pandoc's tables, whose columns depend on the width of their text."""

import re

from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.markdown.blocks import BlockParser
from speller.formats.markup.markdown.inline import InlineParser
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.span import Span, SpanKind

_PARAGRAPH = re.compile(r"(?m)^(?:[ \t]*+\S.*+\n?)++")
_COLUMN_RULE = re.compile(r"(?m)^[ \t]*+(?:\+[-=:]{2}[-=:+]*+|-{2,}+(?: ++-{2,}+)++)[ \t]*+$")
_BORDER = re.compile(r"(?m)^[ \t]*+-{3}[- ]*+$")


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text)
    if _COLUMN_RULE.search(builder.text):
        _restrict_tables(builder)
    BlockParser(InlineParser(is_whole=True)).parse(builder)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


def _restrict_tables(builder: SpanBuilder) -> None:
    is_in_table = False
    for paragraph in _PARAGRAPH.finditer(builder.text):
        lines = paragraph[0].rstrip()
        if is_in_table or _COLUMN_RULE.search(lines):
            builder.restrict(*paragraph.span(), SpanKind.LAYOUT)
            # A table that opens with a border may have blank lines between rows, and closes with a border.
            is_in_table = bool(is_in_table or _BORDER.match(lines)) and not _BORDER.match(
                lines.rpartition("\n")[2]
            )
