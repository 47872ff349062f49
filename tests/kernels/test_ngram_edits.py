from itertools import pairwise, product
from random import Random

import pytest
from rapidfuzz.distance import OSA

from speller.kernels.buffer import Buffer
from speller.kernels.ngram_edits import EditGenerator
from speller.kernels.ngram_models import CharacterNgramModel
from speller.languages.character_model import build_surprisal_table

LETTERS = "abeé"
WORDS = ["a", "ab", "abeé", "eéabba"]


@pytest.fixture(scope="module")
def model():
    random = Random(0)
    words = ["".join(random.choices(LETTERS, k=5)) for _ in range(200)]
    return CharacterNgramModel(LETTERS, Buffer(build_surprisal_table(LETTERS, words)))


def compute_edit_costs(model, word):
    """Return the cost in nats of each string one edit from `word`, by scoring the whole string."""
    edits = []
    for head, tail in ((word[:index], word[index:]) for index in range(len(word) + 1)):
        edits += [(head + letter + tail, 2.0) for letter in LETTERS]
        edits += [(head + letter + tail[1:], 4.5) for letter in ("", *LETTERS) if tail]
        edits += [(head + tail[:1] + tail, 0.0), (head + tail[1::-1] + tail[2:], 1.5)]
    costs = {
        text: cost + model.compute_surprisal(text)[0]
        for text, cost in sorted(edits, key=lambda edit: -edit[1])
    }
    return {text: cost for text, cost in costs.items() if OSA.distance(text, word) == 1}


@pytest.mark.parametrize("word", WORDS)
def test_all_edits_are_generated_in_order_of_cost(model, word):
    costs, edits = compute_edit_costs(model, word), EditGenerator(model).generate_edits(word, 1000)
    assert sorted(edits) == sorted(costs)
    assert all(costs[first] < costs[second] + 1e-6 for first, second in pairwise(edits))


@pytest.mark.parametrize(("word", "max_count"), list(product(WORDS, [0, 1, 7])))
def test_limited_edits_are_the_cheapest(model, word, max_count):
    edits = EditGenerator(model).generate_edits(word, max_count)
    assert max_count // 2 <= len(edits) <= max_count
    assert edits == EditGenerator(model).generate_edits(word, 1000)[: len(edits)]


def test_accent_variants_are_generated_in_order_of_cost(model):
    def compute_cost(text):
        return model.compute_surprisal(text)[0] + text.count("é")

    variants = EditGenerator(model).generate_accent_variants("ebeae")
    assert {*variants, "ebeae"} == {"{}b{}a{}".format(*letters) for letters in product("eé", repeat=3)}
    assert len(variants) == 7
    assert all(compute_cost(first) < compute_cost(second) + 1e-6 for first, second in pairwise(variants))
