"""Checks a text in several languages: each sentence goes to the pipeline of its own language only."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from speller.checking.checked_segment import CheckedSegment
from speller.checking.features.word_features import is_non_english
from speller.checking.identifiers import CheckedIdentifiers
from speller.checking.language_identifier import LanguageIdentifier
from speller.checking.pipeline import DocumentHistory, Pipeline
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.unknown_words import UnknownWordFinder
from speller.checking.word_statistics import WordStatistics
from speller.index.vocabulary import Vocabulary
from speller.results import Finding, Reason


class MultilingualPipeline:
    """`pipelines` has one pipeline for each of `vocabularies`."""

    def __init__(
        self, vocabularies: Sequence[Vocabulary], pipelines: Sequence[Pipeline], explain: bool
    ) -> None:
        self._vocabularies = vocabularies
        self._pipelines = pipelines
        self._explain = explain
        self._identifier = LanguageIdentifier(vocabularies)
        self._finders = [UnknownWordFinder(vocabulary) for vocabulary in vocabularies]
        # Identifiers are in one language, which is nearly always English.
        flags = [is_non_english(vocabulary) for vocabulary in vocabularies]
        self._code_language = 0 if all(flags) else flags.index(False)

    def check_stream(
        self, segments: Iterable[TokenizedSegment], project: WordStatistics, corrections_only: bool
    ) -> Iterator[CheckedSegment]:
        histories, last_language = [DocumentHistory() for _ in self._pipelines], 0
        for segment in segments:
            sentences = segment.language_ranges or self._identifier.identify_sentences(
                segment.masked.text, segment.is_whole, last_language
            )
            last_language = sentences[-1][2] if sentences else last_language
            results = []
            for language, pipeline in enumerate(self._pipelines):
                selection = self._select_language(segment, sentences, language)
                results.append(
                    pipeline.check_segment(selection, histories[language], project, corrections_only)
                )
            yield self._merge_results(results)

    def _select_language(
        self, segment: TokenizedSegment, sentences: list[tuple[int, int, int]], language: int
    ) -> TokenizedSegment:
        """Return `segment` with the sentences of all other languages masked."""
        masked = segment.masked.mask_ranges(
            [(start, end) for start, end, other in sentences if other != language]
        )
        return TokenizedSegment(
            segment.source,
            segment.start,
            segment.line,
            masked,
            segment.broken_offsets,
            self._finders[language].find_words(masked),
            segment.identifiers if language == self._code_language else CheckedIdentifiers(),
            segment.statistics,
            [],
            segment.file_format,
            segment.previous_text,
        )

    def _merge_results(self, results: Sequence[CheckedSegment]) -> CheckedSegment:
        """A word of another of the languages is never fixed, and is reported only if it would have been."""
        findings: list[Finding] = []
        suppressed = [*result.suppressed for result in results]
        for finding in (*result.findings for result in results):
            is_known = any(vocabulary.contains_word(finding.word) for vocabulary in self._vocabularies)
            if not is_known or finding.reason is Reason.ALIAS:
                findings.append(finding)
            elif finding.correction and finding.reason is not Reason.DIALECT:
                findings.append(finding._replace(correction=None, reason=Reason.FOREIGN))
            elif self._explain:
                suppressed.append(finding._replace(correction=None, reason=Reason.FOREIGN))
        findings.sort(key=attrgetter("start"))
        suppressed.sort(key=attrgetter("start"))
        is_foreign = any(result.is_foreign for result in results) and not findings
        return CheckedSegment(results[0].text, results[0].start, findings, suppressed, is_foreign)
