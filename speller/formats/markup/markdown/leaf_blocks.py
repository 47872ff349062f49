"""The leaf blocks of Markdown other than paragraphs: headings, fences, raw HTML and display math."""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.markup.directives import ContentType, get_content_type
from speller.formats.markup.markdown.block_state import BlockState
from speller.formats.markup.markdown.containers import is_blank
from speller.formats.markup.markdown.line_syntax import (
    find_content_offset,
)
from speller.formats.markup.markdown.raw_block import RawBlock
from speller.formats.markup.span_builder import TextRange
from speller.formats.patterns import LazyPattern
from speller.formats.span import SpanKind

_ADMONITION_TYPE: Final = LazyPattern(r"\w++[ \[](?=\w)")


def parse_leaf_block(state: BlockState, leaf: re.Match[str], start: i64, end: i64) -> i64:
    """Parse the block that `leaf` opens from `start` to `end`, and return the offset to continue from."""
    leaf_type = leaf.lastgroup
    if leaf_type == "fence":
        return _parse_fence(state, leaf, start, end)
    if leaf_type == "heading":
        state.inline_ranges.append(TextRange(start, end))
        state.restrict_heading(state.inline_ranges[-1])
    elif leaf_type == "raw_html":
        name = leaf["raw_html"]
        block = (
            RawBlock("-->", "-->", None) if name == "!--" else RawBlock(f"(?i)</{name}>", "</", SpanKind.CODE)
        )
        if not block.is_closed_by(leaf.string):
            state.builder.mark(start, end, block.kind)
            return state.open_raw_block(block, end)
        state.inline_ranges.append(TextRange(start, end))
    else:
        state.builder.mark(start, end)
        if leaf_type == "math":
            return state.open_raw_block(RawBlock(r"\$\$", "$$", None), end)
    return end


def _parse_fence(state: BlockState, fence: re.Match[str], start: i64, end: i64) -> i64:
    delimiter: str = fence["delimiter"]
    argument: str = fence.string[fence.end() :]
    content_type = get_content_type(fence["directive"]) if fence["directive"] else None
    is_colon_fence = delimiter.startswith(":")
    title = argument if content_type is ContentType.PROSE else ""
    if (
        is_colon_fence
        and content_type is None
        and (admonition := _ADMONITION_TYPE.match(argument)) is not None
    ):
        title = argument[admonition.end() :]
    title_start = find_content_offset(state.builder.text, start, end, title)
    state.builder.mark(start, title_start)
    state.inline_ranges.append(TextRange(title_start, end))
    fences = state.prose_fences
    if fences and content_type is None and is_blank(argument) and delimiter.startswith(fences[-1]):
        fences.pop()
    elif is_colon_fence and content_type is not ContentType.CODE:
        state.expects_options = content_type is not None
    elif content_type is ContentType.PROSE or content_type is ContentType.PROSE_BODY:
        fences.append(delimiter)
        state.expects_options = True
    else:
        indent = " {0,3}" if state.has_indented_code else " *"
        closer = rf"^{indent}{delimiter[0]}{{{len(delimiter)},}}+[ \t]*+$"
        return state.open_raw_block(RawBlock(closer, delimiter, SpanKind.CODE), end)
    return end
