"""The vote on a phrase. Its neighbors are the best paths through the lattice."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.kernels.network import FeatureVector, Network
from speller.ranking.candidate import NO_ENTRY, Candidate, Neighborhood, Query, VoteOptions
from speller.ranking.phrases.decoder import Decoder, Path
from speller.ranking.phrases.edge import Edge
from speller.ranking.phrases.lattice import LatticeBuilder
from speller.ranking.phrases.lexicon import Lexicon
from speller.ranking.phrases.phrase import Phrase
from speller.ranking.ranker import Ranker

PATH_COUNT: Final = 8
_SPACE_EDIT_DISTANCE: Final = 4.0  # in nats, like the word ranker's distances
_MAX_LOG_WEIGHT: Final = 600.0  # keeps the weight of a long phrase with many typos finite


@final
class PhraseRanker(Ranker):
    """A path's distance is the sum of its words' distances, and its weight is the rest of its score."""

    def __init__(
        self, lexicon: Lexicon, builder: LatticeBuilder, decoder: Decoder, no_match: Network
    ) -> None:
        super().__init__(lexicon.vocabulary, VoteOptions())
        self.builder = builder
        self.decoder = decoder
        self._no_match = no_match

    def collect_voters(self, word: str, count: i64) -> tuple[Query, Neighborhood]:
        query = Query(word)
        return query, self.find_neighbors(query, count)

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        phrase = Phrase(query.word, self.vocabulary.language)
        paths = self.decoder.find_best_paths(phrase, self.builder.build_edges(phrase), max(count, PATH_COUNT))
        if not paths:
            return Neighborhood([], 1.0)
        candidates: list[Candidate] = []
        labels: dict[str, int] = {}
        total_vote = 0.0
        for path in paths:
            candidate = _create_candidate(phrase, path.list_edges())
            candidate.label = labels.setdefault(candidate.word, len(labels))
            log_vote = path.score - paths[0].score
            candidate.weight = math.exp(min(log_vote + candidate.distance, _MAX_LOG_WEIGHT))
            candidate.distance = min(candidate.distance, _MAX_LOG_WEIGHT - log_vote)
            total_vote += math.exp(log_vote)
            candidates.append(candidate)
        features = self._no_match.create_features()
        add_no_match_features(features, paths)
        return Neighborhood(candidates, total_vote * math.exp(self._no_match.evaluate(features)))

    def format_word(self, entry: str, word: str) -> str:
        return entry


def add_no_match_features(features: FeatureVector, paths: list[Path]) -> None:
    """Add the features for the log odds that none of `paths`, best first, is the intended phrase."""
    edges = paths[0].list_edges()
    unknown_edges = [edge for edge in edges if not edge.info.is_known]
    features.add("bias", 1.0)
    features.add("log_word_count", math.log(float(min(len(edges), 8))))
    features.add("unknown_word_count", float(min(len(unknown_edges), 2)))
    features.add_flag("has_unlisted_word", any(edge.info.list_flags == 0 for edge in unknown_edges))
    features.add(
        "changed_word_count", float(min(len([edge for edge in edges if not edge.is_unchanged()]), 3))
    )
    features.add("max_distance", min(max([edge.distance for edge in edges]), 20.0) / 4)
    features.add("runner_up_odds", math.exp(paths[1].score - paths[0].score) if len(paths) > 1 else 0.0)


def format_path(phrase: Phrase, edges: list[Edge]) -> str:
    parts = [phrase.get_separator(edge.start) + edge.text for edge in edges]
    return "".join(parts) + phrase.get_separator(len(phrase.letters))


def _create_candidate(phrase: Phrase, edges: list[Edge]) -> Candidate:
    text = format_path(phrase, edges)
    candidate = Candidate(text, NO_ENTRY)
    candidate.word, candidate.edit_count = text, 0
    for edge in edges:
        space_edit_count = edge.removed_space_count + i64(edge.inserts_space)
        candidate.edit_count += edge.edit_count + space_edit_count
        candidate.distance += edge.distance + _SPACE_EDIT_DISTANCE * float(space_edit_count)
    return candidate
