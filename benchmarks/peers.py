"""The peer libraries, each configured as its documentation recommends."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

lazy import aspell
lazy import numpy as np
lazy from rapidfuzz import process, utils
lazy from sklearn.feature_extraction.text import TfidfVectorizer
lazy from sklearn.neighbors import NearestNeighbors
lazy from symspellpy import SymSpell

SYMSPELL_MAX_EDITS = 2

type NameMatcher = Callable[[Sequence[str]], list[tuple[str, float]]]
"""Returns the best entry and its score for each query."""


def create_symspell(counts: Mapping[str, int]) -> Any:
    symspell = SymSpell(max_dictionary_edit_distance=SYMSPELL_MAX_EDITS, prefix_length=7)
    for word, count in counts.items():
        symspell.create_dictionary_entry(word, max(1, count))
    return symspell


@cache
def load_english_symspell(*, with_bigrams: bool = False) -> Any:
    """Return symspellpy with its own English dictionary. `lookup_compound` requires `with_bigrams`."""
    symspell, data_directory = create_symspell({}), files("symspellpy")
    symspell.load_dictionary(str(data_directory / "frequency_dictionary_en_82_765.txt"), 0, 1)
    if with_bigrams:
        symspell.load_bigram_dictionary(
            str(data_directory / "frequency_bigramdictionary_en_243_342.txt"), 0, 2
        )
    return symspell


@cache
def load_aspell() -> Any:
    return aspell.Speller(("lang", "en"), ("encoding", "utf-8"))


def create_rapidfuzz_matcher(scorer: Any, entries: Sequence[str]) -> NameMatcher:
    """Return a matcher that scores each query against all `entries` with the similarity `scorer`."""

    def match_names(queries: Sequence[str]) -> list[tuple[str, float]]:
        scores = process.cdist(queries, entries, scorer=scorer, processor=utils.default_process)
        return [(entries[row.argmax()], float(row.max())) for row in scores]

    return match_names


def create_tfidf_matcher(entries: Sequence[str]) -> NameMatcher:
    """Return a matcher that uses the cosine similarity of TF-IDF vectors of character 2- to 4-grams."""
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), dtype=np.float32)
    search = NearestNeighbors(n_neighbors=1, metric="cosine").fit(vectorizer.fit_transform(entries))

    def match_names(queries: Sequence[str]) -> list[tuple[str, float]]:
        rows = zip(*search.kneighbors(vectorizer.transform(queries)), strict=True)
        return [(entries[index], 1 - distance) for (distance,), (index,) in rows]

    return match_names
