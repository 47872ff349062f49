"""The template languages in HTML: their tags, their control lines, and the blocks that contain no markup."""

import re

from speller.formats.code.statements import has_long_sentence, is_statement
from speller.formats.markup.span_builder import SpanBuilder, TextRange
from speller.formats.patterns import LazyPattern, MemoizedSearch, PatternTable
from speller.formats.span import SpanKind

# The delimiters of template tags and mathematics.
_CLOSERS = {
    "{{": "}}",
    "{%": "%}",
    "{#": "#}",
    "<%": "%>",
    "<?": "?>",
    "${": "}",
    "\\(": "\\)",
    "\\[": "\\]",
    "$$": "$$",
}
_OPENER = re.compile("|".join(map(re.escape, _CLOSERS)))
_BOUNDARY_TAG = r"(?i)</?(?:script|style|code|pre|p)\b"
_TRANSLATION_OPENER = LazyPattern(r"\{%-?\s*+(?:block)?trans(?:late)?\b(?!\s*+[\"'])")
_TRANSLATION_TAG = r"\{%-?\s*+(?:end)?(?:block)?trans"
# Another template decides where the body of a block goes, which may be a script or an attribute.
_BLOCK_OPENER = LazyPattern(
    r"""\{[{%]-?\s*+(?:(?:block|define|macro|call|set|capture|filter|addtoblock)\s++["']?(?P<name>[\w-]++)"""
    r"""(?![^{}]*=\s)|(?P<tag>javascript|stylesheet|style|schema)\b)"""
)
_BLOCK_END = r"\{%-?\s*+end(?!if|for|with|unless)|<[A-Za-z]|\{\{-?\s*+define\b|\Z"
_PROSE_BLOCK_NAME = LazyPattern(
    r"(?i)\w*(?:title|content|body|main|head(?:er|ing|line)|footer|text|message|description)\Z"
)
_CONDITION = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*+\))*+\)){0,300}+\)"
# The control lines of Razor, Blade, Angular, Velocity, FreeMarker and Mako.
_CONTROL_LINES = PatternTable(
    {
        "@": rf"""@(?P<braces>(?:code|functions)?\s*+\{{) | @php\b(?:(?!@endphp)[\s\S])*+
            | @(?:else\ )?\w*+\ ?{_CONDITION}
            | @(?<![^\n\ \t]@)(?:model|using|inject|inherits|implements|layout|namespace|section|let)\ .*+""",
        "#": rf"\#(?:if|elseif|foreach|set|macro|parse|include)\ ?{_CONDITION}",
        "<#": r"<\#[^<>]*+>",
        "<@": r"<@[^<>]*+>",
        "% ": r"%\ (?:if|elif|for|while)\ .{0,300}:(?=\ *+\n)",
        "else if": rf"else\ if\ ?{_CONDITION}",
    }
)
_STATEMENT_HINT = LazyPattern(r"[=;{]|\w\(")


def find_template_tags(text: str) -> list[TextRange]:
    ranges, offset, search = [], 0, MemoizedSearch(text)
    while opener := _OPENER.search(text, offset):
        offset = opener.end()
        closer = search.find(re.escape(_CLOSERS[opener[0]]), offset, len(text))
        # An unpaired opener, or braces in a script, must not mask the tags that separate code from prose.
        boundary = search.find(_BOUNDARY_TAG, offset, len(text))
        if closer and (not boundary or closer.start() <= boundary.start() or opener[0][0] == "<"):
            offset = closer.end()
            ranges.append(TextRange(opener.start(), offset))
    return ranges


def mark_template_code(builder: SpanBuilder, tags: list[TextRange]) -> None:
    """Mark the template `tags` and the control lines, and restrict the text that they may use as code."""
    text, search = builder.text, MemoizedSearch(builder.text)
    restricted_end = 0
    for tag in tags:
        if text.startswith(("{%", "{#"), tag.start):  # statements and comments render as nothing
            builder.mark_zero_width(tag.start, tag.end)
        else:
            builder.mark(tag.start, tag.end, SpanKind.CODE)
        if tag.start < restricted_end:
            continue
        if _TRANSLATION_OPENER.match(text, tag.start):  # the text is the key of its translations
            closer = search.find(_TRANSLATION_TAG, tag.end, len(text))
            builder.restrict(
                tag.end, restricted_end := closer.start() if closer else len(text), SpanKind.REFERENCED
            )
        elif _may_open_code_block(text, tag) and (closer := search.find(_BLOCK_END, tag.end, len(text))):
            builder.restrict(tag.end, restricted_end := closer.start(), SpanKind.MAYBE_CODE)
    offset = 0
    while control := _CONTROL_LINES.search(text, offset, len(text)):
        offset = builder.skip_code(control.start())
        if offset == control.start():
            offset = _find_closing_brace(text, control.end()) if control.lastgroup else control.end()
            builder.restrict(control.start(), offset, SpanKind.MAYBE_CODE)


def has_statement(text_node: str) -> bool:
    """Return whether a line of `text_node` is a statement, so that the node is a script or a style."""
    if not _STATEMENT_HINT.search(text_node):
        return False
    lines = filter(None, map(str.strip, text_node.split("\n")))
    return any(is_statement(line) and not has_long_sentence(line) for line in lines)


def _may_open_code_block(text: str, tag: TextRange) -> bool:
    opener = _BLOCK_OPENER.match(text, tag.start, tag.end)
    return opener is not None and not _PROSE_BLOCK_NAME.match(opener["name"] or "")


def _find_closing_brace(text: str, start: int) -> int:
    """Return the offset after the `}` that closes the brace before `start`, or the end of `text`."""
    depth = 1
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end()
    return len(text)
