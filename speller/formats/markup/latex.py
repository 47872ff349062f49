"""LaTeX, with the code chunks of Sweave and knitr.

Only TeX can parse TeX, so text is fixed only outside macros, and inside those known to contain prose.
pylatexenc knows no more about macros than this module, and is many times slower.
"""

import re
from functools import cached_property

from speller.formats.characters import find_line_end
from speller.formats.markup import latex_names as names
from speller.formats.markup.latex_shorthands import Shorthands
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.patterns import MemoizedSearch
from speller.formats.span import Span, SpanKind

_MAX_ARGUMENT_COUNT = 9
_MAX_VERBATIM_LENGTH = 1000
_MAX_SHORT_VERB_COUNT = 10

_TOKEN = re.compile(r"\\(?:([A-Za-z@]++)\*?|[\s\S])|\$\$?|\}\{|[%{}~&^]|_(?=\{)|``|''|<(?<![^\n]<)<.*>>=")
_BRACE_TOKEN = re.compile(r"\\(?:url|href)\{[^{}]*+\}|\\verb\*?([^\w\s]).{0,200}?\1|\\.|%.*+|[{}]")
_ARGUMENT_START = re.compile(
    r"[ \t]*+(?:%.*+)?\n?[ \t]*+(?:(\{)|\[(?:[^\[\]{}]++|\{[^{}]*+\}|\[[^\[\]]*+\])*+\])|<[-+\d,]++>"
)
_BARE_ARGUMENT = re.compile(r" ++[^\s{}\\]++")
_ENVIRONMENT_NAME = re.compile(r"\s*+\{([\w@-]++)\*?\}")
_ACCENTED_LETTER = re.compile(r"\{\\?\w?\}| ?\\?\w")
_DEFINED_MACRO = re.compile(r"\s*+\\(?:[A-Za-z@]++|.)(?:[^{}\n]{0,40}(?=\{))?")
_PREAMBLE_END = re.compile(r"(?m)^[ \t]*+\\begin\{document\}")
_PREAMBLE_CODE_LINE = re.compile(r"(?m)^(?![ \t]*+(?:%|\\title\b)).++")
_SHORT_VERB_DEFINITION = re.compile(
    r"\\(?:MakeShortVerb|DefineShortVerb|lstMakeShortInline)\*?(?:\[[^\[\]]*+\])?\{?\\?(\S)"
)
# Template tags, and doctests. The braces and percent signs of other placeholders are ordinary in LaTeX.
_EMBEDDED_CODE = re.compile(
    r"\{\{[^{}\\]*+\}\}|\{%.{0,200}?%\}|<%.{0,200}?%>|\(\(\(.{0,200}?\)\)\)|%\(\w++\)|<<\w++>>"
    r"|>>> (?<![^\s%]>>> ).*+(?:\n[ \t]*+\S.*+)*+"
)
_MATH_CLOSERS = {"$": r"\$(?<![^\\]\\\$)", "$$": r"\$\$", "\\(": r"\\\)", "\\[": r"\\\]"}


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text)
    _Parser(builder, Shorthands(builder.text), 0, len(text)).parse()
    for code in _EMBEDDED_CODE.finditer(builder.text):
        builder.restrict(*code.span(), SpanKind.MAYBE_CODE)
    if preamble_end := _PREAMBLE_END.search(builder.text):
        for line in _PREAMBLE_CODE_LINE.finditer(builder.text, 0, preamble_end.start()):
            builder.restrict(*line.span(), SpanKind.MAYBE_CODE)
    for delimiter in map(re.escape, set(_SHORT_VERB_DEFINITION.findall(text)[:_MAX_SHORT_VERB_COUNT])):
        for code in re.finditer(f"{delimiter}.*?{delimiter}", builder.text):
            builder.restrict(*code.span(), SpanKind.CODE)
    return builder.build_spans()


class _Parser:
    """Parses the text from `start` to `end`: a document, or one comment, which closes what it opens.

    Each method that parses a construct returns the offset to continue from.
    """

    def __init__(self, builder: SpanBuilder, shorthands: Shorthands, start: int, end: int) -> None:
        self._shorthands = shorthands
        self._builder, self._text, self._start, self._end = builder, builder.text, start, end
        self._search, self._uncertain_end = MemoizedSearch(builder.text), 0

    @cached_property
    def _group_ends(self) -> dict[int, int]:
        """The offset after each closing brace, by the offset of its opening brace."""
        ends, open_braces = {}, []
        for token in _BRACE_TOKEN.finditer(self._text, self._start, self._end):
            if token[0] == "{":
                open_braces.append(token.start())
            elif token[0] == "}" and open_braces:
                ends[open_braces.pop()] = token.end()
            elif token[0].startswith(("\\url{", "\\href{")):
                ends[token.start() + token[0].index("{")] = token.end()
        return ends

    def parse(self) -> None:
        builder, offset = self._builder, self._start
        while match := _TOKEN.search(self._text, offset, self._end):
            (start, offset), token = match.span(), match[0]
            if match[1]:
                offset = self._parse_macro(match[1], start, offset)
            elif token in _MATH_CLOSERS:
                offset = self._parse_math(token, start, offset)
            elif token == "%" and not self._start:
                offset = self._parse_comment(start)
            elif token[0] == "<":
                offset = self._mark_delimited(start, offset, r"(?m)^@(?!\S)", SpanKind.CODE)
            elif token[0] == "\\" and token[1] in "\"'`^~=.":
                offset = self._parse_accent(start, offset)
            elif token in ("^", "_"):  # valid only in mathematics, which an unknown macro has opened
                self._mark_uncertain_line(start)
            elif token in ("\\-", "\\_", "\\#", "\\$"):
                builder.hide_word(start, offset)
            elif token in ("{", "}", "\\/"):
                builder.mark_zero_width(start, offset)
            else:
                builder.mark(start, offset)

    def _mark_uncertain(self, start: int, end: int) -> None:
        if end > self._uncertain_end:
            self._builder.restrict(max(start, self._uncertain_end), end, SpanKind.MAYBE_CODE)
            self._uncertain_end = end

    def _mark_uncertain_line(self, offset: int) -> None:
        if offset >= self._uncertain_end:
            line_start = self._text.rfind("\n", 0, offset) + 1
            self._mark_uncertain(max(line_start, self._start), find_line_end(self._text, offset, self._end))

    def _mark_delimited(self, start: int, offset: int, closer: str, kind: SpanKind | None) -> int:
        if match := self._search.find(closer, offset, self._end):
            self._builder.mark(start, match.end(), kind)
            return match.end()
        self._mark_uncertain(start, self._end)
        return offset

    def _parse_comment(self, start: int) -> int:
        end = find_line_end(self._text, start, self._end)
        comment = self._text[start:end].lstrip("% ")
        if not comment or comment.startswith(("!", "-*-", "&", "arara:", "chktex")):
            self._builder.mark_zero_width(start, min(end + 1, self._end))
        else:
            self._builder.restrict(start, end, SpanKind.COMMENT)
            _Parser(self._builder, self._shorthands, start + 1, end).parse()
            self._builder.mark(start, start + 1)
        return end

    def _parse_accent(self, start: int, offset: int) -> int:
        letter = _ACCENTED_LETTER.match(self._text, offset, self._end)
        end = letter.end() if letter else offset
        is_in_braces = self._text[start - 1 : start] + self._text[end : end + 1] == "{}"
        self._builder.hide_word(start - is_in_braces, end + is_in_braces)
        return end

    def _parse_math(self, opener: str, start: int, offset: int) -> int:
        blank_line = self._search.find(r"\n[ \t]*+\n", offset, self._end)
        paragraph_end = blank_line.start() if blank_line else self._end
        if closer := self._search.find(_MATH_CLOSERS[opener], offset, paragraph_end):
            self._builder.hide_word(start, closer.end())
            return closer.end()
        self._mark_uncertain(start, paragraph_end)
        return offset

    def _parse_macro(self, name: str, start: int, offset: int) -> int:
        builder, text = self._builder, self._text
        if name in names.ACCENT_MACROS:
            return self._parse_accent(start, offset)
        (builder.mark_zero_width if name in names.FONT_MACROS else builder.mark)(start, offset)
        if name in ("begin", "end") and (environment := _ENVIRONMENT_NAME.match(text, offset, self._end)):
            builder.mark(start, offset := environment.end())
            return offset if name == "end" else self._parse_environment(environment[1], offset)
        if name in self._shorthands.openers:
            return self._mark_delimited(offset, offset, self._shorthands.closer_pattern, None)
        self._mark_uncertain(offset, min(self._shorthands.find_counterpart(name, offset), self._end))
        if name in names.VERBATIM_MACROS:
            return self._parse_verbatim(
                self._mark_arguments(offset, 1 if name.startswith("mint") else 0, None)
            )
        if name in names.DEFINITION_MACROS and (macro := _DEFINED_MACRO.match(text, offset, self._end)):
            builder.mark(offset, offset := macro.end())
        if name in names.BARE_ARGUMENT_MACROS and (word := _BARE_ARGUMENT.match(text, offset, self._end)):
            builder.mark(offset, offset := word.end())
        if name in ("tt", "ttfamily") and (group_end := self._group_ends.get(start - 1)):
            builder.mark(start, group_end, SpanKind.CODE)
            return group_end
        if name in names.PROSE_MACROS:
            return self._mark_arguments(offset, names.PROSE_MACROS[name], None)
        if name in names.CODE_MACROS:
            return self._mark_arguments(offset, 1, SpanKind.CODE)
        if name in names.DEFINITION_MACROS:
            return self._mark_arguments(offset, _MAX_ARGUMENT_COUNT, None)
        if name in names.IDENTIFIER_MACROS or name.endswith("ref") or "cite" in name.lower():
            offset = self._mark_arguments(offset, 1, None)
        group_count = 0 if name in names.NO_ARGUMENT_MACROS else _MAX_ARGUMENT_COUNT
        self._mark_uncertain(offset, self._skip_arguments(offset, group_count))
        return offset

    def _parse_verbatim(self, start: int) -> int:
        if start >= self._end or self._text[start] == "{":
            return self._mark_arguments(start, 1, SpanKind.CODE)
        closer = self._text.find(self._text[start], start + 1, min(start + _MAX_VERBATIM_LENGTH, self._end))
        self._builder.mark(start, end := max(start, closer) + 1, SpanKind.CODE)
        return end

    def _parse_environment(self, name: str, offset: int) -> int:
        if name in names.CODE_ENVIRONMENTS or name in names.MATH_ENVIRONMENTS:
            kind = SpanKind.CODE if name in names.CODE_ENVIRONMENTS else None
            return self._mark_delimited(offset, offset, rf"\\end\s*+\{{{name}\*?\}}", kind)
        if name in names.TITLED_ENVIRONMENTS:  # `\nameref` and the list of theorems repeat the title
            self._builder.restrict(offset, self._skip_arguments(offset, 0), SpanKind.REFERENCED)
            return offset
        if name in names.PROSE_ENVIRONMENTS:
            return self._mark_arguments(offset, names.PROSE_ENVIRONMENTS[name], None)
        if offset >= self._uncertain_end:  # the document may have defined the environment to contain code
            end = self._text.find(f"\\end{{{name}", offset, self._end)
            self._mark_uncertain(offset, end if end >= 0 else self._end)
        return offset

    def _skip_arguments(self, start: int, group_count: int) -> int:
        """Return the offset after `group_count` groups in braces, and the bracketed options around them."""
        offset = start
        while argument := _ARGUMENT_START.match(self._text, offset, self._end):
            is_group = bool(argument[1])
            if not group_count if is_group else offset > start and self._text[offset].isspace():
                break
            end = self._group_ends.get(argument.start(1)) if is_group else argument.end()
            if end is None:
                self._mark_uncertain(offset, self._end)
                break
            offset, group_count = end, group_count - is_group
        return offset

    def _mark_arguments(self, start: int, group_count: int, kind: SpanKind | None) -> int:
        self._builder.mark(start, end := self._skip_arguments(start, group_count), kind)
        return end
