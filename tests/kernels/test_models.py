import math
from collections import Counter
from random import Random

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.buffer import Buffer
from speller.kernels.network import Network
from speller.kernels.ngram_models import CharacterNgramModel
from speller.kernels.voting import tally_votes
from speller.languages.character_model import build_surprisal_table


@pytest.mark.parametrize("hidden_size", [0, 5, 24])
def test_network_equals_the_matrix_form_whatever_the_order_of_features(hidden_size):
    random = np.random.default_rng(3)
    inputs, outputs = random.normal(size=(6, 1 + hidden_size)), random.normal(size=hidden_size)
    network = Network(dict(zip("abcdef", inputs.tolist(), strict=True)), outputs.tolist())
    for values in random.normal(size=(5, 6)).clip(0):
        features = network.create_features()
        for name, value in reversed([*zip("abcdef", values.tolist(), strict=True), ("unused", 9.0)]):
            features.add(name, value)
        layer = values @ inputs
        assert network.evaluate(features) == pytest.approx(layer[0] + abs(layer[1:]) @ outputs)


def test_network_rejects_a_missing_feature():
    network = Network({"length": [1.0], "count": [1.0]}, [])
    features = network.create_features()
    features.add("length", 1.0)
    with pytest.raises(ValueError, match="count"):
        network.evaluate(features)


@pytest.mark.parametrize("neighbor_count", [0, 12, 500])
def test_tally_sums_by_label_and_breaks_ties_by_position(neighbor_count):
    random = Random(4)
    labels = random.choices(range(-100, 100), k=neighbor_count)
    votes = random.choices([0.1, 0.2, 0.3], k=neighbor_count)
    sums = Counter()
    for label, vote in zip(labels, votes, strict=True):
        sums[label] += round(10 * vote)
    tally = tally_votes(vec[i64](labels), vec[float](votes), 2.0)
    assert [labels[row] for row in tally.rows] == [label for label, _ in sums.most_common()]
    assert list(tally.probabilities) == pytest.approx(
        [count / (sums.total() + 20) for _, count in sums.most_common()]
    )


def test_character_model_prefers_the_spellings_that_it_counted():
    model = CharacterNgramModel("abn", Buffer(build_surprisal_table("abn", ["banana"] * 200)))
    total, maximum = model.compute_surprisal("banana")
    assert total == pytest.approx(2 * math.log(2), abs=0.3)  # after `ana`, the word may end or go on
    assert maximum == pytest.approx(math.log(2), abs=0.1)
    assert model.compute_surprisal("bnnaa")[0] > 10
    assert model.compute_surprisal("ban東")[1] > 5
