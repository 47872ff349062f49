from random import Random

import pytest
from rapidfuzz.distance import OSA

from speller import Speller
from speller.languages.english.pronunciation import load_error_model
from speller.models.loader import load_weights
from speller.ranking.words.distance_model import EnglishDistanceModel, GeneralDistanceModel
from tests.helpers.strings import generate_strings


@pytest.mark.parametrize("has_counts", [True, False])
def test_every_entry_one_edit_away_votes(has_counts):
    random = Random(6)
    words = [random.choice(["", "", "abcabc", "ab" * 22]) + word for word in generate_strings(4150, "abc")]
    counts = {word: random.randint(1, 10**6) for word in words[150:]}
    speller = Speller.from_words(counts if has_counts else list(counts))
    for query in words[:150]:
        expected = {entry for entry in counts if OSA.distance(query, entry) <= 1}
        assert expected <= {voter.word for voter in speller.explain(query)}


def test_entry_that_shares_no_key_is_found_by_the_scan():
    speller = Speller.from_words(["internationalisation", "counterrevolutionary", "electroencephalogram"])
    assert speller.suggest("xxxxxxxationalisation")[0].word == "internationalisation"


@pytest.mark.parametrize("name", ["english", "general"])
def test_trained_distance_is_at_least_the_edit_distance_and_zero_for_equal_keys(name):
    network = load_weights(name).get_network("distance")
    model = (
        EnglishDistanceModel(network, load_error_model())
        if name == "english"
        else GeneralDistanceModel(network)
    )
    keys = generate_strings(1000, "abé東' ", 30)
    for query, key in zip(keys[::2], keys[1::2], strict=True):
        assert model.compute_distance(query, key, OSA.distance(query, key)) >= OSA.distance(query, key)
        assert model.compute_distance(query, query, 0) == 0
