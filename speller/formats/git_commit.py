"""The messages of git commits and tags. The text that git keeps is read as Markdown."""

import re

from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.registry import get_format
from speller.formats.span import Span

_SCISSORS_LINE = re.compile(r"(?m)^(\S++) -{24} >8 -{24} *+$")
# In every language, git's instructions quote the comment prefix, which `core.commentChar` may change.
_INSTRUCTIONS = re.compile(r"""(?m)^([^\w\s>*-]{1,3}+) .*?['"«„“‘][ \xa0]?\1[ \xa0]?['"»“”’]""")
_TRAILER = r"[A-Za-z][\w-]*+ ?:[ \t].*+(?:\n[ \t]++\S.*+)*+"
_TRAILER_BLOCK = re.compile(rf"(?:(?:{_TRAILER}|\(cherry picked .*+)\n?)++")
_NOT_AUTHORED = re.compile(
    rf"""(?mx)
    ^(?:(?:fixup|squash|amend)!|Revert[ ]"|Reapply[ ]"|Merge[ ](?:branch|tag|pull|remote|commit)).*+
    | ^(?=[A-Z]\w*+-\w|(?:Cc|Fixes):) {_TRAILER.replace(" ", r"\x20")}  # a trailer of a squashed commit
    | \A\s*+[\w./-]++(?:\([^()\n]*+\))?!?:(?=[ ])  # a component, or a Conventional Commits type
    | (?<!\w)["'“‘]\w++["'”’] | \b\w++[ ]?(?:[-=]>|→)  # the typo that the commit removes
    """
)


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    message = _remove_trailers(_remove_comments(builder.text))
    for span in get_format("markdown").create_extractor(whole=True)(message):
        builder.mark(span.start, span.end, span.kind)
    for match in _NOT_AUTHORED.finditer(message):
        builder.mark(*match.span())
    return builder.build_spans()


def _remove_comments(text: str) -> str:
    """Return `text` up to the scissors line, with spaces in place of its comment lines."""
    scissors = _SCISSORS_LINE.search(text)
    evidence = scissors or _INSTRUCTIONS.search(text)
    comment_line = rf"(?m)^{re.escape(evidence[1] if evidence else '#')}.*+"
    return re.sub(
        comment_line, lambda line: " " * len(line[0]), text[: scissors.start()] if scissors else text
    )


def _remove_trailers(message: str) -> str:
    """Return `message` without its last paragraph, if that is not the subject and has only trailers."""
    message = message.rstrip()
    start = max((match.end() for match in re.finditer(r"\S[ \t]*+\n(?:[ \t]*+\n)++", message)), default=0)
    return message[:start] if start and _TRAILER_BLOCK.fullmatch(message, start) else message
