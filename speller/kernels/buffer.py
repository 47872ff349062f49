"""A read-only array of little-endian numbers, which can be loaded on demand."""

from collections.abc import Callable
from typing import Final, final

from librt.strings import (
    read_f32_le,
    read_f64_le,
    read_i32_le,
    read_i64_le,
    read_u16_le,
    read_u32_le,
    read_u64_le,
)
from librt.vecs import vec
from mypy_extensions import i64, u64

PAGE_BITS: Final = 12
PAGE_SIZE: Final = 1 << PAGE_BITS
# Costs in nanoseconds, which decide when loading the whole buffer is cheaper than further paged reads.
_PAGED_READ_COST: Final = 100
_PAGE_LOAD_COST: Final = 12_000
_BULK_COST_PER_PAGE: Final = 4_000


@final
class Buffer:
    """The `read_*` methods take the index of an element, not a byte offset.

    If `load_range` is given, it returns the bytes between two page-aligned offsets. A short run then loads
    only the pages that it reads, and a long run soon loads everything and reads at the speed of `bytes`.
    """

    def __init__(
        self, data: bytes, size: int = 0, load_range: Callable[[int, int], bytes] | None = None
    ) -> None:
        self._data = data
        self.size: i64 = size or len(data)
        self._load_range = load_range
        self._is_loaded = load_range is None
        self._pages: dict[int, bytes] = {}
        self._prefetch_checksum: i64 = 0
        self._paging_budget: i64 = (self.size >> PAGE_BITS) * _BULK_COST_PER_PAGE

    def read_u8(self, index: i64) -> i64:
        if self._is_loaded:
            return self._data[index]
        return self._get_page(index)[index & PAGE_SIZE - 1]

    def read_u16(self, index: i64) -> i64:
        if self._is_loaded:
            return i64(read_u16_le(self._data, 2 * index))
        return i64(read_u16_le(self._get_page(2 * index), 2 * index & PAGE_SIZE - 1))

    def read_u32(self, index: i64) -> i64:
        if self._is_loaded:
            return i64(read_u32_le(self._data, 4 * index))
        return i64(read_u32_le(self._get_page(4 * index), 4 * index & PAGE_SIZE - 1))

    def read_i32(self, index: i64) -> i64:
        if self._is_loaded:
            return i64(read_i32_le(self._data, 4 * index))
        return i64(read_i32_le(self._get_page(4 * index), 4 * index & PAGE_SIZE - 1))

    def read_i64(self, index: i64) -> i64:
        if self._is_loaded:
            return read_i64_le(self._data, 8 * index)
        return read_i64_le(self._get_page(8 * index), 8 * index & PAGE_SIZE - 1)

    def read_u64(self, index: i64) -> u64:
        if self._is_loaded:
            return read_u64_le(self._data, 8 * index)
        return read_u64_le(self._get_page(8 * index), 8 * index & PAGE_SIZE - 1)

    def read_f32(self, index: i64) -> float:
        if self._is_loaded:
            return read_f32_le(self._data, 4 * index)
        return read_f32_le(self._get_page(4 * index), 4 * index & PAGE_SIZE - 1)

    def read_f64(self, index: i64) -> float:
        if self._is_loaded:
            return read_f64_le(self._data, 8 * index)
        return read_f64_le(self._get_page(8 * index), 8 * index & PAGE_SIZE - 1)

    def read_bytes(self, start: i64, end: i64) -> bytes:
        """Return the bytes from offset `start` up to offset `end`."""
        if self._is_loaded or start == end:
            return self._data[start:end]
        offset = start & PAGE_SIZE - 1
        pages = [self._get_page(page_start) for page_start in range(start - offset, end, PAGE_SIZE)]
        return b"".join(pages)[offset : offset + end - start]

    def read_string(self, start: i64, end: i64) -> str:
        """Decode the UTF-8 between the offsets `start` and `end`."""
        data = self.read_bytes(start, end)
        for index in range(end - start):
            if data[index] >= 0x80:
                return data.decode("utf-8", "surrogatepass")
        return data.decode("ascii")

    def locate(self, start: i64, end: i64) -> tuple[bytes, i64]:
        """Return a bytes object that holds the range from `start` to `end`, and the range's offset in it.

        A loop that reads this object directly is about three times as fast as one that calls `read_*`.
        """
        if self._is_loaded:
            return self._data, start
        return self.read_bytes(start, end), 0

    def locate_records(self, offsets: vec[i64], size: i64) -> bytes:
        """Like `locate`, for a record of `size` bytes at each of `offsets`, which it updates in place."""
        if self._is_loaded:
            return self._data
        records = [self.read_bytes(offset, offset + size) for offset in offsets]
        for index in range(len(offsets)):
            offsets[index] = index * size
        return b"".join(records)

    def prefetch(self, offsets: vec[i64]) -> None:
        """Read the byte at each of `offsets`, so that the processor overlaps their cache misses."""
        if self._is_loaded and self.size > 0:
            data, last = self._data, self.size - 1
            checksum: i64 = 0
            for offset in offsets:
                checksum ^= data[min(offset, last)]
            self._prefetch_checksum = checksum  # or the C compiler would remove the reads

    def read_all(self) -> bytes:
        """Load the whole buffer if necessary, and return it."""
        if self._load_range is not None and not self._is_loaded:
            self._data = self._load_range(0, self.size)
            self._is_loaded = True
            self._pages = {}
        return self._data

    def _get_page(self, offset: i64) -> bytes:
        start = offset & -PAGE_SIZE
        end = min(start + PAGE_SIZE, self.size)
        if self._load_range is None or self._paging_budget <= 0:
            return self.read_all()[start:end]
        page = self._pages.get(start)
        if page is None:
            page = self._load_range(start, end)
            self._pages[start] = page
            self._paging_budget -= _PAGE_LOAD_COST
        self._paging_budget -= _PAGED_READ_COST
        return page
