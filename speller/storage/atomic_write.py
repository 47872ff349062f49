"""Atomic file replacement: a reader sees either the old content or the new content, never a mixture."""

import errno
import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
lazy import fcntl

_TEMPORARY_PREFIX = ".speller-"
_TEMPORARY_NAME = r"\.speller-[0-9a-f]{12}\.tmp"


@contextmanager
def open_atomic_writer(
    path: Path, before_replace: Callable[[], None] = lambda: None, *, is_durable: bool = True
) -> Iterator[BinaryIO]:
    """Yield a temporary file that replaces `path`, unless the block or `before_replace` raises.

    Symbolic links, mode, owner, ACLs and extended attributes are preserved. If that is impossible, an
    `OSError` is raised and `path` is unchanged. Unless `is_durable`, a power failure may damage the file.
    """
    path = path.resolve()
    old_status = path.stat() if path.exists() else None
    if old_status and not (old_status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only")
    if old_status and old_status.st_nlink > 1:
        raise OSError(errno.EMLINK, "it has other hard links, which would keep the old text; not written")
    temporary_path = path.with_name(f"{_TEMPORARY_PREFIX}{os.urandom(6).hex()}.tmp")
    try:
        # The original may be private, so its replacement stays private until it gets the original's mode.
        with _create_locked_file(temporary_path, 0o600 if old_status else 0o666) as file:
            yield file
            file.flush()
            if is_durable:
                os.fsync(file.fileno())
            if old_status:
                _copy_metadata(path, temporary_path)
            if sys.platform == "win32":  # Windows cannot rename an open file
                file.close()
            before_replace()
            temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def remove_temporary_files(directory: Path, names: Iterable[str]) -> None:
    """Delete the temporary files of killed writers among the `names` in `directory`.

    A running writer holds a lock on its temporary file, which is therefore kept.
    """
    for name in names:
        if name.startswith(_TEMPORARY_PREFIX) and re.fullmatch(_TEMPORARY_NAME, name):
            with suppress(OSError):
                _remove_unlocked_file(directory / name)


def _remove_unlocked_file(path: Path) -> None:
    if sys.platform == "win32":  # Windows cannot delete an open file
        path.unlink()
    elif path.is_file(follow_symlinks=False):
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            path.unlink()


def _create_locked_file(path: Path, mode: int) -> BinaryIO:
    while True:
        file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
        if sys.platform != "win32":
            with suppress(OSError):  # some file systems have no locks
                fcntl.flock(file, fcntl.LOCK_EX)
        if path.exists():  # otherwise another process removed it just before the lock was taken
            return file
        file.close()


def _copy_metadata(source: Path, target: Path) -> None:
    source_status, target_status = source.stat(), target.stat()
    try:
        if (source_status.st_uid, source_status.st_gid) != (target_status.st_uid, target_status.st_gid):
            os.chown(target, source_status.st_uid, source_status.st_gid)
        expected, inherited = _read_extended_attributes(source), _read_extended_attributes(target)
        for name in inherited.keys() - expected.keys():
            os.removexattr(target, name)
        for name, value in expected.items() - inherited.items():
            os.setxattr(target, name, value)
    except OSError as error:
        raise OSError(error.errno, "its owner or attributes could not be preserved; not written") from error
    target.chmod(stat.S_IMODE(source_status.st_mode))


def _read_extended_attributes(path: Path) -> dict[str, bytes]:
    """Return the extended attributes of `path`, which on Linux include its ACL."""
    try:
        names = os.listxattr(path)
    except AttributeError, OSError:  # unsupported by the operating system or the file system
        return {}
    return {name: os.getxattr(path, name) for name in names}
