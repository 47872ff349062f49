import math
from random import Random

import pandas as pd
import pytest

from speller import Speller
from speller.wordlists.loader import read_wordlist, resolve_sources

COMPANIES = (
    "Acme Limited|General Motors|General Electric|International Business Machines|Microsoft Corporation"
)


def create_speller(entries, **options):
    return Speller.from_words(entries.split("|"), **options)


def inject_typos(name, random):
    for _ in range(random.randint(1, 2)):
        index = random.randrange(len(name))
        name = name[:index] + random.choice(["", "e", "ar"]) + name[index + 1 :]
    return name


@pytest.mark.parametrize(
    ("entries", "query", "expected"),
    [
        ("Mara Quillon", "Quillon, Mara", "Mara Quillon"),
        ("Mara Quillon|Tom Okonjo", "M. Quillon", "Mara Quillon"),
        ("Acme Limited", "ACME Ltd.", "Acme Limited"),
        (COMPANIES, "Microsoft", "Microsoft Corporation"),
        (COMPANIES, "The General Electirc Co.", "General Electric"),
        ("Nestlé S.A.|Contoso Ltd|Acme", "Nestle", "Nestlé S.A."),
        ("Pixel 7|AB-1040", "Pixle 7", "Pixel 7"),
        ("Pixel 7|AB-1040", "ab1040", "AB-1040"),
        ("Rocky II|Rocky III", "Rocky 2", "Rocky II"),
        ("Quillon|Okonjo", "Quilon's", "Quillon's"),
    ],
)
def test_variant_of_a_listed_name_is_matched(entries, query, expected):
    assert create_speller(entries).correct(query) == expected


@pytest.mark.parametrize(
    ("entries", "query"),
    [
        ("Pixel 7|AB-1040", "Pixel 8"),
        ("Pixel 7|AB-1040", "AB-1050"),
        ("Terminal 1", "Terminal 2"),
        ("Terminal B", "Terminal C"),
        ("OAO Corporation|Intel Corporation", "IBM Corporation"),
        ("Mara Quillon", "Tom Quillon"),
        (COMPANIES, "General Mills"),
        (COMPANIES, "General"),
    ],
)
def test_different_name_is_not_matched(entries, query):
    assert create_speller(entries).correct(query) is None


@pytest.mark.parametrize("query", ["Intl Business Machines", "IBM"])
def test_abbreviation_and_acronym_suggest_the_full_name_first(query):
    assert create_speller(COMPANIES).suggest(query)[0].word == "International Business Machines"


def test_city_is_matched_despite_a_typo_or_a_qualifier(cities):
    queries = ["London, UK", "L0ndon", "Albequerque", "Paris, France", "Berlin, Germany"]
    assert cities.correct_many(queries) == ["London", "London", "Albuquerque", "Paris", "Berlin"]


def test_unlisted_town_is_not_matched_to_a_city(cities):
    assert cities.correct_many(["Lyon 10", "Davos", "Hornberg"]) == [None] * 3


def test_entry_with_a_different_number_gets_under_half_the_vote():
    prefix = "Royal Quillon Memorial Invitational Chess Tournament of "
    assert create_speller(prefix + "1987").match(prefix + "1988").confidence < 0.5


def test_random_string_gets_no_suggestions(english, cities):
    assert english.suggest("qzxvkjw") == cities.suggest("qzxvkjw") == []


def test_first_suggestion_is_the_same_for_every_count_and_method(cities):
    random = Random(1)
    names = random.sample(sorted(read_wordlist(resolve_sources("cities")).entries), 600)
    queries = [query for name in names if cities.match(query := inject_typos(name, random)).confidence != 1]
    expected = [suggestions[:1] for suggestions in cities.suggest_many(queries)]
    for count in (1, 2, 40):
        results = cities.suggest_many(queries, count)
        assert [suggestions[:1] for suggestions in results] == expected
        assert all(sum(item.confidence for item in suggestions) <= 1.0001 for suggestions in results)
    for first, query in zip(expected, queries, strict=True):
        match = cities.match(query)
        assert cities.correct(query) == match.entry
        assert match.entry is None or match[:2] == (first[0].word, first[0].confidence)


def test_explained_shares_sum_to_the_confidence(cities):
    shares = [voter.share for voter in cities.explain("Edinbrugh") if voter.word == "Edinburgh"]
    assert sum(shares) == pytest.approx(cities.suggest("Edinbrugh")[0].confidence)


def test_k_limits_the_voters():
    assert len(create_speller(COMPANIES, k=1).suggest("General Mills Electric")) == 1


def test_custom_metric_replaces_the_name_ranker():
    assert create_speller("Terminal 1", metric="levenshtein").correct("Terminal 2") == "Terminal 1"


def test_match_returns_the_entry_as_listed_and_the_runner_up():
    speller = create_speller("General Motors|General Electric|acme limited|1040")
    assert speller.match("General Motors") == ("General Motors", 1, None)
    assert speller.match("General Motros")[::2] == ("General Motors", "General Electric")
    assert speller.match("General Motors 2")[::2] == (None, "General Motors")
    assert speller.match("ACME LTD").entry == "acme limited"


def test_omitting_the_runner_up_changes_neither_entry_nor_confidence():
    speller, queries = create_speller(COMPANIES), ["General Motros", "General Motors Corp"]
    expected = [match._replace(runner_up=None) for match in speller.match_many(queries)]
    assert speller.match_many(queries, with_runner_up=False) == expected
    assert [match.entry for match in expected] == ["General Motors"] * 2


def test_match_many_accepts_a_pandas_column_with_missing_values_and_numbers():
    speller = create_speller("General Motors|1040")
    column = pd.Series([None, math.nan, pd.NA, " ", 1040.0], dtype=object)
    assert speller.match_many(column) == [(None, 0, None)] * 4 + [("1040", 1, None)]
    with pytest.raises(TypeError, match="one column"):
        speller.match_many(column.to_frame())


def test_match_many_accepts_a_polars_column():
    column = pytest.importorskip("polars").Series(["Acme Ltd", None])
    assert [match.entry for match in create_speller(COMPANIES).match_many(column)] == ["Acme Limited", None]


def test_results_for_unusual_names_do_not_depend_on_earlier_queries():
    random = Random(2)
    pieces = [*"(),.&'-/ \0\u0301\ud800", "a", "II", "07", "Acme", "Ltd", "東京", "😀", "x y " * 20, "²"]
    queries = ["".join(random.choices(pieces, k=random.randint(1, 6))) for _ in range(300)]
    entries = COMPANIES + "|(|A & B|東京 2|7|" + "X y " * 40
    results = create_speller(entries).suggest_many(queries)
    assert results == create_speller(entries).suggest_many(queries[::-1])[::-1]
    assert any(results)


@pytest.mark.parametrize(
    ("entries", "query"),
    [
        ("Congo|Congo, The Democratic Republic of the", "Republic of the Congo"),
        ("Guinea|Republic of Equatorial Guinea", "Republic of Guinea"),
    ],
)
def test_name_between_two_entries_does_not_match_the_longer_one(entries, query):
    assert create_speller(entries).match(query).entry in (None, entries.partition("|")[0])


def test_initials_alone_do_not_match_a_word_or_one_of_many_entries(cities):
    assert create_speller("cat|cheap|airline|tickets").match("cheap airline tickets").entry is None
    assert create_speller("Cheap Airline Tickets|Acme").match("Cat").entry is None
    assert cities.correct_many(["John O'Groats", "TBD", "SFB"]) == [None] * 3


@pytest.mark.parametrize("query", ["TBD", "NULL", "None", "n/a"])
def test_placeholder_is_not_matched(query):
    assert create_speller("Total Business Design|Nulle|Nonne|N/AB").match(query).entry is None


@pytest.mark.parametrize("entries", ["Acme Ltd|ACME LTD", "ACME LTD|Acme Ltd.|Acme, Ltd|Acme Ltd"])
def test_entries_that_differ_in_case_or_punctuation_do_not_split_the_vote(entries):
    matches = create_speller(entries).match_many(["Acme Ltdd", "Acme Limited"])
    assert [match.entry for match in matches] == ["Acme Ltd"] * 2


def test_learned_name_is_matched_and_forgotten_name_is_not():
    speller = create_speller(COMPANIES)
    assert speller.correct("Motors, General") == "General Motors"
    speller.learn("Quillon Marine Works")
    speller.forget("General Motors")
    queries = ["Marine Works, Quillon", "Quillon Marine Wroks", "Motors, General", "General Motros"]
    assert speller.correct_many(queries) == ["Quillon Marine Works"] * 2 + [None] * 2


@pytest.mark.parametrize(("query", "expected"), [("San-Jose", "San Jose"), ("San-José", "San José")])
def test_entry_with_the_accents_of_the_query_wins_over_a_more_frequent_one(query, expected):
    assert Speller.from_words({"San José": 900, "San Jose": 800}).correct(query) == expected


def test_dropped_letter_is_a_typo_in_a_gazetteer_even_if_it_gives_a_given_name():
    assert Speller("cities").correct("Santa Mari do Pará") == "Santa Maria do Pará"
    assert Speller.from_words({"Paula Marsh": 50, "Ines Varga": 20}).correct("Paul Marsh") is None
