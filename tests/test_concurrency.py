"""A Speller in threads, in other processes and on a Dask cluster."""

import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import dask.dataframe as dd
import pandas as pd
import pytest
from dask.distributed import Client

from speller import Speller, SpellerError
from tests.helpers.data import load_misspellings
from tests.helpers.files import write_file

MISSPELLINGS = [misspelling for misspelling, _ in load_misspellings()]


def test_threads_can_share_a_new_speller(english):
    speller, text = Speller(), " ".join(MISSPELLINGS)
    with ThreadPoolExecutor(8) as pool:
        fixed = pool.map(speller.fix, [text] * 8)
        assert list(pool.map(speller.suggest, MISSPELLINGS)) == english.suggest_many(MISSPELLINGS)
        assert set(fixed) == {english.fix(text)}


def test_pickle_is_small_and_includes_learned_words():
    speller = Speller("english", write_file("own.txt", "quillon"), k=4)
    speller.learn("zorbel")
    queries = [*MISSPELLINGS, "zorbell", "quilon"]
    expected = speller.suggest_many(queries)
    assert len(pickle.dumps(speller)) < 2000
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert pool.map(speller.suggest, queries) == expected


def test_unpickling_rejects_a_modified_list():
    pickled = pickle.dumps(Speller(write_file("large.txt", "apple\n" * 20_000)))
    write_file("large.txt", "pear\n" * 20_000)
    with pytest.raises(SpellerError, match="the list has changed"):
        pickle.loads(pickled)


def test_dask_cluster_matches_a_single_process(cities):
    def correct_column(column, speller):
        return pd.Series(speller.correct_many(column.fillna("")), column.index, "string")

    def match_column(column, speller):
        return pd.DataFrame(speller.match_many(column), column.index)

    column = pd.Series(["Hamborg", None, "München", "qzxvkjw", "Edinbrugh"] * 40)
    with Client(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None):
        corrections = (
            dd.from_pandas(column, 8).map_partitions(correct_column, cities, meta=(None, "string")).compute()
        )
        dtypes = {"entry": "str", "confidence": float, "runner_up": "str"}
        records = dd.from_pandas(column, 8).map_partitions(match_column, cities, meta=dtypes).compute()
    assert records.equals(match_column(column, cities))
    assert corrections.tolist() == correct_column(column, cities).tolist()
    assert corrections.dropna().tolist()[:3] == ["Hamburg", "Munich", "Edinburgh"]
