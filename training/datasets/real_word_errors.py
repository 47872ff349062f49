"""Texts whose errors are labeled by offset: corrected sentences, and edited prose with synthetic errors."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from speller.checking.tokenized_segment import TokenizedSegment
from speller.kernels.casing import match_case
from speller.neural.confusion_sets import ConfusionSets
from speller.neural.known_words import find_checkable_words, normalize_word
from training.datasets.corpora import LabeledQuery, read_labeled_queries
from training.datasets.documents import WORD_PATTERN

SYNTHETIC_ERROR_RATE = 1 / 70  # errors per word


class LabeledText(NamedTuple):
    text: str
    corrections: dict[tuple[int, str], str]  # by the offset and text of each error; both words are normalized


class _ErrorKind(Enum):
    OBSERVED = auto()  # a substitution that the corrected sentences contain
    NEIGHBOR = auto()  # any word of the confusion set
    SPLIT = auto()


_KIND_FRACTIONS = {_ErrorKind.OBSERVED: 0.4, _ErrorKind.NEIGHBOR: 0.5, _ErrorKind.SPLIT: 0.1}


class _Error(NamedTuple):
    text: str
    kind: _ErrorKind
    weight: float  # relative to the other errors of its kind


def read_corrected_sentences(path: Path) -> LabeledText:
    """Return the sentences of the `*.sentences.tsv` file `path` as one text."""
    lines, corrections, line_start = [], {}, 0
    for sentence, corrected_sentence in read_labeled_queries(path):
        for offset, error, correction in _align_words(sentence, corrected_sentence):
            corrections[line_start + offset, error] = correction
        lines.append(sentence + "\n")
        line_start += len(lines[-1])
    return LabeledText("".join(lines), corrections)


def inject_real_word_errors(
    segment: TokenizedSegment,
    observed_counts: Counter[LabeledQuery],
    confusion_sets: ConfusionSets,
    generator: np.random.Generator,
) -> LabeledText:
    """Return the text of `segment` with known words in place of others, at `SYNTHETIC_ERROR_RATE`."""
    words = [
        (offset, word) for offset, word in find_checkable_words(segment, confusion_sets) if " " not in word
    ]
    errors_by_word = {
        word: list(_list_errors(word, count, observed_counts, confusion_sets))
        for word, count in Counter(normalize_word(word) for _, word in words).items()
    }
    options = [
        (offset, word, error) for offset, word in words for error in errors_by_word[normalize_word(word)]
    ]
    indexes = _sample_errors(
        [error for _, _, error in options], round(SYNTHETIC_ERROR_RATE * len(words)), generator
    )
    text, corrections, cursor = "", {}, 0
    for offset, word, error in map(options.__getitem__, indexes):
        if offset >= cursor:
            text += segment.text[cursor:offset]
            corrections[len(text), error.text] = normalize_word(word)
            text += match_case(error.text, word)
            cursor = offset + len(word)
    return LabeledText(text + segment.text[cursor:], corrections)


def _align_words(sentence: str, corrected_sentence: str) -> Iterator[tuple[int, str, str]]:
    """Yield the offset, text and correction of each substituted word and each split word of `sentence`."""
    matches = list(WORD_PATTERN.finditer(sentence))
    words = [normalize_word(match[0]) for match in matches]
    corrected_words = WORD_PATTERN.findall(normalize_word(corrected_sentence))
    for edit in Levenshtein.editops(words, corrected_words):
        index = edit.src_pos
        if edit.tag == "insert":
            continue
        starts = [start for start in (index - 1, index) if 0 <= start < len(words) - 1]
        split_starts = [start for start in starts if words[start] + words[start + 1] in corrected_words]
        if split_starts:
            halves = words[split_starts[0] : split_starts[0] + 2]
            yield matches[split_starts[0]].start(), " ".join(halves), "".join(halves)
        elif edit.tag == "replace":
            yield matches[index].start(), words[index], corrected_words[edit.dest_pos]


def _list_errors(
    word: str, occurrence_count: int, observed_counts: Counter[LabeledQuery], confusion_sets: ConfusionSets
) -> Iterator[_Error]:
    """Yield the possible errors for `word`. Weights fall with `occurrence_count`, so rare words get some."""
    get_word_count = confusion_sets.vocabulary.get_word_count
    for confusion in confusion_sets.find_confusions(word):
        other = confusion.intended.text
        if observed_count := observed_counts[LabeledQuery(other, word)]:
            yield _Error(other, _ErrorKind.OBSERVED, observed_count / (occurrence_count + 10))
        # The vote is a count times a similarity. Real errors favor frequent words too, but less strongly.
        similarity = confusion.probability * (get_word_count(word) / get_word_count(other)) ** 0.7
        yield _Error(other, _ErrorKind.NEIGHBOR, similarity**0.7 / occurrence_count**0.3)
    for halves in ((word[:cut], word[cut:]) for cut in range(1, len(word) - 1)):
        if confusion_sets.may_join(*halves) and all(
            confusion_sets.is_checkable(half, False) for half in halves
        ):
            weight = min(map(get_word_count, halves)) ** 0.7 / occurrence_count**0.5
            yield _Error(" ".join(halves), _ErrorKind.SPLIT, weight)


def _sample_errors(errors: list[_Error], count: int, generator: np.random.Generator) -> list[int]:
    """Return the sorted indexes of up to `count` of `errors`, with the kinds in `_KIND_FRACTIONS`."""
    if not errors:
        return []
    totals = {kind: sum(error.weight for error in errors if error.kind is kind) for kind in _ErrorKind}
    weights = np.array([error.weight * _KIND_FRACTIONS[error.kind] / totals[error.kind] for error in errors])
    indexes = generator.choice(len(errors), min(count, len(errors)), replace=False, p=weights / weights.sum())
    return sorted(map(int, indexes))
