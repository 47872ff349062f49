"""MDX: Markdown with JavaScript in imports, exports, tags and braces, and without indented code."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.markup.html_elements import CODE_ELEMENTS
from speller.formats.markup.markdown.blocks import BlockParser
from speller.formats.markup.markdown.inline import InlineParser
from speller.formats.patterns import LazyPattern
from speller.formats.span import Span, SpanKind

_MODULE_STATEMENT: Final = LazyPattern(
    r"""(?mx)^(?: import[ ](?:[{*"']|.*[{"'])
    | export[ ]++(?:[{*]|(?:async|class|const|default|function|let|var)\b) )"""
)
# A blank line ends a statement, unless an indented line follows it or an operator precedes it.
_INDENTED_CONTINUATION: Final = LazyPattern(r"\s*\n[ \t]++[^\s<]")
_REVERSED_OPERATOR: Final = LazyPattern(r"\s*+(?:[=,+?:|&]|>=)")
_CODE_TAGS: Final = frozenset(f"<{name}" for name in (*CODE_ELEMENTS, "Code", "CodeBlock"))
_TAG: Final = LazyPattern(r"</?([A-Za-z][\w.:-]*+)(?=[\s/>])")
# A quote after a letter is an apostrophe in the text of a nested element.
_SCRIPT_TOKEN: Final = LazyPattern(
    r"""(?sx)[{}()\[\]>] | \n(?=[ \t]*+\n) | `(?:[^`\\]|\\.)*+`? | /\*.*?(?:\*/|\Z) | (?<!\S)//[^\n]*+
    | (?<==)"[^"]*+" | (?<![\w\\])(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
)


@final
class _MdxInlineParser(InlineParser):
    def __init__(self) -> None:
        super().__init__(is_whole=True)
        self._has_unclosed_script = False

    def parse_markup(self, start: i64) -> i64:
        paragraph = self.paragraph
        text = paragraph.text
        tag = _TAG.match(text, start)
        is_html = (
            tag is not None and tag[1].islower() and not paragraph.find_pattern("[{]", start, paragraph.end)
        )
        if self._has_unclosed_script or is_html or (tag is None and text[start] != "{"):
            return super().parse_markup(start)
        end = _find_script_end(text, start, "}" if tag is None else ">")
        if end < 0:
            self._has_unclosed_script = True
            paragraph.builder.restrict(start, len(text), SpanKind.MAYBE_CODE)
            return start + 1
        paragraph.builder.mark(start, end, SpanKind.CODE if tag is None else None)
        if tag is not None and tag[0] in _CODE_TAGS and text[end - 2] != "/":
            return paragraph.mark_delimited(end, end, f"</{tag[1]}>", SpanKind.CODE, crosses_paragraphs=True)
        return end


@final
class _MdxBlockParser(BlockParser):
    def parse_plain_lines(self, start: i64, end: i64) -> i64:
        statement = _MODULE_STATEMENT.search(self.state.builder.text, start, end)
        if statement is None or statement.start() > start:
            return super().parse_plain_lines(start, end if statement is None else statement.start())
        end = self._find_statement_end(start)
        self.state.builder.mark(start, end, SpanKind.CODE)
        self.state.is_in_paragraph = False
        return end

    def _find_statement_end(self, offset: i64) -> i64:
        text = self.state.builder.text
        while 0 <= (offset := _find_script_end(text, offset + 1, "\n")) < len(text):
            follows_operator = self.state.builder.match_backward(_REVERSED_OPERATOR, offset) < offset
            if not follows_operator and _INDENTED_CONTINUATION.match(text, offset) is None:
                return offset
        return len(text)


def _find_script_end(text: str, start: i64, closer: str) -> i64:
    """Return the offset after the first `closer` that is outside all brackets and strings, or -1."""
    depth = 0
    for match in _SCRIPT_TOKEN.compile().finditer(text, start):
        token = match[0]
        depth += (token in ("{", "(", "[")) - (token in ("}", ")", "]"))
        if token == closer and depth <= 0:
            return match.end()
    return -1


def extract_spans(text: str) -> list[Span]:
    return _MdxBlockParser(_MdxInlineParser(), has_indented_code=False).extract_spans(text)
