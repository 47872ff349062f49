import pytest

from speller import SpellerError
from speller.storage import csv_reader


def test_rows_keep_their_line_numbers_and_source_text():
    lines = ["a; b\r\n", '"c\n', 'd";e\n', "\n", "f"]
    rows = list(csv_reader.read_rows(lines, ";", name="a.csv"))
    assert [(row.line_number, row.cells) for row in rows] == [
        (1, ["a", "b"]),
        (2, ["c\nd", "e"]),
        (4, []),
        (5, ["f"]),
    ]
    assert "".join(row.text for row in rows) == "".join(lines)
    assert (rows[-1].get_cell(0), rows[-1].get_cell(1)) == ("f", "")


def test_unclosed_quote_is_reported_at_the_start_of_its_row():
    with pytest.raises(SpellerError, match=r"a\.csv, line 2: not valid CSV.*stray double quote"):
        list(csv_reader.read_rows(["a,b\n", '"c,d\n', "e,f\n"], ",", name="a.csv"))


def test_oversized_cell_is_rejected():
    with pytest.raises(SpellerError, match="over the limit of 10,000,000 characters"):
        csv_reader.parse_row("x" * (csv_reader.MAX_CELL_CHARS + 1), ",")


@pytest.mark.parametrize(
    ("line", "expected"),
    [("sep=;\r\n", ";"), ('"sep=|",,', "|"), ("sep=\t", "\t"), ("sep=ab", None), ("a;b", None)],
)
def test_excel_declaration_gives_the_delimiter(line, expected):
    assert csv_reader.find_declared_delimiter(line) == expected


def test_delimiter_detection_ignores_quoted_cells():
    lines = ['"a; b",1', '"c; d",2', '"e; f"']
    assert csv_reader.detect_delimiter(csv_reader.remove_quoted_cells(lines)) == ","


def test_only_a_closed_quote_outside_a_comment_joins_lines():
    lines = ['# a "remark', 'a,"b', 'c"', 'd,"e']
    assert csv_reader.merge_multiline_rows(lines, ",", ("# ",)) == ['# a "remark', 'a,"b\nc"', "", 'd,"e']
