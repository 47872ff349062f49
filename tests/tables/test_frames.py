import pickle

import pandas as pd
import polars as pl
import pytest

from speller import Speller, SpellerError, cluster_table, match_rows, match_table

PEOPLE = {
    "id": [2**60 + 1, 2, 3],
    "name": ["John Smith", "Mary Jones", "Mary Jones"],
    "street": ["12 Elm Street", "5 Oak Road", "80 Mill Lane"],
    "city": ["Leeds", "York", "Bath"],
}
COLUMNS = ["name", "street", "city"]
PRODUCTS = ["Samsung 52' LCD TV - LN52A650", "Samsung 46' LCD TV - LN46A650", "Kingston SA400S37 SSD 1TB"]


def find_position(row, **options):
    table = {column: [cell] for column, cell in zip(COLUMNS, row.split(","), strict=True)}
    return match_rows(table, PEOPLE, COLUMNS, **options)[0].position


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Jhon Smith,12 Elm St,Leeds", 0),
        ("John Smith,21 Elm Street,Leeds", 0),
        ("Mary Jones,,Bath", 2),
        ("Mary Jones,,", None),
        ("John Smith,,Paris", None),
        ("Joan Smith,12 Elm Street,Leeds", None),
        ("Peter Smith,12 Elm Street,Leeds", None),
        (",,", None),
    ],
)
def test_each_column_is_evidence(row, expected):
    assert find_position(row) == expected


@pytest.mark.parametrize(
    ("name", "listed_name", "expected"),
    [
        ("Leeds Institute of Marine Biology", "The Leeds Institute of Marine Engineering", None),
        ("Acme Global Real Estate Income Fund", "Acme Global Real Estate Growth Fund", None),
        ("Leeds Council Department of Housing", "Leeds Council Department of Public Transport", None),
        ("Link 100 Mb", "Link 100 MB", None),
        ("very long name " * 20 + "North", "very long name " * 20 + "South", None),
        ("Leeds Inst of Marine Biolgy", "The Leeds Institute of Marine Biology", 0),  # speller:ignore
        ("link 100 mb", "Link 100 MB", 0),
    ],
)
def test_other_columns_do_not_outweigh_a_different_name(name, listed_name, expected):
    row = {"name": [name], "street": ["12 Elm Street"], "city": ["Leeds"]}
    assert match_rows(row, row | {"name": [listed_name]}, COLUMNS)[0].position == expected


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Soundbar for Samsung LN52A650", None),
        ("Samsung LN52A650 Wall Mount", None),
        ("Remote control Samsung LN52A650", None),
        ("Samsung LN52A650 TV with remote", PRODUCTS[0]),
        ("Samsung LN52A650 TV for gaming", PRODUCTS[0]),
        ("Samsung TV for cable - LN52A650", PRODUCTS[0]),
    ],
)
def test_accessory_does_not_match_its_product_by_the_code(title, expected):
    assert Speller.from_words(PRODUCTS).match(title).entry == expected


def test_exact_column_must_be_equal():
    rows = ["John Smith,12 Elm St,LEEDS", "John Smith,12 Elm Street,Leds", "John Smith,12 Elm Street,"]
    assert [find_position(row, exact="city") for row in rows] == [0, None, None]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Flat panel television, black, Touch of Color LN52-A650", 0),
        ("Samsung 52' LCD TV - LN52A750", None),
        ("Kingston SA400S37 SSD 2TB", None),
    ],
)
def test_shared_product_code_outweighs_the_wording_but_not_a_value(title, expected):
    assert Speller.from_words(PRODUCTS).match(title).position == expected


def test_match_has_three_fields_and_the_position_of_the_first_equal_row():
    match = Speller.from_words(iter(["Acme", "Acme", "Globex  Corp", "Globex Corp"])).match("Globex Corp")
    assert (match, pickle.loads(pickle.dumps(match)).position) == (("Globex Corp", 1.0, None), 2)


def test_pandas_frame_keeps_its_index_and_its_integers():
    table = pd.DataFrame({"name": [None, "Jhon Smith"], "city": [None, "Leeds"]}, index=[9, 4])
    result = match_table(table, pd.DataFrame(PEOPLE, index=[7, 7, 1]), ["name", "city"], carry="id")
    assert result.name_id.dropna().to_dict() == {4: 2**60 + 1}
    assert cluster_table(table, "name").name_canonical.dropna().to_dict() == {4: "Jhon Smith"}
    assert list(table) == ["name", "city"]


def test_polars_frame_gets_the_added_columns():
    result = match_table(
        pl.DataFrame({"who": [None, "Jhon Smith"]}), pl.DataFrame(PEOPLE), "who", list_columns="name"
    )
    assert result["who_match"].to_list() == [None, "John Smith"]


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ("town", {}, "one column named 'town'"),
        (["name", "name"], {}, "distinct columns"),
        (["name", "city"], {"list_columns": "name"}, "one list column for each"),
    ],
)
def test_invalid_columns_are_rejected(columns, options, message):
    with pytest.raises(SpellerError, match=message):
        match_table(PEOPLE, PEOPLE, columns, **options)
