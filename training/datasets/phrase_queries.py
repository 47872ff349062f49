"""Search queries with their corrections: real ones, and synthetic errors in correct ones."""

from random import Random

from speller.kernels.pair_features import count_edits
from speller.kernels.phonetic import compute_phonetic_key
from speller.languages.english.auxiliary_lists import get_english_count
from speller.languages.english.data_files import read_lowercase_words
from training.datasets.corpora import (
    LabeledQuery,
    read_corpus_text,
    read_english_misspellings,
    read_labeled_queries,
    sample_items,
)
from training.datasets.synthetic_errors import mistype_word
from training.settings import TrainingSettings

# The share of the total weight that each kind of query gets. It sets how readily a query is changed.
WEIGHTS = {"correct": 3.5, "typos": 1.0, "real_words": 0.25, "spacing": 1.1, "words": 0.15}
SYNTHETIC_WEIGHT = 0.35  # of the synthetic typos, relative to the real ones
MIN_MISTYPED_LENGTH = 4
MIN_HOMOPHONE_COUNT = 500  # per billion words
MIN_SINGLE_WORD_LENGTH = 8  # a shorter query without spaces is never treated as a phrase


def read_correct_queries(settings: TrainingSettings) -> list[str]:
    (path,) = settings.find_corpora("phrases/corpus.txt", required=True)
    return read_corpus_text(path).splitlines()


def generate_weighted_queries(
    settings: TrainingSettings, correct_queries: list[str], random: Random
) -> dict[LabeledQuery, float]:
    """Return the labeled queries of the corpora, and errors injected into `correct_queries`, with weights."""
    real = {
        path.stem: read_labeled_queries(path)
        for path in settings.find_corpora("phrases/*.tsv", required=True)
    }
    misspellings = [*rows for rows in read_english_misspellings(settings).values()]
    typos_by_word: dict[str, list[str]] = {}
    for typo, word in misspellings:
        if typo.islower() and typo.isalpha() and abs(len(typo) - len(word)) < 2 and typo[0] == word[:1]:
            typos_by_word.setdefault(word, []).append(typo)
    long_words = [
        row for row in misspellings if len(row.query) >= MIN_SINGLE_WORD_LENGTH and row.query.islower()
    ]
    size = len(correct_queries)
    groups = [
        (
            real.get("correct", []) + [LabeledQuery(query, query) for query in correct_queries],
            WEIGHTS["correct"],
        ),
        (real.get("typos", []), WEIGHTS["typos"]),
        (
            [
                LabeledQuery(_inject_typo(query, typos_by_word, random), query)
                for query in correct_queries[: size // 3]
            ],
            WEIGHTS["typos"] * SYNTHETIC_WEIGHT,
        ),
        (
            real.get("spacing", [])
            + [
                LabeledQuery(_inject_spacing_error(query, random), query)
                for query in correct_queries[-size // 3 :]
            ],
            WEIGHTS["spacing"],
        ),
        (_generate_real_word_errors(correct_queries[size // 3 : -size // 6], random), WEIGHTS["real_words"]),
        (sample_items(long_words, size // 6, random), WEIGHTS["words"]),
    ]
    return {row: weight / len(rows) for rows, weight in groups for row in rows}


def _generate_real_word_errors(queries: list[str], random: Random) -> list[LabeledQuery]:
    """Replace one word of each query with an English word that sounds the same and is one edit away."""
    homophones: dict[str, list[str]] = {}
    for word in read_lowercase_words("common.txt"):
        if word.isalpha() and get_english_count(word) >= MIN_HOMOPHONE_COUNT:
            homophones.setdefault(compute_phonetic_key(word), []).append(word)
    rows = []
    for query in queries:
        words = query.split()
        errors = [
            " ".join([*words[:index], other, *words[index + 1 :]])
            for index, word in enumerate(words)
            for other in homophones.get(compute_phonetic_key(word), ())
            if count_edits(word, other) == 1 and len(word) >= MIN_MISTYPED_LENGTH
        ]
        rows += [LabeledQuery(random.choice(errors), query)] if errors and len(words) > 1 else []
    return rows


def _inject_typo(query: str, typos_by_word: dict[str, list[str]], random: Random) -> str:
    """Misspell one word, and occasionally also remove a space."""
    words = query.split()
    indexes = [
        index for index, word in enumerate(words) if len(word) >= MIN_MISTYPED_LENGTH and word.isalpha()
    ]
    if indexes:
        index = random.choice(indexes)
        typos = typos_by_word.get(words[index])
        words[index] = (
            random.choice(typos) if typos and random.random() < 0.5 else mistype_word(words[index], random)
        )
        if index and random.random() < 0.08:
            words[index - 1 : index + 1] = [words[index - 1] + words[index]]
    return " ".join(words)


def _inject_spacing_error(query: str, random: Random) -> str:
    """Remove one space or all of them, insert a space, or move one by a letter."""
    spaces = [
        index
        for index in range(1, len(query) - 1)
        if query[index] == " " and (query[index - 1] + query[index + 1]).isalpha()
    ]
    cuts = [index for index in range(2, len(query) - 1) if query[index - 2 : index + 2].isalpha()]
    choice = random.random()
    if spaces and choice < 0.65:
        index = random.choice(spaces)
        if choice < 0.25 and query.replace(" ", "").isalpha():
            return query.replace(" ", "")
        if choice < 0.6:
            return query[:index] + query[index + 1 :]
        return query[: index - 1] + " " + query[index - 1] + query[index + 1 :]
    index = random.choice(cuts) if cuts else 0
    return (query[:index] + " " + query[index:]).strip()
