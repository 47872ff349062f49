import copy
import pickle
from random import Random

import pytest

from speller import Speller, SpellerError
from tests.helpers.strings import generate_strings


def test_forgotten_word_is_unknown_and_never_suggested():
    speller = Speller()
    speller.forget("friend")
    assert not any(word in speller for word in ("friend", "Friend", "friend's"))
    suggestions = speller.suggest("freind", 20) + speller.suggest("myfriend") + speller.suggest("my freind")
    assert not any("friend" in suggestion.word.split() for suggestion in suggestions)
    assert [finding.word for finding in speller.check("He is my friend.", strict=True)] == ["friend"]
    speller.learn("friend")
    assert speller.correct("freind") == "friend"


def test_forgetting_a_target_disables_its_alias():
    speller = Speller.from_words(["apple"])
    speller.alias("pomme", "apple")
    speller.forget("apple")
    assert speller.correct_many(["pomme", "aple"]) == [None, None]


def test_learn_many_adds_all_words_or_none():
    speller = Speller.from_words(["apple"])
    speller.learn_many({"zorbel": 1, "zorbal": 1000})
    with pytest.raises(SpellerError, match="empty"):
        speller.learn_many(["quillon", " "])
    assert (speller.correct("zorbl"), "quillon" in speller) == ("zorbal", False)


def test_any_sequence_of_changes_equals_a_set():
    random, words = Random(1), generate_strings(900, "abcdef", 6, 4)
    speller, expected = Speller.from_words(words[:50]), set(words[:50])
    for _ in range(60):
        batch = random.sample(words, random.choice([1, 1, 40]))
        speller.learn_many(batch)
        speller.forget(word := random.choice(words))
        expected = (expected | set(batch)) - {word}
    for restored in speller, pickle.loads(pickle.dumps(speller)):
        assert {word for word in words if word in restored} == expected


@pytest.mark.parametrize("create_copy", [copy.copy, copy.deepcopy])
def test_copy_is_independent(create_copy):
    speller = Speller.from_words(["apple"])
    speller.learn("quillon")
    speller.alias("pomme", "apple")
    other = create_copy(speller)
    other.learn("zorbel")
    other.forget("apple")
    other.alias("pomme", "quillon")
    assert ("zorbel" in speller, speller.correct("pomme")) == (False, "apple")
    assert ("quillon" in other, "apple" in other, other.correct("pomme")) == (True, False, "quillon")
