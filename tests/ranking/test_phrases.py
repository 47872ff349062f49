from random import Random

import pytest

from speller import Speller
from speller.ranking.phrases.suggester import MAX_PHRASE_LENGTH
from tests.helpers.files import write_file


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("helo wrld", "hello world"),
        ("infor mation desk", "information desk"),
        ("cheapairlinetickets", "cheap airline tickets"),
        ("two pieces of advise", "two pieces of advice"),
        ("high scool", "high school"),
        ("new yrok hotels", "new york hotels"),
        ("Hotels in Londn", "Hotels in London"),
        ("CHEAP FLIHGTS", "CHEAP FLIGHTS"),
        ("Infor Mation Desk", "Information Desk"),
        ("wher is my (pakage)?", "where is my (package)?"),
        ("samsng LN52A650 remote, 2 pack", "samsung LN52A650 remote, 2 pack"),
        ("emial @jonh at https://exmaple.com/wrld", "email @jonh at https://exmaple.com/wrld"),
    ],
)
def test_phrase_is_corrected(english, query, expected):
    assert english.correct(query) == english.suggest(query)[0].word == expected


@pytest.mark.parametrize(
    "query", ["thank you", "New York", "wi-fi router", "london weather", "XKCD comics", "42 7.5"]
)
def test_correct_phrase_is_returned_as_typed(english, query):
    assert english.correct(query) == query


def test_explain_gives_the_vote_behind_the_suggestions(english):
    voters, suggestions = english.explain("helo wrld"), english.suggest("helo wrld")
    assert sum(voter.share for voter in voters) == pytest.approx(1)
    assert (voters[0].word, voters[0].share) == (
        suggestions[0].word,
        pytest.approx(suggestions[0].confidence),
    )
    assert suggestions[0].distance == 2


def test_min_confidence_applies_to_a_phrase(english):
    assert english.correct("helo wrld", min_confidence=0.9999) is None


def test_aliases_and_listed_phrases_apply():
    speller = Speller("english", write_file("custom.txt", "Quillon Harbor\nzorb -> zorbel\n"))
    assert speller.correct_many(["quilon harbor", "my zorb", "near quillon"]) == [
        "Quillon Harbor",
        "my zorbel",
        "near quillon",
    ]


def test_plain_list_of_words_corrects_phrases_but_matches_only_entries():
    speller = Speller.from_words(["wireless", "mouse", "cat", "cheap", "airline", "tickets"])
    assert speller.correct_many(["wireles mouse", "wirelesmouse"]) == ["wireless mouse"] * 2
    assert speller.correct("cheap airline tickets") == "cheap airline tickets"


def test_phrase_up_to_the_limit_is_corrected(english):
    count = MAX_PHRASE_LENGTH // len("my freind ")
    assert english.suggest("my freind " * count)[0].word.split() == ["my", "friend"] * count
    assert english.suggest("my freind " * (count + 1)) == []


def test_only_letters_and_spaces_ever_change(english):
    random = Random(3)
    pieces = [
        "teh",
        "Wrld",
        "infor",
        "mation",
        "x",
        "İ",
        "ß",
        "東",
        "42",
        " ",
        " ",
        " ",
        ",",
        "(",
        "-",
        "/",
        "\ud800",
    ]
    for _ in range(300):
        query = " ".join("".join(random.choices(pieces, k=4)) for _ in range(2)).strip()
        for suggestion in english.suggest("go " + query + " now"):
            assert [char for char in suggestion.word if char in "42,(/"] == [
                char for char in query if char in "42,(/"
            ]


def test_plain_list_keeps_an_elided_word_and_a_dotted_capital():
    speller = Speller.from_words(["ami", "homme", "inceleme"])
    assert speller.correct_many(["l'ami", "l'hommme", "İncelme"]) == ["l'ami", "l'homme", "İnceleme"]
