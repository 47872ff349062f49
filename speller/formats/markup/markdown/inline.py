"""The inline markup of Markdown: code spans, links, HTML, entities, mathematics and template tags."""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.characters import (
    SPACE,
    find_line_end,
    find_next_line,
    get_char,
    has_prefix,
    is_one_of,
    skip_chars,
)
from speller.formats.markup.markdown.inline_html import parse_html
from speller.formats.markup.markdown.links import LinkParser
from speller.formats.markup.markdown.paragraph import Paragraph
from speller.formats.markup.span_builder import ENTITY, SpanBuilder, TextRange, mask_ranges
from speller.formats.patterns import PatternTable, PrefixIndex
from speller.formats.span import SpanKind

_MIN_FENCE_LENGTH: Final = 3
_MAX_BACKTICK_COUNT: Final = 40  # longer runs count as equal, which bounds the number of searches

_OPENERS: Final = PrefixIndex(["`", "[", "]", "<", "&", "{", "$", "\\", "://"])
_EXTENSIONS: Final = PatternTable(
    {
        "&": rf"(?P<entity>{ENTITY})",
        "://": r"(?P<word_part>://[^\s<>`\[\]]*+)",
        "{": r"""(?P<attributes>\{(?:[\w:-]++\}(?=`) | (?:[:.]|\#(?=\w)|[\w-]++=)[^{}]*+\}))
            | \{(?:%-?|\{[<%])\s*+(?P<listing>highlight|codeblock)\b | (?P<opener>\{[{%\#])""",
        "$": r"(?P<word_part>\$[^\s$`][^$`\n]{0,200}+(?<!\s)\$(?!\d)) | (?P<opener>\$\$)",
        "\\begin{": r"""\\begin\{(?P<environment>(?:equation|align|alignat|aligned|eqnarray|gather
            |multline|split|cases|array|[pbv]?matrix|displaymath|verbatim|lstlisting|tikzpicture|tabular)
            \*?)\}""",
        "\\": r"""(?P<macro>\\[A-Za-z]++(?:\{[^{}]*+\})++ | \\\([^\n]{0,200}?\\\) | \\\[\s[^\[]*?\\\])
            | \\[^\w\s]""",
    }
)
_CLOSERS: Final = {"$$": r"\$\$", "{{": r"\}\}", "{%": r"%\}", "{#": r"#\}"}
_CODE_SPAN_CLOSERS: Final = [  # by the number of backticks, from 1
    *[f"`(?<!``)`{{{count}}}(?!`)" for count in range(_MAX_BACKTICK_COUNT - 1)],
    f"`{{{_MAX_BACKTICK_COUNT},}}",
]
_TABLE_DELIMITER_ROW: Final = r"(?m)^[ \t]*+(?=.*\|)[-:| \t]{3,}+$"


def starts_with_bullet(text: str, offset: i64) -> bool:
    return get_char(text, offset + 1) == SPACE and is_one_of(get_char(text, offset), "-*+")


class InlineParser:
    """Parses the inline markup of a complete document if `is_whole`, and otherwise of one line at a time."""

    def __init__(self, is_whole: bool) -> None:
        self.paragraph = Paragraph(is_whole)
        self._links = LinkParser(self.paragraph)

    def parse(
        self,
        builder: SpanBuilder,
        ranges: list[TextRange],
        quote_prefixes: list[TextRange],
        is_continuation: bool,
    ) -> None:
        """Parse `ranges`, each of which is a paragraph or a flat list.

        If `is_continuation` is true, the first range continues the last paragraph of the previous call.
        """
        paragraph = self.paragraph
        # The `>` of a block quote must not close a tag that spans lines.
        text = mask_ranges(builder.text, quote_prefixes, " ") if quote_prefixes else builder.text
        paragraph.set_text(builder, text)
        self._links.start_line()
        offset: i64 = 0
        for text_range in ranges:
            start, end = text_range.start, text_range.end
            is_list = starts_with_bullet(text, start)
            while start < end:
                if not is_continuation:
                    paragraph.reset_state()
                    self._links.reset_state()
                paragraph.start = start
                paragraph.end = start = _find_next_item(text, start, end) if is_list else end
                offset = self._parse_paragraph(max(offset, paragraph.start))
                is_continuation = False
            is_continuation = False

    def _parse_paragraph(self, offset: i64) -> i64:
        paragraph = self.paragraph
        text, end = paragraph.text, paragraph.end
        offset = paragraph.restore_state(offset)
        while (start := _OPENERS.find(text, offset, end)) >= 0:
            char: i64 = ord(text[start])
            if char == ord("`"):
                offset = self._parse_code_span(start)
            elif char == ord("["):
                self._links.open_bracket(start)
                offset = start + 1
            elif char == ord("]"):
                offset = self._links.close_bracket(start)
            else:
                offset = self.parse_markup(start)
        if not paragraph.is_whole:
            self._links.finish_line()
        return offset

    def _parse_code_span(self, start: i64) -> i64:
        paragraph = self.paragraph
        text, end = paragraph.text, paragraph.end
        body_start = offset = skip_chars(text, "`", start, end)
        count = body_start - start
        if count == 1:  # the common case needs no regular expression
            while offset < end and ord(text[offset]) != ord("`") and ord(text[offset]) != ord("|"):
                offset += 1
            if has_prefix(text, "`", offset, end) and not has_prefix(text, "``", offset, end):
                paragraph.builder.mark(start, offset + 1, SpanKind.CODE)
                return offset + 1
        closer = _CODE_SPAN_CLOSERS[min(count, _MAX_BACKTICK_COUNT) - 1]
        match = paragraph.find_pattern(closer, body_start, end)
        if (
            match is not None
            and "|" in text[body_start : match.start()].replace("\\|", "")
            and self._is_in_table()
        ):
            line_end = find_line_end(text, start, end)  # GitHub splits the cells first, but others do not
            paragraph.builder.restrict(start, line_end, SpanKind.MAYBE_CODE)
            return line_end
        if match is None and count >= _MIN_FENCE_LENGTH:  # a misplaced fence
            paragraph.mark_uncertain(start)
        return paragraph.mark_delimited(start, body_start, closer, SpanKind.CODE)

    def _is_in_table(self) -> bool:
        paragraph = self.paragraph
        starts_with_pipe = ord(paragraph.text[paragraph.start]) == ord("|")
        return (
            starts_with_pipe
            or paragraph.find_pattern(_TABLE_DELIMITER_ROW, paragraph.start, paragraph.end) is not None
        )

    def parse_markup(self, start: i64) -> i64:
        """Parse the markup at `start`, other than code or a link, and return the offset to continue from."""
        paragraph = self.paragraph
        if ord(paragraph.text[start]) == ord("<"):
            return parse_html(paragraph, start)
        match = _EXTENSIONS.match(paragraph.text, start, paragraph.end)
        if match is None:
            return start + 1
        markup_type = match.lastgroup
        end: i64 = match.end()
        if markup_type == "entity":
            paragraph.builder.mark_entity(start, end)
        elif markup_type == "attributes":
            paragraph.builder.mark(start, end)
        elif markup_type == "word_part":
            paragraph.builder.hide_word(start, end)
        elif markup_type == "macro":
            paragraph.builder.restrict(start, end, SpanKind.MAYBE_CODE)
        elif markup_type == "listing":
            closer = rf"(?:end|/\s?){match['listing']}[^{{}}]*+\}}"
            return paragraph.mark_delimited(start, end, closer, SpanKind.CODE, crosses_paragraphs=True)
        elif markup_type == "environment":
            return paragraph.mark_delimited(start, end, re.escape(rf"\end{{{match['environment']}}}"), None)
        elif markup_type == "opener":
            return paragraph.mark_delimited(start, end, _CLOSERS[match[0]], SpanKind.CODE)
        return end


def _find_next_item(text: str, offset: i64, end: i64) -> i64:
    """Return the start of the next line after `offset` that has a bullet, or `end`."""
    offset = find_next_line(text, offset, end)
    while offset < end and not starts_with_bullet(text, offset):
        offset = find_next_line(text, offset, end)
    return offset
