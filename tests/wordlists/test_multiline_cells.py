"""Quoted table cells that contain line breaks."""

import pytest

from speller import Speller, SpellerError
from tests.helpers.files import write_file


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")])
def test_multiline_cell_adds_no_entry(name, separator):
    rows = 'name|note|count\r\nLeeds|"a ""b""\n\n# c, d, e\ncity, f, g\ntown"|5\r\nLewes|5" wide|3\r\n'
    actual = Speller(write_file(name, rows.replace("|", separator)))
    expected = Speller(write_file("clean.csv", "Leeds,5\nLewes,3\n"))
    for word in ("Lees", "town", "city"):
        assert actual.suggest(word) == expected.suggest(word)


def test_two_unpaired_quotes_do_not_join_entries():
    with pytest.raises(SpellerError, match="line 2: an entry must fit on one line"):
        Speller(write_file("a.csv", 'name\n"Leeds\nLewes\nYork"\n'))
