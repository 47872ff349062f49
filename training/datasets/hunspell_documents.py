"""The Hunspell error detector's training set: edited manuals with injected typos."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from random import Random

from speller.checking.features.word_features import WordFeatures
from speller.index.vocabulary import Vocabulary
from speller.ranking.suggester import Suggester
from training.datasets.corpora import LabeledQuery, sample_items
from training.datasets.document_sampler import DocumentGroup, DocumentSampler
from training.datasets.documents import AMBIGUOUS, Document
from training.datasets.error_injector import (
    SATURATION_LENGTH,
    Replacement,
    apply_replacements,
    build_misspelling_table,
)
from training.datasets.multilingual_typos import TypoGenerator

ATTESTED_TYPO_PROBABILITY = 0.6
PROJECT_ERROR_RATES = (1e-3, 2e-3, 5e-3)
PROJECT_WEIGHT = 0.6
EXCERPT_COUNT = 200
MAX_EXCERPT_WORDS = 5000
LINE_COUNT = 500

# A word of a manual is a probable typo, and is excluded, if it passes these thresholds.
MIN_LOWERCASE_TYPO_LENGTH = 4
MIN_NOUN_TYPO_LENGTH = 7  # in a language that capitalizes nouns
MIN_NAME_TYPO_LENGTH = 9
MIN_CORRECTION_COUNT = 300  # per billion words
MIN_CORRECTION_CONFIDENCE = 0.5
MAX_TYPO_OCCURRENCES = 3

_WORD_PATTERN = re.compile(r"(?<![\w/.=@\\])[^\W\d_]{3,}+(?![\w/=@\\'’]|\.\w)")


class HunspellErrorInjector:
    """Injects the attested `misspellings` of a word where there are any, and otherwise synthetic ones."""

    def __init__(self, misspellings: Sequence[LabeledQuery], vocabulary: Vocabulary, random: Random) -> None:
        self._table = build_misspelling_table(misspellings)
        self._generator = TypoGenerator(vocabulary, random)
        self._vocabulary = vocabulary
        self._random = random

    def inject_typos(self, document: Document, masked_text: str, count: int, terms: Set[str]) -> Document:
        """Implement `ErrorInjector.inject_typos`."""
        matches = [match for match in _WORD_PATTERN.finditer(masked_text) if match[0][1:].islower()]
        if not matches:
            return document
        existing_words, replacements = {match[0] for match in matches}, []
        weights = [min(len(match[0]), SATURATION_LENGTH) for match in matches]
        for match in self._random.choices(matches, weights, k=count):
            word, typo = match[0], self._generate_typo(match[0])
            is_new_word = (
                typo.isalpha() and typo not in existing_words and not self._vocabulary.contains_word(typo)
            )
            if is_new_word and (word in terms or self._vocabulary.contains_word(word)):
                replacements.append(Replacement(match.start(), match.end(), typo))
        return apply_replacements(document, replacements, are_typos=True)

    def _generate_typo(self, word: str) -> str:
        if word.lower() in self._table and self._random.random() < ATTESTED_TYPO_PROBABILITY:
            return self._vocabulary.language.match_case(self._random.choice(self._table[word.lower()]), word)
        return self._generator.misspell_word(word)


class HunspellTrainingCorpus:
    """Builds document groups in the language of `suggester`, for which `misspellings` are attested."""

    def __init__(self, suggester: Suggester, misspellings: Sequence[LabeledQuery], random: Random) -> None:
        vocabulary = suggester.vocabulary
        self._suggester = suggester
        self._sampler = DocumentSampler(
            vocabulary, HunspellErrorInjector(misspellings, vocabulary, random), random
        )
        self._random = random
        dictionary = vocabulary.language.hunspell
        capitalizes_nouns = dictionary is not None and dictionary.rules.capitalizes_nouns
        self._min_capitalized_length = MIN_NOUN_TYPO_LENGTH if capitalizes_nouns else MIN_NAME_TYPO_LENGTH

    def generate_groups(self, documents: list[Document]) -> Iterator[DocumentGroup]:
        """Yield the `documents` of one manual as a project, then as excerpts and as single lines."""
        sampler, random, documents = self._sampler, self._random, self._exclude_probable_typos(documents)
        for error_rate in PROJECT_ERROR_RATES:
            project = [sampler.inject_at_rate(document, error_rate) for document in documents]
            yield DocumentGroup(project, PROJECT_WEIGHT, is_project=True, has_unlabeled_typos=True)
        excerpts = [*sampler.split_excerpts(document, MAX_EXCERPT_WORDS) for document in documents]
        excerpts = list(map(sampler.inject_at_random_rate, sample_items(excerpts, EXCERPT_COUNT, random)))
        yield DocumentGroup(excerpts, has_unlabeled_typos=True)
        lines = sampler.extract_lines(documents)
        correct_lines = list(filter(sampler.has_unknown_word, sample_items(lines, 5 * LINE_COUNT, random)))
        typo_lines = map(sampler.inject_into_line, sample_items(lines, LINE_COUNT, random))
        yield DocumentGroup([*correct_lines[:LINE_COUNT], *typo_lines])

    def _exclude_probable_typos(self, documents: list[Document]) -> list[Document]:
        """Return `documents` with their probable typos labeled ambiguous: no tool lists the true ones."""
        counts = Counter[str]()
        for document in documents:
            counts.update(self._sampler.tokenize_document(document).word_counts)
        corrections = {
            word: AMBIGUOUS for word, count in counts.items() if self._is_probable_typo(word, count)
        }
        return [document._replace(corrections=corrections) for document in documents]

    def _is_probable_typo(self, word: str, occurrence_count: int) -> bool:
        if len(word) < (MIN_LOWERCASE_TYPO_LENGTH if word.islower() else self._min_capitalized_length):
            return False
        vocabulary = self._suggester.vocabulary
        features = WordFeatures(word, vocabulary)
        if features.is_rare or features.is_jargon or features.is_term:
            return False
        return any(
            vocabulary.get_word_count(correction) > MIN_CORRECTION_COUNT
            and (
                edit_count == 0
                or (
                    edit_count == 1
                    and confidence > MIN_CORRECTION_CONFIDENCE
                    and occurrence_count <= MAX_TYPO_OCCURRENCES
                )
            )
            for correction, edit_count, confidence in self._suggester.suggest(word, 1)
        )
