"""Counts of the unknown words in a document or a project."""

import marshal
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from speller.wordlists.wordlist import MAX_ENTRY_LENGTH

MAX_TABLE_SIZE: Final = 200_000  # past this the rarest words are dropped, which bounds the memory
MIN_TERM_LENGTH: Final = 7  # shorter terms often differ by one letter on purpose
_MIN_TERM_COUNT: Final = 5
_IDENTIFIER_TERM_COUNT: Final = 2  # what a document with the identifier adds to a term's count
_MAX_TERM_FREQUENCY: Final = 1e-3
_MIN_TECHNICAL_WORD_COUNT: Final = 8
_MAX_COUNT_LEVEL: Final = 7
_MAX_SIZE_LEVEL: Final = 11
_SIZE_UNIT_TOKENS: Final = 256
_MARSHAL_VERSION: Final = 2  # later versions encode equal tables differently, by their reference counts


class TermStatistics(NamedTuple):
    frequency: float  # rounded to a power of 2, so that one more occurrence seldom changes a vote
    is_capitalized: bool
    is_identifier: bool


@final
class WordStatistics:
    """Each table's keys are unknown words in lowercase, without a possessive ending."""

    def __init__(self) -> None:
        self.token_count: i64 = 0  # tokens of prose, including known words
        self.occurrences: dict[str, int] = {}  # in prose
        self.capitalized: dict[str, int] = {}  # those occurrences that have a capital
        # These tables count documents.
        self.documents: dict[str, int] = {}  # that have the word in their prose
        self.identifiers: dict[str, int] = {}  # that have it as a whole identifier, or in their path
        self.subtokens: dict[str, int] = {}  # that have it in a longer identifier
        self._terms: dict[str, TermStatistics] | None = None

    def add_word(self, key: str, count: int, is_capitalized: bool) -> None:
        """Record `count` occurrences in the prose of a single document."""
        self.occurrences[key] = self.occurrences.get(key, 0) + count
        self.documents[key] = 1
        if is_capitalized:
            self.capitalized[key] = self.capitalized.get(key, 0) + count

    def add_identifier(self, key: str, subtoken_keys: tuple[str, ...]) -> None:
        """Record an identifier of a single document. `key` is empty unless it is one unknown word."""
        if key:
            self.identifiers[key] = 1
        for subtoken_key in subtoken_keys:
            self.subtokens[subtoken_key] = 1

    def add(self, other: WordStatistics) -> None:
        self._add_multiple(other, 1)

    def add_segment(self, other: WordStatistics) -> None:
        """Add another part of the same document. The result does not depend on where the parts were split."""
        self.add(other)
        self.documents.update(other.documents)
        self.identifiers.update(other.identifiers)
        self.subtokens.update(other.subtokens)

    def remove(self, other: WordStatistics) -> None:
        self._add_multiple(other, -1)

    def drop_rare_words(self) -> None:
        """Halve each table that has more than `MAX_TABLE_SIZE` words."""
        for table in self.get_tables():
            if len(table) > MAX_TABLE_SIZE:
                self._terms = None
                for key in sorted(table, key=table.__getitem__)[: -MAX_TABLE_SIZE // 2]:
                    del table[key]

    def is_technical(self) -> bool:
        """Return whether the text has enough code for its prose to be about software."""
        return len(self.identifiers) + len(self.subtokens) >= _MIN_TECHNICAL_WORD_COUNT

    def get_frequent_terms(self) -> dict[str, TermStatistics]:
        """Return the long, frequent words in sorted order. The result is cached until the counts change."""
        if self._terms is None:
            keys = {key for key, count in self.occurrences.items() if count >= _MIN_TERM_COUNT}
            keys |= {
                key
                for key, count in self.identifiers.items()
                if _IDENTIFIER_TERM_COUNT * count + self.occurrences.get(key, 0) >= _MIN_TERM_COUNT
            }
            self._terms = {
                key: self._describe_term(key)
                for key in sorted(keys)
                if MIN_TERM_LENGTH <= len(key) <= MAX_ENTRY_LENGTH
            }
        return self._terms

    def replace_documents(
        self, removed: list[WordStatistics], added: list[WordStatistics]
    ) -> set[str] | None:
        """Update a project's counts, and return the keys whose features changed, or None for all keys."""
        keys = {key for document in removed + added for table in document.get_tables() for key in table}
        keys |= {variant for key in keys for variant in (get_plural_variant(key), key + "s")}
        levels, summary = {key: self._compute_levels(key) for key in keys}, self._compute_summary()
        for document in removed:
            self.remove(document)
        for document in added:
            self.add(document)
        if self._compute_summary() != summary:
            return None
        return {key for key in keys if self._compute_levels(key) != levels[key]}

    def depends_on(self, keys: set[str]) -> bool:
        """Return whether a document's findings depend on the project's counts of any of `keys`."""
        return not all(
            keys.isdisjoint(table) for table in (self.occurrences, self.identifiers, self.subtokens)
        )

    def serialize(self) -> bytes:
        return marshal.dumps((self.token_count, self.get_tables()), _MARSHAL_VERSION)

    def get_tables(self) -> list[dict[str, int]]:
        return [self.occurrences, self.capitalized, self.documents, self.identifiers, self.subtokens]

    def _add_multiple(self, other: WordStatistics, factor: int) -> None:
        self.token_count += factor * other.token_count
        self._terms = None
        for table, other_table in zip(self.get_tables(), other.get_tables(), strict=True):
            for key, count in other_table.items():
                total = table.get(key, 0) + factor * count
                if total > 0:
                    table[key] = total
                else:
                    table.pop(key, None)

    def _describe_term(self, key: str) -> TermStatistics:
        count, identifier_count = self.occurrences.get(key, 0), self.identifiers.get(key, 0)
        frequency = 2.0 ** ((count + identifier_count).bit_length() - int(self.token_count).bit_length())
        is_capitalized = 0 < count <= self.capitalized.get(key, 0)
        return TermStatistics(min(frequency, _MAX_TERM_FREQUENCY), is_capitalized, identifier_count > 0)

    def _compute_levels(self, key: str) -> list[int]:
        """Return all that `UsageFeatures` reads about `key`."""
        counts = [table.get(key, 0) for table in self.get_tables()]
        counts += [table.get(get_plural_variant(key), 0) for table in (self.occurrences, self.identifiers)]
        return [compute_count_level(count) for count in counts]

    def _compute_summary(self) -> object:
        """Return all that affects the findings of every document."""
        return compute_size_level(self.token_count), self.is_technical(), self.get_frequent_terms()


EMPTY_STATISTICS: Final = WordStatistics()


def deserialize_statistics(data: bytes) -> WordStatistics:
    result = WordStatistics()
    result.token_count, tables = marshal.loads(data)
    result.occurrences, result.capitalized, result.documents, result.identifiers, result.subtokens = tables
    return result


def create_identifier_statistics(counts: dict[str, int]) -> WordStatistics:
    """Return statistics in which the words of `counts` are identifiers."""
    statistics = WordStatistics()
    statistics.identifiers = counts
    return statistics


def get_plural_variant(key: str) -> str:
    return key[:-1] if key.endswith("s") else key + "s"


def compute_count_level(count: i64, max_level: i64 = _MAX_COUNT_LEVEL) -> i64:
    """Map 0, 1, 2, 3 to 4, 5 to 8 and so on to 0, 1, 2, 3, 4, so that one more occurrence seldom matters."""
    level: i64 = 0
    while level < max_level and 2 * count > i64(1) << level:
        level += 1
    return level


def compute_size_level(token_count: i64) -> i64:
    """Return the logarithmic size of a text: 0 if it is empty, 1 up to 256 tokens, 2 up to 512, and so on."""
    return compute_count_level((token_count + _SIZE_UNIT_TOKENS - 1) // _SIZE_UNIT_TOKENS, _MAX_SIZE_LEVEL)
