"""Records the kind of each character of a text. Parsers mark ranges in any order, and get sorted spans."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from speller.formats.characters import NEWLINE, get_char
from speller.formats.patterns import LazyPattern
from speller.formats.span import Span, SpanKind

ENTITY: Final = r"&(?:\#[xX]?+[0-9a-fA-F]{1,8}+|[A-Za-z][A-Za-z0-9]{1,31}+);"
MAX_LOOKAROUND_CHARS: Final = 100

# A character's code is the index of its kind in this list. None is markup.
_KINDS: Final[list[SpanKind | None]] = [None, *SpanKind]
_MARKUP_CODE: Final = 0
_LAST_FIXABLE_CODE: Final = 2  # `PROSE` and `COMMENT` are the first two kinds
_WORD_SEPARATORS: Final = ' \xa0\u2002\u2003\u2009\u202f"“”«»‘—–…&'
_WORD_CHARS: Final = LazyPattern(r"(?:['’]?[^\W_])*+")


@final
class TextRange:
    """A mutable range of offsets."""

    def __init__(self, start: i64, end: i64) -> None:
        self.start = start
        self.end = end


@final
class SpanBuilder:
    """The kinds of the characters of `text`, which are initially `default_kind`. None stands for markup.

    Attributes:
        text: The text with the same offsets, but only LF line breaks. A byte order mark becomes an LF.
        start: The offset after the byte order mark, if there is one.
    """

    def __init__(self, text: str, default_kind: SpanKind | None = SpanKind.PROSE) -> None:
        self.text = ""
        self.start: i64 = 0
        self._default_code = _encode_kind(default_kind)
        self._codes = vec[u8]()
        self._marked_end: i64 = 0  # every code from this offset onward is the default
        self._zero_width_ranges: list[TextRange] = []
        self._hidden_words: list[TextRange] = []
        self.reset_text(text)

    def reset_text(self, text: str) -> None:
        """Start over with `text`, reusing the memory of the previous text."""
        has_byte_order_mark = get_char(text, 0) == 0xFEFF
        text = normalize_line_breaks(text)
        self.text = "\n" + text[1:] if has_byte_order_mark else text
        self.start = 1 if has_byte_order_mark else 0
        if len(text) > len(self._codes):
            self._codes = vec[u8]([self._default_code] * i64(len(text)))
        elif self._marked_end:
            self._fill_codes(0, self._marked_end, self._default_code)
        self._marked_end = 0

    def mark(self, start: i64, end: i64, kind: SpanKind | None = None) -> None:
        """Set the kind of the text from `start` to `end`."""
        if start < end:
            self._fill_codes(start, self._extend_marked_range(end), _encode_kind(kind))

    def restrict(self, start: i64, end: i64, kind: SpanKind) -> None:
        """Set the kind of only the fixable text from `start` to `end`."""
        codes, code = self._codes, _encode_kind(kind)
        for offset in range(start, self._extend_marked_range(end)):
            if _MARKUP_CODE < codes[offset] <= _LAST_FIXABLE_CODE:
                codes[offset] = code

    def skip_code(self, offset: i64) -> i64:
        """Return the end of the text of kind `CODE` at `offset`, or `offset` if there is none."""
        return self._find_run_end(offset) if _KINDS[i64(self._codes[offset])] is SpanKind.CODE else offset

    def hide_word(self, start: i64, end: i64) -> None:
        """Mark markup that is part of a word, such as an accent, together with the adjacent letters."""
        self._hidden_words.append(TextRange(start, end))

    def mark_zero_width(self, start: i64, end: i64) -> None:
        """Mark markup that renders as nothing. Inside a word, as in `<b>W</b>elcome`, it hides the word."""
        self.mark(start, end)
        if self._zero_width_ranges and self._zero_width_ranges[-1].end == start:
            self._zero_width_ranges[-1].end = end
        else:
            self._zero_width_ranges.append(TextRange(start, end))

    def mark_entity(self, start: i64, end: i64) -> None:
        """Mark an HTML character reference, which either separates words or is part of one."""
        from html import unescape  # its table of entities is slow to import

        if unescape(self.text[start:end]) in _WORD_SEPARATORS:
            self.mark(start, end)
        else:
            self.hide_word(start, end)

    def match_backward(self, reversed_pattern: LazyPattern, end: i64) -> i64:
        """Return the start of a short match that ends at `end`, or `end`. The pattern reads right to left."""
        match = reversed_pattern.match(self.text[max(0, end - MAX_LOOKAROUND_CHARS) : end][::-1])
        return end if match is None else end - match.end()

    def build_spans(self) -> list[Span]:
        """Return a span for each run of characters of the same kind, except markup."""
        spans: list[Span] = []
        self.append_spans(spans, 0)
        return spans

    def append_spans(self, spans: list[Span], shift: i64) -> None:
        """Append the spans to `spans`, with `shift` added to their offsets. Adjacent equal kinds merge."""
        if self._zero_width_ranges or self._hidden_words:
            self._mark_hidden_words()
        end: i64 = 0
        while end < len(self.text):
            start, end = end, self._find_run_end(end)
            kind = _KINDS[i64(self._codes[start])]
            # Code excludes a final line break, so that it is not adjacent to the next line's first word.
            span_end = end - 1 if kind is SpanKind.CODE and ord(self.text[end - 1]) == NEWLINE else end
            if kind is None or start == span_end:
                continue
            if start == 0 and spans and spans[-1].end == shift and spans[-1].kind is kind:
                spans[-1].end = shift + span_end
            else:
                spans.append(Span(shift + start, shift + span_end, kind))

    def _find_run_end(self, offset: i64) -> i64:
        codes, marked_end = self._codes, self._marked_end
        code = codes[offset]
        while offset < marked_end and codes[offset] == code:
            offset += 1
        return i64(len(self.text)) if offset >= marked_end and code == self._default_code else offset

    def _extend_marked_range(self, end: i64) -> i64:
        """Record that the codes up to `end` may change, and return `end`, clamped to the text."""
        end = min(end, i64(len(self.text)))
        self._marked_end = max(self._marked_end, end)
        return end

    def _fill_codes(self, start: i64, end: i64, code: u8) -> None:
        codes = self._codes
        for offset in range(start, end):
            codes[offset] = code

    def _mark_hidden_words(self) -> None:
        for markup in self._zero_width_ranges:
            if self._is_visible_letter(markup.start - 1) and self._is_visible_letter(markup.end):
                self._hidden_words.append(markup)
        for word in self._hidden_words:
            suffix = _WORD_CHARS.match(self.text, word.end, word.end + MAX_LOOKAROUND_CHARS)
            self.mark(
                self.match_backward(_WORD_CHARS, word.start), word.end if suffix is None else suffix.end()
            )
        self._zero_width_ranges.clear()
        self._hidden_words.clear()

    def _is_visible_letter(self, offset: i64) -> bool:
        return chr(get_char(self.text, offset)).isalpha() and self._codes[offset] != _MARKUP_CODE


def normalize_line_breaks(text: str) -> str:
    """Return `text` with only LF line breaks, and the same offsets."""
    return text.replace("\r\n", " \n").replace("\r", "\n") if "\r" in text else text


def mask_ranges(text: str, ranges: list[TextRange], filler: str) -> str:
    """Return `text` with each character in the sorted `ranges` replaced by `filler`."""
    pieces: list[str] = []
    offset: i64 = 0
    for text_range in ranges:
        pieces.append(text[offset : text_range.start])
        pieces.append(filler * (text_range.end - text_range.start))
        offset = text_range.end
    pieces.append(text[offset:])
    return "".join(pieces)


def _encode_kind(kind: SpanKind | None) -> u8:
    code = 0
    while _KINDS[code] is not kind:
        code += 1
    return u8(code)
