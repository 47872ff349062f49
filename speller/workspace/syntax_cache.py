"""Caches the syntax of each file below a directory, so that a walk need not open unchanged files."""

from speller.storage.fingerprint import Fingerprint
lazy from speller.workspace.cache_store import load_cached_value, save_cached_value

type _Entry = tuple[Fingerprint | None, str, bool]  # the syntax or, if the flag is set, a skip reason

_MAX_STALE_FRACTION = 0.02  # so few files are inspected again faster than the cache is written


class SyntaxCache:
    """The cache of one walk of `directory`, in `encoding`. If `directory` is None, nothing is stored."""

    def __init__(self, directory: str | None, encoding: str) -> None:
        self._key = ("syntaxes", directory, encoding) if directory else None
        self._old_entries: dict[str, _Entry] = (self._key and load_cached_value(*self._key)) or {}
        self._new_entries: dict[str, _Entry] = {}

    def get_entry(self, real_path: str) -> _Entry:
        return self._old_entries.get(real_path, (None, "", False))

    def set_entry(self, real_path: str, entry: _Entry) -> None:
        self._new_entries[real_path] = entry

    def save(self) -> None:
        """Replace the stored entries with those that were set, if enough of them differ."""
        old_entries = self._old_entries
        stale_count = sum([old_entries.get(path) != entry for path, entry in self._new_entries.items()])
        if self._key and stale_count > _MAX_STALE_FRACTION * len(self._new_entries):
            save_cached_value(self._new_entries, *self._key)
