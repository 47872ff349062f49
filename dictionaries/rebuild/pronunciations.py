"""Aligns the phones in CMU's pronouncing dictionary with the letters of each word, by Viterbi training.

Each letter emits nothing, one phone or two. An emission is encoded as `first * len(PHONES) + last`, where
phone 0 is silence.
"""

import re
from collections import defaultdict
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from speller.kernels.error_model import ALPHABET
from speller.knn.arrays import FloatArray, IntArray
from speller.languages.english.pronunciation import SOUNDS

DICTIONARY_PATH = files("pocketsphinx") / "model/en-us/cmudict-en-us.dict"
# The ARPAbet name of each symbol in SOUNDS.
PHONES = (
    "- AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
).split()
EMISSION_COUNT = len(PHONES) ** 2
ITERATION_COUNT = 4
INITIAL_SILENCE_RATIO = 0.15
PSEUDOCOUNT = 0.01
TWO_PHONE_PENALTY = 1  # otherwise a silent letter and a two-phone letter can replace two ordinary letters
SILENCE_TIE_BREAK = 1e-6  # makes the second of two equal letters the silent one


class WordBatch(NamedTuple):
    """Words with the same number of letters and the same number of phones, one in each row."""

    words: list[str]
    letters: IntArray
    phones: IntArray


def align_pronunciations(vocabulary: set[str]) -> list[tuple[str, str]]:
    """Return the words of `vocabulary` with a sound symbol for each letter: its last phone."""
    batches = _read_batches(vocabulary)
    counts = np.zeros((len(ALPHABET), EMISSION_COUNT))
    for batch in batches:
        if (
            batch.letters.shape == batch.phones.shape
        ):  # the initial estimate assumes one phone for each letter
            np.add.at(counts, (batch.letters, batch.phones), 1)
    counts[:, 0] = INITIAL_SILENCE_RATIO * counts.sum(axis=1)
    for _ in range(ITERATION_COUNT):
        totals = counts.sum(axis=1, keepdims=True) + PSEUDOCOUNT * EMISSION_COUNT
        scores = np.log((counts + PSEUDOCOUNT) / totals)
        scores[:, len(PHONES) :] -= TWO_PHONE_PENALTY
        alignments = [_decode_emissions(batch, scores) for batch in batches]
        counts[:] = 0
        for batch, emissions in zip(batches, alignments, strict=True):
            np.add.at(counts, (batch.letters, emissions), 1)
    return [
        (word, "".join(SOUNDS[emission % len(PHONES)] for emission in row))
        for batch, emissions in zip(batches, alignments, strict=True)
        for word, row in zip(batch.words, emissions.tolist(), strict=True)
    ]


def _read_batches(vocabulary: set[str]) -> list[WordBatch]:
    rows_by_shape = defaultdict(list)
    for word, *phones in map(str.split, DICTIONARY_PATH.read_text(encoding="utf-8").splitlines()):
        if word in vocabulary and re.fullmatch("[a-z']+", word) and len(phones) <= 2 * len(word):
            row = word, [*map(ALPHABET.index, word)], [*map(PHONES.index, phones)]
            rows_by_shape[len(word), len(phones)].append(row)
    columns = (zip(*rows, strict=True) for rows in rows_by_shape.values())
    return [WordBatch(list(words), np.array(letters), np.array(phones)) for words, letters, phones in columns]


def _decode_emissions(batch: WordBatch, scores: FloatArray) -> IntArray:
    """Return the most probable emission of each letter, given the log `scores` by letter and emission."""
    word_count, phone_count = batch.phones.shape
    padded = np.pad(batch.phones, ((0, 0), (2, 0)))
    # emissions[n, word, end] encodes the n phones that precede the index `end`.
    emissions = np.array([0 * padded[:, 1:], padded[:, 1:], padded[:, :-1] * len(PHONES) + padded[:, 1:]])
    best_scores = np.full((word_count, phone_count + 3), -np.inf)  # two columns of padding on the left
    best_scores[:, 2] = 0
    backpointers = []
    for letters in batch.letters.T:
        previous = np.array(
            [best_scores[:, 2:] + SILENCE_TIE_BREAK, best_scores[:, 1:-1], best_scores[:, :-2]]
        )
        candidates = previous + scores[letters[:, None], emissions]
        backpointers.append(candidates.argmax(axis=0))
        best_scores[:, 2:] = candidates.max(axis=0)
    rows, ends, columns = np.arange(word_count), np.full(word_count, phone_count), []
    for lengths in reversed(backpointers):
        columns.append(emissions[lengths[rows, ends], rows, ends])
        ends = ends - lengths[rows, ends]
    return np.array(columns[::-1]).T
