"""Fingerprints, which detect that a file has changed without reading it."""

import os
import time

# Inode, size, mtime and ctime. A plain tuple, because one is built and marshaled for every file.
type Fingerprint = tuple[int, int, int, int]

_SECOND_NS = 10**9
_FINE_RESOLUTION_NS = 20_000_000
_COARSE_RESOLUTION_NS = 2 * _SECOND_NS  # of a file system that stores whole seconds


def compute_fingerprint(status: os.stat_result) -> Fingerprint:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def read_fingerprint(path: str | os.PathLike[str]) -> Fingerprint | None:
    """Return the fingerprint of the file at `path`, or None if it is missing or inaccessible."""
    try:
        return compute_fingerprint(os.stat(path))  # noqa: PTH116
    except OSError, ValueError:
        return None


def get_change_time_ns(fingerprint: Fingerprint) -> int:
    """Return the time at which the content or the metadata of the file last changed."""
    return max(fingerprint[2], fingerprint[3])


def is_racy(fingerprint: Fingerprint) -> bool:
    """Return whether the file changed so recently that another write could leave `fingerprint` equal."""
    change_time_ns = get_change_time_ns(fingerprint)
    resolution_ns = _FINE_RESOLUTION_NS if change_time_ns % _SECOND_NS else _COARSE_RESOLUTION_NS
    return abs(time.time_ns() - change_time_ns) <= resolution_ns


def compute_installed_file_key(path: str | os.PathLike[str]) -> bytes:
    """Return a cache key for the file at `path`, which changes only when speller is reinstalled.

    The key omits the inode and ctime, which also change when an installation is hard-linked or restored.
    """
    _, size, mtime_ns, _ = compute_fingerprint(os.stat(path))  # noqa: PTH116
    return b"%s %d %d" % (os.fsencode(path), size, mtime_ns)
