from random import Random

import pytest

from speller.kernels.buffer import PAGE_SIZE
from speller.storage import buffer_cache

DATA = Random(0).randbytes(200 * PAGE_SIZE)


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "speller"


def load_buffer():
    return buffer_cache.load_buffers([b"key"], lambda: {"data": DATA})["data"]


def test_cached_buffer_is_not_built_again(cache_directory):
    load_buffer()
    assert buffer_cache.load_buffers([b"key"], pytest.fail)["data"].read_all() == DATA


@pytest.mark.parametrize("offset", [0, 5, 20, 900, 100 * PAGE_SIZE])
def test_damaged_byte_is_never_read(cache_directory, offset):
    load_buffer()
    (path,) = cache_directory.iterdir()
    content = bytearray(path.read_bytes())
    start = content.index(DATA[:64])
    content[offset] ^= 1
    path.write_bytes(content)
    assert load_buffer().read_u8(max(offset - start, 0)) == DATA[max(offset - start, 0)]
    assert load_buffer().read_all() == DATA


def test_file_deleted_after_opening_is_rebuilt(cache_directory):
    load_buffer()
    buffer = load_buffer()
    next(cache_directory.iterdir()).unlink()
    assert buffer.read_all() == DATA


def test_least_recently_used_files_are_evicted(cache_directory, monkeypatch):
    monkeypatch.setattr(buffer_cache, "MAX_CACHE_BYTES", 30_000)
    for number in range(10):
        buffer_cache.write_blob([bytes([number])], bytes(8000))
    assert len(list(cache_directory.iterdir())) == 3
    assert (buffer_cache.read_blob([b"\0"]), buffer_cache.read_blob([b"\x09"])) == (None, bytes(8000))
