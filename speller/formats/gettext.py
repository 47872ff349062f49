"""gettext catalogs and templates. A `msgid` is the key that the program looks up, so it is only reported."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import ENTITY, SpanBuilder
from speller.formats.span import LanguageRange, Span, SpanKind

_SOURCE_LOCALE = "en"  # the language of every `msgid`, by gettext's convention
_MAX_LABEL_CHARS = 80  # a longer message has no accelerator

_STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
_FIELD = re.compile(
    r"(?<![^\r\n\ufeff])[ \t]*+(msgid_plural|msgid|msgstr)(?:\[\d++\])?"
    rf"\s*+({_STRING}(?:\s*+{_STRING})*+)"
)
_LANGUAGE_HEADER = re.compile(r'(?:"|\\n)Language:[ \t]*+([\w@-]++)')
_ESCAPE_OR_JOINT = re.compile(r'\\(?:[0-7]{1,3}+|x[0-9a-fA-F]++|.)|"\s*+"')
_PLACEHOLDER = re.compile(
    rf"""%(?:\([^()]*+\)|<\w++>|\[\w++\])?[-+\#0-9$*.']*+[\w%@]*+
    | \{{[^{{}}]*+(?:\}}|\{{(?s:.*+))  # nested braces, as in ICU's plurals, end the prose
    | \$\([^()]*+\) | `++[^`]*+`++ | \[\[[^\[\]]*+\]\] | \[[\w.!:]++\](?!\()
    | (?P<markup></?[A-Za-z0-9][^<>]*+>) | (?P<entity>{ENTITY})""",
    re.VERBOSE,
)
# `_Open`, `E&xit` or `Pre~view`. In a lowercase word, an underscore is more likely part of an identifier.
_ACCELERATOR_WORD = re.compile(
    r"(?:(?<![\w&~%${\\])|(?<=\\[nt]))"
    r"(?P<prefix>[^\W\d_]*+)(?P<marker>[_&~])(?P<suffix>[^\W\d_]++(?:['’][^\W\d_]++)?)(?![\w;])"
)
_WORD = re.compile(r"(?<!\\)[^\W\d_]++")


class _Message(NamedTuple):
    """The text of one field, from after its first quote to before its last."""

    start: int
    end: int
    is_translation: bool
    locale: str  # empty if the catalog declares none


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    source_words: set[str] = set()
    follows_translation = False
    for message in _find_messages(text):
        start, end, is_translation, locale = message
        builder.mark(start, end, SpanKind.PROSE if is_translation else SpanKind.REFERENCED)
        for word in _find_accelerators(text, message):
            builder.mark(*word.span(), SpanKind.ENCODED)
        if not is_translation:
            if follows_translation:
                source_words.clear()
            source_words.update(_WORD.findall(text, start, end))
        elif not re.match(rf"{_SOURCE_LOCALE}(?![a-z])", locale):
            for word in _WORD.finditer(text, start, end):
                if word[0] in source_words:  # the translator kept this term
                    builder.mark(*word.span(), SpanKind.CODE)
        follows_translation = is_translation
        _mark_placeholders(builder, start, end)
        _mark_escapes(builder, start, end)
    EmbeddedCodeScanner(is_whole=True).restrict(builder)
    return builder.build_spans()


def decode_text(text: str) -> str:
    """Return `text` with each accelerator's marker replaced by a space outside its word."""
    pieces, offset = [], 0
    for word in (*_find_accelerators(text, message) for message in _find_messages(text)):
        letters = word["prefix"] + word["suffix"]
        pieces += [text[offset : word.start()], f"{letters} " if word["prefix"] else f" {letters}"]
        offset = word.end()
    return "".join(pieces) + text[offset:]


def find_language_ranges(text: str) -> list[LanguageRange]:
    return [(message.start, message.end, message.locale) for message in _find_messages(text)]


def _find_messages(text: str) -> Iterator[_Message]:
    """Yield the non-empty messages and translations of `text`, except the header."""
    locale, is_header = "", False
    for field in _FIELD.finditer(text):
        is_translation, is_empty = field[1] == "msgstr", not field[2].strip('" \t\r\n')
        if not is_translation:
            is_header = is_empty
        if is_header:
            locale = header[1] if (header := _LANGUAGE_HEADER.search(field[2])) else locale
        elif not is_empty:
            start, end = field.start(2) + 1, field.end(2) - 1
            yield _Message(start, end, is_translation, locale if is_translation else _SOURCE_LOCALE)


def _find_accelerators(text: str, message: _Message) -> Iterator[re.Match[str]]:
    if message.end - message.start <= _MAX_LABEL_CHARS:
        for word in _ACCELERATOR_WORD.finditer(text, message.start, message.end):
            prefix, marker, suffix = word.groups()
            if not prefix or (suffix.islower() and (marker != "_" or prefix.istitle())):
                yield word


def _mark_placeholders(builder: SpanBuilder, start: int, end: int) -> None:
    for match in _PLACEHOLDER.finditer(builder.text, start, end):
        match match.lastgroup:
            case "entity":
                builder.mark_entity(*match.span())
            case "markup":
                builder.mark_zero_width(*match.span())
            case _:
                builder.mark(*match.span(), SpanKind.CODE)


def _mark_escapes(builder: SpanBuilder, start: int, end: int) -> None:
    for match in _ESCAPE_OR_JOINT.finditer(builder.text, start, end):
        if match[0].startswith('"'):
            builder.mark_zero_width(*match.span())
        elif match[0] == '\\"':
            builder.mark(match.start(), match.start() + 1)
        else:
            builder.mark(*match.span(), None if match[0] in ("\\n", "\\r", "\\t") else SpanKind.CODE)
