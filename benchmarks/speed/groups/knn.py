"""The generic `speller.knn` core."""

from functools import partial
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
lazy import numpy as np
lazy from sklearn.neighbors import NearestNeighbors

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import Installation
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import Trial, create_call_trial
from benchmarks.speed.worker import create_knn_model

K = 5
ITEM_COUNT = 100_000
QUERY_COUNT = 1000
EXTRACT_SAMPLE_SIZE = 50
DIMENSION = 32


def generate_vectors(inputs: Inputs) -> tuple[Any, Any]:
    """Return matrices of items and of queries."""
    random = np.random.default_rng(0)
    items = random.normal(size=(inputs.scale_size(ITEM_COUNT), DIMENSION))
    return items, random.normal(size=(QUERY_COUNT, DIMENSION))


def create_vector_trial(speller: Installation, inputs: Inputs) -> Trial:
    items, queries = generate_vectors(inputs)
    return speller.create_call_trial(partial(create_knn_model, items, k=K), "neighbors_many", queries)


def create_vector_peers(inputs: Inputs) -> PeerTrials:
    items, queries = generate_vectors(inputs)
    search = NearestNeighbors(n_neighbors=K, algorithm="brute").fit(items)
    return {"scikit-learn": create_call_trial(search.kneighbors, queries, is_batch=True)}


def get_words(inputs: Inputs) -> list[str]:
    return inputs.large_word_list[::6][:ITEM_COUNT]


def create_string_trial(speller: Installation, inputs: Inputs) -> Trial:
    factory = partial(create_knn_model, get_words(inputs), k=K, metric="levenshtein")
    return speller.create_call_trial(factory, "neighbors_many", inputs.misspellings[:QUERY_COUNT])


def create_string_peers(inputs: Inputs) -> PeerTrials:
    extract = partial(process.extract, choices=get_words(inputs), scorer=Levenshtein.distance, limit=K)
    return {"`process.extract`": create_call_trial(extract, inputs.misspellings[:EXTRACT_SAMPLE_SIZE])}


ROWS = (
    Row("knn-vectors", "`knn`, 100,000 vectors, for each query", create_vector_trial, create_vector_peers),
    Row("knn-strings", "`knn`, 100,000 words, for each query", create_string_trial, create_string_peers),
)
