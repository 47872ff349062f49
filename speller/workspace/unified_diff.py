"""Generates unified diffs for `git apply`. A fix never adds or removes a line, so lines pair up by number."""

import os
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby
from pathlib import Path

from speller.checking.checked_segment import CheckedSegment
from speller.errors import SpellerError
from speller.workspace.directory_config import DirectoryTree
from speller.workspace.paths import find_common_directory
from speller.workspace.source_file import STDIN_PATH, SourceFile

type _LinePair = tuple[bytes, bytes]  # a line before and after its corrections

_CONTEXT_LINES = 3
_ESCAPED_BYTE = re.compile(rb'[\0-\x1f"\\\x7f-\xff]')
_NO_FINAL_NEWLINE = b"\n\\ No newline at end of file\n"


def find_base_directory(files: Iterable[SourceFile]) -> str:
    """Return the directory to apply the patch in. It contains all `files`, because git rejects `..`."""
    working_directory = Path.cwd()
    directories = {Path(file.real_path).parent for file in files}
    base_directory = find_common_directory(directories, working_directory)
    if base_directory is None:
        raise SpellerError("the files are on different drives, so one patch cannot contain them all")
    if base_directory == working_directory:
        return str(working_directory)
    return DirectoryTree(isolated=True)[str(base_directory)].repository_root or str(base_directory)


def generate_hunks(
    file: SourceFile, segments: Iterable[CheckedSegment], base_directory: str
) -> Iterator[bytes]:
    """Yield the hunks that apply the corrections in `segments`. The first includes the file header."""
    newline = "\n".encode(file.encoding)
    if not newline.endswith(b"\n") or b"\0" in newline:
        raise SpellerError(f"{file.path}: a patch cannot contain {file.encoding} text; use --write")
    path = "stdin" if file.path == STDIN_PATH else os.path.relpath(file.real_path, base_directory)
    file_header = b"--- %s\n+++ %s\n" % (_quote_path("a/" + path), _quote_path("b/" + path))
    for first_line, pairs in _group_into_hunks(_pair_lines(file, segments)):
        hunk_header = b"@@ -%d,%d +%d,%d @@\n" % (first_line, len(pairs), first_line, len(pairs))
        yield b"".join([file_header, hunk_header, *_format_lines(pairs)])
        file_header = b""


def _pair_lines(file: SourceFile, segments: Iterable[CheckedSegment]) -> Iterator[_LinePair]:
    """Yield the old and new bytes of each line. As in git, only LF ends a line."""
    encode_old, encode_new = file.create_encoder(), file.create_encoder()
    old_bytes, new_bytes = bytearray(), bytearray()
    for segment in segments:
        old_bytes += encode_old(segment.text)
        new_bytes += encode_new(segment.apply_corrections())
        if segment.text.endswith("\n"):
            yield from zip(BytesIO(old_bytes), BytesIO(new_bytes), strict=True)
            old_bytes, new_bytes = bytearray(), bytearray()
    yield from zip(BytesIO(old_bytes), BytesIO(new_bytes), strict=True)


def _group_into_hunks(pairs: Iterable[_LinePair]) -> Iterator[tuple[int, list[_LinePair]]]:
    """Yield each run of changed lines with its context, and the number of its first line."""
    window: list[_LinePair] = []
    line_number = changes_end = 0  # `changes_end` is the index in `window` after the last changed line
    for line_number, pair in enumerate(pairs, 1):
        window.append(pair)
        if pair[0] != pair[1]:
            changes_end = len(window)
        elif not changes_end:
            del window[:-_CONTEXT_LINES]
        elif len(window) > changes_end + 2 * _CONTEXT_LINES:
            yield line_number - len(window) + 1, window[: changes_end + _CONTEXT_LINES]
            window, changes_end = window[-_CONTEXT_LINES:], 0
    if changes_end:
        yield line_number - len(window) + 1, window[: changes_end + _CONTEXT_LINES]


def _format_lines(pairs: list[_LinePair]) -> Iterator[bytes]:
    for is_changed, run in groupby(pairs, key=lambda pair: pair[0] != pair[1]):
        old_lines, new_lines = zip(*run, strict=True)
        for marker, lines in ((b"-", old_lines), (b"+", new_lines)) if is_changed else ((b" ", old_lines),):
            for line in lines:
                yield marker + line + (b"" if line.endswith(b"\n") else _NO_FINAL_NEWLINE)


def _quote_path(path: str) -> bytes:
    """Return `path` as git writes it in a file header."""
    data = os.fsencode(path.replace(os.sep, "/"))
    if _ESCAPED_BYTE.search(data):
        return b'"%s"' % _ESCAPED_BYTE.sub(lambda match: b"\\%03o" % ord(match[0]), data)
    return data + b"\t" if b" " in data else data
