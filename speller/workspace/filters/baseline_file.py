"""The format of `.speller-baseline`: a version line, then sorted lines of three tab-separated fields.

A finding is stored as its path, word and checksum. Version 2 adds the line `path`, `*`, `keys` for each file
with unknown words that were not reported, because a change of the project's statistics could report them.
"""

import binascii
import struct
import zlib
from pathlib import Path
from typing import NamedTuple
lazy import json

from speller.errors import SpellerError
from speller.formats.lines import split_lines
from speller.storage.atomic_write import open_atomic_writer
from speller.storage.decoding import read_limited_bytes, reject_binary, wrap_io_errors

MAX_BASELINE_BYTES = 128 << 20
NAME_CHECKSUM = "name"  # of a word in the name of a file or directory
_HEADER_PREFIX = "# speller baseline, version "
_HEADERS = (_HEADER_PREFIX + "1", _HEADER_PREFIX + "2")
_UNREPORTED_MARKER = "*"
_KEY = struct.Struct(">I")
_CONTEXT_CHARS = 40  # on each side of the word


class BaselineEntry(NamedTuple):
    word: str
    checksum: str  # of the word's context, which distinguishes its occurrences

    @property
    def key(self) -> int:
        return _compute_crc(f"{self.word}\t{self.checksum}")


class FileRecord:
    """The findings of one file, and the packed keys of its unreported words."""

    def __init__(self) -> None:
        self.entries: list[BaselineEntry] = []
        self._packed_keys = b""

    def get_unreported_keys(self) -> set[int]:
        return {key for (key,) in _KEY.iter_unpack(self._packed_keys)}

    def add_unreported_keys(self, keys: set[int]) -> None:
        self._packed_keys = b"".join(map(_KEY.pack, sorted(keys | self.get_unreported_keys())))

    def add_row(self, word: str, checksum: str) -> None:
        if word != _UNREPORTED_MARKER:
            self.entries.append(BaselineEntry(word, checksum))
            return
        self._packed_keys += binascii.a2b_base64(checksum, strict_mode=True)
        if len(self._packed_keys) % _KEY.size:
            raise ValueError("incomplete key")

    def list_rows(self) -> list[tuple[str, str]]:
        encoded_keys = binascii.b2a_base64(self._packed_keys, newline=False).decode()
        return [*self.entries, (_UNREPORTED_MARKER, encoded_keys)] if encoded_keys else [*self.entries]


def create_entry(text: str, start: int, end: int) -> BaselineEntry:
    """Return the entry of the word `text[start:end]`. Its context is limited to its line."""
    before = text[max(start - _CONTEXT_CHARS, 0) : start].rpartition("\n")[2].rpartition("\r")[2]
    after = text[end : end + _CONTEXT_CHARS].partition("\n")[0].partition("\r")[0]
    context = " ".join([*before.removeprefix("\ufeff").split(), "|", *after.split()])
    return BaselineEntry(" ".join(text[start:end].split()), f"{_compute_crc(context):08x}")


def compute_identifier_key(word: str) -> int:
    """Return the key of a `word` of an identifier. It has no context, so it covers every use in a file."""
    return _compute_crc(word.lower())


def read_records(path: Path) -> dict[str, FileRecord]:
    """Return the records of the baseline at `path`, by relative path. A missing baseline has none."""
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        content = read_limited_bytes(path, MAX_BASELINE_BYTES) if path.exists() else b""
        text = reject_binary(content.decode("utf-8-sig"))
    records: dict[str, FileRecord] = {}
    for line_number, line in enumerate(map(str.strip, split_lines(text)), 1):
        is_header = line.startswith(_HEADER_PREFIX)
        if not line or line in _HEADERS or (line.startswith("#") and not is_header):
            continue
        try:
            name, word, checksum = map(_parse_field, line.split("\t"))
            records.setdefault(name, FileRecord()).add_row(word, checksum)
        except ValueError:
            cause = "unsupported version" if is_header else "expected a path, a word and a checksum"
            raise SpellerError(
                f"{path}, line {line_number}: {cause}; "
                "fix the line, or delete the file and run --write-baseline"
            ) from None
    return records


def write_records(path: Path, records: dict[str, FileRecord]) -> None:
    rows = sorted((name, *row) for name, record in records.items() for row in record.list_rows())
    lines = ("\t".join(map(_format_field, row)) for row in rows)
    content = "".join(line + "\n" for line in (_HEADERS[-1], *lines)).encode()
    if len(content) > MAX_BASELINE_BYTES:  # a later check could not load it
        raise SpellerError(f"{path}: the findings are over the limit of {MAX_BASELINE_BYTES >> 20} MB")
    with wrap_io_errors(str(path), "utf-8"), open_atomic_writer(path) as file:
        file.write(content)


def _compute_crc(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))


def _format_field(value: str) -> str:
    return value if value.isprintable() and value[0] not in '"# ' else json.dumps(value)


def _parse_field(field: str) -> str:
    return str(json.loads(field)) if field.startswith('"') else field
