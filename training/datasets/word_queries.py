"""The word rankers' datasets: real misspellings, and kinds of query that the corpora lack."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from rapidfuzz.distance import OSA

from speller.index.dictionary_index import ALTERNATE_NAME
from speller.index.vocabulary import Vocabulary
from speller.wordlists.bundled import BUNDLED_LISTS, DEFAULT_DICTIONARY
from speller.wordlists.loader import DictionaryName, read_wordlist, resolve_sources
from speller.wordlists.wordlist import UNCOUNTED, WordList
from training.datasets.corpora import (
    LabeledQuery,
    read_english_misspellings,
    read_labeled_queries,
    sample_items,
)
from training.datasets.synthetic_errors import generate_random_queries
from training.datasets.vocabularies import Dataset, build_vocabulary, load_vocabulary
from training.settings import TrainingSettings

CORPUS_SIZE_EXPONENT = 0.3  # a corpus's weight is proportional to its size to this power
SYNTHETIC_WEIGHT = 0.02
COMMON_WORD_COUNT = 4000
RANDOM_QUERY_COUNT = 1000
MISSING_SPACE_WORD_COUNT = 1000
MISSING_SPACE_QUERY_COUNT = 3000
ALTERNATE_NAME_QUERY_COUNT = 500
MAX_SIMULATED_QUERY_COUNT = 1500
MAX_UNLISTED_QUERY_COUNT = 200


class SimulatedLists(NamedTuple):
    """Random subsets of the English list that stand in for a user's own list."""

    entry_count: int
    list_count: int
    total_weight: float


SIMULATED_LISTS = (
    SimulatedLists(2, 96, 0.1),
    SimulatedLists(10, 48, 0.1),
    SimulatedLists(100, 16, 0.15),
    SimulatedLists(3000, 8, 0.2),
    SimulatedLists(90_000, 4, 0.6),
)


def generate_english_datasets(settings: TrainingSettings) -> Iterator[Dataset]:
    """Yield the English corpora, then missing apostrophes, capitals and spaces, and random strings."""
    corpora = read_english_misspellings(settings).values()
    vocabulary, random = load_vocabulary(DEFAULT_DICTIONARY), settings.create_random()
    total_weight = sum(len(queries) ** CORPUS_SIZE_EXPONENT for queries in corpora)
    for queries in corpora:
        yield Dataset(vocabulary, queries, len(queries) ** CORPUS_SIZE_EXPONENT / total_weight)
    common_words = [word for word in vocabulary.list_frequent_spellings(COMMON_WORD_COUNT) if len(word) > 2]
    for queries in (
        [LabeledQuery(word.replace("'", ""), word) for word in common_words if "'" in word],
        [LabeledQuery(word.lower(), word) for word in common_words if word.istitle()],
        _generate_missing_spaces(vocabulary, random),
        generate_random_queries(RANDOM_QUERY_COUNT, random),
    ):
        yield Dataset(
            vocabulary, [row for row in queries if not vocabulary.contains_word(row.query)], SYNTHETIC_WEIGHT
        )


def generate_general_datasets(settings: TrainingSettings) -> Iterator[Dataset]:
    """Yield the corpora that have a word list of their own, and English ones against simulated lists."""
    random = settings.create_random()
    misspellings = [*queries for queries in read_english_misspellings(settings).values()]
    for dictionary, queries in _read_corpora_with_lists(settings):
        vocabulary = load_vocabulary(dictionary)
        yield Dataset(vocabulary, queries, 1)
        yield Dataset(vocabulary, _misspell_alternate_names(vocabulary, random), SYNTHETIC_WEIGHT)
    word_counts = read_wordlist(resolve_sources(DEFAULT_DICTIONARY)).entries
    words = list(word_counts)
    # Distant misspellings would teach the model that any query matches an entry of a short list.
    misspellings = [row for row in misspellings if 2 * OSA.distance(*row) <= len(row.expected)]
    for entry_count, list_count, total_weight in SIMULATED_LISTS:
        for list_index in range(list_count):
            # Of each four lists, one has no counts and one has capitalized entries, as a list of names does.
            entries, queries = _simulate_list(words, misspellings, entry_count, random)
            apply_case = str.capitalize if list_index % 4 == 3 else str
            counts = {
                apply_case(entry): word_counts.get(entry, 1) if list_index % 4 else UNCOUNTED
                for entry in entries
            }
            queries = [LabeledQuery(apply_case(query), apply_case(expected)) for query, expected in queries]
            yield Dataset(build_vocabulary(WordList(counts)), queries, total_weight / list_count)


def _read_corpora_with_lists(
    settings: TrainingSettings,
) -> Iterator[tuple[DictionaryName, list[LabeledQuery]]]:
    """Yield the word list and the rows of each corpus that is named after a bundled or pinned list."""
    for name in BUNDLED_LISTS:
        for path in settings.find_corpora(f"{name}.tsv"):
            yield name, read_labeled_queries(path)
    for name, source in settings.get_sources("wordlists").items():
        for path in settings.find_corpora(f"{name}.words.tsv"):
            yield source.fetch_path(), read_labeled_queries(path)


def _simulate_list(
    words: list[str], misspellings: list[LabeledQuery], entry_count: int, random: Random
) -> tuple[list[str], list[LabeledQuery]]:
    """Return about `entry_count` entries, and as queries their typos, other words and random strings."""
    queries = sample_items(misspellings, min(entry_count // 2, MAX_SIMULATED_QUERY_COUNT), random)
    entries = {*sample_items(words, entry_count // 2, random), *(row.expected for row in queries)}
    other_words = [row.expected for row in sample_items(misspellings, MAX_UNLISTED_QUERY_COUNT, random)]
    unlisted_queries = [LabeledQuery(word, "") for word in other_words if word not in entries]
    random_queries = generate_random_queries(1 + len(queries) // 30, random)
    return sorted(entries), queries + unlisted_queries[: 5 + entry_count // 10] + random_queries


def _generate_missing_spaces(vocabulary: Vocabulary, random: Random) -> list[LabeledQuery]:
    """Return pairs of common words without their space, drawn by their bigram probability."""
    bigram_model = vocabulary.language.bigram_model
    keys = list(map(vocabulary.get_key, range(MISSING_SPACE_WORD_COUNT)))
    words = [
        (bigram_model.find_word_id(key), vocabulary.get_count(entry_id)) for entry_id, key in enumerate(keys)
    ]
    weights = [
        first_count * second_count * math.exp(bigram_model.compute_pmi(first_id, second_id))
        for (first_id, first_count), (second_id, second_count) in product(words, repeat=2)
    ]
    bigrams = random.choices(list(product(keys, repeat=2)), weights, k=MISSING_SPACE_QUERY_COUNT)
    return [LabeledQuery("".join(bigram), " ".join(bigram)) for bigram in bigrams]


def _misspell_alternate_names(vocabulary: Vocabulary, random: Random) -> list[LabeledQuery]:
    """Return alternate names with one letter deleted, each labeled with its entry's main name."""
    entry_ids = [
        entry_id for entry_id in range(vocabulary.size) if vocabulary.get_flags(entry_id) & ALTERNATE_NAME
    ]
    queries = []
    for entry_id in sample_items(entry_ids, ALTERNATE_NAME_QUERY_COUNT, random):
        name = vocabulary.get_spelling(entry_id)
        index = random.randint(1, max(1, len(name) - 1))
        queries.append(
            LabeledQuery(
                name[:index] + name[index + 1 :], vocabulary.get_spelling(vocabulary.get_label(entry_id))
            )
        )
    return queries
