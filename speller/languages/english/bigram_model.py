"""Loads the English word bigram model."""

from functools import cache

lazy import numpy as np

from speller.kernels.ngram_models import BackoffBigramModel
from speller.kernels.string_table import build_string_table
from speller.languages.english.data_files import load_tables
from speller.wordlists.bundled import ENGLISH_DIRECTORY

_FILE_NAME = "bigrams.npz"


@cache
def load_bigram_model() -> BackoffBigramModel:
    return BackoffBigramModel(load_tables("bigrams", [_FILE_NAME], _build_buffers))


def _build_buffers() -> dict[str, bytes]:
    with np.load(ENGLISH_DIRECTORY / _FILE_NAME) as arrays:
        return {
            "words": build_string_table(arrays["words"].tobytes().decode().split("\n")),
            "offsets": np.cumulative_sum(arrays["followers"], dtype=np.int32, include_initial=True).tobytes(),
            "successors": arrays["second"].cumsum(dtype=np.uint16).tobytes(),  # stored as differences
            "pmi_steps": arrays["affinity"].tobytes(),
            "backoff_steps": arrays["backoff"].tobytes(),
        }
