import pandas as pd
import pytest

from speller import Speller
from tests.helpers.files import write_file


def test_entries_and_their_case_variants_are_known(english):
    assert all(word in english for word in "London LONDON email website download colour color The".split())
    assert not any(word in english for word in ["london", "untill", "wierd", "definately", "the's", "", 5])


def test_a_dialect_excludes_the_other_spelling():
    assert "color" not in Speller("british-english")
    assert "colour" not in Speller("american-english")


def test_decomposed_accents_are_known():
    assert "pin\u0303ata" in Speller.from_words(["piñata"])


def test_added_words_and_their_possessives_are_known():
    speller = Speller("english", write_file("custom.txt", "ZorbLat\nQuillon\n"))
    assert all(word in speller for word in ("ZorbLat", "Quillon's", "Quillon’s"))


def test_entry_in_two_indexes_is_suggested_once():
    speller = Speller.from_words(["apple", "ample"])
    speller.learn("apple")
    assert sorted(suggestion.word for suggestion in speller.suggest("aple")) == ["ample", "apple"]


def test_pandas_series_gives_entries_or_counts_and_a_frame_is_rejected():
    column = pd.Series(["zorbal"] * 500 + ["zorbel"])
    assert "zorbel" in Speller.from_words(column)
    assert Speller.from_words(column.value_counts()).correct("zorbl") == "zorbal"
    with pytest.raises(TypeError, match="data frame"):
        Speller.from_words(column.to_frame("name"))
