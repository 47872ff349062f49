"""The cache of prepared buffers. A missing, damaged or unwritable cache costs only time.

A file is a header, followed by the buffers. The header holds a checksum of each page, so a run verifies
exactly the bytes that it reads.
"""

import marshal
import os
import struct
from binascii import crc32
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

import platformdirs

from speller.kernels.buffer import PAGE_SIZE, Buffer
from speller.storage.atomic_write import open_atomic_writer
from speller.version import __version__

type BufferData = dict[str, bytes]

FORMAT_VERSION = 10  # increment whenever the same key would give other buffers
MAX_CACHE_BYTES = 512 << 20
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_SUFFIX = ".buffers"
_PREFIX = struct.Struct("<II")  # size and checksum of the header


def load_buffers(key_parts: Iterable[bytes], build: Callable[[], BufferData]) -> dict[str, Buffer]:
    """Return the buffers cached under `key_parts`, calling `build` if they are missing or damaged.

    `build` must depend on nothing but `key_parts`: it may be called after some pages have been read.
    """
    path = _get_path(key_parts)

    @cache
    def rebuild() -> BufferData:
        buffers = build()
        _write_file(path, buffers)
        return buffers

    def load_range(name: str, offset: int, checksums: bytes, start: int, end: int) -> bytes:
        try:
            return _read_range(str(path), offset, checksums, start, end)
        except OSError, ValueError:
            return rebuild()[name][start:end]

    with suppress(OSError, ValueError):
        return {
            name: Buffer(b"", size, partial(load_range, name, offset, checksums))
            for name, (offset, size, checksums) in _read_header(path).items()
        }
    return {name: Buffer(data) for name, data in rebuild().items()}


def read_blob(key_parts: Iterable[bytes]) -> bytes | None:
    """Return the data last written under `key_parts`, or None if it is missing or damaged."""
    path = _get_path(key_parts)
    with suppress(OSError, ValueError):
        offset, size, checksums = _read_header(path)["blob"]
        return _read_range(str(path), offset, checksums, 0, size)
    return None


def write_blob(key_parts: Iterable[bytes], data: bytes) -> None:
    _write_file(_get_path(key_parts), {"blob": data})


def _get_path(key_parts: Iterable[bytes]) -> Path:
    digest = sha256(f"{FORMAT_VERSION} {__version__}".encode())
    for part in key_parts:
        digest.update(sha256(part).digest())
    return platformdirs.user_cache_path("speller", appauthor=False) / f"{digest.hexdigest()[:32]}{_SUFFIX}"


def _read_header(path: Path) -> dict[str, tuple[int, int, bytes]]:
    """Return the file offset, size and checksums of each buffer."""
    with path.open("rb") as file:
        header_size, checksum = _PREFIX.unpack(file.read(_PREFIX.size).ljust(_PREFIX.size))
        file_size = os.fstat(file.fileno()).st_size
        header = file.read(min(header_size, file_size))
    if crc32(header, crc32(path.name.encode())) != checksum:
        raise ValueError(f"{path}: damaged header")
    with suppress(OSError):
        os.utime(path)  # eviction goes by modification time
    start, layout = _PREFIX.size + header_size, marshal.loads(header)
    if file_size != start + sum(size for _, _, size, _ in layout):
        raise ValueError(f"{path}: truncated file")
    return {name: (start + offset, size, checksums) for name, offset, size, checksums in layout}


def _read_range(path: str, offset: int, checksums: bytes, start: int, end: int) -> bytes:
    """Read the pages from `start` to `end` of the buffer at `offset`, and verify their `checksums`."""
    descriptor = os.open(path, _READ_FLAGS)  # a file object would double the cost of a page
    try:
        os.lseek(descriptor, offset + start, os.SEEK_SET)
        data = os.read(descriptor, end - start)
    finally:
        os.close(descriptor)
    if len(data) < end - start or not checksums.startswith(_compute_checksums(data), start // PAGE_SIZE * 4):
        raise ValueError(f"{path}: damaged buffer")
    return data


def _compute_checksums(data: bytes) -> bytes:
    view = memoryview(data)
    starts = range(0, len(data), PAGE_SIZE)
    return b"".join([crc32(view[start : start + PAGE_SIZE]).to_bytes(4) for start in starts])


def _write_file(path: Path, buffers: BufferData) -> None:
    layout, total_size = [], 0
    for name, data in buffers.items():
        layout.append((name, total_size, len(data), _compute_checksums(data)))
        total_size += len(data)
    if total_size > MAX_CACHE_BYTES:
        return
    header = marshal.dumps(layout)
    prefix = _PREFIX.pack(len(header), crc32(header, crc32(path.name.encode())))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():  # a replacement is about as large as the file that it replaces
            _evict_files(path.parent, MAX_CACHE_BYTES - total_size)
        with open_atomic_writer(path, is_durable=False) as file:  # the checksums detect any damage
            file.writelines([prefix, header, *buffers.values()])


def _evict_files(directory: Path, max_bytes: int) -> None:
    """Delete the least recently used files of `directory` until the rest fit in `max_bytes`."""
    paths = [path for path in directory.iterdir() if path.is_file()]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        max_bytes -= path.stat().st_size
        if max_bytes < 0:
            path.unlink()
