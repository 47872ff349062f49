"""The interface of a language, with the defaults for a word list that speller knows nothing about."""

import math
import re
from collections.abc import Callable
from enum import Enum, auto

from speller.kernels import casing
from speller.kernels.ngram_models import BigramModel
lazy from speller.languages.english import morphology
lazy from speller.languages.hunspell.dictionary import HunspellDictionary

_POSSESSIVE_ENDINGS = ("'s", "’s", "'S", "’S")
_ELISION = r"(?:\w|\w*[Qq]u|\w+ll|[Uu]n)['’](?=\w\w)"  # l'école, qu'il, dell'arte


class DictionaryKind(Enum):
    PLAIN = auto()  # any list, such as a gazetteer: a query is a lookup among its entries
    ENGLISH = auto()  # a list of all common English words
    HUNSPELL = auto()  # affix rules, which also accept words that no list holds


class Language:
    name = "plain"
    kind = DictionaryKind.PLAIN
    is_english = False
    hunspell: HunspellDictionary | None = None  # if the kind is HUNSPELL
    min_confidence = 0.55  # the default threshold of `correct`; in a lookup, a wrong match is costly
    model_name = "general"  # the weights of the ranker
    capitalized_function_words = frozenset({"I"})  # their capital is no sign that a name follows
    max_possessive_stem_count = math.inf  # a more frequent lowercase word has only listed possessives
    prefilter_prior_weight = 60  # of a log count, in the score of a signature
    max_scanned_entries = 1 << 24  # the most frequent ones, for a query that is far from every entry

    @property
    def bigram_model(self) -> BigramModel:
        return BigramModel()

    def accepts_word(self, word: str) -> bool:
        """Return whether `word` is correct by the language's rules, although no list holds it."""
        return False

    def match_case(self, entry: str, query: str) -> str:
        """Return `entry` with the capitals and the apostrophe of `query`."""
        return casing.match_case(entry, query)

    def is_case_variant(self, entry: str, word: str) -> bool:
        """Return whether `word` is `entry` as listed, capitalized or in all capitals."""
        return casing.is_case_variant(entry, word)

    def to_lowercase(self, word: str) -> str:
        return word.lower()

    def find_dialect_variant(self, word: str) -> str | None:
        """Return another dialect's spelling of `word`, if it has one."""
        return None

    def split_possessive(self, word: str) -> tuple[str, str]:
        """Return the stem of `word` and its possessive ending, which may be empty."""
        if word.endswith(_POSSESSIVE_ENDINGS) and word[:-2] and not word[:-2].endswith(_POSSESSIVE_ENDINGS):
            return word[:-2], word[-2:]
        return word, ""

    def get_elision(self, word: str) -> str:
        """Return the elided word at the start of `word`, such as `l'`, or an empty string."""
        return match[0] if (match := re.match(_ELISION, word)) else ""

    def is_derived(self, word: str, is_known: Callable[[str], bool]) -> bool:
        """Return whether a regular affix makes `word` from a known word. Many languages share English's."""
        return morphology.is_derived(word, is_known)

    def get_irregular_forms(self, key: str) -> list[str]:
        """Return the correct forms for a wrongly regular `key`, such as `taught` for `teached`."""
        return []
