"""The words that one Speller has learned or forgotten, indexed so that one more costs little."""

from collections.abc import Mapping
from typing import Any

from speller.index.dictionary_index import DictionaryIndex
from speller.index.loader import create_index
from speller.wordlists.wordlist import WordList, validate_entry

_MIN_LEVEL_SIZE = 200  # a smaller level is indexed again in under a millisecond


class LearnedWords:
    """New entries are merged into levels of geometrically growing size, as in a log-structured merge tree."""

    def __init__(self) -> None:
        self.forgotten: dict[str, str] = {}  # each word, by its lowercase form
        self._levels: list[tuple[WordList, DictionaryIndex]] = []
        self._pending = WordList()
        self._aliases = WordList()

    def __getstate__(self) -> dict[str, Any]:
        pending = _merge_lists([*(words for words, _ in self._levels), self._pending])
        return {
            "forgotten": dict(self.forgotten),
            "_levels": [],
            "_pending": pending,
            "_aliases": self._aliases,
        }

    def learn_words(self, counts: Mapping[str, float | None]) -> None:
        """Add all the words in `counts` or, if one is invalid, none."""
        added = WordList()
        for word, given_count in counts.items():
            added.add(word, given_count)
        for word, count in added.entries.items():
            self.forgotten.pop(word.lower(), None)
            self._pending.add(word, count if count >= 0 else None)

    def replace_alias(self, alias: str, target: str) -> None:
        self._aliases.replace_alias(alias, target)
        for word in alias, target:
            self.forgotten.pop(validate_entry(word).lower(), None)

    def forget_word(self, word: str) -> None:
        word = validate_entry(word)
        self.forgotten[word.lower()] = word

    def create_indexes(self) -> list[DictionaryIndex]:
        """Return the indexes of everything learned, after indexing what is new."""
        if words := self._pending:
            while self._levels and len(self._levels[-1][0]) < max(2 * len(words), _MIN_LEVEL_SIZE):
                words = _merge_lists([self._levels.pop()[0], words])
            self._levels.append((words, create_index(words)))
            self._pending = WordList()
        return [index for _, index in self._levels] + ([create_index(self._aliases)] if self._aliases else [])


def _merge_lists(lists: list[WordList]) -> WordList:
    merged = WordList()
    for words in lists:
        for word, count in words.entries.items():
            merged.entries[word] = max(count, merged.entries.get(word, count))
    return merged
