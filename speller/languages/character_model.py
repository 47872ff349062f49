"""Estimation of a character 4-gram model from a list of words."""

lazy import numpy as np

from speller.kernels.buffer import Buffer
from speller.kernels.ngram_models import SURPRISAL_STEP, CharacterNgramModel

_SMOOTHING = 12  # the pseudo-count of the next shorter history


def build_surprisal_table(letters: str, words: list[str]) -> bytes:
    """Return the table of a `CharacterNgramModel` over `letters`, from the lowercase `words`."""
    model = CharacterNgramModel(letters, Buffer(b""))
    size = int(model.symbol_count)
    counts = np.frombuffer(model.count_ngrams(words), np.int32).reshape((size,) * 4)
    probabilities = np.full(size, 1 / size, np.float32)
    for dropped_count in (3, 2, 1, 0):
        marginals = counts.sum(axis=tuple(range(dropped_count)), dtype=np.float32)
        totals = marginals.sum(axis=-1, keepdims=True)
        probabilities = (marginals + _SMOOTHING * probabilities) / (totals + _SMOOTHING)
    return bytes(np.rint(-np.log(probabilities) / SURPRISAL_STEP).clip(0, 255).astype(np.uint8))
