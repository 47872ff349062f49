"""The English error detector's training set: short and long documents, with few and with many errors."""

from collections.abc import Iterator
from itertools import batched, islice

from speller.formats.detection import detect_syntax
from speller.index.vocabulary import Vocabulary
from speller.languages.english.data_files import read_lowercase_words
from training.datasets.corpora import read_corpus_text, read_english_misspellings, sample_items
from training.datasets.document_sampler import DocumentGroup, DocumentSampler
from training.datasets.documents import (
    Document,
    concatenate_documents,
    convert_to_uppercase,
    read_corrected_sentences,
    read_directory_documents,
)
from training.datasets.english_injector import EnglishErrorInjector
from training.datasets.identifier_injector import IdentifierErrorInjector
from training.datasets.known_typos import label_typos
from training.datasets.prose import read_prose
from training.settings import TrainingSettings

SENTENCES_PER_DOCUMENT = (1, 4, 20, 80)
AUXILIARY_LIST_NAMES = ("rare", "terms", "jargon", "names")  # the sources of correct unknown words
SINGLE_TYPO_COUNT = 3000
SINGLE_CORRECT_WORDS_PER_LIST = 300
MAX_SINGLE_TYPO_RANK = 70_000
WORDS_PER_INJECTED_CORRECT_WORD = 200

BOOK_ERROR_RATE = 1e-4
MAX_PROJECT_ERROR_RATE = 3e-4
MAX_TYPOS_PER_PROJECT = 15
IDENTIFIER_TYPOS_PER_PROJECT = 4
FILE_IDENTIFIER_TYPO_PROBABILITY = 0.25
SNIPPET_TYPO_PROBABILITY = 0.35
SNIPPETS_PER_PROJECT = 150
LINES_PER_PROJECT = 300
UPPERCASE_LINE_INTERVAL = 20  # one line in this many is also written in capitals
MIN_TERM_COUNT = 5  # in one document, for an unknown word to be a target of injected typos

# Weights of the groups that do not have weight 1.
PROJECT_WEIGHT = 3
CORPUS_WEIGHT = 1.5
SUPPLEMENTARY_WEIGHT = 0.5
FOREIGN_WEIGHT = 0.3


class EnglishTrainingCorpus:
    """Builds the document groups from the corpora and pinned sources of `settings`."""

    def __init__(self, settings: TrainingSettings, vocabulary: Vocabulary) -> None:
        self._settings = settings
        self._vocabulary = vocabulary
        self._random = settings.create_random()
        self._injector = EnglishErrorInjector(
            read_english_misspellings(settings).values(), vocabulary, self._random
        )
        self._identifier_injector = IdentifierErrorInjector(
            self._injector.misspell_word, vocabulary, self._random
        )
        self._sampler = DocumentSampler(vocabulary, self._injector, self._random)
        self._auxiliary_lists = list(map(_read_auxiliary_list, AUXILIARY_LIST_NAMES))

    def generate_groups(self) -> Iterator[DocumentGroup]:
        """Yield every group of the training set. Validation sources are left out."""
        settings = self._settings
        for path in settings.find_corpora("*.sentences.tsv"):
            sentences = read_corrected_sentences(path)
            for size in (*SENTENCES_PER_DOCUMENT, len(sentences) + 1):
                batches = batched(sentences, size, strict=False)
                documents = list(map(concatenate_documents, batches))
                yield DocumentGroup(documents, CORPUS_WEIGHT)
                yield DocumentGroup(documents, SUPPLEMENTARY_WEIGHT, is_stream=True)
        yield from self._generate_single_word_groups()
        for path in settings.find_corpora("*.clean.*", required=True):
            book = Document(read_corpus_text(path), detect_syntax(path) or "text")
            yield from self._generate_prose_groups(book, round_count=4)
        for name, path in settings.fetch_training_paths("prose").items():
            (book,) = self._label_typos([read_prose(path)], name)
            yield from self._generate_prose_groups(book, round_count=1)
        for name, path in settings.fetch_training_paths("projects").items():
            yield from self._generate_project_groups(self._label_typos(read_directory_documents(path), name))
        for path in settings.fetch_training_paths("foreign").values():
            yield self._create_foreign_group(read_directory_documents(path, include_generated=True))

    def _generate_single_word_groups(self) -> Iterator[DocumentGroup]:
        random, entries = self._random, self._vocabulary.list_frequent_spellings(MAX_SINGLE_TYPO_RANK)
        words = [word for word in entries if word.isalpha() and word.islower() and len(word) > 3]
        yield DocumentGroup(
            list(map(self._injector.create_single_typo, sample_items(words, SINGLE_TYPO_COUNT, random)))
        )
        correct_words = [
            *sample_items(words, SINGLE_CORRECT_WORDS_PER_LIST, random) for words in self._auxiliary_lists
        ]
        yield DocumentGroup([Document(random.choice((word, word.capitalize()))) for word in correct_words])

    def _generate_prose_groups(self, book: Document, round_count: int) -> Iterator[DocumentGroup]:
        """Yield `book` whole, in `round_count` different sets of excerpts, and as single lines."""
        sampler = self._sampler
        yield DocumentGroup([book, sampler.inject_at_rate(book, BOOK_ERROR_RATE)], CORPUS_WEIGHT)
        for index in range(round_count):
            excerpts = sampler.split_excerpts(book, max_word_count=20_000)
            yield DocumentGroup(list(map(sampler.inject_at_random_rate, excerpts)), is_stream=index % 2 == 1)
        yield from self._generate_line_groups(sampler.extract_lines([book]), line_count=400 * round_count)
        short_excerpts = sample_items(sampler.split_excerpts(book, max_word_count=2000), 60, self._random)
        documents = [
            self._inject_correct_words(sampler.inject_at_random_rate(text)) for text in short_excerpts
        ]
        yield DocumentGroup(documents, SUPPLEMENTARY_WEIGHT, hides_auxiliary_lists=True)

    def _generate_project_groups(self, documents: list[Document]) -> Iterator[DocumentGroup]:
        """Yield `documents` as one project, then samples as a small project, single files and lines."""
        sampler, random = self._sampler, self._random
        statistics = [sampler.tokenize_document(document).statistics for document in documents]
        token_count = sum(counts.token_count for counts in statistics)
        terms = {
            word
            for counts in statistics
            for word, count in counts.occurrences.items()
            if count >= MIN_TERM_COUNT
        }
        error_rate = min(MAX_PROJECT_ERROR_RATE, MAX_TYPOS_PER_PROJECT / (token_count + 1))
        project = [sampler.inject_at_rate(document, error_rate, terms) for document in documents]
        project = self._inject_identifier_typos(project, IDENTIFIER_TYPOS_PER_PROJECT / (len(project) + 1))
        yield DocumentGroup(project, PROJECT_WEIGHT, is_project=True)
        for file_count, is_project, is_stream in ((5, True, False), (15, False, False), (5, False, True)):
            files = list(map(sampler.inject_at_random_rate, sample_items(documents, file_count, random)))
            files = self._inject_identifier_typos(files, FILE_IDENTIFIER_TYPO_PROBABILITY)
            yield DocumentGroup(files, SUPPLEMENTARY_WEIGHT, is_project=is_project, is_stream=is_stream)
        snippets = list(map(sampler.extract_snippet, sample_items(documents, SNIPPETS_PER_PROJECT, random)))
        yield DocumentGroup(self._inject_identifier_typos(snippets, SNIPPET_TYPO_PROBABILITY))
        yield from self._generate_line_groups(
            sampler.extract_lines(sample_items(documents, 60, random)), LINES_PER_PROJECT
        )

    def _generate_line_groups(self, lines: list[Document], line_count: int) -> Iterator[DocumentGroup]:
        """Yield single lines. A line that a user checks alone has a typo about as often as not."""
        sampler, random = self._sampler, self._random
        correct_lines = list(filter(sampler.has_unknown_word, sample_items(lines, 10 * line_count, random)))
        typo_lines = list(map(sampler.inject_into_line, sample_items(lines, line_count // 2, random)))
        separator_lines = map(
            self._injector.inject_missing_separator, sample_items(lines, 3 * line_count, random)
        )
        typo_lines += islice(filter(sampler.has_unknown_word, separator_lines), line_count // 10)
        lines_of_both_kinds = correct_lines[:line_count] + typo_lines
        yield DocumentGroup(lines_of_both_kinds)
        yield DocumentGroup(list(map(convert_to_uppercase, lines_of_both_kinds[::UPPERCASE_LINE_INTERVAL])))
        yield DocumentGroup(
            correct_lines[line_count : 2 * line_count], SUPPLEMENTARY_WEIGHT, hides_auxiliary_lists=True
        )
        jargon_lines = list(map(self._inject_correct_words, sample_items(lines, line_count // 6, random)))
        yield DocumentGroup(jargon_lines, hides_auxiliary_lists=True)

    def _create_foreign_group(self, pages: list[Document]) -> DocumentGroup:
        """Return lines and paragraphs of the foreign `pages`, whose words are all labeled correct."""
        lines = self._sampler.extract_lines(pages)
        text = Document("\n".join(line.text for line in sample_items(lines, 150, self._random)))
        paragraphs = self._sampler.split_excerpts(text, max_word_count=400)
        return DocumentGroup([*sample_items(lines, 120, self._random), *paragraphs], FOREIGN_WEIGHT)

    def _inject_identifier_typos(self, documents: list[Document], probability: float) -> list[Document]:
        """Return `documents`, each with a misspelled identifier with this `probability`."""
        return [
            self._identifier_injector.inject_typo(document, self._sampler.tokenize_document(document).masked)
            if self._random.random() < probability
            else document
            for document in documents
        ]

    def _inject_correct_words(self, document: Document) -> Document:
        segment, words = self._sampler.tokenize_document(document), self._random.choice(self._auxiliary_lists)
        count = 1 + segment.statistics.token_count // WORDS_PER_INJECTED_CORRECT_WORD
        return self._injector.inject_correct_words(document, segment.masked.text, count, words)

    def _label_typos(self, documents: list[Document], source_name: str) -> list[Document]:
        """Return `documents` with the typos that the source `source_name` was published with labeled."""
        segments = map(self._sampler.tokenize_document, documents)
        words = {*segment.word_counts | segment.identifiers.subtoken_keys for segment in segments}
        corrections = label_typos(words, source_name)
        return [document._replace(corrections=corrections) for document in documents]


def _read_auxiliary_list(name: str) -> list[str]:
    """Return the ASCII words of the bundled auxiliary list `name`, in lowercase."""
    return [
        word for word in read_lowercase_words(f"unlisted/{name}.txt") if word.isascii() and word.isalpha()
    ]
