import pytest

from speller import Speller, SpellerError
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.wordlists.loader import read_wordlist, resolve_sources
from tests.helpers.files import write_file
from tests.helpers.wordlists import load_list


def test_list_is_decoded_with_the_given_encoding():
    assert list(load_list("a.txt", "café\n".encode("utf-16"), "utf-16").entries) == ["café"]


def test_missing_or_oversized_list_is_rejected():
    with pytest.raises(SpellerError, match="did you mean 'cities'"):
        Speller("citys")
    with pytest.raises(SpellerError, match="No such file"):
        Speller("./gone.txt")
    with write_file("huge.txt", "").open("wb") as file:
        file.truncate(1 << 30)
    with pytest.raises(SpellerError, match="limit"):
        Speller("huge.txt")


def test_bundled_name_takes_precedence_over_a_file():
    path = write_file("german-cities", "Zorbel\n")
    assert "Zorbel" not in Speller("german-cities")
    assert "Zorbel" in Speller("./german-cities")
    assert "Zorbel" in Speller(path)


@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_bundled_entries_have_counts_and_no_alias_is_an_entry(name):
    words = read_wordlist(resolve_sources(name))
    assert min(words.entries.values()) >= 0
    assert not {alias for alias, _ in words.aliases} & set(words.entries)
