"""HTML, parsed by the standard library. Template tags are masked first, because they can split a tag."""

import re
from collections import Counter
from html.parser import HTMLParser
from itertools import accumulate

from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.front_matter import find_front_matter_end, mark_front_matter
from speller.formats.markup.html_elements import CODE_ELEMENTS, INLINE_ELEMENTS
from speller.formats.markup.html_templates import find_template_tags, has_statement, mark_template_code
from speller.formats.markup.span_builder import ENTITY, SpanBuilder, mask_ranges
from speller.formats.span import Span, SpanKind

type Attributes = list[tuple[str, str | None]]

_DOCTYPE_SEARCH_CHARS = 1000
_ENTITY = re.compile(rf"{ENTITY}|&\#?\w++")
_TEXT_ATTRIBUTE = re.compile(r"""\s(?:alt|title|placeholder|aria-label)\s*+=\s*+(["'])(.*?)\1""", re.DOTALL)
_VOID_ELEMENTS = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_SIBLING_CLOSED_ELEMENTS = frozenset("p li dt dd td th tr option".split())
_NON_PROSE_ELEMENTS = frozenset("math iframe noembed noframes".split())
_CODE_CLASSES = frozenset("notranslate highlight code sourceCode fragment line math mermaid sig".split())


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    front_matter_end = find_front_matter_end(builder)
    text = " " * front_matter_end + builder.text[front_matter_end:]
    template_tags = find_template_tags(text)
    # Without `&`, the parser decodes no entity, so its text has the offsets of the source.
    parser = _Parser(builder, mask_ranges(text, template_tags, "_").replace("&", "_"))
    parser.feed(parser.text)
    parser.close()
    mark_front_matter(builder, 0, front_matter_end)
    mark_template_code(builder, template_tags)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


class _Parser(HTMLParser):
    """Marks the text nodes and text attributes of `text` in `builder`."""

    def __init__(self, builder: SpanBuilder, text: str) -> None:
        super().__init__()
        self.text, self._builder = text, builder
        self._is_xhtml = "xhtml" in text[:_DOCTYPE_SEARCH_CHARS]
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        # The outermost open element whose text is not plain prose, its nesting depth and its kind.
        self._element, self._depth, self._kind = "", 0, SpanKind.PROSE
        self._open_code_elements = Counter[str]()  # these stay open after their parent ends

    def handle_data(self, data: str) -> None:
        # Inside a comment in a script, HTML pairs `</script>` with an inner `<script>`. The parser does not.
        comment = data.rpartition("-->")[2].partition("<!--")[2] if self.cdata_elem == "script" else ""
        if comment and re.search(r"(?i)<script[\s/>]", comment):
            self._open_code_elements["script"] += 1
        if not data.isspace():
            start, kind = self._get_offset(), SpanKind.CODE if self._open_code_elements else self._kind
            is_script = kind is SpanKind.PROSE and has_statement(data)
            self._mark_text(start, start + len(data), SpanKind.MAYBE_CODE if is_script else kind)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self._mark_start_tag(tag)
        if tag in CODE_ELEMENTS:
            self._open_code_elements[tag] += 1
        if tag == self._element and tag in _SIBLING_CLOSED_ELEMENTS:
            self._close_element()
        if self._element:
            self._depth += tag == self._element
        elif tag not in _VOID_ELEMENTS and (kind := _get_text_kind(tag, dict(attrs))) is not SpanKind.PROSE:
            self._element, self._depth, self._kind = tag, 1, kind

    def handle_startendtag(self, tag: str, attrs: Attributes) -> None:
        is_xml = self._is_xhtml or self._element in ("svg", "math")
        if tag in CODE_ELEMENTS and not is_xml:  # HTML ignores the slash
            self.handle_starttag(tag, attrs)
        else:
            self._mark_start_tag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._open_code_elements:
            self._open_code_elements[tag] -= 1
            if not self._open_code_elements[tag]:
                self._open_code_elements.pop(tag)
        if tag == self._element:
            self._depth -= 1
        closes_option = self._element == "option" and tag in ("select", "datalist")
        if self._element and (not self._depth or closes_option):
            self._close_element()
        elif tag in INLINE_ELEMENTS and not self._element:
            start = self._get_offset()
            self._builder.mark_zero_width(start, max(start, self.text.find(">", start) + 1))

    def handle_comment(self, data: str) -> None:
        start, comment = self._get_offset(), f"<!--{data}-->"
        if self.text.startswith(comment, start):
            self._builder.mark_zero_width(start, start + len(comment))

    def _get_offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _mark_text(self, start: int, end: int, kind: SpanKind) -> None:
        self._builder.mark(start, end, kind)
        if kind is not SpanKind.CODE:
            for entity in _ENTITY.finditer(self._builder.text, start, end):
                self._builder.mark_entity(*entity.span())

    def _mark_start_tag(self, tag: str) -> None:
        if self._element or self._open_code_elements:
            return
        start, source = self._get_offset(), self.get_starttag_text() or ""
        if tag in INLINE_ELEMENTS:
            self._builder.mark_zero_width(start, start + len(source))
        for attribute in _TEXT_ATTRIBUTE.finditer(source):  # scripts and tests select elements by these
            self._mark_text(start + attribute.start(2), start + attribute.end(2), SpanKind.REFERENCED)

    def _close_element(self) -> None:
        self._element, self._kind = "", SpanKind.PROSE


def _get_text_kind(tag: str, attributes: dict[str, str | None]) -> SpanKind:
    """Return the kind of the text in the element `tag`."""
    has_code_class = not _CODE_CLASSES.isdisjoint((attributes.get("class") or "").split())
    if has_code_class or tag in _NON_PROSE_ELEMENTS or (attributes.get("translate") or "").lower() == "no":
        return SpanKind.CODE
    if tag == "option" and "value" not in attributes:  # a form submits its text
        return SpanKind.REFERENCED
    return SpanKind.MAYBE_CODE if tag == "svg" else SpanKind.PROSE
