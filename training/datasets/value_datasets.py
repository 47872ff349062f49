"""Synthetic people, addresses and products, in which a changed token is usually a different thing.

A record is a tuple of fields. A positive example writes a listed record in another way, and a negative
example replaces one of its fields by another valid value.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from speller.languages.english.data_files import read_lowercase_words
from speller.ranking.names.known_words import GIVEN_NAMES_FILE
from speller.wordlists.wordlist import WordList
from training.datasets.corpora import LabeledQuery, sample_items
from training.datasets.name_datasets import SHORT_LIST_SIZES, create_dataset
from training.datasets.name_variants import inject_typo
from training.datasets.vocabularies import Dataset

type Record = tuple[str, ...]

SHORT_LIST_WEIGHT = 0.015
LONG_LIST_WEIGHT = 0.12
LONG_LIST_SIZES = (1000, 5000)
STREET_TYPES = {"Street": "St", "Road": "Rd", "Avenue": "Ave", "Lane": "Ln", "Court": "Ct", "Drive": "Dr"}
DIRECTIONS = {"North": "N", "South": "S", "East": "E", "West": "W"}
UNITS = ("mg", "mcg", "ml", "g", "kg", "mm", "cm", "GB", "TB", "W")
EDITIONS = ("Pro", "Max", "Mini", "Plus", "XL", "Black", "White", "Tablets", "Capsules", "Kit", "Refill")


class RecordKind(NamedTuple):
    field_values: Sequence[Sequence[str]]  # an empty value omits the field
    rewrite_record: Callable[[Record, Random], Record]


def generate_value_datasets(cities: WordList, random: Random) -> Iterator[Dataset]:
    """Yield lists of each kind of record and of many sizes. `cities` supplies the proper names."""
    words = sorted(name for name in cities.entries if name.isalpha() and name.isascii())
    given_names = [name.title() for name in read_lowercase_words(GIVEN_NAMES_FILE)]
    numbers = [str(number) for number in range(1, 200)]
    for size in (*SHORT_LIST_SIZES, *SHORT_LIST_SIZES, *LONG_LIST_SIZES):
        # Records of a long list share their words, as those of real lists do.
        names, first_names = (sample_items(items, 8 + size // 3, random) for items in (words, given_names))
        kinds = [
            RecordKind([first_names, names], _rewrite_person),
            RecordKind([numbers, names, list(STREET_TYPES), [*DIRECTIONS, *[""] * 8]], _rewrite_address),
            RecordKind([names, numbers, UNITS, [*EDITIONS, *[""] * 4]], _rewrite_product),
        ]
        for kind in kinds:
            yield _generate_dataset(kind, size, random)


def _generate_dataset(kind: RecordKind, size: int, random: Random) -> Dataset:
    records = [tuple(map(random.choice, kind.field_values)) for _ in range(size)]
    entries = dict.fromkeys(map(_format_record, records))
    queries = []
    for record in sample_items(records * 8, 600, random):
        expected = _format_record(record)
        if random.random() < 0.35:
            index = random.randrange(len(record))
            record = _replace_field(record, index, random.choice(kind.field_values[index]))
            expected = _format_record(record) if _format_record(record) in entries else ""
        if random.random() < 0.6:
            record = kind.rewrite_record(record, random)
        if random.random() < 0.4:
            index = max(range(len(record)), key=lambda index: len(record[index]) + 4 * random.random())
            record = _replace_field(record, index, inject_typo(record[index] or " ", random))
        queries.append(LabeledQuery(_format_record(record), expected))
    return create_dataset(
        entries, queries, LONG_LIST_WEIGHT if size in LONG_LIST_SIZES else SHORT_LIST_WEIGHT
    )


def _rewrite_person(record: Record, random: Random) -> Record:
    given_name, surname = record
    variants: list[Record] = [
        *[(f"{surname},", given_name)] * 4,
        (surname, given_name),
        (f"{given_name[0]}.", surname),
        (random.choice(["Mr", "Ms.", "Dr."]), *record),
        (given_name, random.choice("ABJM"), surname),
    ]
    return random.choice(variants)


def _rewrite_address(record: Record, random: Random) -> Record:
    number, name, street_type, direction = record
    street_type, direction = (
        STREET_TYPES[street_type] + random.choice(["", "."]),
        DIRECTIONS.get(direction, ""),
    )
    variants = [(number, name, street_type, direction), (number, name, street_type, record[3])]
    return random.choice([*variants * 3, (number, direction, name, street_type), (*record[1:], number)])


def _rewrite_product(record: Record, random: Random) -> Record:
    name, number, unit, edition = record
    variants = [(name, number + unit, edition), (name, edition, number, unit), (number + unit, name, edition)]
    return random.choice(variants)


def _replace_field(record: Record, index: int, value: str) -> Record:
    return (*record[:index], value, *record[index + 1 :])


def _format_record(record: Record) -> str:
    return " ".join(filter(None, record))
