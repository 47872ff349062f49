"""Links, images, link reference definitions and other text in square brackets."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import MAX_ASCII, NEWLINE, SPACE, get_char, is_one_of
from speller.formats.markup.markdown.containers import is_blank
from speller.formats.markup.markdown.paragraph import Paragraph
from speller.formats.patterns import LazyPattern
from speller.formats.span import SpanKind

_MAX_LABEL_LENGTH: Final = 1000  # the limit of CommonMark
_MAX_HANDLE_LENGTH: Final = 100
_MAX_DEFINITION_INDENT: Final = 8
_PREVIOUS_LINE: Final = -1  # the offset of a bracket that opened on an earlier line of a stream

_TITLE: Final = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\((?:[^()\\]|\\.)*+\))"""
_URL: Final = r"(?:[^\s()\\]++|\\.|\((?:[^\s()]++|\([^\s()]*+\))*+\))*+"
_DESTINATION: Final = LazyPattern(rf"(?s)\(\s*+(?:<[^<>\n]*+>|{_URL})(?:\s++{_TITLE})?\s*+\)|\[[^\[\]]++\]")
_DESTINATION_WITH_SPACES: Final = LazyPattern(r"\([^()]*+\)")
_DEFINITION: Final = LazyPattern(rf"(?ms):\s*+(?:<[^<>\n]*+>|\S++)(?:\s++{_TITLE})?[ \t]*+$")
_DEFINED_LABEL: Final = LazyPattern(r"\[([^\s\[\]]++)\]:")
_HANDLE_LINK: Final = LazyPattern(
    r"(?i)\[([\w-]++)\]\(https://(?:www\.)?(?:github|gitlab|npmjs|pypi)\.[^\s()]{0,99}/\1/?\)"
)


@final
class LinkParser:
    """Pairs the square brackets of `paragraph`, and marks the destinations and labels."""

    def __init__(self, paragraph: Paragraph) -> None:
        self._paragraph = paragraph
        self._open_brackets: list[int] = []
        self._defined_labels: set[str] | None = None

    def start_line(self) -> None:
        """Invalidate the offsets of the brackets that the previous line of a stream left open."""
        if self._open_brackets:
            self._open_brackets = [_PREVIOUS_LINE]

    def reset_state(self) -> None:
        if self._open_brackets:
            self._open_brackets = []

    def finish_line(self) -> None:
        """Restrict the text after a bracket that a later line of a stream may close."""
        if self._open_brackets:
            self._paragraph.builder.restrict(
                max(0, self._open_brackets[-1]), self._paragraph.end, SpanKind.REFERENCED
            )

    def open_bracket(self, offset: i64) -> None:
        self._open_brackets.append(offset)

    def close_bracket(self, offset: i64) -> i64:
        """Parse the `]` at `offset` and what follows it, and return the offset to continue from."""
        paragraph, end = self._paragraph, offset + 1
        if not self._open_brackets:
            return end
        start: i64 = self._open_brackets.pop()
        follower = ord(paragraph.text[end]) if end < paragraph.end else NEWLINE
        if (
            is_one_of(follower, "([")
            and (link_end := _skip_destination(paragraph.text, end, paragraph.end)) > end
        ):
            return self._parse_link(start, offset, link_end)
        if follower == ord(":") and self._starts_line(start):
            definition = _DEFINITION.match(paragraph.text, end, paragraph.end)
            if not paragraph.is_whole or (
                definition and paragraph.text.startswith(("\n    ", "\n\t"), definition.end())
            ):
                paragraph.mark_uncertain(end)
            if definition is not None:
                paragraph.builder.mark(max(0, start), definition.end())
                return definition.end()
        if follower == ord("("):
            if not paragraph.is_whole:
                paragraph.mark_uncertain(end)
            elif (
                destination := _DESTINATION_WITH_SPACES.match(paragraph.text, end, paragraph.end)
            ) is not None:
                paragraph.builder.restrict(
                    end, destination.end(), SpanKind.MAYBE_CODE
                )  # valid in some dialects
        self._restrict_label(start, offset)
        return end

    def _parse_link(self, start: i64, text_end: i64, end: i64) -> i64:
        text = self._paragraph.text
        is_inline = ord(text[text_end + 1]) == ord("(")
        is_handle = is_inline and start >= 0 and _is_handle(text, start, text_end, end)
        self._paragraph.builder.mark_zero_width(start if is_handle else text_end, end)
        if not is_inline and is_one_of(get_char(text, end), "(["):  # the label may be the next link's text
            self._restrict_label(start, text_end)
            self.open_bracket(text_end + 1)
            return end - 1
        return end

    def _starts_line(self, offset: i64) -> bool:
        if offset <= self._paragraph.start:
            return True
        prefix = self._paragraph.text[max(0, offset - _MAX_DEFINITION_INDENT) : offset]
        return is_blank(prefix.rpartition("\n")[2])

    def _restrict_label(self, start: i64, end: i64) -> None:
        """Protect bracketed text, which may name a definition, a wiki page or a citation in any file."""
        paragraph = self._paragraph
        start = max(0, max(start, end - _MAX_LABEL_LENGTH))
        label = paragraph.text[start + 1 : end]
        if label.startswith("^") or (paragraph.is_whole and label.lower() in self._get_defined_labels()):
            paragraph.builder.mark(start, end)
        else:
            paragraph.builder.restrict(start, end, SpanKind.REFERENCED)

    def _get_defined_labels(self) -> set[str]:
        if self._defined_labels is None:
            labels = _DEFINED_LABEL.compile().findall(self._paragraph.text)
            self._defined_labels = {label.lower() for label in labels}
        return self._defined_labels


def _skip_destination(text: str, start: i64, end: i64) -> i64:
    """Return the offset after the link destination or reference label at `start`, or `start`."""
    if ord(text[start]) == ord("("):  # a URL without a title needs no regular expression
        for offset in range(start + 1, end):
            char: i64 = ord(text[offset])
            if char == ord(")"):
                return offset + 1
            if not SPACE < char <= MAX_ASCII or char == ord("(") or char == ord("\\") or char == ord("<"):
                break
    destination = _DESTINATION.match(text, start, end)
    return start if destination is None else i64(destination.end())


def _is_handle(text: str, start: i64, text_end: i64, end: i64) -> bool:
    """Return whether the link's text is the user or package name with which its URL ends."""
    if text_end - start > _MAX_HANDLE_LENGTH or text.find(" ", start, text_end) >= 0:
        return False
    return text[start + 1 : text_end].lower() in text[text_end:end].lower() and bool(
        _HANDLE_LINK.match(text, start, end)
    )
