import math
from collections import Counter
from random import Random

import pytest

from speller.kernels.buffer import Buffer
from speller.kernels.inverted_index import InvertedIndex
from speller.kernels.inverted_index_builder import InvertedIndexBuilder


def build_index(names):
    builder = InvertedIndexBuilder()
    for name in names:
        builder.add_document(name, name.split(), "")
    return InvertedIndex({key: Buffer(data) for key, data in builder.build_buffers().items()})


def vectorize_name(index, name):
    return index.vectorize_query(name, name.split(), "")


def extract_terms(name):
    return {f" {name} "[start : start + 3] for start in range(len(name))} | {(word,) for word in name.split()}


def test_search_finds_the_highest_cosines_of_a_naive_oracle():
    random = Random(3)
    words = ["".join(random.choices("abcdé", k=random.randint(2, 6))) for _ in range(60)]
    names = [" ".join(random.choices(words, k=random.randint(1, 4))) for _ in range(150)]
    documents, queries = names[:120], [*names[120:], "xyz xyz " + names[0]]
    frequencies = Counter(term for document in documents for term in extract_terms(document))

    def sum_squared_weights(terms):
        return sum((math.log((len(documents) + 1) / (frequencies[term] + 1)) + 1) ** 2 for term in terms)

    index = build_index(documents)
    for query in queries:
        vector, query_terms = vectorize_name(index, query), extract_terms(query)
        scores = [
            sum_squared_weights(query_terms & terms) / math.sqrt(sum_squared_weights(terms))
            for terms in map(extract_terms, documents)
        ]
        found_scores = [scores[document_id] for document_id in index.find_nearest(vector, 3)]
        assert found_scores == pytest.approx(sorted(scores, reverse=True)[:3], abs=0.01)
        assert vector.squared_norm == pytest.approx(sum_squared_weights(query_terms), rel=1e-4)


def test_rare_term_finds_its_document_among_more_postings_than_the_budget():
    index = build_index([f"general store {number}" for number in range(5000)])
    assert index.find_nearest(vectorize_name(index, "generl store 4999"), 1)[0] == 4999


def test_only_documents_that_share_a_term_are_found():
    index = build_index(["globex", "acme"])
    assert list(index.find_nearest(vectorize_name(index, "acme"), 5)) == [1]
    assert list(index.find_nearest(vectorize_name(index, "zzz"), 5)) == []


def test_word_is_discriminating_if_it_alone_separates_two_documents():
    index = build_index(["north hill school", "south hill school", "hill farm", "hill farm shop"])
    counts = {word: index.get_word_counts(word) for word in ("north", "shop", "hill", "east")}
    assert counts == {"north": (1, 1), "shop": (1, 1), "hill": (4, 0), "east": (0, 0)}


def test_unseen_spelling_has_higher_surprisal():
    index = build_index(["lenton", "benton", "denton", "lenham"])
    assert index.compute_text_surprisal("benham") < index.compute_text_surprisal("bxnqam")
