"""The datasets of the record linker: labeled tables, subsets of them, and synthetic tables."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from speller.kernels.normalization import normalize_text
from speller.ranking.records.linker import Cells
from speller.wordlists.loader import read_wordlist, resolve_sources
from training.datasets.corpora import read_corpus_text, read_labeled_queries, sample_items
from training.datasets.name_datasets import LEGAL_FORMS
from training.datasets.name_variants import inject_typo
from training.datasets.synthetic_records import RecordGenerator, Thing
from training.settings import TrainingSettings

type LabeledRows = dict[Cells, str]  # the identifier of the thing that each row names

VOCABULARY_SIZE = 4000
SMALL_TABLE_SIZES = (3, 6, 12, 40)
# The number of rows of a synthetic table, and the number of tables of that size, for each kind of thing.
SYNTHETIC_SIZES = {4: 20, 20: 8, 150: 3, 1500: 2}
MAX_QUERY_COUNT = 400


class RecordDataset(NamedTuple):
    """`queries` are matched against `rows`. If there are none, `rows` are clustered."""

    rows: LabeledRows
    queries: LabeledRows | None
    weight: float


def generate_corpus_datasets(settings: TrainingSettings, random: Random) -> Iterator[RecordDataset]:
    for path in settings.find_corpora("tables/*.queries.csv", required=True):
        rows = _read_rows(path.with_name(path.name.replace(".queries.", ".reference.")))
        yield from _generate_subsets(rows, _read_rows(path), random)
    for path in settings.find_corpora("clusters/*.csv"):
        yield from _generate_subsets(_read_rows(path), None, random)
    for path in settings.find_corpora("names/*.tsv"):
        pairs = sample_items(read_labeled_queries(path), 100, random)
        entries = sample_items(
            sorted(read_wordlist(resolve_sources(path.with_suffix(".csv"))).entries), 500, random
        )
        variants: LabeledRows = {
            (text,): name or text for query, name in pairs for text in (query, name) if text
        }
        yield RecordDataset({(entry,): entry for entry in entries} | variants, None, 0.05)


def generate_synthetic_datasets(random: Random, scale: float = 1.0) -> Iterator[RecordDataset]:
    """Yield tables with random subsets of the columns. `scale` multiplies the number of rows."""
    words, names = (_read_frequent_entries(name) for name in ("english", "cities"))
    for size in SMALL_TABLE_SIZES * 10:  # a name that contains another one is a different name
        bases = random.sample(names, size)
        distinct = [
            *bases,
            *(" ".join(random.sample([name, random.choice(words[:500]).title()], 2)) for name in bases),
        ]
        typos = {(inject_typo(name, random),): name for name in random.sample(distinct, size)}
        firms = {(f"{name} {random.choice(random.choice(LEGAL_FORMS))}",): name for name in bases[::2]}
        yield RecordDataset(typos | firms | {(name,): name for name in distinct}, None, 0.012)
    for kind in (
        RecordGenerator.generate_businesses,
        RecordGenerator.generate_publications,
        RecordGenerator.generate_people,
    ):
        for size, table_count in SYNTHETIC_SIZES.items():
            for _ in range(table_count):
                generator = RecordGenerator(words, names, random.uniform(0.1, 0.35), random)
                yield from _record_things(lambda: kind(generator), size * scale, 0.12 / table_count, random)  # noqa: B023


def _record_things(
    generate_family: Callable[[], list[Thing]], size: float, weight: float, random: Random
) -> Iterator[RecordDataset]:
    things = generate_family()
    while len(things) < size:
        things += generate_family()
    labeled = [(str(index), thing) for index, thing in enumerate(things)]
    column_count = len(things[0]())
    columns = [0, *sorted(random.sample(range(1, column_count), random.randint(1, column_count - 1)))]
    rows = {
        thing(): label for label, thing in labeled[:1] + [item for item in labeled if random.random() < 0.7]
    }
    queries = {thing(): label for label, thing in labeled}
    yield RecordDataset(_select_columns(rows, columns), _select_columns(queries, columns), weight)
    duplicates = {thing(): label for label, thing in labeled for _ in range(random.choice((1, 1, 2, 3)))}
    yield RecordDataset(_select_columns(duplicates, columns), None, weight)


def _generate_subsets(
    rows: LabeledRows, queries: LabeledRows | None, random: Random
) -> Iterator[RecordDataset]:
    column_count = len(next(iter(rows)))
    yield RecordDataset(rows, queries, 3.0 if column_count == 1 else 1.0)
    for subset_size in range(2, column_count):
        columns = sorted(random.sample(range(column_count), subset_size))
        yield RecordDataset(
            _select_columns(rows, columns), queries and _select_columns(queries, columns), 0.1
        )
    for size in SMALL_TABLE_SIZES * 5:  # sorted neighbors resemble each other
        start = random.randrange(len(rows))
        subset = dict(sorted(rows.items())[start : start + size])
        labels = {*subset.values(), *sample_items(rows.values(), size // 3, random)}
        if queries is None:
            related = [item for item in rows.items() if item[1] in labels]
            yield RecordDataset(subset | dict(sample_items(related, size, random)), None, 0.015)
        else:
            removed = set(sample_items(subset, len(subset) // 4, random))
            related_queries = {cells: label for cells, label in queries.items() if label in labels}
            listed = {cells: label for cells, label in subset.items() if cells not in removed}
            yield RecordDataset(listed, related_queries, 0.015)


def _select_columns(rows: LabeledRows, columns: Sequence[int]) -> LabeledRows:
    return {tuple(cells[index] for index in columns): label for cells, label in rows.items()}


def _read_rows(path: Path) -> LabeledRows:
    _, *rows = csv.reader(io.StringIO(read_corpus_text(path), newline=""))
    return {tuple(map(normalize_text, cells)): label for label, *cells in rows}


def _read_frequent_entries(name: str) -> list[str]:
    counts = read_wordlist(resolve_sources(name)).entries
    entries = (entry for entry in counts if entry.isascii() and entry.isalpha() and len(entry) > 2)
    return sorted(entries, key=lambda entry: -counts[entry])[:VOCABULARY_SIZE]
