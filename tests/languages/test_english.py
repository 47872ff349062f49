import math
from functools import cache

import numpy as np
import pytest
from rapidfuzz.distance import OSA

from speller.kernels.auxiliary_lists import ENGLISH, NAME
from speller.kernels.error_model import ALPHABET, DELETION, INSERTION, QUANTIZED_PROBABILITIES, TRANSPOSITION
from speller.languages.english import pronunciation
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.bigram_model import load_bigram_model
from speller.languages.english.data_files import read_data_file
from speller.languages.english.morphology import add_suffix, is_derived, is_inflected
from speller.models.loader import load_weights
from tests.helpers.data import load_misspellings
from tests.helpers.strings import generate_strings


def get_contexts(word):
    return pronunciation.load_context_table()[
        list(pronunciation.load_letter_contexts().get_context_ids(word))
    ]


def get_sounds(word):
    return "".join(pronunciation.SOUNDS[sound] for sound in get_contexts(word)[:-1, 3])


def compute_naive_probability(query, word):
    tables = load_weights("error_model").tables
    inputs = [tables["inputs"][name] for name in pronunciation.INPUT_NAMES]
    rows = pronunciation.compute_operation_probabilities(
        get_contexts(word), inputs, tables["outputs"], tables["biases"]
    )
    assert rows.sum(axis=1).tolist() == pytest.approx([1] * len(rows))
    rows = np.array(QUANTIZED_PROBABILITIES)[pronunciation.quantize_probabilities(rows)]

    @cache
    def sum_paths(row, column, deletion_count):
        operations = rows[column]
        total = operations[0] if (row, column) == (len(query), len(word)) else 0
        if column < len(word) and deletion_count < 3:
            total += operations[DELETION] * sum_paths(row, column + 1, deletion_count + 1)
        if row < len(query):
            total += operations[INSERTION + ALPHABET.index(query[row])] * sum_paths(row + 1, column, 0)
        if row < len(query) and column < len(word):
            total += operations[ALPHABET.index(query[row])] * sum_paths(row + 1, column + 1, 0)
        if column + 1 < len(word) and query[row : row + 2] == word[column + 1] + word[column]:
            total += operations[TRANSPOSITION] * sum_paths(row + 2, column + 2, 0)
        return total

    return sum_paths(0, 0, 0)


def test_error_model_sums_every_alignment():
    strings, model = generate_strings(300, "aeht' ", min_length=0), pronunciation.load_error_model()
    for query, word in zip(strings[::2], strings[1::2], strict=True):
        expected = compute_naive_probability(query, word)
        assert math.exp(-model.compute_surprisal(query, word)) == pytest.approx(expected, rel=1e-3, abs=1e-35)


def test_quantization_keeps_a_probability_within_a_tenth():
    probabilities = np.geomspace(1e-10, 1, 1000)
    quantized = np.array(QUANTIZED_PROBABILITIES)[pronunciation.quantize_probabilities(probabilities)]
    assert quantized == pytest.approx(probabilities, rel=0.1)
    assert QUANTIZED_PROBABILITIES[int(pronunciation.quantize_probabilities(0.0))] == 0


def test_limiting_the_detour_loses_little_probability():
    model, losses = pronunciation.load_error_model(), []
    for query, word in load_misspellings():
        max_detour = (OSA.distance(query, word) - abs(len(query) - len(word)) + 1) // 2
        losses.append(model.compute_surprisal(query, word, max_detour) - model.compute_surprisal(query, word))
    assert min(losses) >= 0
    assert sum(losses) / len(losses) < 0.05


def test_listed_word_has_its_own_sounds():
    for word, sounds in map(str.split, read_data_file("sounds.txt").splitlines()[::20]):
        assert get_sounds(word) == sounds


def test_unlisted_word_has_the_most_frequent_sounds():
    assert (get_sounds("phlib"), get_sounds("東")) == ("f-lib", "-")


def test_bigram_model_prefers_a_collocation():
    model = load_bigram_model()
    first_id, second_id, other_id = map(model.find_word_id, ("united", "states", "banana"))
    assert model.compute_pmi(first_id, second_id) > 3 > 0 > model.compute_pmi(first_id, other_id)
    assert model.compute_pmi(model.find_word_id("qzxv"), second_id) == 0


def test_auxiliary_lists_flag_their_words():
    lists = load_auxiliary_lists()
    assert lists.get_flags("colour") & ENGLISH
    assert lists.get_flags("kowalski") & (NAME | ENGLISH) == NAME
    assert (
        lists.get_technical_count("kernel")
        > lists.get_technical_count("banana")
        >= lists.get_flags("qzxv")
        == 0
    )


@pytest.mark.parametrize(
    "case", ["stop ed stopped", "make ing making", "tidy ed tidied", "wish s wishes", "fly s flies"]
)
def test_inflection_follows_the_spelling_rules_in_both_directions(case):
    stem, suffix, expected = case.split()
    assert add_suffix(stem, suffix) == expected
    assert is_inflected(expected, {stem}.__contains__)


def test_misspelled_form_is_not_regular():
    is_known = {"stop", "happy", "scale"}.__contains__
    assert not is_inflected("stoped", is_known)
    assert [is_derived(word, is_known) for word in ("happyness", "unhappiness", "scalable")] == [
        False,
        True,
        True,
    ]
