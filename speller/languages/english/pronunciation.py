"""The pronunciation context of each letter, and the error model that is conditioned on it.

A context is a letter, its two neighbors, its sound and the next letter's sound. Few contexts occur, so they
are numbered, and the network that predicts edit operations is tabulated once for all of them.
"""

from functools import cache
from typing import Any

lazy import numpy as np

from speller.kernels.buffer import Buffer
from speller.kernels.error_model import (
    ALPHABET,
    ALPHABET_SIZE,
    DELETION,
    INSERTION,
    OPERATION_COUNT,
    QUANTIZED_PROBABILITIES,
    ErrorModel,
    LetterContexts,
)
from speller.kernels.hashed_word_map import HashedWordMapBuilder
from speller.languages.english.data_files import load_tables, read_data_file
from speller.models.loader import Weights, get_model_path, load_weights
from speller.storage.fingerprint import compute_installed_file_key

SOUNDS = "-a@^cWYbCdDeRAfghiEjklmnNoOprsStTUuvwyzZ"  # silence, then the ARPAbet phones in alphabetical order
CONTEXT_FIELDS = {
    "previous_letter": ALPHABET,
    "letter": ALPHABET,
    "next_letter": ALPHABET,
    "sound": SOUNDS,
    "next_sound": SOUNDS,
}
INPUT_NAMES = tuple(f"{field}={symbol}" for field, symbols in CONTEXT_FIELDS.items() for symbol in symbols)

_FILE_NAME = "sounds.txt"
_CORRECT_LETTER_ODDS = 200  # of typing the intended letter, before training


@cache
def load_error_model() -> ErrorModel:
    def build_buffers() -> dict[str, bytes]:
        return {"probabilities": _tabulate_probabilities(load_weights("error_model"))}

    name = f"error model {compute_installed_file_key(get_model_path('error_model'))!r}"
    return ErrorModel(load_letter_contexts(), load_tables(name, [_FILE_NAME], build_buffers)["probabilities"])


def create_error_model(weights: Weights) -> ErrorModel:
    """Return the error model of `weights`, without caching it."""
    return ErrorModel(load_letter_contexts(), Buffer(_tabulate_probabilities(weights)))


def load_letter_contexts() -> LetterContexts:
    return LetterContexts(_load_context_buffers())


def load_context_table() -> Any:
    """Return an array with a row for each context id, and a column of symbol indexes for each field."""
    contexts = np.frombuffer(_load_context_buffers()["contexts"].read_all(), np.uint8)
    return contexts.reshape(-1, len(CONTEXT_FIELDS))


def compute_operation_probabilities(contexts: Any, inputs: Any, outputs: Any, biases: Any) -> Any:
    """Return the probability of each edit operation in each of `contexts`, rows of the context table.

    `inputs`, `outputs` and `biases` are a network with one hidden layer. Only operators are applied to them,
    so that training can differentiate this function.
    """
    one_hot = np.zeros((len(contexts), len(INPUT_NAMES)), np.float32)
    field_offsets = np.cumsum([0, *map(len, CONTEXT_FIELDS.values())])[:-1]
    np.put_along_axis(one_hot, contexts + field_offsets, 1, axis=1)
    hidden, letter, operation = one_hot @ inputs, contexts[:, 1:2], np.arange(OPERATION_COUNT)
    # A word can end only at its boundary, and only insertions are possible there.
    is_insertion = (operation > INSERTION) & (operation < DELETION)
    is_allowed = np.where(letter == 0, is_insertion, (operation != 0) & (operation != INSERTION))
    base_odds = np.where(operation == letter, _CORRECT_LETTER_ODDS, is_allowed)
    odds = np.e ** ((hidden + abs(hidden)) @ outputs + biases) * base_odds
    return odds / odds.sum(axis=1, keepdims=True)


def quantize_probabilities(probabilities: Any) -> Any:
    """Return the index of the nearest of `QUANTIZED_PROBABILITIES`, by ratio, to each of `probabilities`."""
    levels = np.array(QUANTIZED_PROBABILITIES)
    return np.searchsorted(-np.sqrt(levels[:-1] * levels[1:]), -probabilities, side="right")


def _tabulate_probabilities(weights: Weights) -> bytes:
    tables = weights.tables
    parameters = [tables["inputs"][name] for name in INPUT_NAMES], tables["outputs"], tables["biases"]
    arrays = [np.array(table, np.float32) for table in parameters]
    probabilities = compute_operation_probabilities(load_context_table(), *arrays)
    return bytes(quantize_probabilities(probabilities).astype(np.uint8))


@cache
def _load_context_buffers() -> dict[str, Buffer]:
    return load_tables("pronunciation contexts", [_FILE_NAME], _build_context_buffers)


def _build_context_buffers() -> dict[str, bytes]:
    fields = read_data_file(_FILE_NAME).split()
    words = fields[::2]
    # The arrays have an element for each letter, and one for the boundary after each word.
    letters = _encode_symbols("$".join([*words, ""]), ALPHABET)
    sounds = _encode_symbols("-".join([*fields[1::2], ""]), SOUNDS)
    columns = np.roll(letters, 1), letters, np.roll(letters, -1) * (letters > 0), sounds
    shape = tuple(map(len, CONTEXT_FIELDS.values()))
    observed = np.ravel_multi_index((*columns, np.roll(sounds, -1) * (letters > 0)), shape)
    # A trigram that no listed word has gets the context of its middle letter between unknown characters.
    fallbacks = np.ravel_multi_index(
        (ALPHABET_SIZE - 1, np.arange(ALPHABET_SIZE), ALPHABET_SIZE - 1, 0, 0), shape
    )
    contexts, context_ids, counts = np.unique(
        np.concatenate([fallbacks, observed]), return_inverse=True, return_counts=True
    )
    trigram_contexts = context_ids[np.arange(ALPHABET_SIZE**3) // ALPHABET_SIZE % ALPHABET_SIZE]
    by_frequency = np.argsort(-counts, kind="stable")
    trigrams, first_rows = np.unique(contexts[by_frequency] // len(SOUNDS) ** 2, return_index=True)
    trigram_contexts[trigrams] = by_frequency[first_rows]
    starts, start = HashedWordMapBuilder(len(words)), 1  # 1-based, since 0 stands for an absent word
    for word in words:
        starts.add_words([word], start)
        start += len(word) + 1
    return {
        "starts": starts.to_bytes(),
        "word_contexts": context_ids[ALPHABET_SIZE:].astype(np.uint16).tobytes(),
        "trigram_contexts": trigram_contexts.astype(np.uint16).tobytes(),
        "contexts": np.column_stack(np.unravel_index(contexts, shape)).astype(np.uint8).tobytes(),
    }


def _encode_symbols(text: str, alphabet: str) -> Any:
    """Return the index in `alphabet` of each character of `text`; the last index for any other character."""
    table = bytes(alphabet.find(chr(code)) % len(alphabet) for code in range(256))
    return np.frombuffer(text.encode("latin-1", "replace").translate(table), np.uint8).astype(int)
