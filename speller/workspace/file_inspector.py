"""Creates the `SourceFile` of a path, from its status and from the syntax that its first bytes show."""

import codecs
import os
import stat
import sys
from contextlib import suppress

from speller.errors import SpellerError
from speller.formats.detection import (
    HEAD_SIZE,
    choose_detection_path,
    classify_head,
    classify_path,
    detect_syntax,
    refine_syntax,
)
from speller.formats.file_names import SkipReason
from speller.storage.decoding import wrap_io_errors
from speller.storage.fingerprint import compute_fingerprint, is_racy
from speller.workspace.source_file import STDIN_PATH, SkippedFile, SourceFile, open_stdin
lazy from speller.workspace.syntax_cache import SyntaxCache

_MAX_PREFETCHED_FILE_BYTES = 16_000  # above this, opening the file again costs little beside checking it
_MAX_PREFETCHED_TOTAL_BYTES = 2_500_000
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_UTF16_BYTE_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class FileInspector:
    """Inspects files in `encoding`. A small file is read whole, so that it need not be opened again."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._prefetched_bytes = 0

    def inspect_explicit_file(self, path: str, real_path: str, syntax: str | None) -> SourceFile:
        """Return the file that the user named. Unless `syntax` is given, an unsupported one is an error."""
        if path == STDIN_PATH:
            return SourceFile(
                path, self._encoding, syntax or "text", real_path, _get_stdin_size(), is_stdin=True
            )
        size = fingerprint = content = None
        with wrap_io_errors(path, self._encoding):
            status = os.stat(path)
            if stat.S_ISREG(status.st_mode):
                size, fingerprint = status.st_size, compute_fingerprint(status)
                fingerprint = None if is_racy(fingerprint) else fingerprint
            if not syntax:
                detection_path = os.path.abspath(path)
                if size is not None:
                    detection_path = os.fspath(choose_detection_path(detection_path, real_path))
                syntax = detect_syntax(detection_path)
                if syntax and size:  # a pipe can be read only once
                    head, content = self._read_head(path, size)
                    if "\0" not in head:  # a binary file gets a better error when it is decoded
                        syntax = refine_syntax(syntax, detection_path, head)
        if syntax is None:
            if classify_path(real_path) is SkipReason.BINARY:
                raise SpellerError(f"{path}: a binary file, so it has no text to check")
            raise create_unsupported_file_error(path, "not a supported file format")
        return SourceFile(path, self._encoding, syntax, real_path, size, True, fingerprint, content)

    def inspect_named_stdin(self, path: str, real_path: str, syntax: str | None) -> SourceFile:
        """Read all of stdin, and return it as the content of the file at `path`, which need not exist."""
        with wrap_io_errors("stdin", self._encoding), open_stdin() as stream:
            content = stream.readall()
        detection_path = os.path.abspath(path)
        if not syntax and (syntax := detect_syntax(detection_path)):
            syntax = refine_syntax(syntax, detection_path, self._decode_head(content))
        return SourceFile(
            path, self._encoding, syntax or "", real_path, len(content), content=content, is_stdin=True
        )

    def inspect_discovered_file(
        self, path: str, real_path: str, configured_syntax: str | None, cache: SyntaxCache
    ) -> SourceFile | SkippedFile:
        """Return a file that a walk found. It is not opened if its syntax is configured, or is in `cache`."""
        cached_fingerprint, syntax, is_skipped = cache.get_entry(real_path)
        path_syntax = configured_syntax or (None if cached_fingerprint else classify_path(real_path))
        if isinstance(path_syntax, SkipReason):
            return SkippedFile(path, real_path, path_syntax)
        content = None
        try:
            status = os.lstat(real_path)
            if not stat.S_ISREG(status.st_mode):
                return SkippedFile(path, real_path, _describe_special_file(status.st_mode))
            fingerprint = compute_fingerprint(status)
            is_stable = fingerprint == cached_fingerprint or not is_racy(fingerprint)
            if configured_syntax:
                syntax, is_skipped = configured_syntax, False
            elif fingerprint != cached_fingerprint:
                head, content = self._read_head(real_path, status.st_size)
                result = classify_head(
                    path_syntax or classify_path(real_path), real_path, head, status.st_size
                )
                syntax, is_skipped = str(result), isinstance(result, SkipReason)
        except FileNotFoundError, NotADirectoryError:  # git lists a tracked file after it is deleted
            return SkippedFile(path, real_path, "deleted")
        except OSError, UnicodeError:
            with wrap_io_errors(path, self._encoding):
                raise
        if is_stable and not configured_syntax:
            cache.set_entry(real_path, (fingerprint, syntax, is_skipped))
        if is_skipped:
            return SkippedFile(path, real_path, syntax)
        stable_fingerprint = fingerprint if is_stable else None
        return SourceFile(
            path, self._encoding, syntax, real_path, status.st_size, False, stable_fingerprint, content
        )

    def _read_head(self, path: str, size: int) -> tuple[str, bytes | None]:
        """Return the decoded first `HEAD_SIZE` bytes of a file of `size` bytes, and its content if small."""
        should_prefetch = (
            size <= _MAX_PREFETCHED_FILE_BYTES and self._prefetched_bytes < _MAX_PREFETCHED_TOTAL_BYTES
        )
        descriptor = os.open(path, _READ_FLAGS)
        try:
            data = os.read(descriptor, _MAX_PREFETCHED_FILE_BYTES + 1 if should_prefetch else HEAD_SIZE)
        finally:
            os.close(descriptor)
        if not should_prefetch or len(data) != size:
            return self._decode_head(data), None
        self._prefetched_bytes += size
        return self._decode_head(data), data

    def _decode_head(self, data: bytes) -> str:
        # UTF-16 text must get the error that names its encoding, and not be skipped as binary.
        is_utf16 = data.startswith(_UTF16_BYTE_ORDER_MARKS) and "32" not in self._encoding
        return data[:HEAD_SIZE].decode("utf-16" if is_utf16 else self._encoding, "replace")


def _describe_special_file(mode: int) -> str:
    return "symbolic link" if stat.S_ISLNK(mode) else "submodule" if stat.S_ISDIR(mode) else "special file"


def create_unsupported_file_error(path: str, cause: str) -> SpellerError:
    return SpellerError(f"{path}: {cause}; to check it anyway, specify a syntax, as in --syntax text")


def _get_stdin_size() -> int | None:
    """Return the size of stdin if it is redirected from a regular file."""
    with suppress(AttributeError, OSError):  # a closed stdin is reported when it is read
        status = os.fstat(sys.stdin.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_size
    return None
