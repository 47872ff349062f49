"""The `Language` of a Hunspell dictionary."""

from collections.abc import Callable
from pathlib import Path

from speller.kernels.casing import is_uppercase
from speller.kernels.ngram_models import BigramModel
from speller.languages.english.rules import English
from speller.languages.hunspell.dictionary import HunspellDictionary, load_dictionary
from speller.languages.language import DictionaryKind, Language

_ENGLISH = English()


class HunspellLanguage(Language):
    hunspell: HunspellDictionary
    kind = DictionaryKind.HUNSPELL
    min_confidence = English.min_confidence
    model_name = "hunspell"
    max_scanned_entries = 20_000

    def __init__(self, dictionary: HunspellDictionary) -> None:
        self.hunspell = dictionary
        self.name = dictionary.path.stem
        self.capitalized_function_words = dictionary.rules.capitalized_function_words
        self._rules = dictionary.rules

    def accepts_word(self, word: str) -> bool:
        return self.hunspell.accepts_word(word)

    def to_lowercase(self, word: str) -> str:
        return self._rules.to_lowercase(word)

    def match_case(self, entry: str, query: str) -> str:
        entry = entry.replace("'", "’") if "’" in query else entry
        if is_uppercase(query):
            variant = self._rules.to_uppercase(entry)
        else:
            variant = self._rules.capitalize(entry) if query[:1].isupper() and entry[:2].islower() else entry
        return variant if self.hunspell.allows_case_variant(entry, variant) else entry

    def is_case_variant(self, entry: str, word: str) -> bool:
        entry, word = entry.replace("’", "'"), word.replace("’", "'")
        variants = entry, self._rules.capitalize(entry), self._rules.to_uppercase(entry)
        return word in variants and self.hunspell.allows_case_variant(entry, word)

    def split_possessive(self, word: str) -> tuple[str, str]:
        return self._rules.split_ending(word)

    def get_elision(self, word: str) -> str:
        return super().get_elision(word) if self._rules.has_elision else ""

    def is_derived(self, word: str, is_known: Callable[[str], bool]) -> bool:
        return False  # the dictionary's affix rules already accept the derived forms


class HunspellEnglish(HunspellLanguage):
    """English text is checked as it is with the bundled lists. Only the set of words differs."""

    is_english = True
    max_possessive_stem_count = English.max_possessive_stem_count
    prefilter_prior_weight = English.prefilter_prior_weight
    max_scanned_entries = English.max_scanned_entries

    @property
    def bigram_model(self) -> BigramModel:
        return _ENGLISH.bigram_model

    def find_dialect_variant(self, word: str) -> str | None:
        return _ENGLISH.find_dialect_variant(word)

    def split_possessive(self, word: str) -> tuple[str, str]:
        return _ENGLISH.split_possessive(word)

    def is_derived(self, word: str, is_known: Callable[[str], bool]) -> bool:
        return _ENGLISH.is_derived(word, is_known)

    def get_irregular_forms(self, key: str) -> list[str]:
        return _ENGLISH.get_irregular_forms(key)


def load_hunspell_language(path: Path) -> HunspellLanguage:
    """Return the language of the .dic file `path`."""
    dictionary = load_dictionary(path)
    return HunspellEnglish(dictionary) if dictionary.language_code == "en" else HunspellLanguage(dictionary)
