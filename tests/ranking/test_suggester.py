import os
import re
import string
from random import Random

import pytest
from rapidfuzz.distance import Levenshtein

from speller import Speller, SpellerError
from speller.knn import NearestNeighbors
from speller.wordlists.bundled import ENGLISH_DIRECTORY
from speller.wordlists.loader import read_wordlist, resolve_sources
from tests.helpers.commands import run_speller
from tests.helpers.data import load_misspellings
from tests.helpers.files import write_file


def list_words(suggestions):
    return [suggestion.word for suggestion in suggestions]


@pytest.mark.parametrize(
    "pair",
    (
        "holpful:helpful,kundnoss:kindness,innerstand:understand,thoes:those,liberdi:liberty,teh:the,"
        "nife:knife,fonetik:phonetic,alot:a lot,dont:don't,Tomorow:Tomorrow,TOMOROW:TOMORROW,"
        "LONDN:London,london:London,freind's:friend's,teached:taught,Buyed:Bought"
    ).split(","),
)
def test_english_misspelling_is_corrected(english, pair):
    query, expected = pair.split(":")
    assert english.correct(query) == expected


def test_top_1_and_top_5_accuracy(english):
    results = [(expected, list_words(english.suggest(query))) for query, expected in load_misspellings()]
    assert sum(words[0] == expected for expected, words in results) >= 0.94 * len(results)
    assert sum(expected in words for expected, words in results) >= 0.98 * len(results)


@pytest.mark.parametrize(
    "pair",
    "München:Munich,Muenchen:Munich,Cologne:Köln,koln:Köln,New York:New York City,Frieburg:Freiburg,"
    "sao paulo:São Paulo,stoke on trent:Stoke-on-Trent,Giessen:Gießen,St Etienne:Saint-Étienne".split(","),
)
def test_city_name_is_corrected(cities, pair):
    query, expected = pair.split(":")
    assert cities.correct(query) == expected


def test_ordinary_word_matches_no_city(cities):
    assert cities.correct_many(["table", "yesterday", "qzxvkjw"]) == [None] * 3


@pytest.mark.parametrize(
    ("words", "query", "expected"),
    [
        (["apple"], "Pple", "Apple"),
        (["Edinburgh", "McAllen"], "edinbrugh", "Edinburgh"),
        (["Edinburgh", "McAllen"], "Mcalen", "McAllen"),
        (["Buenos Aires", "Stoke-on-Trent"], "buenos airs", "Buenos Aires"),
        (["Buenos Aires", "Stoke-on-Trent"], "Stoke-on-Trnet", "Stoke-on-Trent"),
        ({"école": 5, "cole": 900}, "ecole", "école"),
        (["nan", "infinity"], "infinty", "infinity"),
        ({"León": 900_000, "Leon": 5}, "Leon", "Leon"),
        (["किताब"], "कताब", "किताब"),
    ],
)
def test_small_list_corrects_its_entries(words, query, expected):
    assert Speller.from_words(words).correct(query) == expected


def test_known_word_is_its_own_first_suggestion(english):
    assert list_words(english.suggest("form", 1) + english.suggest("LONDON", 1)) == ["form", "London"]


def test_added_words_are_suggested():
    speller = Speller("english", write_file("custom.txt", "ZorbLat\nQuillon\nzorbel\n"))
    assert speller.suggest("zorbe")[0].word == "zorbel"
    assert speller.correct("Quilon's") == "Quillon's"


def test_added_words_outside_the_error_model_are_suggested():
    words = ["llanfairpwllgwyngyllgogerychwyrndrobwll", "электричество", "электрический"]
    speller = Speller("english", write_file("custom.txt", "\n".join(words)))
    assert speller.correct_many([word[:5] + word[6:] for word in words]) == words


def test_learned_words_and_the_latest_alias_apply():
    speller = Speller.from_words(["Delhi"])
    speller.learn("Chennai")
    speller.alias("Bombay", "Delhi")
    speller.alias("Bombay", "Mumbai")
    assert speller.correct_many(["Chenai", "Bombay", "Bombey"]) == ["Chennai", "Mumbai", "Mumbai"]
    assert "Bombay" not in speller


def test_random_string_is_unresolved(english):
    random = Random(5)
    queries = ["qzxvkjw", "", *("".join(random.choices(string.ascii_lowercase, k=k)) for k in (30, 100_000))]
    assert english.correct_many(queries) == [None] * 4
    assert Speller.from_words(["apple"]).suggest("zebra") == []
    assert english.correct("thoes", min_confidence=0.999) is None


def test_correction_drops_no_word_and_replaces_no_symbol(english):
    assert english.correct_many(["high scool", "東京", "?"]) == ["high school", None, None]


def test_offensive_word_is_known_but_never_suggested(english):
    entries = read_wordlist(resolve_sources(ENGLISH_DIRECTORY / "offensive.txt")).entries
    offensive_words = {word for word in entries if word in english}
    assert len(offensive_words) > 100
    suggested = " ".join([*list_words(english.suggest(word + "q", 20)) for word in offensive_words])
    assert offensive_words.isdisjoint(suggested.split())


@pytest.mark.parametrize("word", ["fagot", "fagots", "fagged", "sluttish", "niggardliness"])
def test_variant_of_an_offensive_word_is_never_suggested(english, word):
    assert word in english
    assert word not in list_words(english.suggest(word + word[-1], 20))


def test_harmless_word_that_resembles_an_offensive_one_is_suggested(english):
    words = ["assess", "collies", "spices", "colliers", "prickly", "Niger"]
    assert english.correct_many(word[:2] + word[1:] for word in words) == words


def test_ties_depend_on_neither_hash_seed_nor_line_order():
    lines_by_seed = {"1": "bat\nfat\nmat\n", "2": "mat\nbat\nfat\n"}
    (output,) = {
        run_speller("suggest", "-d", write_file("a.txt", lines), "zat", env={"PYTHONHASHSEED": seed}).stdout
        for seed, lines in lines_by_seed.items()
    }
    assert re.findall(r"[bfm]at", output) == ["bat", "fat", "mat"]


def test_batch_equals_single_calls(english, cities):
    queries = [query for query, _ in load_misspellings()] + ["Teh", "qzxvkjw", "", "Teh", "Hamborgg"]
    for speller in (english, cities):
        assert speller.suggest_many(iter(queries)) == [speller.suggest(query) for query in queries]
        assert speller.correct_many(queries) == [speller.correct(query) for query in queries]


def test_correct_agrees_with_the_first_suggestion(cities):
    random = Random(7)
    names = random.sample(sorted(read_wordlist(resolve_sources("cities")).entries), 1000)
    queries = [name[: (index := random.randrange(len(name)))] + name[index + 1 :] for name in names]
    pairs = zip(cities.correct_many(queries, min_confidence=0), cities.suggest_many(queries), strict=True)
    assert sum(correction != suggestions[0].word for correction, suggestions in pairs) <= 10


def test_custom_metric_and_weighting_give_the_vote_of_the_knn_core():
    words = sorted(word for _, word in load_misspellings() if word.isalpha() and word.islower())
    options = {"k": 3, "metric": "levenshtein", "weighting": "inverse-square"}
    model, speller = NearestNeighbors(**options), Speller.from_words(words, **options)
    model.learn_many(words)
    for query, _ in load_misspellings():
        confidences = {word: confidence for word, _, confidence in speller.suggest(query)}
        assert confidences == pytest.approx(dict(model.vote(query)))


def test_each_part_of_the_vote_can_be_replaced():
    words = {"abcd": 1, "abxy": 100}
    assert list_words(Speller.from_words(words, k=1).suggest("abce")) == ["abcd"]
    assert Speller.from_words(words, weighting="uniform").suggest("abce")[0].word == "abxy"
    by_ending = Speller.from_words(["abcd", "zzze"], metric=lambda a, b: Levenshtein.distance(a[-1], b[-1]))
    assert by_ending.suggest("abce")[0].word == "zzze"


def test_unusual_strings_get_valid_confidences(english, cities):
    random = Random(9)
    pieces = ["a", "St.", "’s", *"- '\u0301ßİﷺ\ud800\0\n😀1", os.sep]
    queries = ["".join(random.choices(pieces, k=random.randint(1, 5))) for _ in range(1500)]
    for speller in (english, cities, Speller.from_words(["-", "a", "\u0301"])):
        assert len(speller.correct_many(queries)) == len(queries)
        for suggestions in speller.suggest_many(queries):
            assert 0 <= sum(suggestion.confidence for suggestion in suggestions) <= 1.0001


def test_invalid_argument_is_named_in_the_error(english):
    with pytest.raises(TypeError, match="got a single str"):
        english.correct_many("teh")
    with pytest.raises(TypeError, match="nan"):
        english.correct_many([float("nan")])
    with pytest.raises(SpellerError, match="between 0 and 1"):
        english.correct("teh", min_confidence=80)
    with pytest.raises(SpellerError, match="empty"):
        Speller.from_words([])


def test_batch_with_a_custom_metric_equals_single_queries():
    speller = Speller.from_words(["friend", "fiend", "library", "liberty", "Paris"], metric="levenshtein")
    words = ["freind", "", "Libary", "friend", "pariss's", "freind", "x" * 500]
    assert speller.suggest_many(words, 12) == [speller.suggest(word, 12) for word in words]
    assert speller.correct_many(words) == list(map(speller.correct, words))
