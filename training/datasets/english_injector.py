"""Injects English misspellings, and correct but unlisted words, into documents."""

import re
from collections.abc import Callable, Iterable, Sequence, Set
from random import Random

from rapidfuzz.distance import OSA

from speller.index.vocabulary import Vocabulary
from speller.kernels.casing import match_case
from training.datasets.corpora import LabeledQuery
from training.datasets.documents import WORD_PATTERN, Document
from training.datasets.error_injector import (
    SATURATION_LENGTH,
    MisspellingTable,
    Replacement,
    apply_replacements,
    build_misspelling_table,
)
from training.datasets.synthetic_errors import generate_random_string, mistype_word

# Word counts, per billion.
MIN_COMMON_COUNT = 20_000
MIN_FUNCTION_WORD_COUNT = 1_000_000

ATTEMPTS_PER_REPLACEMENT = 30
MAX_CAPITALIZED_DISTANCE = 2  # a capitalized word that is further from every entry is taken for a name
MAX_RANDOM_STRING_DOCUMENT_CHARS = 20_000

CAPITALIZED_LENGTH_SCALE = 25  # a capitalized word is selected with probability length / scale
COMMON_WORD_SKIP_PROBABILITY = 0.4

ATTESTED_TYPO_PROBABILITY = 0.85
ATTESTED_PHRASE_PROBABILITY = 0.7
MISSING_APOSTROPHE_PROBABILITY = 0.7
MISSING_SPACE_PROBABILITY = 0.02
RANDOM_STRING_PROBABILITY = 0.015
REPEATED_TYPO_PROBABILITY = 0.5
CAPITALIZED_QUERY_PROBABILITY = 0.3

_TARGET_PATTERN = re.compile(r"(?<![\w'’])[A-Za-z][a-z]++(?:['’][a-z]++)?(?!\w)|\b[A-Z]{4,}\b")
_APOSTROPHE_PATTERN = re.compile("['’]")

# Given a word and the next one (or ""), returns the new text and the text that it replaces, or None to skip.
type Rewriter = Callable[[str, str], tuple[str, str] | None]


class EnglishErrorInjector:
    """Each document gets the attested misspellings of one of `corpora`, as if it had a single author."""

    def __init__(
        self, corpora: Iterable[Sequence[LabeledQuery]], vocabulary: Vocabulary, random: Random
    ) -> None:
        self._tables = list(map(build_misspelling_table, corpora))
        self._vocabulary = vocabulary
        self._random = random

    def inject_typos(self, document: Document, masked_text: str, count: int, terms: Set[str]) -> Document:
        """Implement `ErrorInjector.inject_typos`."""
        random, table = self._random, self._random.choice(self._tables)
        allows_random_strings = len(masked_text) < MAX_RANDOM_STRING_DOCUMENT_CHARS and not terms
        previous_typos: dict[str, str] = {}

        def misspell_word(word: str, next_word: str) -> tuple[str, str] | None:
            key = word.lower()
            if next_word and (typo := self._misspell_phrase(word, next_word, table)):
                return typo, f"{word} {next_word}"
            if not (self._select_word(word) and (key in terms or self._vocabulary.contains_word(word))):
                return None
            if allows_random_strings and word.islower() and random.random() < RANDOM_STRING_PROBABILITY:
                return generate_random_string(5, 10, random), word
            if key not in previous_typos or random.random() > REPEATED_TYPO_PROBABILITY:
                previous_typos[key] = self._generate_typo(key, table)
            if not word.islower() and OSA.distance(previous_typos[key], key) > MAX_CAPITALIZED_DISTANCE:
                return None
            return match_case(previous_typos[key], word), word

        return self._rewrite_words(document, masked_text, count, misspell_word, are_typos=True)

    def misspell_word(self, word: str) -> str:
        """Return a misspelling of the lowercase `word`, by a random author."""
        return self._generate_typo(word, self._random.choice(self._tables))

    def create_single_typo(self, word: str) -> Document:
        """Return a document that contains only a misspelling of the lowercase `word`."""
        typo = self.misspell_word(word)
        is_capitalized = self._random.random() < CAPITALIZED_QUERY_PROBABILITY
        if is_capitalized and OSA.distance(typo, word) <= MAX_CAPITALIZED_DISTANCE:
            typo = typo.capitalize()
        return Document(typo, corrections={typo: word})

    def inject_missing_separator(self, line: Document) -> Document:
        """Return the plain text `line` with one misspelled contraction or one attested missing space."""
        table = self._random.choice(self._tables)

        def remove_separator(word: str, next_word: str) -> tuple[str, str] | None:
            if not word.isalpha() and not word.endswith("s") and self._vocabulary.contains_word(word):
                return match_case(self._generate_typo(word.lower(), table), word), word
            phrase = f"{word} {next_word}"
            return (word + next_word, phrase) if any(phrase in other for other in self._tables) else None

        return self._rewrite_words(line, line.text, 1, remove_separator, are_typos=True)

    def inject_correct_words(
        self, document: Document, masked_text: str, count: int, words: Sequence[str]
    ) -> Document:
        """Return `document` with up to `count` uncommon words replaced by the correct, unknown `words`."""

        def replace_word(word: str, _next_word: str) -> tuple[str, str] | None:
            is_uncommon = 0 < self._vocabulary.get_word_count(word) < MIN_COMMON_COUNT
            return (match_case(self._random.choice(words), word), word) if is_uncommon else None

        return self._rewrite_words(document, masked_text, count, replace_word, are_typos=False)

    def _select_word(self, word: str) -> bool:
        """Randomly decide whether to misspell `word`, favoring long, uncommon and lowercase words."""
        is_common = self._vocabulary.get_word_count(word.lower()) > MIN_COMMON_COUNT
        if is_common and self._random.random() < COMMON_WORD_SKIP_PROBABILITY:
            return False
        scale = SATURATION_LENGTH if word.islower() else CAPITALIZED_LENGTH_SCALE
        return not word.isalpha() or self._random.random() <= min(len(word), SATURATION_LENGTH) / scale

    def _misspell_phrase(self, word: str, next_word: str, table: MisspellingTable) -> str | None:
        """Randomly return one misspelling for the two words together, or None."""
        typos = table.get(f"{word.lower()} {next_word}")
        if typos and self._random.random() < ATTESTED_PHRASE_PROBABILITY:
            return match_case(self._random.choice(typos), word)
        is_function_word = self._vocabulary.get_word_count(word.lower()) > MIN_FUNCTION_WORD_COUNT
        return (
            word + next_word
            if is_function_word and self._random.random() < MISSING_SPACE_PROBABILITY
            else None
        )

    def _generate_typo(self, word: str, table: MisspellingTable) -> str:
        """Return a misspelling of the lowercase `word`, preferably one that `table` attests."""
        draw = self._random.random()
        if _APOSTROPHE_PATTERN.search(word) and draw < MISSING_APOSTROPHE_PROBABILITY:
            return _APOSTROPHE_PATTERN.sub("", word)
        if word in table and draw < ATTESTED_TYPO_PROBABILITY:
            return self._random.choice(table[word])
        return mistype_word(word, self._random)

    def _rewrite_words(
        self, document: Document, masked_text: str, count: int, rewriter: Rewriter, *, are_typos: bool
    ) -> Document:
        """Apply `rewriter` at random offsets of `masked_text` until it has produced `count` unknown words."""
        if not (count and masked_text):
            return document
        # Labels are by word, so a typo must be one word, and differ from every word of the document.
        existing_words = set(_TARGET_PATTERN.findall(document.text)) if are_typos else set()
        replacements: dict[int, Replacement] = {}
        for _ in range(ATTEMPTS_PER_REPLACEMENT * count):
            if not (word := _TARGET_PATTERN.search(masked_text, self._random.randrange(len(masked_text)))):
                continue
            has_space = document.text.startswith(" ", word.end())
            next_word = _TARGET_PATTERN.match(masked_text, word.end() + 1) if has_space else None
            if not (rewrite := rewriter(word[0], next_word[0] if next_word else "")):
                continue
            new_text, old_text = rewrite
            is_new_word = WORD_PATTERN.fullmatch(new_text) and new_text not in existing_words
            if is_new_word and not self._vocabulary.contains_word(new_text):
                replacements[word.start()] = Replacement(word.start(), word.start() + len(old_text), new_text)
                if len(replacements) == count:
                    break
        return apply_replacements(document, replacements.values(), are_typos=are_typos)
