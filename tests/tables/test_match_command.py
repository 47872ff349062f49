from pathlib import Path

import pytest

from speller.storage.csv_reader import MAX_CELL_CHARS
from speller.tables import reference_table, review_file
from tests.helpers.commands import run_speller
from tests.helpers.files import read_csv, write_file

CUSTOMERS = (
    "id,name,city\n1,Acme Limited,=1+1\n2,Globex Corporation,York\n3,Globex Corporation,Bath\n4,@Home,-5\n"
)
MATCH_COMMAND = ["match", "orders.csv", "--column", "customer", "-d", "list.csv", "--carry", "id"]


@pytest.fixture
def review_rows():
    """Run a match that leaves three values unresolved, and return the rows of its review file."""
    write_file("list.csv", CUSTOMERS)
    write_file("orders.csv", "customer\n=Zorbel\nGlobex Corp\nGlobex Corp\n007\nAcme Limited\n")
    run_speller(*MATCH_COMMAND, "--review", "review.csv")
    return read_csv("review.csv")


def test_join_appends_the_match_its_confidence_and_escaped_carried_cells():
    write_file("list.csv", CUSTOMERS)
    write_file("orders.csv", "customer\nACME Ltd.\nGlobex Corporation\n@Home\n \n")
    result = run_speller(*MATCH_COMMAND, "--carry", "city", "-o", "orders.csv")
    assert (result.returncode, result.stderr) == (1, "speller: 4 rows: 2 matched, 1 unresolved, 1 empty\n")
    rows = read_csv("orders.csv")
    assert 0.7 < float(rows[1].pop(2)) < 1
    assert rows == [
        ["customer", "customer_match", "customer_confidence", "customer_id", "customer_city"],
        ["ACME Ltd.", "Acme Limited", "1", "'=1+1"],
        ["Globex Corporation", "", "0.500", "", ""],
        ["@Home", "'@Home", "1.000", "4", "-5"],
        [" ", "", "", "", ""],
    ]


def test_stdin_is_matched_against_a_bundled_list():
    result = run_speller("match", "-c", "town", "-d", "german-cities", stdin="town\nHamburg\n")
    assert (result.returncode, result.stdout) == (
        0,
        "town,town_match,town_confidence\nHamburg,Hamburg,1.000\n",
    )


def test_review_lists_unresolved_values_by_frequency_with_their_candidates(review_rows):
    summaries = [(row[0], row[1], row[-1]) for row in review_rows[1:]]
    assert summaries == [("Globex Corp", "2", ""), ("'=Zorbel", "1", ""), ("007", "1", "")]
    assert review_rows[1][2:5:2] == ["Globex Corporation [2]", "Globex Corporation [3]"]


def test_decisions_saved_by_a_spreadsheet_are_applied_and_kept(review_rows):
    review_rows[3][0] = "7"  # a spreadsheet drops the leading zeros
    for row, decision in zip(review_rows[1:], ["2", "None", "acme limited"], strict=True):
        row[-1] = decision
    write_file("review.csv", "\ufeff" + "".join(";".join(row) + "\r\n" for row in review_rows))
    assert "contains decisions" in run_speller(*MATCH_COMMAND, "--review", "review.csv").stderr
    for _ in range(2):  # the second run reads the file that the first one wrote
        result = run_speller(
            *MATCH_COMMAND, "--reviewed", "review.csv", "--review", "review.csv", "-o", "out.csv"
        )
        assert result.stderr == "speller: 5 rows: 4 matched, 0 unresolved, 1 rejected\n"
        assert result.returncode == 0
        assert [row[-1] for row in read_csv("out.csv")[1:]] == ["", "3", "3", "1", "1"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Globex Corp,Globex Corporation\n", "line 2: the decision 'Globex Corporation' does not identify"),
        ("Globex Corp,none\nGlobex Corp,Acme Limited\n", "line 3: 'Globex Corp' has two different decisions"),
        ("Initech,none\n", "; 1 decision matched no row"),
    ],
)
def test_unusable_decision_is_reported(run_cli, rows, message):
    write_file("list.csv", CUSTOMERS)
    write_file("orders.csv", "customer\nGlobex Corp\n")
    write_file("review.csv", "value,decision\n" + rows)
    assert message in run_cli(*MATCH_COMMAND, "--reviewed", "review.csv")[2]


def test_failed_run_changes_no_file():
    write_file("list.csv", CUSTOMERS)
    write_file("orders.csv", "n,customer\n" + "1,Acme Limited\n" * 3000 + '2,"open\n')
    write_file("out.csv", "old")
    assert run_speller(*MATCH_COMMAND, "-o", "out.csv", "--review", "review.csv").returncode == 2
    assert "would overwrite list.csv" in run_speller(*MATCH_COMMAND, "-o", "list.csv").stderr
    assert sorted(path.name for path in Path().iterdir()) == ["list.csv", "orders.csv", "out.csv"]
    assert (Path("out.csv").read_text(), Path("list.csv").read_text()) == ("old", CUSTOMERS)


def test_table_and_list_have_separate_encodings():
    cp1252_path = write_file("table.csv", "company\nNestlé SA\n".encode("cp1252"))
    utf8_path = write_file("list.csv", "name\nNestlé SA\nAcme\n")
    result = run_speller("match", cp1252_path, "-c", "company", "-d", utf8_path, "--encoding", "cp1252")
    assert result.stdout_bytes.decode("cp1252").splitlines()[1] == "Nestlé SA,Nestlé SA,1.000"
    assert "--list-encoding" in run_speller("match", utf8_path, "-c", "name", "-d", cp1252_path).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-c", "firm"], "specify the list"),
        (["-c", "frim", "-d", "cities"], "did you mean 'firm'"),
        (["-c", "firm", "-d", "cities", "--review", "notes.csv"], "not a review file"),
        (["-c", "firm", "-d", "german-cities", "--min-confidence", "2"], "between 0 and 1"),
    ],
)
def test_invalid_option_is_rejected_with_its_cause(options, message):
    notes_path = write_file("notes.csv", "keep this\n")
    table_path = write_file("table.csv", "id;firm;sum\n1;Acme;1,50\n2;Garcia, Maria;2,50\n")
    result = run_speller("match", table_path, *options)
    assert (result.returncode, notes_path.read_text()) == (2, "keep this\n")
    assert message in result.stderr


def test_input_over_a_size_limit_is_rejected(run_cli, monkeypatch):
    write_file("list.csv", "name,id\nLeeds,1\nLewes,2\nYork,3\n")
    write_file("review.csv", "value,decision\na,none\nb,none\nc,none\n")
    command = ("match", write_file("table.csv", "city\nLeds\n"), "-c", "city", "-d", "list.csv")
    for module in (reference_table, review_file):
        monkeypatch.setattr(module, "MAX_ENTRIES", 2)
    for options, path in ((["--carry", "id"], "list.csv"), (["--reviewed", "review.csv"], "review.csv")):
        assert run_cli(*command, *options) == (2, "", f"speller: {path}: over the limit of 2 rows\n")
    write_file("table.csv", 'city\n"' + "x" * (MAX_CELL_CHARS + 1))
    assert "a cell is over the limit of 10,000,000 characters" in run_cli(*command)[2]


@pytest.mark.parametrize(
    ("value", "prefix"),
    [
        *[(number, "") for number in ("-1,234.50", "-1.234,50", "+1 234", "-.5", "-1.5E-3", "-12%", "-$40")],
        *[(formula, "'") for formula in ("-1+2", "-1,A1", "+SUM(1)", "-1e1!A1", "=5", "-")],
    ],
)
def test_carried_number_is_unchanged_and_a_formula_is_escaped(run_cli, value, prefix):
    write_file("list.csv", f'name,id\nAcme,"{value}"\n')
    write_file("orders.csv", "customer\nAcme\n")
    run_cli(*MATCH_COMMAND, "-o", "out.csv")
    assert read_csv("out.csv")[1][-1] == prefix + value


def test_review_keeps_the_columns_that_a_reviewer_added(review_rows, run_cli):
    review_rows[1][-1] = "none"
    notes = ["note", "decided", "undecided", ""]
    write_file(
        "review.csv",
        "".join(",".join([*row, note]) + "\n" for row, note in zip(review_rows, notes, strict=True)),
    )
    run_cli(*MATCH_COMMAND, "--reviewed", "review.csv", "--review", "review.csv")
    expected = {"value": "note", "Globex Corp": "decided", "'=Zorbel": "undecided", "007": ""}
    assert {row[0]: row[-1] for row in read_csv("review.csv")} == expected


def test_review_all_adds_the_inexact_matches(run_cli):
    write_file("list.csv", CUSTOMERS)
    write_file("orders.csv", "customer\nAcme Limited\nAcme Ltd\nZorbel\n")
    run_cli(*MATCH_COMMAND, "--review", "review.csv", "--review-all")
    assert [row[0] for row in read_csv("review.csv")[1:]] == ["Zorbel", "Acme Ltd"]


def test_every_column_counts_and_a_reviewed_row_is_applied(run_cli):
    write_file("list.csv", "id,given,family\n1,Bob,Lee\n2,Carla,Marx\n")
    write_file("people.csv", "first,last\nAnn,Lee\nCalra,Marx\n,\n")
    command = (
        "match people.csv -c first -c last -d list.csv --list-column given --list-column family --carry id"
    )
    assert run_cli(*command.split(), "-o", "out.csv", "--review", "review.csv")[0] == 1
    header, *rows = read_csv("out.csv")
    assert header[2:] == ["first_match", "last_match", "first_confidence", "first_id"]
    assert [[*row[2:4], row[5]] for row in rows] == [["", "", ""], ["Carla", "Marx", "2"], ["", "", ""]]
    assert read_csv("review.csv")[1][:3] == ["Ann | Lee", "1", "Bob | Lee"]
    write_file("review.csv", Path("review.csv").read_text().rstrip() + "1\n")
    assert "Ann,Lee,Bob,Lee,1.000,1" in run_cli(*command.split(), "--reviewed", "review.csv")[1]
