"""Viterbi search for the best paths through a lattice, with the bigram models as transition scores."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.network import Network
from speller.ranking.phrases.edge import Edge, add_edge_features
from speller.ranking.phrases.lexicon import Lexicon
from speller.ranking.phrases.phrase import Phrase

TRANSITION_FEATURES: Final = ("pmi", "positive_pmi", "corpus_pmi", "positive_corpus_pmi")
_BEAM_WIDTH: Final = 12.0  # in nats: a path that trails the best one to the same position by more is dropped


@final
class Path:
    """A sequence of edges from position 0, as a linked list from its last edge."""

    def __init__(self, score: float, edge: Edge, previous: Path | None) -> None:
        self.score = score
        self.edge = edge
        self.previous = previous

    def list_edges(self) -> list[Edge]:
        edges: list[Edge] = []
        path: Path | None = self
        while path is not None:
            edges.append(path.edge)
            path = path.previous
        edges.reverse()
        return edges


@final
class Decoder:
    """`network` scores an edge. `transition_weights` has an element for each of TRANSITION_FEATURES."""

    def __init__(self, lexicon: Lexicon, network: Network, transition_weights: list[float]) -> None:
        self._lexicon = lexicon
        self._network = network
        self._transition_weights = vec[float](transition_weights)

    def find_best_paths(self, phrase: Phrase, edges: list[list[Edge]], count: i64) -> list[Path]:
        """Return up to `count` paths through `edges`, best first, in time linear in their length."""
        # By position: for each edge that ends there, the best paths that end with it.
        arrivals: list[list[list[Path]]] = [[] for _ in range(len(edges) + 1)]
        for position in range(i64(len(edges))):
            if position > 0 and not arrivals[position]:
                continue
            groups = _prune_groups(arrivals[position])
            for edge in edges[position]:
                if edge.end < len(edges) and not edges[edge.end]:
                    continue
                features = self._network.create_features()
                add_edge_features(features, edge)
                edge.score = self._network.evaluate(features)
                paths = [Path(edge.score, edge, None)] if position == 0 else []
                for group in groups:
                    gain = edge.score + self._score_transition(phrase, group[0].edge, edge)
                    for path in group:
                        if not _insert_path(paths, Path(path.score + gain, edge, path), count):
                            break
                arrivals[edge.end].append(paths)
        best_paths: list[Path] = []
        for group in arrivals[-1]:
            for path in group:
                _insert_path(best_paths, path, count)
        return [path for path in best_paths if path.score >= best_paths[0].score - _BEAM_WIDTH]

    def compute_transition_features(
        self, phrase: Phrase, first: Edge, second: Edge
    ) -> tuple[float, float, float, float]:
        if not phrase.has_context(second.start):
            return 0.0, 0.0, 0.0, 0.0
        pmi, corpus_pmi = self._lexicon.compute_pmi(first.info, second.info)
        return pmi, max(pmi, 0.0), corpus_pmi, max(corpus_pmi, 0.0)

    def _score_transition(self, phrase: Phrase, first: Edge, second: Edge) -> float:
        values, weights = self.compute_transition_features(phrase, first, second), self._transition_weights
        return (
            values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2] + values[3] * weights[3]
        )


def _prune_groups(groups: list[list[Path]]) -> list[list[Path]]:
    if len(groups) < 2:
        return groups
    threshold = max([group[0].score for group in groups]) - _BEAM_WIDTH
    return [group for group in groups if group[0].score >= threshold]


def _insert_path(paths: list[Path], path: Path, count: i64) -> bool:
    """Insert `path` into the descending `paths`, and return whether it is among the best `count`."""
    index: i64 = len(paths)
    while index > 0 and paths[index - 1].score < path.score:
        index -= 1
    if index >= count or (index > 0 and path.score < paths[0].score - _BEAM_WIDTH):
        return False
    paths.insert(index, path)
    if len(paths) > count:
        paths.pop()
    return True
