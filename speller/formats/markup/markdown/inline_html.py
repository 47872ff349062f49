"""Inline HTML in Markdown, where `<` is as often an ordinary character as the start of a tag."""

from typing import Final

from mypy_extensions import i64

from speller.formats.markup.html_elements import CODE_ELEMENTS, INLINE_ELEMENTS
from speller.formats.markup.markdown.paragraph import Paragraph
from speller.formats.patterns import LazyPattern
from speller.formats.span import SpanKind

_MARKUP: Final = LazyPattern(
    r"""(?x)<(?: (?P<closing>/)? (?P<name>[A-Za-z][A-Za-z0-9-]*+)
        (?P<attributes>(?: \s++[A-Za-z_:@][\w.:-]*+
            (?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'=<>`]++))?+ )*+) \s*+/?>
    | [A-Za-z][\w.+-]*+[:@][^\s<>]*+>
    | (?P<opener>!--|\?|%|!\[CDATA\[|![A-Za-z])
    | (?P<unclosed>/?[A-Za-z][\w.:-]*+(?P<assignment>\s++[\w:@.-]++=)?) )"""
)
_CLOSERS: Final = {"!--": "-->", "?": r"\?>", "%": "%>", "![CDATA[": r"\]\]>"}
_RAW_TEXT_ELEMENTS: Final = frozenset(("pre", "script", "style", "textarea"))
_HEADING_ELEMENTS: Final = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))


def parse_html(paragraph: Paragraph, start: i64) -> i64:
    """Parse the tag, comment or autolink at the `<` at `start`, and return the offset to continue from."""
    match = _MARKUP.match(paragraph.text, start, paragraph.end)
    if match is None:
        return start + 1
    builder, markup_type = paragraph.builder, match.lastgroup
    end: i64 = match.end()
    if markup_type == "opener":
        return paragraph.mark_delimited(start, end, _CLOSERS.get(match["opener"], ">"), None)
    if markup_type == "unclosed":
        if match["assignment"] or not paragraph.is_whole:
            paragraph.mark_uncertain(start)
        return end
    if markup_type is None:  # an autolink
        builder.mark(start, end)
        return end
    name: str = match["name"].lower()
    attributes: str = match["attributes"]
    if "=" not in attributes and len(attributes.split()) > 1:  # formally a tag, as in `a<b or else b>c`
        builder.restrict(start, end, SpanKind.MAYBE_CODE)
    elif name in INLINE_ELEMENTS:
        builder.mark_zero_width(start, end)
    else:
        builder.mark(start, end)
    if match["closing"] or ord(paragraph.text[end - 2]) == ord("/"):
        return end
    if name in CODE_ELEMENTS:
        return _parse_code_element(paragraph, name, end)
    if name in _HEADING_ELEMENTS and "id=" not in attributes:
        closer = paragraph.find_pattern(r"(?i)</?h\d|\Z", end, paragraph.end)
        builder.restrict(end, end if closer is None else closer.start(), SpanKind.REFERENCED)
    return end


def _parse_code_element(paragraph: Paragraph, name: str, body_start: i64) -> i64:
    """Mark the content of the element `name`, unless its tag is only mentioned, as in `use <pre> here`."""
    if not paragraph.is_whole:
        return paragraph.mark_delimited(
            body_start, body_start, f"(?i)</{name}>", SpanKind.CODE, name in _RAW_TEXT_ELEMENTS
        )
    tag = paragraph.find_pattern(rf"(?i)<(/?){name}(?![\w-])>?", body_start, len(paragraph.text))
    if tag is not None and tag[1]:
        tag_start, tag_end = tag.span()
        if tag_end <= paragraph.end or paragraph.text[tag_start - 1] != "`":
            paragraph.builder.mark(body_start, tag_start, SpanKind.CODE)
            paragraph.builder.mark(tag_start, tag_end)
            return tag_end
    paragraph.mark_uncertain(body_start)
    return body_start
