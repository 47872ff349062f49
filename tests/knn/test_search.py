from random import Random

import numpy as np
import pytest
from rapidfuzz.distance import OSA, JaroWinkler
from sklearn.metrics.pairwise import cosine_distances, haversine_distances

from tests.helpers.knn import create_model, generate_point, generate_word


def count_distinct_letters(left, right):
    return len(set(left) ^ set(right))


def assert_matches_distance_matrix(model, queries, distance_matrix, k, radius):
    results = model.neighbors_many(queries, k=k), model.within_many(queries, radius)
    for distances, nearest, within_radius in zip(distance_matrix, *results, strict=True):
        order = distances.argsort(kind="stable")
        assert [neighbor.label for neighbor in nearest] == order[:k].tolist()
        assert [neighbor.distance for neighbor in nearest] == pytest.approx(distances[order[:k]])
        assert [neighbor.label for neighbor in within_radius] == order[distances[order] <= radius].tolist()


@pytest.mark.parametrize(
    ("metric", "oracle", "generate_item"),
    [
        ("osa", OSA.distance, generate_word),
        (JaroWinkler.distance, JaroWinkler.distance, generate_word),
        (count_distinct_letters, count_distinct_letters, generate_word),
        ("squared-euclidean", lambda left, right: (np.subtract(left, right) ** 2).sum(), generate_point),
        ("manhattan", lambda left, right: abs(np.subtract(left, right)).sum(), generate_point),
    ],
)
def test_every_search_matches_a_full_sort(metric, oracle, generate_item):
    random = Random(2)
    for item_count, k in ((1, 3), (20, 50), (700, 1), (700, 9)):
        items, queries = ([generate_item(random) for _ in range(count)] for count in (item_count, 15))
        distance_matrix = np.array([[oracle(query, item) for item in items] for query in queries])
        model = create_model(items, range(item_count), metric=metric)
        assert_matches_distance_matrix(model, queries, distance_matrix, k, 2)


@pytest.mark.parametrize("k", [1, 5, 200])
@pytest.mark.parametrize("distribution", ["normal", "huge", "tiny", "outlier", "ties", "far query"])
def test_float32_prefilter_loses_no_neighbor(distribution, k):
    scale = {"huge": 1e100, "tiny": 1e-100}.get(distribution, 1)
    items, queries = np.split(scale * np.random.default_rng(3).normal(size=(9023, 6)), [9001])
    if distribution == "outlier":
        items[0] = 1e5
    elif distribution == "ties":
        items, queries = items.round(), queries.round()
    elif distribution == "far query":
        queries *= 1e6
    distance_matrix = np.sqrt(((queries[:, None] - items) ** 2).sum(axis=2))
    assert_matches_distance_matrix(create_model(items, range(len(items))), queries, distance_matrix, k, scale)


def test_cosine_distance_matches_scikit_learn():
    items, queries = np.split(np.random.default_rng(4).normal(size=(3020, 5)), [3000])
    items[7] = 0
    model = create_model(items, range(3000), metric="cosine")
    assert_matches_distance_matrix(model, queries, cosine_distances(queries, items), 4, 1.01)
    assert model.neighbors(items[3] * 4, k=1)[0][1:] == (3, 0)


@pytest.mark.parametrize("spread", [(90, 180), (1e-3, 1e-3)])
def test_haversine_distance_matches_scikit_learn(spread):
    items, queries = np.split(np.random.default_rng(5).uniform(-1, 1, (3020, 2)) * spread, [3000])
    distance_matrix = 6371.0088 * haversine_distances(np.radians(queries), np.radians(items))
    model = create_model(items, range(3000), metric="haversine")
    assert_matches_distance_matrix(model, queries, distance_matrix, 3, 10 * spread[0])


def test_haversine_takes_degrees_and_returns_kilometers():
    model = create_model([[48.8566, 2.3522], [0, 179.5]], ["Paris", "Pacific"], k=1, metric="haversine")
    assert model.neighbors([51.5074, -0.1278])[0].distance == pytest.approx(343.6, abs=0.1)
    assert model.neighbors([0, -179.5])[0].distance == pytest.approx(111.2, abs=0.1)


def test_pairs_method_of_a_custom_metric_is_used():
    class LengthMetric:
        def __call__(self, left, right):
            raise AssertionError("the search must call pairs")

        def pairs(self, left, right):
            return [abs(len(query) - len(item)) for query, item in zip(left, right, strict=True)]

    assert create_model(["a", "abcd"], k=1, metric=LengthMetric()).neighbors("xyz") == [("abcd", "abcd", 1)]


def test_slightly_negative_distance_is_rounded_to_zero():
    assert create_model("a", metric=lambda left, right: -2e-16).neighbors("a")[0].distance == 0


def test_standardization_equalizes_feature_scales():
    items, labels = [[0, 0], [1, 1000], [0, 3000]], "abc"
    assert create_model(items, labels, k=1).classify([1, 100]) == "a"
    assert create_model(items, labels, k=1, standardise=True).classify([1, 100]) == "b"


@pytest.mark.parametrize(
    ("items", "metric"), [([1], "euclidean"), ("a", "osa"), ("a", count_distinct_letters)]
)
def test_empty_batch_returns_no_results(items, metric):
    model = create_model(items, metric=metric)
    assert model.neighbors_many([]) == model.within_many([], 1) == model.vote_many([]) == []
