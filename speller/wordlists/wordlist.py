"""The in-memory form of a word list, and the normalization and validation of its entries."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import repeat
lazy import graphlib

from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text

MAX_ENTRY_LENGTH = 200
MAX_ENTRIES = 5_000_000
_MIN_COUNT, _MAX_COUNT = 1e-100, 1e100  # beyond these, sums and ratios of counts would overflow
UNCOUNTED = -1.0  # the count of an entry that has none; it is below every real count


class WordList:
    """Entries and aliases with their counts. An item that is added twice keeps its highest count."""

    def __init__(
        self, entries: dict[str, float] | None = None, aliases: dict[tuple[str, str], float] | None = None
    ) -> None:
        self.entries = {} if entries is None else entries
        self.aliases = {} if aliases is None else aliases  # keyed by (alias, target)

    def __len__(self) -> int:
        return len(self.entries) + len(self.aliases)

    def add(self, entry: str, count: float | None = None) -> None:
        """Add `entry`, with the frequency `count` if it is known."""
        _merge_counts(self.entries, [(validate_entry(entry), _validate_count(count))])

    def add_many(self, entries: Sequence[str], counts: Iterable[float] | None = None) -> None:
        """Add each of `entries`, with the corresponding item of `counts`. It is much faster than `add`."""
        valid_entries = entries if _are_valid_entries(entries) else map(validate_entry, entries)
        valid_counts = repeat(UNCOUNTED, len(entries)) if counts is None else map(_validate_count, counts)
        _merge_counts(self.entries, zip(valid_entries, valid_counts, strict=True))

    def add_alias(self, alias: str, target: str, count: float | None = None) -> None:
        """Make `alias` vote for `target`, and add `target` as an entry."""
        key = validate_entry(alias), validate_entry(target)
        _merge_counts(self.aliases, [(key, _validate_count(count))])
        self.add(target)

    def replace_alias(self, alias: str, target: str) -> None:
        """Make `alias` vote for `target` only, removing its earlier targets in any letter case."""
        self.add_alias(alias, target)
        new_key = normalize_text(alias), normalize_text(target)
        for key in [key for key in self.aliases if key[0].lower() == new_key[0].lower() and key != new_key]:
            del self.aliases[key]

    def find_alias_cycle(self) -> list[str]:
        """Return the words of a cycle of aliases, or an empty list.

        Aliases with a count are ignored, because they never change text.
        """
        aliases_by_target: dict[str, list[str]] = {}
        for (alias, target), count in self.aliases.items():
            if count == UNCOUNTED and alias.lower() != target.lower():
                aliases_by_target.setdefault(target.lower(), []).append(alias.lower())
        try:
            graphlib.TopologicalSorter(aliases_by_target).prepare()
        except graphlib.CycleError as error:
            return list(error.args[1])
        return []


def normalize_accepted_word(word: str) -> str:
    """Return the key of `word` in a list of accepted words, which ignores case and a possessive `'s`."""
    return normalize_text(word).casefold().replace("’", "'").removesuffix("'s")


def validate_entry(entry: str) -> str:
    """Return `entry` normalized. Raise `SpellerError` if it is empty, too long or has a control character."""
    if not isinstance(entry, str):
        raise TypeError(f"an entry must be a string, not {entry!r}")
    entry = normalize_text(entry)
    if not entry:
        raise SpellerError("an entry cannot be empty")
    if len(entry) > MAX_ENTRY_LENGTH:
        raise SpellerError(f"an entry of {len(entry):,} characters is over the limit of {MAX_ENTRY_LENGTH}")
    if not entry.isprintable() and any(unicodedata.category(char) in ("Cc", "Cs") for char in entry):
        raise SpellerError(f"the entry {entry!r} contains a control character; is the encoding correct?")
    return entry


def _are_valid_entries(entries: Sequence[str]) -> bool:
    """Return True only if `validate_entry` would return each of `entries` unchanged."""
    text = " ".join(entries)
    return (
        all(entries)
        and max(map(len, entries), default=0) <= MAX_ENTRY_LENGTH
        and text.isprintable()
        and normalize_text(text) == text
    )


def _validate_count(count: float | None) -> float:
    if count is None:
        return UNCOUNTED
    if count != 0 and not _MIN_COUNT <= count <= _MAX_COUNT:
        raise SpellerError(
            f"count must be 0, or a finite number from {_MIN_COUNT} to {_MAX_COUNT}, got {count!r}"
        )
    return float(count)


def _merge_counts[Key](counts: dict[Key, float], items: Iterable[tuple[Key, float]]) -> None:
    """Add `items` to `counts`, keeping the higher count of a key that is in both."""
    for key, count in items:
        if counts.setdefault(key, count) < count:
            counts[key] = count
    if len(counts) > MAX_ENTRIES:
        raise SpellerError(f"the list is over the limit of {MAX_ENTRIES:,} entries")
