"""Reads a file or stdin as text, whole or in chunks."""

import codecs
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BytesIO, FileIO
from typing import NamedTuple

from speller.errors import SpellerError
from speller.formats.lines import BLOCK_CHARS
from speller.formats.registry import FORMATS
from speller.storage.decoding import reject_binary, wrap_io_errors
from speller.storage.fingerprint import Fingerprint

type ErrorHandler = Callable[[SpellerError], None]

STDIN_PATH = "-"


class SkippedFile(NamedTuple):
    path: str
    real_path: str
    reason: str
    stdin_content: bytes | None = None


class SourceFile(NamedTuple):
    path: str  # as it is shown to the user
    encoding: str
    syntax: str = "text"
    real_path: str = ""  # stdin is treated as a file in the working directory
    size: int | None = None  # in bytes; None for a pipe or a terminal
    is_explicit: bool = True  # named by the user, not found in a directory or passed by a hook
    fingerprint: Fingerprint | None = None  # None if it is unknown or racy, so that nothing is cached
    content: bytes | None = None  # of a small file that was read whole to detect its syntax
    is_stdin: bool = False  # under a name, it is read whole into `content`
    is_name: bool = False  # whether the last component of `path` is checked, and not the content

    def read_text(self, *, verify_round_trip: bool = False) -> str:
        """Return the whole text of a regular file. See `read_chunks` for `verify_round_trip`."""
        if self.encoding == "utf-8" and not FORMATS[self.syntax].is_binary:
            with suppress(OSError, UnicodeError):  # `read_chunks` raises the error with its explanation
                if self.content is not None:
                    return reject_binary(self.content.decode())
                with FileIO(self.path) as stream:
                    return reject_binary(stream.readall().decode())
        return "".join(self.read_chunks(verify_round_trip=verify_round_trip))

    def read_chunks(
        self, *, verify_round_trip: bool = False, on_progress: Callable[[int], None] | None = None
    ) -> Iterator[str]:
        """Yield the current text as it arrives, and call `on_progress` with each number of bytes read.

        With `verify_round_trip`, raise an error unless the text encodes back to the same bytes.
        """
        if FORMATS[self.syntax].is_binary:
            yield self._read_binary_document()
            return
        decode = codecs.getincrementaldecoder(self.encoding)().decode
        encode, unverified = self.create_encoder(), b""
        verify_round_trip = verify_round_trip and not self.has_lossless_encoding()
        name = "stdin" if self.path == STDIN_PATH else self.path
        with wrap_io_errors(name, self.encoding), self._open_stream() as stream:
            while data := stream.read(BLOCK_CHARS):
                text = reject_binary(decode(data))
                if verify_round_trip:
                    unverified = self._remove_verified_prefix(unverified + data, encode(text))
                yield text
                if on_progress:
                    on_progress(len(data))
            yield decode(b"", final=True)

    def has_lossless_encoding(self) -> bool:
        """Return whether any text decoded from this file is certain to encode back to the same bytes."""
        return codecs.lookup(self.encoding).name == "utf-8"

    def create_encoder(self) -> Callable[[str], bytes]:
        """Return an incremental encoder, which raises SpellerError for a character that it lacks."""
        encode = codecs.getincrementalencoder(self.encoding)().encode

        def encode_text(text: str) -> bytes:
            try:
                return encode(text) if text else b""
            except UnicodeEncodeError as error:
                character = error.object[error.start]
                raise SpellerError(
                    f"{self.path}: {self.encoding} cannot encode the {character!r} of a correction"
                ) from None

        return encode_text

    def add_path_to_error(self, error: SpellerError) -> SpellerError:
        """Return `error` with the path of this file, which a parser's message lacks."""
        has_path = str(error).startswith((self.path + ":", "stdin"))
        return error if has_path else SpellerError(f"{self.path}: {error}")

    def _read_binary_document(self) -> str:
        with wrap_io_errors(self.path, self.encoding), self._open_stream() as stream:
            if not stream.seekable():
                raise SpellerError(f"the syntax {self.syntax} needs a regular file, not a pipe")
            return FORMATS[self.syntax].read_text(stream)

    def _open_stream(self) -> FileIO | BytesIO:
        if self.is_stdin and self.content is not None:
            return BytesIO(self.content)
        return open_stdin() if self.path == STDIN_PATH else FileIO(self.path)

    def _remove_verified_prefix(self, original: bytes, encoded: bytes) -> bytes:
        if not original.startswith(encoded):
            raise SpellerError(
                f"{self.path}: writing it as {self.encoding} would change other bytes; "
                "specify its exact encoding, such as utf-8 or utf-16-be"
            )
        return original[len(encoded) :]


def open_stdin() -> FileIO:
    if sys.stdin is None:
        raise SpellerError("stdin is closed")
    return FileIO(sys.stdin.fileno(), closefd=False)
