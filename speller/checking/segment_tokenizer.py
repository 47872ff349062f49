"""The first half of the pipeline: parse the markup, mask it, and find the unknown words and identifiers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, final

from speller.checking.declared_languages import resolve_languages
from speller.checking.hyphenation import rejoin_broken_words
from speller.checking.identifiers import CheckedIdentifiers, IdentifierFinder
from speller.checking.ignored_ranges import IgnoredRangeFinder
from speller.checking.masking import mask_text
from speller.checking.segmenter import Segment, join_chunks, split_file, split_stream
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.unknown_words import UnknownWordFinder, UnknownWords
from speller.checking.word_statistics import WordStatistics
from speller.formats.lines import count_line_breaks
from speller.formats.registry import get_format
from speller.formats.span import Span, SpanExtractor, SpanKind
from speller.index.vocabulary import Vocabulary

_OVERLAP_CHARS: Final = 120  # of the previous segment, for a word that continues across the boundary


@final
class SegmentTokenizer:
    def __init__(self, vocabulary: Vocabulary, ignore_patterns: Sequence[re.Pattern[str]] = ()) -> None:
        self._vocabulary = vocabulary
        self._language = vocabulary.language
        self._ignore_patterns = ignore_patterns
        self._word_finder = UnknownWordFinder(vocabulary)
        self._identifier_finder = IdentifierFinder(vocabulary, self._word_finder)

    def tokenize_text(self, text: str, syntax: str) -> TokenizedSegment:
        """Tokenize a whole document as one segment."""
        return next(self._tokenize_segments(join_chunks([text]), syntax, True))

    def tokenize_name(self, name: str) -> TokenizedSegment:
        """Tokenize `name` as a whole program."""
        masked, statistics = mask_text(name, [Span(0, len(name), SpanKind.PROGRAM)], []), WordStatistics()
        identifiers = self._identifier_finder.find_identifiers(name, masked, statistics)
        segment = Segment(name, is_whole=True)
        return TokenizedSegment(
            segment, 0, 1, masked, set(), UnknownWords(), identifiers, statistics, [], get_format("text"), ""
        )

    def tokenize_chunks(
        self, chunks: Iterable[str], syntax: str, is_whole: bool, with_statistics: bool = True
    ) -> Iterator[TokenizedSegment]:
        """Yield the segments of a document. `is_whole` means that all `chunks` can be read without waiting.

        Unless `with_statistics`, the segments have only their unknown words, and cannot be checked.
        """
        if not get_format(syntax).supports_streaming:
            segments = join_chunks(chunks)
        else:
            segments = split_file(chunks) if is_whole else split_stream(chunks)
        return self._tokenize_segments(segments, syntax, with_statistics)

    def _tokenize_segments(
        self, segments: Iterator[Segment], syntax: str, with_statistics: bool
    ) -> Iterator[TokenizedSegment]:
        file_format = get_format(syntax)
        range_finder = IgnoredRangeFinder(self._ignore_patterns, self._word_finder.is_known)
        extract_spans: SpanExtractor | None = None
        start, line, overlap, previous_text = 0, 1, "", ""
        for segment in segments:
            text = segment.text
            if extract_spans is None:
                extract_spans = file_format.create_extractor(whole=segment.is_whole)
            ignored_ranges = range_finder.find_ranges(text, segment.is_whole)
            language_ranges: list[tuple[int, int, int]] = []
            if file_format.declares_languages:
                declared_ranges = file_format.find_language_ranges(text)
                language_ranges, unsupported_ranges = resolve_languages(declared_ranges, self._vocabulary)
                ignored_ranges += unsupported_ranges
            needs_spans = with_statistics or file_format.has_markup
            spans = extract_spans(text) if needs_spans else [Span(0, len(text), SpanKind.PROSE)]
            masked = mask_text(file_format.decode_text(text), spans, ignored_ranges)
            rejoined, broken_offsets = rejoin_broken_words(masked, overlap, self._word_finder)
            unknown = self._word_finder.find_words(rejoined)
            statistics, identifiers = WordStatistics(), CheckedIdentifiers()
            if with_statistics:
                self._add_words(statistics, unknown)
                identifiers = self._identifier_finder.find_identifiers(text, masked, statistics)
            yield TokenizedSegment(
                segment,
                start,
                line,
                rejoined,
                broken_offsets,
                unknown,
                identifiers,
                statistics,
                language_ranges,
                file_format,
                previous_text,
            )
            if not segment.is_whole:
                start += len(text)
                line += count_line_breaks(text, 0, len(text)) if with_statistics else 0
                overlap = (overlap + masked.text[-_OVERLAP_CHARS:])[-_OVERLAP_CHARS:]
                previous_text = (previous_text + text[-_OVERLAP_CHARS:])[-_OVERLAP_CHARS:]

    def _add_words(self, statistics: WordStatistics, unknown: UnknownWords) -> None:
        statistics.token_count = unknown.token_count
        for word, count in unknown.counts.items():
            is_lowercase = word.islower()
            stem = self._language.split_possessive(word)[0] if "'" in word or "’" in word else word
            statistics.add_word(stem if is_lowercase else stem.lower(), count, not is_lowercase)
