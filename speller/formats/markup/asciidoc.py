"""AsciiDoc, as Asciidoctor parses it. No Python parser for it gives offsets."""

import re

from speller.formats.characters import find_line_end
from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.front_matter import find_front_matter_end, mark_front_matter
from speller.formats.markup.span_builder import ENTITY, SpanBuilder
from speller.formats.patterns import LazyPattern, MemoizedSearch, PatternTable
from speller.formats.span import Span, SpanKind

# The largest difference in length between a title and its underline, and that which a fix could close.
_MAX_UNDERLINE_DIFFERENCE = 1
_MAX_FIXABLE_UNDERLINE_DIFFERENCE = 4

_BLOCK_START = re.compile(
    r"""(?P<blank>[ \t]*+$)
    | (?P<verbatim>-{4,}+|\.{4,}+|\+{4,}+|/{4,}+|```|[,:]={3,}+)(?:(?<=`)[\w, +-]*+)?[ \t]*+$
    | (?P<delimiter>={4,}+|\*{4,}+|_{4,}+|--|[|!]={3,}+|\+)[ \t]*+$
    | (?P<attributes>\[.*\])[ \t]*+$
    | (?P<markup>//.*+ | :!?\w[\w-]*+!?:(?!\S)(?:.*\\[ ]?\n)*+.*+ | \w++::(?!\s)[^\[\n]*+\[.*\][ \t]*+$)
    | (?P<title>(?:={1,6}|\#{1,6})[ \t].*+)
    | (?P<caption>\.(?=[^\s.]))
    | (?P<item>[ \t]*+(?:[*.]++|-|\d++\.|<[\d.]++>)[ \t])""",
    re.VERBOSE | re.MULTILINE,
)
_UNDERLINE = re.compile(r"(?m)\n([-=~^+])\1++(?=[ \t]*+$)")
_CODE_STYLE = re.compile(
    r"\[(?:,|(?:source|listing|literal|pass|stem|latexmath|asciimath|comment|plantuml|mermaid|graphviz|ditaa)\b)"
)
_EXPLICIT_ANCHOR = re.compile(r"\[\[|\[[\w.%-]*+#|[\[, ]id=")
# A verse block often contains a command's synopsis, and the columns of a table may be styled as code.
_MAYBE_CODE_STYLE = re.compile(r"""^\[verse|cols=["']?[^=\]]{0,200}?[\d,"*>^<][lma](?![a-z])|format=""")
_INLINE_MARKUP = PatternTable(
    {
        "&": rf"(?P<entity>{ENTITY})",
        "`": r"(?P<opener>``?)",
        "+": r"(?P<opener>\+\+\+?|\+(?<![\w+]\+)(?=\S))",
        "$$": r"(?P<opener>\$\$)",
        "{": r"(?P<word_part>\{[\w:-]++\})",
        "[": r"\[\[[^\[\]]++\]\] | \[[^\[\]\n]*+\](?=[\#*_`])",
        "(((": r"\(\(\([^()]*+\)\)\)",
        "<<": r"<<[^,<>]++(?:>>|,>>|,(?P<label>[^<>]++)>>)",
        ":": r"""(?P<macro>:(?<=\w:)[^\s\[\]]{0,2000}+\[(?P<text>(?:[^\[\]\\]|\\.)*+)\])
            | (?P<word_part>://[^\s\[\]]*+)""",
    }
)
_REVERSED_MACRO_NAME = LazyPattern(r"[a-z]++")
_REVERSED_TERM_DELIMITER = LazyPattern(r"\s*+(?:::|;;)")
_PROSE_MACROS = ("http", "https", "link", "xref", "mailto", "footnote", "image")
_CLOSERS = {"`": r"`(?<!\s`)(?!\w)", "+": r"\+(?<!\s\+)(?!\w)"}


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text)
    front_matter_end = find_front_matter_end(builder)
    _Parser(builder).parse(front_matter_end)
    mark_front_matter(builder, builder.start, front_matter_end)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


class _Parser:
    """Marks one document. Each method that parses a line returns the end of the last line it consumed."""

    def __init__(self, builder: SpanBuilder) -> None:
        self._builder, self._text, self._search = builder, builder.text, MemoizedSearch(builder.text)
        self._paragraph_start: int | None = None
        self._attribute_lines: list[str] = []  # that apply to the next block

    def parse(self, offset: int) -> None:
        length = len(self._text)
        while offset < length:
            end = find_line_end(self._text, offset, length)
            block = _BLOCK_START.match(self._text, offset)
            interrupts_paragraph = block and block.lastgroup not in ("title", "caption")
            if self._paragraph_start is None or interrupts_paragraph:
                self._close_paragraph(offset)
                end = self._parse_block(block, offset, end) if block else self._parse_text(offset, end)
            offset = end + 1
        self._close_paragraph(length)

    def _parse_block(self, block: re.Match[str], start: int, end: int) -> int:
        block_type = block.lastgroup or ""
        if block_type == "attributes":
            self._attribute_lines.append(block[0])
        if block_type in ("attributes", "markup", "blank"):
            self._builder.mark(start, block.end())
            return block.end()
        if block_type == "caption":
            self._builder.mark(start, block.end())
            self._parse_inline(start, end)
            return end
        attributes, self._attribute_lines = self._attribute_lines, []
        if block_type == "title":
            if not any(map(_EXPLICIT_ANCHOR.search, [*attributes, self._text[start:end]])):
                self._builder.restrict(start, end, SpanKind.REFERENCED)
            self._parse_inline(start, end)
        elif block_type == "item":
            self._paragraph_start = block.end()
        elif block_type == "verbatim" or any(map(_CODE_STYLE.match, attributes)):
            end = self._find_block_end(block[block_type], end)
            self._builder.mark(start, end, None if block[0][0] == "/" else SpanKind.CODE)
        elif block[0][0] in "|_-" and any(map(_MAYBE_CODE_STYLE.search, attributes)):
            self._builder.restrict(start, self._find_block_end(block[block_type], end), SpanKind.MAYBE_CODE)
        return end

    def _find_block_end(self, delimiter: str, start: int) -> int:
        closer = self._search.find(rf"\n{re.escape(delimiter)}[ \t]*+(?=\n|\Z)", start, len(self._text))
        return closer.end() if closer else len(self._text)

    def _parse_text(self, start: int, end: int) -> int:
        builder, text = self._builder, self._text
        attributes, self._attribute_lines = self._attribute_lines, []
        is_literal = text[start] in " \t" and builder.match_backward(_REVERSED_TERM_DELIMITER, start) == start
        is_code = is_literal or any(map(_CODE_STYLE.match, attributes))
        if is_code or any(map(_MAYBE_CODE_STYLE.search, attributes)):
            blank_line = self._search.find(r"\n[ \t]*+\n", start, len(text))
            end = blank_line.start() if blank_line else len(text)
            builder.restrict(start, end, SpanKind.CODE if is_code else SpanKind.MAYBE_CODE)
            return end
        if underline := _UNDERLINE.match(text, end):
            difference = abs(len(underline[0]) - 1 - len(text[start:end].rstrip()))
            if difference <= _MAX_FIXABLE_UNDERLINE_DIFFERENCE:
                builder.restrict(start, end, SpanKind.LAYOUT)
            if difference <= _MAX_UNDERLINE_DIFFERENCE:
                self._parse_inline(start, end)
                return underline.end()
        self._paragraph_start = start
        return end

    def _close_paragraph(self, end: int) -> None:
        if self._paragraph_start is not None:
            self._parse_inline(self._paragraph_start, end)
        self._paragraph_start = None

    def _parse_inline(self, offset: int, end: int) -> None:
        builder = self._builder
        while markup := _INLINE_MARKUP.search(self._text, offset, end):
            start, offset = markup.span()
            match markup.lastgroup:
                case "opener":
                    offset = self._parse_literal(markup[0], start, end)
                case "entity":
                    builder.mark_entity(start, offset)
                case "macro":
                    name_start = builder.match_backward(_REVERSED_MACRO_NAME, start)
                    if self._text[name_start:start] in _PROSE_MACROS and "=" not in markup["text"]:
                        offset = markup.start("text")
                    builder.mark(name_start, offset)
                case "label":
                    builder.mark(start, markup.start("label"))
                    builder.mark(markup.end("label"), offset)
                case "word_part":
                    builder.hide_word(start, offset)
                case _:
                    builder.mark(start, offset)

    def _parse_literal(self, delimiter: str, start: int, end: int) -> int:
        """Mark the text that the `delimiter` at `start` encloses, and return the offset to continue from."""
        body_start = start + len(delimiter)
        closer = self._search.find(_CLOSERS.get(delimiter) or re.escape(delimiter), body_start + 1, end)
        if not closer and delimiter == "`":
            closer = self._search.find("`", body_start, end)
        if not closer:
            return body_start
        end = closer.end()
        is_curved_quote = self._text[start - 1 : start] + self._text[end : end + 1] in ('""', "''")
        self._builder.restrict(start, end, SpanKind.MAYBE_CODE if is_curved_quote else SpanKind.CODE)
        return end
