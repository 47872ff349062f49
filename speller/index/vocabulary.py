"""The indexes in use, as one set of entries: membership, exact lookup and aliases.

Large lists, small lists and learned words have separate indexes, so that a change to one leaves the others
intact. Entry ids continue from one index to the next.
"""

import re
from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from speller.index.dictionary_index import ALIAS, ALTERNATE_NAME, OFFENSIVE, PHRASE, DictionaryIndex
from speller.kernels.normalization import fold_key, normalize_text
from speller.languages.language import DictionaryKind, Language
from speller.wordlists.wordlist import MAX_ENTRY_LENGTH

if TYPE_CHECKING:
    from speller.index.corpus import Corpus

_MAX_WORD_LENGTH: Final = 2 * MAX_ENTRY_LENGTH
_MAX_ALIAS_CHAIN_LENGTH: Final = 8  # the target of an alias may be an alias too


@mypyc_attr(allow_interpreted_subclasses=True)
class Vocabulary:
    """`forgotten` maps the lowercase form of each word that is hidden from `indexes` to that word."""

    def __init__(
        self,
        indexes: list[DictionaryIndex],
        language: Language,
        corpus: Corpus | None = None,
        forgotten: dict[str, str] | None = None,
    ) -> None:
        self.corpus = corpus
        self.forgotten = forgotten or {}
        self.indexes = indexes
        self.language = language
        self.covers_language = language.kind is not DictionaryKind.PLAIN  # as opposed to a list of names
        self._allows_any_capitalization = language.kind is not DictionaryKind.HUNSPELL  # it has KEEPCASE
        self.main_index = indexes[0]
        self.first_ids = vec[i64]()
        self.size: i64 = 0
        for index in indexes:
            self.first_ids = append(self.first_ids, self.size)
            self.size += index.size
        summaries = [index.summary for index in indexes]
        counted_sizes = [index.size - index.summary.uncounted_size for index in indexes]
        self.default_count = summaries[counted_sizes.index(max(counted_sizes))].default_count
        self.min_count = min([summary.min_count for summary in summaries]) / 2  # stands in for a count of 0
        counts = [summary.count_sum + summary.uncounted_size * self.default_count for summary in summaries]
        self.total_count: float = max(sum(counts, 0.0), self.min_count * float(self.size))
        self._phrases: list[str] | None = None
        self._forgotten_ids: set[int] = set()
        self._has_forgotten = False
        self._forgotten_ids = {
            entry_id for word in self.forgotten.values() for entry_id in self._find_variants(word)
        }
        self._aliased_words: set[str] = set()
        self._aliases_by_entry: dict[int, int] = {}
        for number, index in enumerate(indexes):
            if index.summary.has_aliases:
                self._hide_aliased_entries(self.first_ids[number], self.first_ids[number] + index.size)
        self._has_forgotten = bool(self.forgotten or self._aliases_by_entry)

    def is_suggestible(self, entry_id: i64) -> bool:
        return not self.get_flags(entry_id) & OFFENSIVE and not self.is_forgotten(entry_id)

    def is_forgotten(self, entry_id: i64) -> bool:
        """Return whether the entry, or its target, is forgotten, or whether an alias replaces it."""
        if not self._has_forgotten:
            return False
        if entry_id in self._aliases_by_entry:
            return True
        index, row = self._locate_entry(entry_id)
        return entry_id in self._forgotten_ids or entry_id - row + index.get_label(row) in self._forgotten_ids

    def accepts_word(self, word: str) -> bool:
        """Return whether the language's rules accept `word`, and it is neither forgotten nor an alias."""
        return self.language.accepts_word(word) and not (
            word.lower() in self.forgotten or word in self._aliased_words
        )

    def get_key(self, entry_id: i64) -> str:
        index, row = self._locate_entry(entry_id)
        return index.keys.get_string(row)

    def get_spelling(self, entry_id: i64) -> str:
        index, row = self._locate_entry(entry_id)
        return index.get_spelling(row)

    def get_flags(self, entry_id: i64) -> i64:
        index, row = self._locate_entry(entry_id)
        return index.get_flags(row)

    def get_count(self, entry_id: i64) -> float:
        """Return the entry's count, which is always positive."""
        index, row = self._locate_entry(entry_id)
        count = index.get_count(row)
        return self.default_count if count < 0 else max(count, self.min_count)

    def get_label(self, entry_id: i64) -> i64:
        """Return the id of the entry that this one votes for. An entry in several indexes is one label."""
        index, row = self._locate_entry(entry_id)
        label = entry_id - row + index.get_label(row)
        if index is self.main_index:
            return label
        first_id = self.find_entry(self.get_spelling(label))
        return self.get_label(first_id) if 0 <= first_id < entry_id - row else label

    def find_entries(self, key: str) -> vec[i64]:
        """Return the ids of the entries with this `key`, by index and then by descending count."""
        entry_ids = vec[i64]()
        for number in range(len(self.first_ids)):
            keys = self.indexes[number].keys
            row = keys.find_id(key)
            while row >= 0:
                if not self.is_forgotten(self.first_ids[number] + row):
                    entry_ids = append(entry_ids, self.first_ids[number] + row)
                row = keys.get_next_duplicate(row)
        return entry_ids

    def find_entry(self, spelling: str) -> i64:
        """Return the id of the first entry, other than an alias, with exactly this `spelling`, or -1."""
        for entry_id in self.find_similar_entries(spelling):
            if not self.get_flags(entry_id) & ALIAS and self.get_spelling(entry_id) == spelling:
                return entry_id
        return -1

    def find_similar_entries(self, word: str) -> vec[i64]:
        """Return the ids of the entries that differ from `word` at most in case, accents and hyphens."""
        return self.find_entries(fold_key(word)) if len(word) <= _MAX_WORD_LENGTH else vec[i64]()

    def contains_entry(self, spelling: str) -> bool:
        if not self._has_forgotten and spelling.isascii():  # most lookups end here, with no allocation
            entry_id = self.main_index.keys.find_id(spelling)
            if entry_id >= 0 and self.main_index.is_plain_entry(entry_id):
                return True
            if (
                entry_id < 0
                and self.size == self.main_index.size
                and spelling.isalpha()
                and spelling.islower()
            ):
                return False
        return self.find_entry(spelling) >= 0

    def contains_word(self, word: str) -> bool:
        """Return whether `word` is correct: an entry, its case variant or possessive, or a regular form."""
        word = normalize_text(word)
        entry_ids = self.find_similar_entries(word)
        is_plain = len(entry_ids) > 0 and self._is_plain_entry(entry_ids[0])
        if is_plain and _is_ascii_word(word, self._allows_any_capitalization):
            return True
        entry = self._find_listed_form(word, entry_ids)
        return entry is not None or self.accepts_word(word)

    def lookup_exact(self, word: str) -> str | None:
        """Return the entry that the normalized `word` stands for without a vote, if there is one."""
        entry_ids = self.find_similar_entries(word)
        entry = self._find_listed_form(word, entry_ids) or self._resolve_alias(entry_ids)
        if entry is not None:
            return entry
        if self.accepts_word(word):
            return word
        if self.covers_language:  # where `wat` is more likely a typo than the name `Wat`
            return self.find_dialect_variant(word)
        spellings = self._list_spellings(entry_ids)
        if spellings:
            return next((spelling for spelling in spellings if spelling.lower() == word.lower()), None)
        for entry_id in entry_ids:
            if self.get_flags(entry_id) & ALTERNATE_NAME:
                return self.get_spelling(self.get_label(entry_id))
        return None

    def lookup_alias(self, word: str) -> str | None:
        """Return the entry that the user has declared to be the correction of `word`."""
        return self._resolve_alias(self.find_similar_entries(word))

    def find_dialect_variant(self, word: str) -> str | None:
        """Return the listed spelling of a `word` that is correct in another dialect."""
        variant = self.language.find_dialect_variant(word)
        return variant if variant is not None and self.contains_word(variant) else None

    def is_alternate_name(self, word: str) -> bool:
        return any(self.get_flags(entry_id) & ALTERNATE_NAME for entry_id in self.find_similar_entries(word))

    def get_word_count(self, word: str) -> float:
        """Return the highest count among the entries with the key of `word`, or 0 if there are none."""
        count = 0.0
        for entry_id in self.find_similar_entries(word):
            count = max(count, self.get_count(entry_id))
        return count

    def split_possessive(self, word: str) -> tuple[str, str]:
        """Return the part of `word` to correct, and the possessive ending that each suggestion keeps."""
        if "'" not in word and "’" not in word:
            return word, ""
        stem, ending = self.language.split_possessive(word)
        is_whole = (
            not ending or " " in word or len(self.find_similar_entries(word)) > 0 or self.contains_word(stem)
        )
        return (word, "") if is_whole else (stem, ending)

    def get_name_share(self) -> float:
        """Return the share of the entries that have capitals or are phrases."""
        return sum([index.summary.name_count for index in self.indexes]) / int(self.size)

    def get_alphabet(self) -> frozenset[str]:
        return frozenset("".join([index.summary.alphabet for index in self.indexes]))

    def list_phrases(self) -> list[str]:
        """Return the entries that contain a space, a hyphen or another character that is not a letter."""
        if self._phrases is None:
            entry_ids = [
                entry_id
                for entry_id in range(self.size)
                if self.get_flags(entry_id) & (PHRASE | ALIAS) == PHRASE and not self.is_forgotten(entry_id)
            ]
            self._phrases = [self.get_spelling(entry_id) for entry_id in entry_ids]
        return self._phrases

    def list_phrase_words(self) -> frozenset[str]:
        """Return the words of entries such as `Buenos Aires`, which count as known in running text."""
        return frozenset(re.split(r"[\s.,/()]", " ".join(self.list_phrases())))

    def list_hyphenated_entries(self) -> list[str]:
        """Return entries such as `Stoke-on-Trent`, in lower case."""
        return [phrase.lower() for phrase in self.list_phrases() if "-" in phrase]

    def list_frequent_spellings(self, count: i64) -> list[str]:
        """Return the first `count` spellings, which are the most frequent ones of the main index."""
        return [self.get_spelling(entry_id) for entry_id in range(min(count, self.size))]

    def _is_plain_entry(self, entry_id: i64) -> bool:
        index, row = self._locate_entry(entry_id)
        return index.is_plain_entry(row)

    def _hide_aliased_entries(self, start_id: i64, end_id: i64) -> None:
        """Let each alias with an id in this range replace the same word in its own and earlier indexes."""
        for alias_id in range(start_id, end_id):
            if self.get_flags(alias_id) & (ALIAS | ALTERNATE_NAME) != ALIAS:
                continue
            alias, target = self.get_spelling(alias_id), self.get_spelling(self.get_label(alias_id))
            spellings = {alias, alias.capitalize(), alias.upper()} - {
                target,
                target.capitalize(),
                target.upper(),
            }
            self._aliased_words |= spellings
            for entry_id in self.find_similar_entries(alias):
                is_entry = entry_id < end_id and not self.get_flags(entry_id) & ALIAS
                if is_entry and alias != target and self.get_spelling(entry_id) == alias:
                    self._aliases_by_entry[entry_id] = alias_id

    def _locate_entry(self, entry_id: i64) -> tuple[DictionaryIndex, i64]:
        if entry_id < self.main_index.size:
            return self.main_index, entry_id
        number = len(self.first_ids) - 1
        while self.first_ids[number] > entry_id:
            number -= 1
        return self.indexes[number], entry_id - self.first_ids[number]

    def _find_variants(self, word: str) -> list[int]:
        """Return the ids of the entries of which `word`, or its possessive, is a case variant."""
        return [
            entry_id
            for form in (word, word + "'s")
            for entry_id in self.find_similar_entries(form)
            if self.language.is_case_variant(self.get_spelling(entry_id), form)
        ]

    def _list_spellings(self, entry_ids: vec[i64]) -> list[str]:
        return [self.get_spelling(entry_id) for entry_id in entry_ids if not self.get_flags(entry_id) & ALIAS]

    def _find_listed_form(self, word: str, entry_ids: vec[i64]) -> str | None:
        """Return the entry of which `word` is a case variant, with any possessive ending of `word`."""
        if len(entry_ids) == 0 and word.isalpha():
            return None
        spellings = self._list_spellings(entry_ids)
        if word in spellings:
            return word
        for spelling in spellings:
            if self.language.is_case_variant(spelling, word):
                return spelling
        if "'" not in word and "’" not in word:
            return None
        stem, ending = self.language.split_possessive(word)
        entry = self._find_listed_form(stem, self.find_similar_entries(stem)) if ending else None
        if entry is None or (
            entry.islower() and self.get_word_count(entry) > self.language.max_possessive_stem_count
        ):
            return None
        return entry + ending.lower()

    def _resolve_alias(self, entry_ids: vec[i64]) -> str | None:
        for position in range(len(entry_ids) - 1, i64(-1), -1):  # the last alias that was learned wins
            if self.get_flags(entry_ids[position]) & (ALIAS | ALTERNATE_NAME) == ALIAS:
                label = self.get_label(entry_ids[position])
                for _ in range(_MAX_ALIAS_CHAIN_LENGTH):
                    if label in self._aliases_by_entry:
                        label = self.get_label(self._aliases_by_entry[label])
                return self.get_spelling(label)
        return None


def _is_ascii_word(word: str, allow_initial_capital: bool) -> bool:
    """Return whether `word` consists of lowercase ASCII letters, except possibly the first."""
    for index in range(i64(len(word))):
        code: i64 = ord(word[index])
        if not ord("a") <= (code | 0x20 if allow_initial_capital and index == 0 else code) <= ord("z"):
            return False
    return True
