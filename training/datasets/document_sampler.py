"""Derives training documents of many lengths and error rates from correct text."""

import math
from collections.abc import Iterable, Iterator, Set
from random import Random
from typing import NamedTuple

from speller.checking.segment_tokenizer import SegmentTokenizer
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.span import SpanKind
from speller.index.vocabulary import Vocabulary
from training.datasets.documents import Document
from training.datasets.error_injector import ErrorInjector

# Typos per word, for an author who makes any.
MIN_ERROR_RATE = 3e-4
MAX_ERROR_RATE = 0.12
ERROR_FREE_PROBABILITY = 0.5
MAX_TYPOS_PER_DOCUMENT = 150

CHARS_PER_WORD = 6
MIN_EXCERPT_WORDS = 30
MIN_SENTENCE_WORDS = 4
LINE_WORD_COUNTS = (2, 3, 5, 8, 30, 30, 30)
LINE_TYPO_COUNTS = (1, 1, 1, 2, 3)
CAPITALIZED_LINE_PROBABILITY = 0.3
SNIPPET_LINE_COUNTS = (1, 2, 4, 10, 30)


class DocumentGroup(NamedTuple):
    """Documents that the error detector's trainer treats alike."""

    documents: list[Document]
    weight: float = 1  # of each distinct unknown word in each document
    is_project: bool = False  # whether the documents share their word statistics
    hides_auxiliary_lists: bool = False  # whether listed words stand in for correct words that no list has
    has_unlabeled_typos: bool = False
    is_stream: bool = False  # whether the detector sees no text beyond a word's line, as in a pipe


class DocumentSampler:
    """Cuts documents into excerpts and lines, and adds typos to them with `injector`."""

    def __init__(self, vocabulary: Vocabulary, injector: ErrorInjector, random: Random) -> None:
        self._vocabulary = vocabulary
        self._tokenizer = SegmentTokenizer(vocabulary)
        self._injector = injector
        self._random = random

    def tokenize_document(self, document: Document) -> TokenizedSegment:
        return self._tokenizer.tokenize_text(document.text, document.syntax)

    def has_unknown_word(self, document: Document) -> bool:
        return bool(self.tokenize_document(document).word_counts)

    def inject_at_rate(
        self, document: Document, error_rate: float, terms: Set[str] = frozenset()
    ) -> Document:
        """Return `document` with an expected `error_rate` typos per word, in known words and in `terms`."""
        segment = self.tokenize_document(document)
        count = int(error_rate * float(segment.statistics.token_count) + self._random.random())
        return self._injector.inject_typos(
            document, segment.masked.text, min(count, MAX_TYPOS_PER_DOCUMENT), terms
        )

    def inject_at_random_rate(self, document: Document) -> Document:
        """Return `document` unchanged, or with at least one typo, at a log-uniform error rate."""
        if self._random.random() < ERROR_FREE_PROBABILITY:
            return document
        segment = self.tokenize_document(document)
        count = math.ceil(
            self._sample_log_uniform(MIN_ERROR_RATE, MAX_ERROR_RATE) * float(segment.statistics.token_count)
        )
        return self._injector.inject_typos(
            document, segment.masked.text, min(count, MAX_TYPOS_PER_DOCUMENT), frozenset()
        )

    def inject_into_line(self, line: Document) -> Document:
        """Return the plain text `line` with a few typos."""
        return self._injector.inject_typos(
            line, line.text, self._random.choice(LINE_TYPO_COUNTS), frozenset()
        )

    def split_excerpts(self, document: Document, max_word_count: int) -> Iterator[Document]:
        """Yield the prose of `document`, cut at line ends into excerpts of up to `max_word_count` words."""
        text, start = self.tokenize_document(document).masked.text, 0
        while start < len(text):
            length = int(CHARS_PER_WORD * self._sample_log_uniform(MIN_EXCERPT_WORDS, max_word_count))
            end = text.find("\n", start + length) + 1 or len(text)
            yield Document(text[start:end], corrections=document.corrections)
            start = end

    def extract_lines(self, documents: Iterable[Document]) -> list[Document]:
        """Return a random run of words from each sentence of the prose and comments in `documents`."""
        lines = []
        for document in documents:
            masked = self.tokenize_document(document).masked
            ranges = sorted([*masked.get_ranges(SpanKind.PROSE), *masked.get_ranges(SpanKind.COMMENT)])
            prose = "\n".join(masked.text[start:end] for start, end in ranges)
            for sentence in prose.replace(". ", ".\n").split("\n"):
                if len(words := sentence.split()) >= MIN_SENTENCE_WORDS:
                    lines.append(Document(self._sample_word_run(words), corrections=document.corrections))
        return lines

    def extract_snippet(self, document: Document) -> Document:
        """Return a few consecutive lines of the program in `document`, without its comments and strings."""
        ranges = self.tokenize_document(document).masked.get_ranges(SpanKind.PROGRAM)
        program = "".join(document.text[start:end] for start, end in ranges)
        lines = [line for line in program.splitlines(keepends=True) if line.strip()]
        start = self._random.randrange(len(lines) or 1)
        text = "".join(lines[start : start + self._random.choice(SNIPPET_LINE_COUNTS)])
        return Document(text, "c", document.corrections)

    def _sample_word_run(self, words: list[str]) -> str:
        """Return some consecutive `words`. If the first is a known word, it is sometimes capitalized."""
        word_count = self._random.choice(LINE_WORD_COUNTS)
        start = self._random.randrange(max(1, len(words) - word_count + 1))
        line = " ".join(words[start : start + word_count])
        if self._random.random() < CAPITALIZED_LINE_PROBABILITY and self._vocabulary.contains_entry(
            words[start]
        ):
            return line[0].upper() + line[1:]
        return line

    def _sample_log_uniform(self, low: float, high: float) -> float:
        return math.exp(self._random.uniform(math.log(low), math.log(high)))
