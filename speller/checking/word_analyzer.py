"""Runs the lexical stage, the vote and the candidate stage on each distinct unknown word of a segment."""

from typing import Final, final

from mypy_extensions import i64

from speller.checking.action import Action
from speller.checking.candidates import CandidateCache, CandidateList
from speller.checking.error_detector import ErrorDetector
from speller.checking.features.error_rate_features import ErrorCounts, compute_error_proneness
from speller.checking.features.usage_features import UsageFeatures
from speller.checking.features.word_features import WordFeatures
from speller.checking.mixed_scripts import expand_ligatures
from speller.checking.occurrence import UnknownWord
from speller.checking.project_vocabulary import ProjectVocabulary
from speller.checking.software_vocabulary import SoftwareVocabulary
from speller.checking.thresholds import (
    MAX_FIX_LOG_ODDS,
    MAX_SUSPECT_LOG_ODDS,
    MAX_TECHNICAL_VOTE_LOG_ODDS,
    MAX_TYPO_LOG_ODDS,
    MAX_VOTE_LOG_ODDS,
)
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.unknown_words import MAX_CACHE_ENTRIES
from speller.checking.word_statistics import MIN_TERM_LENGTH, WordStatistics
from speller.kernels.normalization import fold_key
from speller.languages.language import DictionaryKind
from speller.ranking.ranker import Ranker
from speller.ranking.words.ranker import WordRanker

# The terms of a longer stream are not candidates: they keep changing, and each change needs a new index.
_MAX_STREAM_TOKENS_FOR_TERMS: Final = 100_000
_MIN_CAREFUL_TOKEN_COUNT: Final = 50_000  # fewer do not predict the error rate of the next segment


@final
class SegmentAnalysis:
    """A segment, the statistics that it is checked with, and its distinct unknown words by their text."""

    def __init__(
        self,
        segment: TokenizedSegment,
        document: WordStatistics,
        project: WordStatistics,
        earlier_counts: ErrorCounts,
    ) -> None:
        self.segment = segment
        self.document = document
        self.project = project
        self.words: dict[str, UnknownWord] = {}
        self.segment_error_counts = ErrorCounts()
        self.error_counts = earlier_counts  # of the document, as far as its statistics reach
        earlier_token_count = document.token_count - segment.unknown.token_count
        self.follows_careful_text = (
            segment.updates_statistics
            and earlier_token_count >= _MIN_CAREFUL_TOKEN_COUNT
            and compute_error_proneness(earlier_counts.typo_count, earlier_token_count) == 0.0
        )

    def is_technical(self) -> bool:
        return self.document.is_technical() or self.project.is_technical()


@final
class WordAnalyzer:
    def __init__(self, ranker: Ranker, detector: ErrorDetector) -> None:
        self._ranker = ranker
        self._vocabulary = ranker.vocabulary
        self._detector = detector
        self._word_features: dict[str, WordFeatures] = {}
        self._candidate_cache = CandidateCache(ranker, ranker.vocabulary)
        self._no_candidates = CandidateList("", [], ranker, ranker.vocabulary)
        self._project_vocabulary = ProjectVocabulary({}, self._candidate_cache)
        self._software_vocabulary: SoftwareVocabulary | None = None

    def add_word(self, analysis: SegmentAnalysis, text: str, count: i64, min_action: Action) -> None:
        """Score `text` and add it to `analysis`. It gets candidates only if it may reach `min_action`."""
        word = self.create_word(analysis, text, count)
        word.log_odds = self._detector.score_lexical(word)
        word.prefers_technical = analysis.is_technical() and self._vocabulary.language.is_english
        max_log_odds = MAX_TECHNICAL_VOTE_LOG_ODDS if word.prefers_technical else MAX_VOTE_LOG_ODDS
        word.is_pruned = word.log_odds > max_log_odds and not word.lexical.is_exact_match
        word.is_fixable = False
        if not word.is_pruned or min_action is Action.SUPPRESS:
            term_cache = self._find_term_cache(analysis, text) or self._find_software_cache(analysis, word)
            word.is_near_term = term_cache is not None
            word.is_fixable = self._may_be_clear_typo(analysis, word)
            if count == 0 and not word.is_fixable:  # only a clear typo is reported in an identifier
                word.is_pruned = True
            elif word.is_fixable or min_action is not Action.FIX:
                self._add_candidates(analysis, word, term_cache or self._candidate_cache)
        word.is_typo, word.is_foreign = _is_typo(word), _is_possibly_foreign(word)
        analysis.words[text] = word
        counts = analysis.segment_error_counts
        if word.is_typo:
            counts.typo_count += word.get_distinct_count()
        else:
            counts.other_count += word.get_distinct_count()
        if word.is_foreign:
            counts.foreign_count += float(count)

    def create_word(self, analysis: SegmentAnalysis, text: str, count: i64) -> UnknownWord:
        """Return `text` with its lexical and usage features, and no candidates."""
        lexical = self._word_features.get(text)
        if lexical is None:
            if len(self._word_features) == MAX_CACHE_ENTRIES:
                self._word_features.clear()
            spelling = text if text.isascii() else expand_ligatures(text)
            lexical = self._word_features[text] = WordFeatures(spelling, self._vocabulary)
        # The statistics of a stream may not include this occurrence yet.
        document = UsageFeatures(analysis.document, lexical.key, lexical.variant_key, min_count=1)
        project = UsageFeatures(analysis.project, lexical.key, lexical.variant_key)
        return UnknownWord(text, count, lexical, document, project, self._no_candidates)

    def _add_candidates(self, analysis: SegmentAnalysis, word: UnknownWord, cache: CandidateCache) -> None:
        word.candidates = cache.get_candidates(word.text)
        if not word.is_pruned:
            word.log_odds = self._detector.score_candidate(word)
        word.is_fixable = word.is_fixable and word.log_odds <= MAX_FIX_LOG_ODDS

    def _may_be_clear_typo(self, analysis: SegmentAnalysis, word: UnknownWord) -> bool:
        """Return whether the vote on `word` is likely enough to show a clear typo to be worth its cost."""
        ranker = self._ranker
        if word.log_odds <= MAX_SUSPECT_LOG_ODDS or word.is_near_term or word.lexical.is_exact_match:
            return True
        if word.count > 0 and word.prefers_technical:  # the lexical stage knows technical jargon
            return False
        if word.count > 0 and not analysis.follows_careful_text:  # but not how error-prone a text is
            return True
        key = fold_key(word.lexical.key)
        return not isinstance(ranker, WordRanker) or len(ranker.generator.find_within_one_edit(key)) > 0

    def _find_term_cache(self, analysis: SegmentAnalysis, text: str) -> CandidateCache | None:
        if len(text) < MIN_TERM_LENGTH - 1 or not self._ranker.is_trained:
            return None
        project_vocabulary = self._get_project_vocabulary(analysis)
        return None if project_vocabulary is None else project_vocabulary.find_cache(text.lower())

    def _find_software_cache(self, analysis: SegmentAnalysis, word: UnknownWord) -> CandidateCache | None:
        is_english = self._vocabulary.language.kind is DictionaryKind.ENGLISH and self._ranker.is_trained
        if not (is_english and (word.count == 0 or analysis.is_technical())):
            return None
        if self._software_vocabulary is None:
            self._software_vocabulary = SoftwareVocabulary(self._candidate_cache)
        return self._software_vocabulary.find_cache(word.lexical.key)

    def _get_project_vocabulary(self, analysis: SegmentAnalysis) -> ProjectVocabulary | None:
        """Return the terms of the project, or else of the document. Unchanged terms keep their index."""
        statistics = analysis.project
        if statistics.token_count == 0:
            statistics = analysis.document
            if not analysis.segment.is_whole and statistics.token_count >= _MAX_STREAM_TOKENS_FOR_TERMS:
                return None
        terms = statistics.get_frequent_terms()
        if not terms:
            return None
        if terms is not self._project_vocabulary.terms and terms != self._project_vocabulary.terms:
            self._project_vocabulary = ProjectVocabulary(terms, self._candidate_cache)
        self._project_vocabulary.terms = terms  # so that the next comparison is by identity
        return self._project_vocabulary


def _is_probable_error(word: UnknownWord) -> bool:
    return word.is_fixable and word.log_odds < MAX_TYPO_LOG_ODDS


def _is_typo(word: UnknownWord) -> bool:
    lexical = word.lexical
    is_listed = (
        lexical.is_foreign or lexical.is_rare or lexical.is_obscure or lexical.is_jargon or lexical.is_term
    )
    return _is_probable_error(word) and word.count > 0 and not is_listed


def _is_possibly_foreign(word: UnknownWord) -> bool:
    lexical = word.lexical
    if lexical.is_foreign and not lexical.may_lack_apostrophe:
        return True
    is_listed = (
        lexical.is_english_word
        or lexical.is_rare
        or lexical.is_current
        or lexical.is_jargon
        or lexical.is_term
    )
    is_name = lexical.is_capitalized or lexical.is_uppercase or word.is_identifier()
    return not (_is_probable_error(word) or lexical.is_exact_match or is_listed or is_name)
