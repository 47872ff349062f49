"""Suggestions and corrections for single words in Hunspell languages."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from speller import Speller
from tests.helpers.hunspell import load_installed_speller, write_dictionary


def test_inflections_and_compounds_are_found_without_a_frequency_list():
    queries = ["stormami", "zralokuv", "Zahradehc", "stromkámne", "praha", "xyzzy"]
    expected = ["stromami", "žralokův", "Zahradech", "stromkámen", "Praha", None]
    assert Speller(write_dictionary()).correct_many(queries) == expected


@pytest.mark.parametrize("options", [{"k": 2}, {"metric": "osa"}, {"weighting": "steep"}])
def test_parts_of_the_vote_can_be_replaced(options):
    suggestions = Speller(write_dictionary(), **options).suggest_many(["zahrda", "strom-zahrda"])
    assert [best.word for best, *_ in suggestions] == ["zahrad", "strom-zahrad"]


def test_query_without_spaces_is_segmented_only_in_a_language_with_bigrams():
    stems, query = "4\ncheap\nairline\ntickets\nhotel\n", "cheapairlinetickets"
    assert Speller(write_dictionary("en_QQ", stems, "SET UTF-8\n")).correct(query) == "cheap airline tickets"
    assert Speller(write_dictionary("qq_QQ", stems, "SET UTF-8\n")).correct(query) is None


def test_dutch_ij_is_capitalized_as_one_letter():
    speller = Speller(write_dictionary("nl_NL", "3\nijsje\nIJsland\nhet\n", "SET UTF-8\n"))
    assert speller.correct_many(["IJsej", "ijsej", "IJslnad"]) == ["IJsje", "ijsje", "IJsland"]
    assert [finding.word for finding in speller.check("IJslnad", strict=True)] == ["IJslnad"]


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("de_DE", "haus:Haus fuer:für Strase:Straße GESELSCHAFT:GESELLSCHAFT Vieleicht:Vielleicht"),
        ("de_DE", "Donaudampfschifffahrtsgeselschaft:Donaudampfschifffahrtsgesellschaft"),
        ("de_DE", "Gartenzwergversicherugn:Gartenzwergversicherung Linux-Rechnr:Linux-Rechner"),
        ("fr_FR", "l'hommme:l'homme L’ecole:L’école lhomme:l'homme peut-etre:peut-être ecole:école"),
        ("fr_FR", "coeur:cœur l'homme:l'homme aujourdhui:aujourd'hui"),
        ("cs_CZ", "prilis:příliš pocitacum:počítačům"),
        ("cs_CZ", "nejneobhospodařovatelnějšímy:nejneobhospodařovatelnějšími"),
        ("tr_TR", "Istanbul:İstanbul İnsnalar:İnsanlar İÇİNN:İÇİN Istanbul'da:İstanbul'da"),
    ],
)
def test_installed_dictionaries_correct_typos(name, pairs):
    queries, expected = zip(*(pair.split(":") for pair in pairs.split()), strict=True)
    assert tuple(load_installed_speller(name).correct_many(queries)) == expected


def test_misspelled_word_is_not_segmented():
    assert load_installed_speller("de_DE").suggest("miteineinander")[0].word == "miteinander"


def test_deferred_word_is_found_two_edits_away():
    assert load_installed_speller("de_DE").suggest("Bundeskrimnalampt")[0][:2] == ("Bundeskriminalamt", 2)


def test_misspelling_in_the_frequency_list_is_neither_known_nor_suggested():
    speller = load_installed_speller("de_DE")
    assert "Vorraussetzungen" not in speller
    suggestions = [suggestion.word for suggestion in speller.suggest("Vorraussetzungn")]
    assert "Voraussetzungen" in suggestions
    assert "Vorraussetzungen" not in suggestions


def test_suggestions_are_correct_words_and_independent_of_earlier_queries():
    speller, random = load_installed_speller("de_DE"), Random(0)
    words = "Haustür gegangen Wörterbuchs Regenschirmständer größeren Wolkenkratzern liest".split()
    queries = [
        word[:index] + random.choice("enrs") + word[index + 1 :]
        for word in words
        for index in range(1, len(word))
    ]
    results = speller.suggest_many(queries)
    suggested_words = [*suggestion.word.split() for suggestions in results for suggestion in suggestions]
    assert len(suggested_words) > len(queries)
    assert [word for word in suggested_words if word not in speller] == []
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pickle.loads(pickle.dumps(speller)).suggest, queries[::-1])) == results[::-1]
