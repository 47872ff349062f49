import math

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from speller.knn import Minkowski, choose_k
from tests.helpers.data import DATA_DIRECTORY
from tests.helpers.knn import create_model


@pytest.mark.parametrize(
    ("query", "expected_words", "expected_shares"),
    [
        ("holpful", "helpful doleful hopeful", [0.5556, 0.2222, 0.2222]),
        ("kundnoss", "kindness fondness kudos", [0.5, 0.25, 0.25]),
        ("holpposs", "helpless hippo's hippos", [1 / 3] * 3),
        ("thoes", "hoes shoes thees", [1 / 3] * 3),
        ("innerstand", "understand interstate understands", [0.5, 0.25, 0.25]),
        ("blagrufoo", "barefoot Baguio Blackfoot", [0.4333, 0.2833, 0.2833]),
        ("liberdi", "liberal liberty Hibernia", [0.4, 0.4, 0.2]),
    ],
)
def test_spelling_votes_match_the_textbook(query, expected_words, expected_shares):
    words = (DATA_DIRECTORY / "textbook-words.txt").read_text().splitlines()[1:]
    votes = create_model(words, k=3, metric="levenshtein", weighting="inverse-square").vote(query)
    assert [vote.label for vote in votes] == expected_words.split()
    assert [vote.share for vote in votes] == pytest.approx(expected_shares, abs=1e-4)


def test_iris_votes_match_the_textbook():
    order = np.random.RandomState(42).permutation(150)
    items, labels = (array[order] for array in load_iris(return_X_y=True))
    training_set, queries = (items[:-12], labels[:-12]), items[-12:]
    assert create_model(*training_set, k=3).classify_many(queries) == [1, 2, 1, 1, 2, 2, 0, 1, 1, 0, 1, 2]
    for weighting, shares in (("harmonic", [0.93197, 0.85034]), ("inverse-square", [0.84902, 0.67361])):
        tallies = create_model(*training_set, k=6, weighting=weighting).vote_many(queries[4:6])
        assert [dict(votes)[2] for votes in tallies] == pytest.approx(shares, abs=1e-5)


@pytest.mark.parametrize("p", [1, 2, 3.5, math.inf])
@pytest.mark.parametrize(("weighting", "sklearn_weights"), [("uniform", "uniform"), ("inverse", "distance")])
def test_classification_and_regression_match_scikit_learn(p, weighting, sklearn_weights):
    random = np.random.default_rng(1)
    items, queries = random.normal(size=(300, 4)), random.normal(size=(50, 4))
    classes, values = random.integers(4, size=300), random.normal(size=300)
    settings = {"k": 7, "metric": Minkowski(p), "weighting": weighting, "ties": "smallest"}
    expected_classes = (
        KNeighborsClassifier(7, weights=sklearn_weights, p=p).fit(items, classes).predict(queries)
    )
    expected_values = KNeighborsRegressor(7, weights=sklearn_weights, p=p).fit(items, values).predict(queries)
    assert create_model(items, classes, **settings).classify_many(queries) == expected_classes.tolist()
    assert create_model(items, values, **settings).estimate_many(queries) == pytest.approx(expected_values)


def test_k_argument_applies_to_one_call():
    model = create_model([0, 1, 2], [10, 40, 40], k=3)
    assert (model.classify(0, k=1), model.estimate(0, k=2), model.vote(0, k=1)) == (10, 25, [(10, 1)])
    assert (model.classify(0), len(model.neighbors(0))) == (40, 3)


@pytest.mark.parametrize(("ties", "expected"), [("nearest", "z"), ("smallest", "a")])
def test_tie_is_broken_by_the_ties_setting(ties, expected):
    assert create_model([1, 2], ["z", "a"], k=2, ties=ties).classify(0) == expected


def test_exponential_votes_do_not_underflow_at_large_distances():
    assert create_model([0, 1000, 2000], k=3, weighting="exponential").classify(5000) == 2000


def test_exact_matches_take_the_whole_inverse_vote():
    votes = create_model([0, 0, 1], "abc", k=3, weighting="inverse").vote(0)
    assert votes == [("a", 0.5), ("b", 0.5), ("c", 0)]


def test_custom_weighting_receives_an_array_and_labels_may_be_unhashable():
    model = create_model(
        [{1}, {1, 2}, {3}],
        k=2,
        metric=lambda left, right: len(left ^ right),
        weighting=lambda distances: 3 - distances,
    )
    assert model.vote({1}) == [({1}, 0.6), ({1, 2}, 0.4)]


def test_k_defaults_to_the_square_root_of_the_example_count():
    assert create_model(range(100)).k == 10


def test_leave_one_out_excludes_the_example_but_not_its_duplicate():
    assert create_model([0, 0, 5], "abc").leave_one_out([2, 1]) == {
        1: [[("b", 1)], [("a", 1)], [("a", 1)]],
        2: [[("b", 0.5), ("c", 0.5)], [("a", 0.5), ("c", 0.5)], [("a", 0.5), ("b", 0.5)]],
    }


def test_choose_k_prefers_a_k_that_outvotes_label_noise():
    assert choose_k([0, 1, 1.5, 2, 3, 4, 20, 21, 22, 23, 24], "aabaaabbbbb", [1, 3]) == 3


def test_choose_k_minimizes_squared_error_for_regression():
    assert choose_k(range(20), range(20), [1, 2, 9], regression=True) == 2
