import pickle
from random import Random

import numpy as np
import pandas as pd
import pytest

from speller.knn import NearestNeighbors, example_store
from tests.helpers.knn import create_model, generate_point, generate_word


@pytest.mark.parametrize(
    ("settings", "generate_item"),
    [
        ({}, generate_point),
        ({"standardise": True}, generate_point),
        ({"metric": "osa", "ties": "smallest"}, generate_word),
    ],
)
def test_incremental_updates_match_a_rebuilt_model(settings, generate_item):
    random, model, examples = Random(6), NearestNeighbors(k=4, **settings), []
    for _ in range(300):
        item, query = generate_item(random), generate_item(random)
        if random.random() < 0.05:
            assert model.forget(item) == sum(example[0] == item for example in examples)
            examples = [example for example in examples if example[0] != item]
        else:
            examples.append((item, random.randrange(9), random.randint(1, 3)))
            model.learn(*examples[-1])
        rebuilt_model = create_model(*zip(*examples, strict=True), k=4, **settings)
        assert model.neighbors(query) == rebuilt_model.neighbors(query)
        assert model.within(query, 1) == rebuilt_model.within(query, 1)
        assert model.vote(query) == rebuilt_model.vote(query)


def test_query_after_each_insertion_rarely_rebuilds_the_full_search(monkeypatch):
    search_sizes, create_search = [], example_store.create_search

    def record_search(items, *arguments):
        search_sizes.append(len(items))
        return create_search(items, *arguments)

    monkeypatch.setattr(example_store, "create_search", record_search)
    model = NearestNeighbors(k=1)
    for number in range(1000):
        model.learn(number)
        assert model.classify(number + 0.2) == number
    assert 0 < sum(size > 130 for size in search_sizes) < 15


def test_data_frame_columns_are_matched_by_name():
    frame = pd.DataFrame({"a": [0, 10], "b": [10, 0]})
    model, reordered_frame = create_model(frame, ["first", "second"], k=1), frame[["b", "a"]]
    assert model.classify_many(reordered_frame) == ["first", "second"]
    assert model.classify(reordered_frame.iloc[0]) == model.classify([0, 10]) == "first"
    model.learn_many(pd.DataFrame({"b": [50], "a": [0]}), ["third"])
    assert model.classify([0, 40]) == "third"
    with pytest.raises(ValueError, match=r"expected the columns \['a', 'b'\]"):
        model.classify_many(frame.rename(columns={"b": "c"}))


def test_pickled_model_keeps_weights_and_later_examples():
    model = create_model([1, 2], ["z", "a"], k=2)
    assert model.classify(0) == "z"
    model.learn(0.5, "heavy", weight=3)
    assert pickle.loads(pickle.dumps(model)).vote(0) == [("heavy", 0.75), ("z", 0.25)]


def test_learned_vector_is_copied_from_a_reused_buffer():
    model, buffer = NearestNeighbors(k=1), np.zeros(2)
    for label in range(3):
        buffer[0] = 10 * label
        model.learn(buffer, label)
    assert model.classify([20, 0]) == 2


def test_invalid_batch_adds_no_example():
    model = create_model([[1, 2]], ["a"])
    with pytest.raises(ValueError, match="NaN"):
        model.learn_many([[3, 4], [5, np.nan]], ["b", "c"])
    assert model.neighbors([3, 4], k=5) == [([1, 2], "a", pytest.approx(8**0.5))]
