"""Reads lines from stdin and writes replies to stdout, in the client's encoding."""

import sys
from collections.abc import Iterator

from speller.errors import SpellerError
from speller.formats.lines import MAX_LINE_CHARS

_READ_BYTES = 1 << 16


class Pipe:
    """The protocol declares no encoding, and a client of ispell may assume Latin-1.

    So unless `encoding` is given, a line is UTF-8 if it is valid as such, and Latin-1 otherwise. A reply has
    the encoding of the latest line that was not ASCII.
    """

    def __init__(self, encoding: str | None) -> None:
        self._declared_encoding = encoding
        self._encoding = encoding or "utf-8"
        self._replies: list[bytes] = []

    def read_lines(self) -> Iterator[str]:
        """Yield each line without its line break. All replies are flushed before waiting for input."""
        pending = bytearray()
        while data := sys.stdin.buffer.read1(_READ_BYTES):  # type: ignore[union-attr]
            pending += data
            if b"\n" in data:
                *lines, pending = pending.split(b"\n")
                yield from map(self._decode_line, lines)
                self.flush_replies()
            elif len(pending) > MAX_LINE_CHARS:
                raise SpellerError(f"a line is over the limit of {MAX_LINE_CHARS:,} bytes")
        if pending:
            yield self._decode_line(pending)

    def write_reply(self, text: str) -> None:
        """Queue `text`. A character that the encoding lacks becomes a question mark."""
        self._replies.append(text.encode(self._encoding, "replace"))

    def flush_replies(self) -> None:
        sys.stdout.buffer.write(b"".join(self._replies))
        sys.stdout.buffer.flush()
        self._replies.clear()

    def _decode_line(self, line: bytearray) -> str:
        if self._declared_encoding or line.isascii():
            return line.decode(self._encoding, "replace")
        try:
            text, self._encoding = line.decode(), "utf-8"
        except UnicodeError:
            text, self._encoding = line.decode("latin-1"), "latin-1"
        return text
