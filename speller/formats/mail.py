"""Internet mail (RFC 5322 and MIME). The `email` package gives no offsets, so it parses only the headers."""

import binascii
import codecs
import re
from collections.abc import Iterator
from email.message import Message
from typing import NamedTuple

from speller.formats.lines import split_lines
from speller.formats.markup.span_builder import SpanBuilder, normalize_line_breaks
from speller.formats.registry import get_format
from speller.formats.span import Span, SpanKind

_MAX_NESTING_DEPTH = 10  # of multipart bodies; a deeper part is skipped
_MAX_HEADER_CHARS = 2000  # of one value that is parsed
_DOMAIN_NAME_CODECS = ("idna", "punycode")  # these are not character sets, and take quadratic time
# A signature covers the body, or its length is recorded.
_SEALING_HEADERS = ("DKIM-Signature", "ARC-Message-Signature", "Content-MD5", "Content-Length")

_HEADER_FIELD = re.compile(r"(?:From .*+\n)?([!-9;-~]++):(.*+(?:\n[ \t]++\S.*+)*+)(?:\n|\Z)")
_SOFT_BREAK = r"=[ \t]*+\n"
_QUOTED_PRINTABLE_TOKEN = re.compile(rf"{_SOFT_BREAK}|(?:{_SOFT_BREAK}|\S)++")
_NOT_AUTHORED = {
    "text": re.compile(
        r"""(?mx) ^[ \t]*+(?:[A-Z]{0,3}+>|\|).*+  # a quoted line
        | ^(?:On[ ].*+\n)?.*\b(?:wrote|writes):[ ]*+$
        | ^.*?<[^\s<>@]++@[^\s<>]++>  # an address and its display name
        # Everything after the start of a signature, a patch, or a message that is forwarded or quoted whole.
        | ^(?:--[ ]*+$|---[ ]\S++.*+\n\+\+\+[ ]|diff[ ]-|-++[ ]?(?i:original|forwarded)[ ]|Begin[ ]forwarded
            |From:[ ].*+\n(?:Sent|Date|To):|-----BEGIN[ ](?!PGP[ ]SIGNED)|begin[ ][0-7]{3}[ ])(?s:.*+)"""
    ),
    "html": re.compile(r"(?is)<blockquote\b.*+|<div\b[^<>]*?(?:gmail_quote|divRplyFwdMsg|moz-cite).*+"),
}


class _Part(NamedTuple):
    """The subject or a body. `text` is decoded, and has the length of the original."""

    start: int
    text: str
    syntax: str
    report_only_kind: SpanKind | None


def extract_spans(text: str) -> list[Span]:
    builder = SpanBuilder(text, None)
    for start, part_text, syntax, report_only_kind in _find_parts(text):
        for span in get_format(syntax).create_extractor(whole=True)(part_text):
            is_encoded = report_only_kind is SpanKind.ENCODED and span.kind is not SpanKind.CODE
            kind = SpanKind.ENCODED if is_encoded else span.kind  # even an editor must not replace it
            builder.mark(start + span.start, start + span.end, kind)
        for match in _NOT_AUTHORED[syntax].finditer(part_text):
            builder.mark(start + match.start(), start + match.end())
        if report_only_kind:
            builder.restrict(start, start + len(part_text), report_only_kind)
    return builder.build_spans()


def decode_text(text: str) -> str:
    """Return `text` with its Base64 and quoted-printable bodies decoded."""
    pieces, offset = [], 0
    for part in _find_parts(text):
        if part.report_only_kind is SpanKind.ENCODED:
            pieces += [text[offset : part.start], part.text]
            offset = part.start + len(part.text)
    return "".join(pieces) + text[offset:]


def _find_parts(text: str) -> Iterator[_Part]:
    return _parse_entity(normalize_line_breaks(text), int(text.startswith("\ufeff")), len(text), 0, False)


def _parse_entity(text: str, start: int, end: int, depth: int, is_sealed: bool) -> Iterator[_Part]:
    """Yield the parts of the message or MIME part in `text[start:end]`, in order, except attachments."""
    headers = Message()
    while field := _HEADER_FIELD.match(text, start, end):
        headers[field[1]], start = " ".join(field[2][:_MAX_HEADER_CHARS].split()), field.end()
        if depth == 0 and field[1].lower() == "subject":  # mail clients group a thread by its subject
            yield _Part(field.start(2), field[2], "text", SpanKind.REFERENCED)
    content_type = headers.get_content_type()
    is_sealed = is_sealed or content_type == "multipart/signed" or any(map(headers.get, _SEALING_HEADERS))
    if headers.get_content_disposition() == "attachment" or headers.get_filename():
        return
    if content_type in ("text/plain", "text/html"):
        yield from _parse_body(text[start:end], start, headers, is_sealed)
    elif content_type.startswith("multipart/") and depth < _MAX_NESTING_DEPTH:
        delimiter = re.compile(rf"(?m)^--{re.escape(headers.get_boundary(''))}(--)?[ \t]*+$\n?")
        part_start = None
        for match in delimiter.finditer(text, start, end):
            if part_start is not None:
                yield from _parse_entity(text, part_start, match.start(), depth + 1, is_sealed)
            if match[1]:
                return
            part_start = match.end()


def _parse_body(body: str, start: int, headers: Message, is_sealed: bool) -> Iterator[_Part]:
    """Yield the text part `body`, which is at the offset `start`, unless it cannot be decoded."""
    syntax = "html" if headers.get_content_subtype() == "html" else "text"
    encoding = headers.get("Content-Transfer-Encoding", "8bit").lower()
    if encoding in ("7bit", "8bit", "binary"):
        is_sealed = is_sealed or "-----BEGIN PGP SIGNED MESSAGE-----" in body
        # Every mail client marks a quotation in HTML differently.
        kind = SpanKind.REFERENCED if is_sealed else SpanKind.MAYBE_CODE if syntax == "html" else None
        yield _Part(start, body, syntax, kind)
    elif decode := {"base64": _decode_base64, "quoted-printable": _decode_quoted_printable}.get(encoding):
        try:
            charset = codecs.lookup(headers.get_content_charset("utf-8")).name
            if charset not in _DOMAIN_NAME_CODECS:
                yield _Part(start, _fit_length(decode(body, charset), len(body)), syntax, SpanKind.ENCODED)
        except LookupError, ValueError:
            return


def _decode_base64(body: str, charset: str) -> str:
    """Return the decoded `body`, with each line padded so that it starts near its encoded form."""
    decoded = binascii.a2b_base64(body).decode(charset, "replace")
    lines = split_lines(normalize_line_breaks(decoded)) if decoded else []
    return "".join(
        line.removesuffix("\n").ljust(len(line) * len(body) // len(decoded) - 1) + "\n" for line in lines
    )


def _decode_quoted_printable(body: str, charset: str) -> str:
    """Return the decoded `body`, in which each token keeps its offset."""

    def decode_token(token: re.Match[str]) -> str:
        if "=" not in token[0]:
            return token[0]
        data = binascii.a2b_qp(re.sub(_SOFT_BREAK, "", token[0]).encode(errors="replace"))
        return _fit_length(data.decode(charset, "replace"), len(token[0]))

    return _QUOTED_PRINTABLE_TOKEN.sub(decode_token, body)


def _fit_length(text: str, length: int) -> str:
    return text[:length].ljust(length)
