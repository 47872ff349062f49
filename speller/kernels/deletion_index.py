"""The posting table of one key scheme: from the hashes of a query to the ids of the entries that share one.

The high bits of a hash select a bucket. A posting is an entry's id, followed by the low bits of the hash,
which tell the keys of a bucket apart. The offsets of the buckets are followed by the number of those bits.
"""

from typing import Final, final

from librt.strings import BytesWriter, read_u32_le, write_u32_le
from librt.vecs import vec
from mypy_extensions import i64, u32

from speller.kernels.buffer import Buffer
from speller.kernels.deletion_hashes import compute_entry_hashes, has_same_hashes

_MAX_CHECK_BITS: Final = 12
_MAX_BUCKET_BITS: Final = 20


def build_posting_table(scheme: i64, texts: list[str], max_postings: i64) -> tuple[bytes, bytes]:
    """Return the offsets and postings of `texts`. Each key keeps its `max_postings` lowest ids."""
    id_bits: i64 = (len(texts) + 1).bit_length()
    bucket_bits, check_bits = min(id_bits + 1, _MAX_BUCKET_BITS), min(32 - id_bits, _MAX_CHECK_BITS)
    bucket_ends = vec[u32]([0] * ((i64(1) << bucket_bits) + 1))
    postings = _sort_postings(scheme, texts, bucket_ends, 32 - bucket_bits, check_bits)
    offsets = _compact_postings(postings, bucket_ends, max_postings, check_bits)
    size = int(offsets[len(offsets) - 1])
    return bytes(offsets) + int(check_bits).to_bytes(4, "little"), memoryview(postings)[:size].tobytes()


def _sort_postings(scheme: i64, texts: list[str], cursors: vec[u32], shift: i64, check_bits: i64) -> vec[u32]:
    """Return all postings by a counting sort, which leaves the end of each bucket in `cursors`."""
    hashes, bounds = _hash_texts(scheme, texts)
    # Each pass over the hashes is a short loop, so that the processor overlaps its cache misses.
    for index in range(i64(0), len(bounds), 2):
        for offset in range(bounds[index], bounds[index + 1], 4):
            cursors[(i64(read_u32_le(hashes, offset)) >> shift) + 1] += 1
    for bucket in range(len(cursors) - 1):
        cursors[bucket + 1] += cursors[bucket]
    postings = vec[u32]([0] * i64(cursors[len(cursors) - 1]))
    for entry_id in range(len(bounds) >> 1):
        for offset in range(bounds[2 * entry_id], bounds[2 * entry_id + 1], 4):
            key_hash = i64(read_u32_le(hashes, offset))
            position = cursors[key_hash >> shift]
            postings[i64(position)] = u32(entry_id << check_bits | key_hash & (i64(1) << check_bits) - 1)
            cursors[key_hash >> shift] = position + 1
    return postings


def _hash_texts(scheme: i64, texts: list[str]) -> tuple[bytes, vec[i64]]:
    """Return the hashes, and the start and end of each text's. In a sorted list, many texts share them."""
    writer, bounds = BytesWriter(), vec[i64]([0] * (2 * i64(len(texts))))
    start: i64 = 0
    for entry_id in range(i64(len(texts))):
        if entry_id == 0 or not has_same_hashes(scheme, texts[entry_id], texts[entry_id - 1]):
            start = len(writer)
            for key_hash in compute_entry_hashes(scheme, texts[entry_id]):
                write_u32_le(writer, u32(key_hash))
        bounds[2 * entry_id], bounds[2 * entry_id + 1] = start, len(writer)
    return writer.getvalue(), bounds


def _compact_postings(
    postings: vec[u32], bucket_ends: vec[u32], max_postings: i64, check_bits: i64
) -> vec[u32]:
    """Remove duplicate and surplus postings in place, and return the new offsets of the buckets."""
    offsets, check_count = vec[u32]([0] * len(bucket_ends)), i64(1) << check_bits
    # By check value: the bucket in which it was last seen, its number of postings there, and the last one.
    buckets, counts = vec[i64]([-1] * check_count), vec[i64]([0] * check_count)
    last_postings = vec[u32]([0] * check_count)
    start: i64 = 0
    size: i64 = 0
    for bucket in range(len(bucket_ends) - 1):
        for position in range(start, i64(bucket_ends[bucket])):
            posting = postings[position]
            check = i64(posting) & check_count - 1
            count = counts[check] * i64(buckets[check] == bucket)
            if count < max_postings and (last_postings[check] != posting or count == 0):
                buckets[check], counts[check], last_postings[check] = bucket, count + 1, posting
                postings[size] = posting
                size += 1
        start = i64(bucket_ends[bucket])
        offsets[bucket + 1] = u32(size)
    return offsets


@final
class PostingTable:
    def __init__(self, offsets: Buffer, postings: Buffer) -> None:
        self._offsets = offsets
        self._postings = postings
        self._shift: i64 = 33 - int(offsets.size // 4 - 2).bit_length()

    def find_entries(self, hashes: vec[i64]) -> vec[i64]:
        """Return an entry's id once for each of `hashes` that it shares, and rarely for a hash collision."""
        # Each pass is a loop without branches, so that the processor overlaps its cache misses.
        starts, ends = vec[i64]([0] * len(hashes)), vec[i64]([0] * len(hashes))
        for index in range(len(hashes)):
            starts[index] = 4 * (hashes[index] >> self._shift)
        offsets = self._offsets.locate_records(starts, 8)
        capacity: i64 = 0
        for index in range(len(hashes)):
            ends[index] = 4 * i64(read_u32_le(offsets, starts[index] + 4))
            starts[index] = 4 * i64(read_u32_le(offsets, starts[index]))
            capacity += ends[index] - starts[index]
        self._postings.prefetch(starts)
        check_bits = self._offsets.read_u32((self._offsets.size >> 2) - 1)
        check_mask = (i64(1) << check_bits) - 1
        entry_ids = vec[i64]([0] * (capacity >> 2))
        size: i64 = 0
        for index in range(len(hashes)):
            postings, start = self._postings.locate(starts[index], ends[index])
            check = hashes[index] & check_mask
            for offset in range(start, start + ends[index] - starts[index], 4):
                posting = i64(read_u32_le(postings, offset))
                entry_ids[size] = posting >> check_bits
                size += i64(posting & check_mask == check)
        return entry_ids[:size]
