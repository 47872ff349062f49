import pytest

from speller.index.loader import create_index
from speller.index.vocabulary import Vocabulary
from speller.languages.registry import PLAIN
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.tokenizer import tokenize_name
from speller.wordlists.wordlist import WordList


def index_names(*names):
    return create_index(WordList(dict.fromkeys(names, 1.0)))


def test_adding_a_list_does_not_rebuild_the_inverted_index_of_another():
    large = index_names("general motors", "general electric")
    before = NameIndex(Vocabulary([large], PLAIN))
    assert NameIndex(Vocabulary([large, index_names("acme")], PLAIN)).largest is before.largest


def test_entry_has_the_same_term_weights_in_a_small_list_as_in_the_largest():
    key = "general marine works"
    vocabulary = Vocabulary([index_names(key, "general electric", "acme"), index_names(key)], PLAIN)
    index, query = NameIndex(vocabulary), tokenize_name("genral marine")
    vector = index.vectorize_name(query)
    in_largest, in_small = vocabulary.find_entries(key)
    expected = index.compare_terms(query, vector, in_largest, key)
    assert index.compare_terms(query, vector, in_small, key) == pytest.approx(expected)
    assert {in_largest, in_small} <= set(index.find_nearest(query, vector, 1))
