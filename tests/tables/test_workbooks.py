from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.chart import BarChart

from speller.tables import workbook
from tests.helpers.files import write_file

MATCH_COMMAND = ["match", "orders.xlsx", "-c", "customer", "-d", "list.xlsx", "--carry", "id"]
DATE = datetime(2020, 1, 2)


def write_workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)


def read_sheet(path, title="Sheet"):
    return [list(row) for row in openpyxl.load_workbook(path)[title].values]


@pytest.fixture(autouse=True)
def _write_workbooks():
    write_workbook("list.xlsx", Sheet=[["id", "name"], [17, "Acme"], ["007", "Globex"]])
    orders = [["customer", "day"], ["Acme", DATE, "=1+1"], ["Globex", 2.5], ["Zorbel"]]
    write_workbook("orders.xlsx", Notes=[["keep"]], Orders=orders)


@pytest.mark.parametrize("output", ["orders.xlsx", "out.xlsx"])
def test_cells_keep_their_values_and_types(run_cli, output):
    assert run_cli(*MATCH_COMMAND, "--sheet", "orders", "-o", output)[0] == 1
    assert read_sheet(output, "Notes") == [["keep"]]
    assert read_sheet(output, "Orders")[1:3] == [
        ["Acme", DATE, "=1+1", "Acme", 1, 17],
        ["Globex", 2.5, None, "Globex", 1, "007"],
    ]


def test_workbook_is_written_as_csv(run_cli):
    assert run_cli(*MATCH_COMMAND)[1].splitlines()[1] == "Acme,2020-01-02,Acme,1.000,17"


def test_text_is_never_a_formula_and_an_earlier_output_is_replaced(run_cli):
    for name in ("=A1", "=B1"):
        assert (
            run_cli("cluster", write_file("a.csv", f"name\n{name}\n"), "-c", "name", "-o", "out.xlsx")[0] == 0
        )
    cells = openpyxl.load_workbook("out.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=B1", "s"), (1, "n"), ("=B1", "s")]


def test_review_workbook_is_applied_and_kept(run_cli):
    run_cli(*MATCH_COMMAND, "--review", "review.xlsx")
    header, row = read_sheet("review.xlsx")
    write_workbook("review.xlsx", Sheet=[[*header, "checked"], [*row[:-1], "Acme", DATE]])
    assert run_cli(*MATCH_COMMAND, "--reviewed", "review.xlsx", "--review", "review.xlsx")[0] == 0
    assert read_sheet("review.xlsx")[1][-2:] == ["Acme", DATE]


@pytest.mark.parametrize("output", ["orders.xlsx", "keep.xlsx", "old.xls"])
def test_workbook_is_not_replaced_by_a_lossy_copy(run_cli, output):
    book = openpyxl.load_workbook("orders.xlsx")
    book["Notes"].add_chart(BarChart())
    book.save("orders.xlsx")
    write_workbook("keep.xlsx", Orders=[["unrelated"]])
    write_file("old.xls", "legacy")
    content = Path(output).read_bytes()
    assert run_cli(*MATCH_COMMAND, "-o", output)[0] == 2
    assert Path(output).read_bytes() == content


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\xd0\xcf\x11\xe0" + bytes(99), "encrypted"), (b"PK\3\4", "damaged"), (b"", "damaged")],
)
def test_unreadable_workbook_is_rejected(run_cli, content, message):
    write_file("orders.xlsx", content)
    assert message in run_cli(*MATCH_COMMAND)[2]


def test_workbook_that_expands_past_the_limit_is_rejected(run_cli, monkeypatch):
    with ZipFile("orders.xlsx", "a") as archive:
        archive.writestr("padding", bytes(2**21), compress_type=8)
    monkeypatch.setattr(workbook, "MAX_EXPANDED_BYTES", 2**20)
    assert "expands past the limit of 1 MB" in run_cli(*MATCH_COMMAND)[2]
