from pathlib import Path
from random import Random

import pytest

from speller import cluster_table
from tests.helpers.files import read_csv, write_file

NAMES = [
    "Acme Ltd",
    "ACME Ltd.",
    "Acme Ltd",
    "Acme Limited",
    "Globex Corp",
    "Globx Corp",
    "Globex Corp",
    "Initech",
]


def group_rows(rows, **options):
    table = {
        str(index): column for index, column in enumerate(zip(*(row.split("|") for row in rows), strict=True))
    }
    numbers = cluster_table(table, list(table), **options)["0_cluster"]
    return {
        frozenset(row for row, other in zip(rows, numbers, strict=True) if other == number)
        for number in numbers
    }


def test_variants_get_one_cluster_and_the_most_frequent_spelling(run_cli):
    write_file("firms.csv", "name,n\n" + "".join(f"{name},1\n" for name in [*NAMES, ""]))
    assert run_cli("cluster", "firms.csv", "-c", "name", "-o", "out.csv") == (
        0,
        "",
        "speller: 9 rows: 3 clusters\n",
    )
    expected = [["1", "Acme Ltd"]] * 4 + [["2", "Globex Corp"]] * 3 + [["3", "Initech"], ["", ""]]
    assert [row[2:] for row in read_csv("out.csv")] == [["name_cluster", "name_canonical"], *expected]


def test_result_does_not_depend_on_row_order():
    random = Random(0)
    names = ["".join(random.choices("abc", k=7)) + " Partners" for _ in range(40)] + NAMES

    def describe_rows():
        return set(
            zip(*cluster_table({"name": random.sample(names, len(names))}, "name").values(), strict=True)
        )

    assert describe_rows() == describe_rows()


@pytest.mark.parametrize(
    "rows",
    [
        ["Joan Smith", "John Smith", "J. Smith", "Jon Smith"],
        ["Warfarin 5.1 mg", "Warfarin 1.5 mg", "Warfarin mg"],
        ["Orbit S22", "Orbit S22+"],
        ["General Mills", "General Motors", "General"],
        ["Acme|Leeds", "Acme|York", "Acme|"],
    ],
)
def test_distinct_things_are_not_chained(rows):
    assert not any({*rows[:2]} <= group for group in group_rows(rows))


def test_exact_column_separates_rows():
    rows = ["Acme Limited|12 Elm Street|90210", "Acme Limited|12 Elm Street|90211"]
    assert (len(group_rows(rows)), len(group_rows(rows, exact="2"))) == (1, 2)


def test_decisions_merge_and_split_clusters(run_cli):
    write_file("people.csv", "name\nJohn Smith\nJohn Smith\nJoan Smith\nAcme Ltd\nAcme Ltd\nAcme Limited\n")
    command = ("cluster", "people.csv", "-c", "name", "-o", "out.csv", "--review", "review.csv")
    run_cli(*command, "--review-all")
    assert [row[:3:2] for row in read_csv("review.csv")[1:]] == [
        ["Joan Smith", "John Smith"],
        ["Acme Limited", "Acme Ltd"],
    ]
    header, uncertain, accepted = Path("review.csv").read_text().splitlines()
    write_file("review.csv", f"{header}\n{uncertain}1\n{accepted}none\n")
    run_cli(*command, "--reviewed", "review.csv")
    assert [row[2] for row in read_csv("out.csv")[1:]] == ["John Smith"] * 3 + ["Acme Ltd"] * 2 + [
        "Acme Limited"
    ]


def test_table_without_rows_gets_the_header(run_cli):
    assert run_cli("cluster", write_file("a.csv", "name\n"), "-c", "name")[:2] == (
        0,
        "name,name_cluster,name_canonical\n",
    )
