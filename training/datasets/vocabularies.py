"""Word lists paired with the queries that are looked up in them."""

from typing import NamedTuple

from speller.index.dictionary_set import DictionarySet
from speller.index.loader import create_index
from speller.index.vocabulary import Vocabulary
from speller.languages.registry import PLAIN, detect_language
from speller.wordlists.loader import DictionaryName, DictionarySpec
from speller.wordlists.wordlist import WordList
from training.datasets.corpora import LabeledQuery


class Dataset(NamedTuple):
    vocabulary: Vocabulary
    queries: list[LabeledQuery]
    weight: float  # of all its queries together


def load_vocabulary(dictionary: DictionaryName) -> Vocabulary:
    """Return the vocabulary of `dictionary`: a dictionary's name, or the path of a list or a `.dic` file."""
    (vocabulary,) = DictionarySet(
        [DictionarySpec(dictionary)], (), detect_language([dictionary])
    ).create_vocabularies()
    return vocabulary


def build_vocabulary(wordlist: WordList) -> Vocabulary:
    """Return `wordlist` as an in-memory vocabulary with no language."""
    return Vocabulary([create_index(wordlist)], PLAIN)
