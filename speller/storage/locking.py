"""Mutual exclusion between processes that update one file in a project."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
lazy import fcntl

lazy from filelock import FileLock


@contextmanager
def lock_for_update(path: Path) -> Iterator[None]:
    """Wait until no other process holds the lock of `path`, and hold it. No lock file is left behind."""
    if sys.platform == "win32":  # a directory cannot be locked, and filelock deletes its file on release
        with FileLock(f"{path}.lock"):
            yield
        return
    descriptor = os.open(path.parent, os.O_RDONLY)  # `path` itself is replaced by the update
    try:
        with suppress(OSError):  # some file systems have no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
