"""Persists the caches of a project. Their keys include the installed code, dictionaries and weights."""

import marshal
import os
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from typing import Any

from speller.models.loader import MODEL_DIRECTORY, get_model_path
from speller.storage.buffer_cache import read_blob, write_blob
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.bundled import BUNDLED_LISTS, ENGLISH_DIRECTORY

_DIGEST_BYTES = 16
_CANONICAL_MARSHAL_VERSION = 2  # has no back-references, so equal values give equal bytes


def load_cached_value(*key_parts: str) -> Any:
    """Return the value last saved under `key_parts`, or None."""
    data = read_blob(_encode_key(key_parts))
    return None if data is None else marshal.loads(data)


def save_cached_value(value: Any, *key_parts: str) -> None:
    write_blob(_encode_key(key_parts), marshal.dumps(value))


def compute_digest(*values: str | bytes | bool) -> bytes:
    return sha256(marshal.dumps(values, _CANONICAL_MARSHAL_VERSION)).digest()[:_DIGEST_BYTES]


def _encode_key(key_parts: tuple[str, ...]) -> list[bytes]:
    return [*map(os.fsencode, key_parts), _compute_installation_key()]


@cache
def _compute_installation_key() -> bytes:
    """Return a key that differs between two installations of one version, such as two git revisions."""
    package_directory = os.path.dirname(os.path.dirname(__file__))
    paths = {*_walk_files(package_directory), *_walk_files(str(ENGLISH_DIRECTORY))}
    paths.update(str(path) for bundled_list in BUNDLED_LISTS.values() for path in bundled_list.files)
    paths.update(str(get_model_path(path.stem)) for path in MODEL_DIRECTORY.glob("*.json"))
    return b"".join(map(compute_installed_file_key, sorted(paths)))


def _walk_files(directory: str) -> Iterator[str]:
    for entry in os.scandir(directory):
        if not entry.is_dir():
            yield entry.path
        elif entry.name != "__pycache__":
            yield from _walk_files(entry.path)
