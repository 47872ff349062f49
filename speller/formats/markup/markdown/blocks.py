"""The block structure of Markdown."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import NEWLINE, find_line_end, skip_chars
from speller.formats.markup.directives import PROSE_OPTIONS
from speller.formats.markup.line_parser import LineParser, restart_ranges
from speller.formats.markup.markdown.block_state import BlockState
from speller.formats.markup.markdown.containers import is_blank
from speller.formats.markup.markdown.inline import InlineParser, starts_with_bullet
from speller.formats.markup.markdown.leaf_blocks import parse_leaf_block
from speller.formats.markup.markdown.line_syntax import (
    find_content_offset,
    is_setext_underline,
    match_leaf_block,
    skip_plain_lines,
)
from speller.formats.markup.span_builder import SpanBuilder, TextRange
from speller.formats.patterns import LazyPattern
from speller.formats.span import Span, SpanExtractor, SpanKind

_TAB_WIDTH: Final = 4
_BULLET_WIDTH: Final = 2
_DIRECTIVE_OPTION: Final = LazyPattern(r" *+:([\w-]++):")


class BlockParser(LineParser):
    """Marks the blocks of a document, then passes the paragraphs to `inline_parser`."""

    def __init__(self, inline_parser: InlineParser, has_indented_code: bool = True) -> None:
        super().__init__()
        self.state = BlockState(inline_parser.paragraph.is_whole, has_indented_code)
        self._inline_parser = inline_parser
        self._quote_prefixes: list[TextRange] = []
        self._is_first_line = True

    def parse(self, builder: SpanBuilder) -> None:
        state = self.state
        text, offset, is_continuation = builder.text, builder.start, state.is_in_paragraph
        length: i64 = len(text)
        state.builder = builder
        state.search.text = text
        restart_ranges(state.inline_ranges, offset, is_continuation)
        if self._quote_prefixes:
            self._quote_prefixes = []
        while offset < length:
            plain_end = skip_plain_lines(text, offset) if state.raw_block is None else offset
            if plain_end == offset:
                offset = self._parse_line(offset, find_line_end(text, offset, length))
            else:
                offset = self.parse_plain_lines(offset, plain_end)
                if offset == plain_end < length and ord(text[offset]) == NEWLINE:
                    self._parse_line(offset, offset)
                    offset = skip_chars(text, "\n", offset, length)
            self._is_first_line = False
        if state.inline_ranges:
            self._inline_parser.parse(builder, state.inline_ranges, self._quote_prefixes, is_continuation)

    def parse_plain_lines(self, start: i64, end: i64) -> i64:
        """Parse lines that `skip_plain_lines` accepted, and return the offset to continue from."""
        state = self.state
        if starts_with_bullet(state.builder.text, start):
            state.is_in_paragraph = False
            state.stack.set_containers([_BULLET_WIDTH])
        elif not state.is_in_paragraph:
            state.stack.close_to_depth(0)
        state.add_paragraph_text(start, end)
        return end

    def _parse_line(self, start: i64, line_end: i64) -> i64:
        """Parse one line, and return the offset to continue from, which can be many lines later."""
        state = self.state
        builder, stack, text = state.builder, state.stack, state.builder.text
        end = min(line_end + 1, len(text))
        if start == line_end and state.raw_block is None:
            stack.close_at_blank_line()
            state.end_paragraph()
            return end
        line = text[start:line_end]
        if "\t" in line:
            line = line.expandtabs(_TAB_WIDTH)
        content, depth = stack.strip_continued(line)
        continues_containers = depth == len(stack.containers)
        if state.continue_raw_block(content, continues_containers, start, end):
            return end
        content, opened = stack.strip_opened(content, state.is_in_paragraph and continues_containers)
        leaf = match_leaf_block(content if state.has_indented_code else content.lstrip(" "))
        offset = find_content_offset(text, start, end, content) if len(content) < len(line) else start
        builder.mark(start, offset)
        if offset > start and text.find(">", start, offset) >= 0:
            self._quote_prefixes.append(TextRange(start, offset))
        if opened or not continues_containers:
            if state.is_in_paragraph and not opened and leaf is None and not is_blank(content):
                state.add_paragraph_text(offset, end)  # a lazy continuation line
                return end
            stack.replace_containers(depth, opened)
            state.is_in_paragraph = False
        if state.is_in_paragraph and is_setext_underline(content):
            state.restrict_heading(state.inline_ranges[-1])
        elif (self._is_first_line or state.expects_options) and content.rstrip() in ("---", "+++"):
            state.open_front_matter(content.rstrip(), end)
            return end
        elif leaf is not None and (leaf.lastgroup != "math" or self._opens_math(end)):
            state.end_paragraph()
            return parse_leaf_block(state, leaf, offset, end)
        elif state.expects_options and (option := _DIRECTIVE_OPTION.match(content)) is not None:
            value = content[option.end() :] if option[1] in PROSE_OPTIONS else ""
            builder.mark(offset, find_content_offset(text, offset, end, value))
            return end
        elif not is_blank(content):
            if state.has_indented_code and not state.is_in_paragraph and content.startswith("    "):
                builder.mark(start, end, SpanKind.CODE)
            else:
                state.add_paragraph_text(offset, end)
                if not stack.has_title:
                    return end
                if line.lstrip().startswith("==="):  # the anchor of a content tab derives from its title
                    builder.restrict(offset, end, SpanKind.REFERENCED)
        state.end_paragraph()
        return end

    def _opens_math(self, line_end: i64) -> bool:
        """Return whether a line of `$$` opens display math, as opposed to closing it or being unpaired."""
        state = self.state
        if not state.is_whole:
            return not (state.is_in_paragraph and self._inline_parser.paragraph.pending_closer)
        text = state.builder.text
        if (
            state.is_in_paragraph
            and text.count("$$", state.inline_ranges[-1].start, state.inline_ranges[-1].end) % 2
        ):
            return False
        return state.search.find(r"\$\$", line_end, len(text)) is not None


def extract_spans(text: str) -> list[Span]:
    return BlockParser(InlineParser(is_whole=True)).extract_spans(text)


def create_stream_extractor() -> SpanExtractor:
    return BlockParser(InlineParser(is_whole=False)).extract_block_spans
