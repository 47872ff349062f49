"""Finds the known words of a segment that may be real-word errors, and computes their features."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from speller.checking.features.context_features import ContextFeatures
from speller.checking.features.error_rate_features import compute_error_proneness
from speller.checking.features.scaling import clamp
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_analyzer import SegmentAnalysis
from speller.checking.word_statistics import compute_size_level
from speller.formats.span import SpanKind
from speller.kernels.network import FeatureVector
from speller.neural.confusion_sets import Confusion, ConfusionSets, Term

# A whole token, and so never part of an address, an identifier or a hyphenated word.
_WORD = re.compile(r"(?<!\S)[(\"“‘]{0,3}+([A-Za-z][a-z]{0,30}+(?:['’][a-z]{1,2}+)?+)[.,;:!?)\"”]{0,4}+(?!\S)")
_MIN_LOG_ERROR_RATE, _MAX_LOG_ERROR_RATE = -8.0, -3.0  # of typos per word
_MAX_PROJECT_SIZE_LEVEL = 4


@dataclass(slots=True)
class KnownWord:
    """An occurrence of a known word, or of two adjacent ones, and the words that it may be a typo for."""

    offset: int
    text: str
    context: ContextFeatures
    log_error_rate: float  # the prior log odds that it is an error
    confusions: list[Confusion]


class KnownWordFinder:
    """The known words of the segment of `analysis`."""

    def __init__(self, analysis: SegmentAnalysis, confusion_sets: ConfusionSets) -> None:
        self._segment = segment = analysis.segment
        self._confusion_sets = confusion_sets
        self._language = confusion_sets.vocabulary.language
        self._bigram_model = self._language.bigram_model
        # In a stream, a line's result must not depend on the lines that arrived with it.
        matches = _WORD.finditer(segment.masked.text if segment.is_whole else "")
        self._word_counts = Counter(normalize_word(match[1]) for match in matches)
        self._word_total = self._word_counts.total()
        self._log_error_rate = _estimate_log_error_rate(analysis)
        self.error_proneness = compute_error_proneness(
            analysis.error_counts.typo_count, analysis.document.token_count
        )

    def find_words(self) -> Iterator[KnownWord]:
        """Yield the words that have a confusion set, except for probable names."""
        segment = self._segment
        for offset, text in find_checkable_words(segment, self._confusion_sets):
            if confusions := self._confusion_sets.find_confusions(normalize_word(text)):
                context = ContextFeatures(segment.text, segment.masked.text, offset, text, self._language)
                if text[0].islower() or context.starts_sentence or context.starts_line:
                    # Comments are full of technical terms, so they count as carefully written.
                    is_prose = segment.masked.get_kind(offset) is SpanKind.PROSE
                    log_error_rate = self._log_error_rate if is_prose else _MIN_LOG_ERROR_RATE
                    yield KnownWord(offset, text, context, log_error_rate, confusions)

    def add_word_features(self, features: FeatureVector, word: KnownWord) -> None:
        """Add the features that all the confusions of `word` share."""
        context = word.context
        features.add("bias", 1.0)
        features.add("error_proneness", self.error_proneness)
        features.add_flag("is_capitalized", word.text[0].isupper())
        features.add_flag("starts_line", context.starts_line)
        features.add_flag("starts_sentence", context.starts_sentence)
        features.add_flag("ends_line", context.ends_line)
        features.add_flag("capital_before", context.capital_before)
        features.add_flag("capital_after", context.capital_after)
        features.add_flag("unknown_word_before", context.unknown_word_before)
        features.add_flag("unknown_word_after", context.unknown_word_after)
        features.add_flag("code_before", context.code_before)
        features.add_flag("code_after", context.code_after)
        features.add_flag("comma_before", context.comma_before)
        features.add_flag("comma_after", context.comma_after)
        features.prefix = "written_"
        self._add_term_features(features, word.confusions[0].written, context, 1)

    def add_intended_features(self, features: FeatureVector, word: KnownWord, confusion: Confusion) -> None:
        """Add how well the intended word of `confusion` fits the context of `word`."""
        features.prefix = "intended_"
        self._add_term_features(features, confusion.intended, word.context, 0)

    def _add_term_features(
        self, features: FeatureVector, term: Term, context: ContextFeatures, own_count: int
    ) -> None:
        """`own_count` is the number of the document's occurrences of `term` that are no evidence for it."""
        compute_pmi = self._bigram_model.compute_pmi
        other_count = max(self._word_counts.get(term.text, 0) - own_count, 0)
        expected_count = self._word_total * math.exp(term.log_frequency)
        features.add_flag("has_no_bigrams", term.first_id < 0)
        features.add(
            "previous_pmi", compute_pmi(context.previous_id, term.first_id) / 2 * (term.first_id >= 0)
        )
        features.add("next_pmi", compute_pmi(term.last_id, context.next_id) / 2 * (context.next_id >= 0))
        features.add("topicality", max(math.log((other_count + 1) / (expected_count + 1)), 0.0) / 2)
        features.prefix = ""


def normalize_word(word: str) -> str:
    return word.lower().replace("’", "'")


def find_checkable_words(
    segment: TokenizedSegment, confusion_sets: ConfusionSets
) -> Iterator[tuple[int, str]]:
    """Yield the offset and text of each checkable word, and of each pair that may be one word."""
    previous_end, previous_word = -2, ""
    for match in _WORD.finditer(segment.masked.text):
        offset, word = match.start(1), match[1]
        is_checkable = confusion_sets.is_checkable(normalize_word(word), word[0].isupper())
        if not is_checkable or offset in segment.broken_offsets:
            continue
        is_adjacent = offset == previous_end + 1 and segment.text[previous_end] == " "
        if is_adjacent and word.islower() and confusion_sets.may_join(previous_word.lower(), word):
            yield previous_end - len(previous_word), f"{previous_word} {word}"
        yield offset, word
        previous_end, previous_word = match.end(1), word


def _estimate_log_error_rate(analysis: SegmentAnalysis) -> float:
    """Estimate the rate from the unknown words. A short document in a large project is taken as careful."""
    # Cached findings outlive any change in a project's size that keeps its level.
    size_level = min(int(compute_size_level(analysis.project.token_count)), _MAX_PROJECT_SIZE_LEVEL)
    token_count = max(int(analysis.document.token_count), 128 * (2**size_level - 1))
    log_rate = math.log((analysis.error_counts.typo_count + 1) / (token_count + 100))
    return clamp(log_rate, _MIN_LOG_ERROR_RATE, _MAX_LOG_ERROR_RATE)
