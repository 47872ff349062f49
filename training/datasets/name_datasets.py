"""The datasets of the name ranker: labeled pairs of names, and synthetic variants of listed names."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from rapidfuzz.distance import OSA

from speller.kernels.normalization import fold_key
from speller.wordlists.bundled import ENGLISH_DIRECTORY
from speller.wordlists.loader import read_wordlist, resolve_sources
from speller.wordlists.wordlist import UNCOUNTED, WordList
from training.datasets.corpora import LabeledQuery, read_labeled_queries, sample_items
from training.datasets.name_variants import (
    abbreviate_word,
    append_region,
    generate_variant,
    inject_typo,
    replace_word,
    splice_names,
)
from training.datasets.synthetic_errors import generate_random_queries
from training.datasets.vocabularies import Dataset, build_vocabulary

SHORT_LIST_SIZES = (1, 1, 2, 2, 3, 5, 10, 20, 50, 200)
POPULOUS_CITY_COUNT = 1000  # these are queried more often than the others
LEGAL_FORMS = [
    ("Limited", "Ltd", "Ltd."),
    ("Corporation", "Corp."),
    ("Inc.", "Incorporated"),
    ("GmbH",),
    ("LLC",),
]
INDUSTRIES = (
    "Bank Energy Foods Group Holdings Industries Logistics Media Motors Partners Steel Systems".split()
)


def generate_corpus_datasets(path: Path, random: Random) -> Iterator[Dataset]:
    """Yield the datasets of one kind of name. `path` has its queries; the `.csv` beside it has its list."""
    entries = sorted(read_wordlist(resolve_sources(path.with_suffix(".csv"))).entries)
    queries = read_labeled_queries(path)
    weight = (len(queries) / 300) ** 0.7
    yield create_dataset(entries, queries, weight)
    # An entry that is held out of the list is a real name with no match.
    held_out = sample_items(entries, min(100, len(entries) // 10), random)
    retained = sorted(set(entries) - set(held_out))
    variants = _generate_variants(sample_items(retained, 200, random), retained, random)
    yield create_dataset(retained, variants + _generate_negatives(held_out, retained, random), 0.25 * weight)
    for size in SHORT_LIST_SIZES:
        positives = [row for row in sample_items(queries, (size + 1) // 2, random) if row.expected]
        listed = sorted(
            {*sample_items(retained, size - len(positives), random), *(row.expected for row in positives)}
        )
        rows = positives * 3 + _generate_variants(sample_items(listed * 3, 12, random), retained, random)
        similar = _sort_by_shared_words(set(retained) - set(listed), listed[0])[:30]
        unlisted = sample_items(similar, 3, random) + sample_items(held_out, 3, random)
        rows += _generate_negatives(unlisted, retained, random)
        rows += _label_as_negatives(
            replace_word(name, retained, random) for name in sample_items(listed * 3, 4, random)
        )
        yield create_dataset(listed, rows, 0.25 * weight / len(SHORT_LIST_SIZES))


def generate_city_datasets(
    cities: WordList, queries: list[LabeledQuery], random: Random
) -> Iterator[Dataset]:
    """Yield `queries` against all `cities`, and synthetic typos against subsets of them."""
    yield Dataset(build_vocabulary(cities), queries, 3)
    names, alias_targets = sorted(cities.entries), {target for _, target in cities.aliases}
    other_words = list(read_wordlist(resolve_sources(ENGLISH_DIRECTORY / "unlisted" / "current.txt")).entries)
    most_populous = sorted(names, key=cities.entries.__getitem__)[-POPULOUS_CITY_COUNT:]
    typos = _inject_typos(
        [(name, name) for name in sample_items(names, 5000, random) + most_populous], random
    )
    typos = [LabeledQuery(random.choice([query, fold_key(query)]), expected) for query, expected in typos]
    yield Dataset(build_vocabulary(cities), typos, 2)
    for size, has_counts, weight in ((30_000, True, 3), (10_000, False, 0.4), (1000, True, 0.3)):
        subset = sample_items(names, size, random)
        held_out = [name for name in subset if name not in alias_targets][: size // 15]
        retained = sorted(set(subset) - set(held_out))
        wordlist = WordList({name: cities.entries[name] if has_counts else UNCOUNTED for name in retained})
        if size > 10_000:
            wordlist.aliases = {
                pair: count for pair, count in cities.aliases.items() if pair[1] in wordlist.entries
            }
        rows = _inject_typos([(name, name) for name in sample_items(retained, size // 4, random)], random)
        rows += _inject_typos(sample_items(rows, size // 40, random), random)
        rows += _inject_typos(sample_items(wordlist.aliases, 100, random), random)
        for name in sample_items(retained, size // 100, random):
            rows.append(LabeledQuery(append_region(name, names, random), name))
        # Every city is in the auxiliary list of proper names. Spliced names stand for unlisted villages.
        negatives = [
            splice_names(*random.sample(subset[start : start + 9], 2)) for start in range(0, size, 20)
        ]
        negatives += [*held_out[: size // 25], *map(str.title, sample_items(other_words, size // 25, random))]
        retained_keys = set(map(fold_key, retained))
        rows += _label_as_negatives(name for name in negatives if fold_key(name) not in retained_keys)
        yield Dataset(build_vocabulary(wordlist), rows + generate_random_queries(size // 300, random), weight)


def generate_misspelling_datasets(
    misspellings: Iterable[LabeledQuery], cities: WordList, random: Random
) -> Iterator[Dataset]:
    """Yield real `misspellings`, capitalized and listed among `cities`, for realistic errors."""
    queries = [
        LabeledQuery(query.title(), expected.title())
        for query, expected in misspellings
        if 3 * OSA.distance(query, expected) <= len(expected)
    ]
    if not queries:
        return
    answers, city_names = sorted({row.expected for row in queries}), sorted(cities.entries)
    for size, list_count, weight in ((2, 40, 0.2), (20, 10, 0.2), (1000, 2, 0.5), (10_000, 1, 0.3)):
        for _ in range(list_count):
            rows = sample_items(queries, min(size // 2, 1500), random)
            listed = {*sample_items(city_names, size // 2, random), *(row.expected for row in rows)}
            negatives = [name for name in sample_items(answers, 2 + size // 10, random) if name not in listed]
            yield create_dataset(listed, rows + _label_as_negatives(negatives), weight / list_count)


def generate_company_datasets(cities: WordList, random: Random) -> Iterator[Dataset]:
    """Yield synthetic companies with optional legal forms, which the labeled corpora lack."""
    single_words = sorted(filter(str.isalpha, cities.entries))
    for size in (*SHORT_LIST_SIZES, *SHORT_LIST_SIZES, 1000, 3000):
        first_words = random.choices(sample_items(single_words, 2 * size + 6, random), k=size + 6 + size // 3)
        forms_by_stem = {
            " ".join([word, *random.sample(INDUSTRIES, random.randrange(3))]): [
                *random.choice(LEGAL_FORMS),
                "",
            ]
            for word in first_words
        }
        stems = list(forms_by_stem)
        entries = {stem: f"{stem} {random.choice(forms_by_stem[stem])}".strip() for stem in stems[:size]}
        rows = [
            LabeledQuery(_generate_company_query(stem, forms_by_stem[stem], random), entries.get(stem, ""))
            for stem in sample_items(stems[:size] * 4, 400, random) + stems[size : size + 200]
        ]
        yield create_dataset(entries.values(), rows, 0.04 if size < 1000 else 0.15)


def _generate_company_query(stem: str, legal_forms: Sequence[str], random: Random) -> str:
    words = stem.split()
    index, draw = random.randrange(len(words)), random.random()
    if draw < 0.5:
        words[index] = (abbreviate_word if draw < 0.25 and index > 0 else inject_typo)(words[index], random)
    return " ".join(["The"] * (random.random() < 0.15) + words + [random.choice(legal_forms)])


def create_dataset(entries: Iterable[str], queries: list[LabeledQuery], weight: float) -> Dataset:
    return Dataset(build_vocabulary(WordList(dict.fromkeys(entries, UNCOUNTED))), queries, weight)


def _generate_variants(names: Iterable[str], entries: Sequence[str], random: Random) -> list[LabeledQuery]:
    return [LabeledQuery(generate_variant(name, entries, random), name) for name in names]


def _generate_negatives(names: Iterable[str], entries: Sequence[str], random: Random) -> list[LabeledQuery]:
    return _label_as_negatives(
        name if random.random() < 0.6 else generate_variant(name, entries, random) for name in names
    )


def _inject_typos(pairs: Iterable[tuple[str, str]], random: Random) -> list[LabeledQuery]:
    return [LabeledQuery(inject_typo(query, random), expected) for query, expected in pairs]


def _label_as_negatives(names: Iterable[str]) -> list[LabeledQuery]:
    return [LabeledQuery(name, "") for name in names]


def _sort_by_shared_words(names: Iterable[str], target: str) -> list[str]:
    target_words = set(target.split())
    return sorted(names, key=lambda name: (-len(target_words.intersection(name.split())), name))
