"""Assigns each sentence of a text to one of several languages."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from speller.index.vocabulary import Vocabulary
from speller.kernels.tokenizer import tokenize_words

type Scores = Sequence[float]  # one for each language

_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|(?=[\r\n])|\Z)")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t\r]*+\n")
_WORD_SCORE = 0.5
_FREQUENT_WORD_SCORE = 1.0
_MIN_FREQUENT_WORD_FREQUENCY = 1e-4
# What the language of a sentence's context adds to its score.
_PARAGRAPH_SCORE = 2.5
_DOCUMENT_SCORE = 0.4
_PREVIOUS_SENTENCE_SCORE = 0.2
_MAX_CACHED_TOKENS = 100_000


class LanguageIdentifier:
    """A language is an index into `vocabularies`."""

    def __init__(self, vocabularies: Sequence[Vocabulary]) -> None:
        self._vocabularies = vocabularies
        self._score_token = lru_cache(_MAX_CACHED_TOKENS)(self._compute_token_scores)

    def identify_sentences(self, text: str, is_whole: bool, language: int) -> list[tuple[int, int, int]]:
        """Return the start, end and language of each sentence. `language` is that of the one before `text`.

        Only a whole document uses paragraphs, since a stream's result must not depend on where it is split.
        """
        sentences = list(_SENTENCE.finditer(text))
        scores = [_sum_scores([*map(self._score_token, sentence[0].split())]) for sentence in sentences]
        if is_whole:
            scores = _add_context_bonuses(text, [sentence.start() for sentence in sentences], scores)
        identified = []
        for sentence, sentence_scores in zip(sentences, scores, strict=True):
            sentence_scores[language] += _PREVIOUS_SENTENCE_SCORE
            language = sentence_scores.index(max(sentence_scores))
            identified.append((sentence.start(), sentence.end(), language))
        return identified

    def _compute_token_scores(self, token: str) -> Scores:
        words = [word for _, word in tokenize_words(token)]
        return [sum(_score_word(word, vocabulary) for word in words) for vocabulary in self._vocabularies]


def _score_word(word: str, vocabulary: Vocabulary) -> float:
    if not vocabulary.contains_word(word):
        return 0.0
    is_frequent = vocabulary.get_word_count(word) > _MIN_FREQUENT_WORD_FREQUENCY * vocabulary.total_count
    return _FREQUENT_WORD_SCORE if is_frequent else _WORD_SCORE


def _add_context_bonuses(text: str, offsets: list[int], scores: list[list[float]]) -> list[list[float]]:
    """Return the `scores` of the sentences at `offsets`, plus the bonuses of their paragraph and document."""
    breaks = [match.start() for match in _PARAGRAPH_BREAK.finditer(text)]
    paragraphs: dict[int, list[Scores]] = {}
    for offset, sentence_scores in zip(offsets, scores, strict=True):
        paragraphs.setdefault(bisect_left(breaks, offset), []).append(sentence_scores)
    document_bonus = _compute_bonus(scores, _DOCUMENT_SCORE)
    adjusted: list[list[float]] = []
    for paragraph in paragraphs.values():
        bonus = _sum_scores([_compute_bonus(paragraph, _PARAGRAPH_SCORE), document_bonus])
        adjusted += [_sum_scores([sentence_scores, bonus]) for sentence_scores in paragraph]
    return adjusted


def _compute_bonus(scores: Sequence[Scores], max_bonus: float) -> Scores:
    """Return 0 for the language with the lowest total, and nearly `max_bonus` for a clear winner."""
    totals = _sum_scores(scores)
    return [max_bonus * ((total - min(totals)) / (max(totals) - min(totals) + 1)) for total in totals]


def _sum_scores(scores: Sequence[Scores]) -> list[float]:
    return [*map(sum, zip(*scores, strict=True))]
