"""Builds the lattice of a phrase: every plausible word for each range of its letters."""

from typing import Final, final

from mypy_extensions import i64

from speller.kernels.casing import match_case
from speller.kernels.ngram_models import SENTENCE_END, SENTENCE_START
from speller.ranking.candidate import Candidate, Query
from speller.ranking.phrases.edge import Edge
from speller.ranking.phrases.lexicon import Lexicon, WordInfo
from speller.ranking.phrases.phrase import Phrase
from speller.ranking.ranker import Ranker
from speller.ranking.words.ranker import WordRanker

_REPLACEMENT_COUNT: Final = 5
_MAX_PIECE_LENGTH: Final = 24
_MAX_REMOVED_SPACES: Final = 2
# A known word gets replacements only below this PMI with its neighbors, and only those that gain this much.
_MAX_REPLACEABLE_PMI: Final = 3.0
_MIN_LOG_PROBABILITY_GAIN: Final = 3.0
_MIN_REPLACEABLE_LENGTH: Final = 3
_MIN_MISSPELLED_PIECE_LENGTH: Final = 4  # and that of the correct piece beside it


@final
class LatticeBuilder:
    """`ranker` supplies the replacements of single words."""

    def __init__(self, lexicon: Lexicon, ranker: Ranker) -> None:
        self._lexicon = lexicon
        self._ranker = ranker
        self._word_ranker = ranker if isinstance(ranker, WordRanker) else None

    def build_edges(self, phrase: Phrase) -> list[list[Edge]]:
        """Return the edges of `phrase`, grouped by their start position."""
        edges: list[list[Edge]] = [[] for _ in range(len(phrase.letters))]
        infos = [self._lexicon.get_info(word.lower()) for word in phrase.words]
        is_boundary = [False] * (len(phrase.letters) + 1)  # whether a word may start or end at each position
        is_boundary[-1] = True
        for index, info in enumerate(infos):
            start, end = phrase.starts[index], phrase.starts[index + 1]
            edges[start].extend(self._list_word_edges(phrase, infos, index))
            is_boundary[start] = True
            if not info.is_known and edges[start][0].source is None:
                is_boundary[start:end] = [True] * (end - start)
        is_reachable = [False] * len(is_boundary)
        for position in range(i64(len(edges))):
            if is_reachable[position] or position in phrase.separators:
                self._add_respaced_edges(phrase, position, is_boundary, edges[position])
                for edge in edges[position]:
                    is_reachable[edge.end] = True
        for index, info in enumerate(infos):
            if not info.is_known:
                self._add_misspelled_pieces(phrase, phrase.starts[index], phrase.starts[index + 1], edges)
        self._add_boundary_pmi(edges)
        return edges

    def _add_boundary_pmi(self, edges: list[list[Edge]]) -> None:
        lexicon = self._lexicon
        for position in range(i64(len(edges))):
            for edge in edges[position]:
                if position == 0:
                    edge.start_pmi = lexicon.compute_pmi(lexicon.get_info(SENTENCE_START), edge.info)[0]
                if edge.end == len(edges):
                    edge.end_pmi = lexicon.compute_pmi(edge.info, lexicon.get_info(SENTENCE_END))[0]

    def _list_word_edges(self, phrase: Phrase, infos: list[WordInfo], index: i64) -> list[Edge]:
        """Return the edges that keep or replace the word at `index`. An alias leaves no choice."""
        word, info = phrase.words[index], infos[index]
        start, end = phrase.starts[index], phrase.starts[index + 1]
        if info.is_known:
            candidates = self._find_real_word_candidates(phrase, infos, index)
        else:
            target = self._lexicon.vocabulary.lookup_exact(word)
            if target is not None:
                candidate = Candidate(target, -1)
                candidate.word, candidate.edit_count = target, 0
                return [self._create_replacement(phrase, start, end, candidate)]
            candidates = [item for item in self._ranker.rank(word, _REPLACEMENT_COUNT) if not item.is_split()]
        replacements = [self._create_replacement(phrase, start, end, candidate) for candidate in candidates]
        return [Edge(start, end, info, word), *[edge for edge in replacements if edge.info is not info]]

    def _find_real_word_candidates(
        self, phrase: Phrase, infos: list[WordInfo], index: i64
    ) -> list[Candidate]:
        """Return the entries one edit from a known word that fit its neighbors much better."""
        info = infos[index]
        previous = infos[index - 1] if phrase.has_context(phrase.starts[index]) else None
        following = infos[index + 1] if phrase.has_context(phrase.starts[index + 1]) else None
        pmi = self._sum_pmi(previous, info, following)
        if (
            pmi > _MAX_REPLACEABLE_PMI
            or len(info.word) < _MIN_REPLACEABLE_LENGTH
            or (previous is None and following is None)
        ):
            return []

        def has_gain(other: WordInfo) -> bool:
            gain = self._sum_pmi(previous, other, following) - pmi
            return gain > 0.0 and gain + other.log_frequency - info.log_frequency > _MIN_LOG_PROBABILITY_GAIN

        candidates = self._find_within_one_edit(info.word)
        return self._measure_candidates(
            info.word, [item for item in candidates if has_gain(self._lexicon.get_info(item.key))]
        )

    def _sum_pmi(self, previous: WordInfo | None, info: WordInfo, following: WordInfo | None) -> float:
        before, corpus_before = (
            self._lexicon.compute_pmi(previous, info) if previous is not None else (0.0, 0.0)
        )
        after, corpus_after = (
            self._lexicon.compute_pmi(info, following) if following is not None else (0.0, 0.0)
        )
        return before + corpus_before + after + corpus_after

    def _add_respaced_edges(
        self, phrase: Phrase, start: i64, is_boundary: list[bool], edges: list[Edge]
    ) -> None:
        """Add the words from position `start` that differ from the typed ones only in spaces."""
        removed_space_count: i64 = 0
        inserts_space = start not in phrase.separators
        for end in range(start + 1, min(start + _MAX_PIECE_LENGTH, i64(len(phrase.letters))) + 1):
            if not is_boundary[end]:
                continue
            separator = phrase.separators.get(end)
            is_piece = inserts_space or separator is None
            if is_piece or removed_space_count > 0:
                text = phrase.letters[start:end]
                info = self._lexicon.find_piece(text.lower())
                if info is not None:
                    edge = Edge(
                        start, end, info, match_case(info.word, text) if removed_space_count else text
                    )
                    edge.inserts_space, edge.is_piece = inserts_space, is_piece
                    edge.removed_space_count = removed_space_count
                    edges.append(edge)
            if separator is not None:
                if separator != " " or removed_space_count == _MAX_REMOVED_SPACES:
                    return
                removed_space_count += 1

    def _add_misspelled_pieces(self, phrase: Phrase, start: i64, end: i64, edges: list[list[Edge]]) -> None:
        """Add corrections of the rest of the word from `start` to `end`, beside its longest known affixes."""
        cuts = range(start + _MIN_MISSPELLED_PIECE_LENGTH, end - _MIN_MISSPELLED_PIECE_LENGTH + 1)
        for cut in reversed(cuts):
            if any(edge.end == cut and edge.info.is_known and edge.source is None for edge in edges[start]):
                edges[cut].extend(self._correct_piece(phrase, cut, end))
                break
        for cut in cuts:
            text = phrase.letters[cut:end]
            info = self._lexicon.find_piece(text.lower())
            if info is not None and info.is_known:
                edges[start].extend(self._correct_piece(phrase, start, cut))
                if not any(edge.end == end and edge.info is info for edge in edges[cut]):
                    suffix = Edge(cut, end, info, text)
                    suffix.inserts_space = suffix.is_piece = True
                    edges[cut].append(suffix)
                break

    def _correct_piece(self, phrase: Phrase, start: i64, end: i64) -> list[Edge]:
        word = phrase.letters[start:end].lower()
        if self._lexicon.get_info(word).is_known:
            return []
        candidates = self._measure_candidates(word, self._find_within_one_edit(word))
        edges = [self._create_replacement(phrase, start, end, candidate) for candidate in candidates]
        for edge in edges:
            edge.is_piece, edge.inserts_space = True, start not in phrase.separators
        return edges

    def _find_within_one_edit(self, word: str) -> list[Candidate]:
        if self._word_ranker is None:
            return []
        candidates = self._word_ranker.generator.find_within_one_edit(Query(word).key)
        return [
            item for item in candidates if item.edit_count == 1 and self._lexicon.get_info(item.key).is_known
        ]

    def _measure_candidates(self, word: str, candidates: list[Candidate]) -> list[Candidate]:
        """Return one of `candidates` for each key, with its distance from `word`."""
        by_key = {candidate.key: candidate for candidate in candidates}
        for key, candidate in by_key.items():
            assert self._word_ranker is not None
            candidate.distance = self._word_ranker.distance_model.compute_distance(word, key, 1)
            candidate.word = self._ranker.get_spelling(candidate)
        return list(by_key.values())

    def _create_replacement(self, phrase: Phrase, start: i64, end: i64, candidate: Candidate) -> Edge:
        word = phrase.letters[start:end]
        text = self._ranker.format_word(candidate.word, word)
        if phrase.is_lowercase and self._word_ranker is not None:  # Hunspell's capitals are spelling
            text = text.lower()
        edge = Edge(start, end, self._lexicon.get_info(text.lower()), text)
        edge.source = self._lexicon.get_info(word.lower())
        edge.distance, edge.edit_count = candidate.distance, candidate.edit_count
        return edge
