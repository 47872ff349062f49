"""The typed records that the error detector, the policy and the guards read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from speller.checking.candidates import CandidateList
from speller.checking.features.context_features import ContextFeatures
from speller.checking.features.error_rate_features import ErrorRateFeatures
from speller.checking.features.identifier_features import NO_IDENTIFIER
from speller.checking.features.line_features import LineFeatures
from speller.checking.features.nearby_text import NearbyText
from speller.checking.features.usage_features import UsageFeatures
from speller.checking.features.word_features import WordFeatures
from speller.checking.masking import is_code
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.lines import get_line_bounds
from speller.formats.span import SpanKind
from speller.kernels.voting import tally_votes
from speller.ranking.candidate import Candidate

_LINE_WINDOW_CHARS: Final = 120
_FRACTION_SCALE: Final = 1 << 28  # sums of such fractions are exact, however a stream is split into segments


@final
@mypyc_attr(acyclic=True)
class UnknownWord:
    """A distinct unknown word of a segment, with all the evidence that does not depend on its position."""

    def __init__(
        self,
        text: str,
        count: i64,
        lexical: WordFeatures,
        document: UsageFeatures,
        project: UsageFeatures,
        candidates: CandidateList,
    ) -> None:
        self.text = text
        self.count = count  # occurrences in the segment's prose; 0 for a subtoken of an identifier
        self.lexical = lexical
        self.document = document
        self.project = project
        self.candidates = candidates  # empty until the vote
        self.prefers_technical = False  # whether candidates that are frequent in software get larger votes
        self.is_near_term = False
        self.log_odds = 0.0  # of being correct as written, from the last stage that scored it
        self.is_pruned = False  # whether the lexical stage accepted it
        self.is_fixable = True  # whether the stages so far allow a fix
        self.is_typo = False  # whether it counts toward the document's error rate
        self.is_foreign = False  # whether it may be a word of another language
        self.is_known = False  # only a reranker checks known words

    @property
    def probabilities(self) -> vec[float]:
        """The probabilities of the candidates, before the context is read."""
        candidates = self.candidates
        return (
            candidates.get_technical_probabilities() if self.prefers_technical else candidates.probabilities
        )

    def is_identifier(self) -> bool:
        """Return whether the document or the project uses the word as an identifier."""
        return self.document.identifier_level > 0 or self.project.identifier_level > 0

    def get_distinct_count(self) -> float:
        """Return the segment's fraction of the word's occurrences in the document, which sum to 1."""
        share = _FRACTION_SCALE // self.document.occurrence_count
        return float(self.count * share) / _FRACTION_SCALE


@final
@mypyc_attr(acyclic=True)
class OccurrenceVote:
    """The probabilities of the candidates, of "no match" and of "correct as written". They sum to 1."""

    def __init__(self, votes: list[float], no_match_vote: float, correct_vote: float) -> None:
        labels = vec[i64](range(len(votes)))
        tally = tally_votes(labels, vec[float](votes), no_match_vote + correct_vote)
        self._order = tally.rows
        self.probabilities = [vote / tally.total for vote in votes]  # by candidate index
        self.no_match = no_match_vote / tally.total
        self.correct = correct_vote / tally.total
        self.best_index: i64 = tally.rows[0] if votes else i64(-1)
        self.best = tally.probabilities[0] if votes else 0.0
        self.runner_up = tally.probabilities[1] if len(votes) > 1 else 0.0

    def get_order(self) -> list[int]:
        """Return the indexes of the candidates, most probable first."""
        return list(self._order)


@final
@mypyc_attr(acyclic=True)
class BigramFeatures:
    """The candidates' votes after reweighting by the adjacent words, and how well the best candidate fits."""

    def __init__(self, votes: list[float], no_match_vote: float) -> None:
        self.votes = votes
        self.no_match_vote = no_match_vote
        self.total_vote = no_match_vote
        self.best_vote = 0.0
        self.best_previous_pmi = 0.0
        self.best_next_pmi = 0.0
        self.best_recurrence = 0.0

    def get_best_pmi(self) -> float:
        """Return a positive number if the adjacent words make the best candidate more probable."""
        return self.best_previous_pmi + self.best_next_pmi


@final
@mypyc_attr(acyclic=True)
class Occurrence:
    """One occurrence of a word, at `offset` in its segment."""

    def __init__(
        self,
        word: UnknownWord,
        segment: TokenizedSegment,
        offset: i64,
        text: str,
        span_kind: SpanKind,
        is_broken: bool,
        context: ContextFeatures,
        line: LineFeatures,
        error_rate: ErrorRateFeatures,
        bigrams: BigramFeatures,
        nearby: NearbyText,
    ) -> None:
        self.word = word
        self.segment = segment
        self.offset = offset
        self.text = text  # a subtoken keeps its case here
        self.span_kind = span_kind
        self.is_in_code = is_code(span_kind)
        self.is_broken = is_broken  # whether it is the second half of a word hyphenated at a line break
        self.context = context
        self.line = line
        self.error_rate = error_rate
        self.bigrams = bigrams
        self.nearby = nearby
        self.identifier = NO_IDENTIFIER
        self.vote = _CERTAINLY_CORRECT  # replaced when the context stage has scored it
        self.is_reranked = False  # whether a reranker's language model has read it
        self.is_alias = False
        self.is_dialect_variant = False
        # The policy compares the vote with its thresholds, and sets these for the guards.
        self.is_likely_correct = False
        self.is_confident = False
        self.is_certain_typo = False  # whether it is a typo even if it looks like a real word

    def get_best_candidate(self) -> Candidate | None:
        """Return the winner of the vote in context."""
        items = self.word.candidates.items
        return items[self.vote.best_index] if items and self.vote.best_index >= 0 else None

    def split_line(self, text: str) -> tuple[str, str]:
        """Return the parts of its line before and after it. `text` is the segment's text, masked or not."""
        start, end = get_line_bounds(text, self.offset, _LINE_WINDOW_CHARS)
        return text[start : self.offset], text[self.offset + len(self.text) : end]


_CERTAINLY_CORRECT: Final = OccurrenceVote([], 0.0, 1.0)
