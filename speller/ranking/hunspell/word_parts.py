"""Corrects only the misspelled part of a word: `hommme` in `l'hommme`, and `etre` in `peut-etre`."""

from typing import NamedTuple

from speller.ranking.candidate import Candidate, Neighborhood, Query
from speller.ranking.ranker import Ranker

_MIN_PART_LENGTH = 4  # a shorter part of a hyphenated word is corrected together with the rest


class _WordParts(NamedTuple):
    prefix: str
    misspelling: str
    suffix: str


class WordPartRanker(Ranker):
    """Has `ranker` vote on the misspelled part of a word, and restores the other parts in each suggestion."""

    def __init__(self, ranker: Ranker) -> None:
        super().__init__(ranker.vocabulary, ranker.options)
        self._ranker = ranker

    def find_neighbors(self, query: Query, count: int) -> Neighborhood:
        return self._ranker.find_neighbors(query, count)

    def collect_voters(self, word: str, count: int) -> tuple[Query, Neighborhood]:
        prefix, misspelling, _ = self._split_word(word)
        query, neighborhood = self._ranker.collect_voters(misspelling, count)
        if prefix.endswith(("'", "’")):
            neighborhood.candidates = self._filter_by_elision(prefix, neighborhood.candidates)
        return query, neighborhood

    def format_word(self, entry: str, word: str) -> str:
        prefix, misspelling, suffix = self._split_word(word)
        return prefix + self._ranker.format_word(entry, misspelling) + suffix

    def _filter_by_elision(self, prefix: str, candidates: list[Candidate]) -> list[Candidate]:
        """Keep the user's words and the `candidates` that may follow `prefix`, or all if none may."""
        vocabulary = self.vocabulary
        may_follow = [
            vocabulary.language.accepts_word(prefix + self.get_label_spelling(candidate))
            for candidate in candidates
        ]
        if not any(may_follow):
            return candidates
        return [
            candidate
            for candidate, is_accepted in zip(candidates, may_follow, strict=True)
            if is_accepted or vocabulary.main_index.size <= candidate.label < vocabulary.size
        ]

    def _split_word(self, word: str) -> _WordParts:
        if word.isalpha():
            return _WordParts("", word, "")
        prefix, misspelling, suffix = self._split_hyphenated_word(word)
        elision = self.vocabulary.language.get_elision(misspelling)
        if not elision or self.vocabulary.contains_word(misspelling[len(elision) :]):
            return _WordParts(prefix, misspelling, suffix)  # any typo is in the elided word
        return _WordParts(prefix + elision, misspelling[len(elision) :], suffix)

    def _split_hyphenated_word(self, word: str) -> _WordParts:
        parts = word.split("-")
        if len(parts) > 1 and all(parts) and not self.vocabulary.get_word_count(word):
            unknown_indexes = [
                index for index, part in enumerate(parts) if not self.vocabulary.contains_word(part)
            ]
            if len(unknown_indexes) == 1 and len(parts[index := unknown_indexes[0]]) >= _MIN_PART_LENGTH:
                return _WordParts(
                    "-".join([*parts[:index], ""]), parts[index], "-".join(["", *parts[index + 1 :]])
                )
        return _WordParts("", word, "")
