"""The output of the first half of the pipeline, which needs no vote."""

from typing import final

from speller.checking.features.nearby_text import WordStartIndex
from speller.checking.identifiers import CheckedIdentifiers
from speller.checking.masking import MaskedText
from speller.checking.segmenter import Segment
from speller.checking.surroundings.addresses import collect_host_words
from speller.checking.unknown_words import UnknownWords
from speller.checking.word_statistics import WordStatistics
from speller.formats.file_format import FileFormat


@final
class TokenizedSegment:
    """A whole document, or a segment of a long file or a stream, with its unknown words."""

    def __init__(
        self,
        source: Segment,
        start: int,
        line: int,
        masked: MaskedText,
        broken_offsets: set[int],
        unknown: UnknownWords,
        identifiers: CheckedIdentifiers,
        statistics: WordStatistics,
        language_ranges: list[tuple[int, int, int]],
        file_format: FileFormat,
        previous_text: str,
    ) -> None:
        self.source = source
        self.text = source.text
        self.is_whole = source.is_whole
        self.updates_statistics = source.updates_statistics
        self.start = start  # offset in the document
        self.line = line
        self.masked = masked
        self.broken_offsets = broken_offsets  # of second halves of words that are hyphenated at a line break
        self.unknown = unknown
        self.word_counts = unknown.counts
        self.identifiers = identifiers
        self.statistics = statistics
        self.language_ranges = language_ranges  # start, end and vocabulary index, if the format declares them
        self.file_format = file_format
        self.previous_text = previous_text  # the end of the text before it
        self._host_words: frozenset[str] | None = None
        self._word_start_index: WordStartIndex | None = None

    def get_word_start_index(self) -> WordStartIndex:
        """Return the index of the text. A stream's is empty, since its findings depend on one line only."""
        if self._word_start_index is None:
            self._word_start_index = WordStartIndex(self.text if self.is_whole else "")
        return self._word_start_index

    def get_host_words(self) -> frozenset[str]:
        """Return the lowercase words of the host names in the document's URLs. A stream has none."""
        if self._host_words is None:
            self._host_words = collect_host_words(self.text if self.is_whole else "")
        return self._host_words
