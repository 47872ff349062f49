"""Lists of words that are not entries. Membership is evidence that a word is correct as written."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from spellchecker import SpellChecker

from dictionaries.rebuild import scowl
from dictionaries.rebuild.misspellings import remove_misspellings
from dictionaries.rebuild.proper_names import collect_given_names, collect_name_words
from dictionaries.rebuild.technical_terms import collect_technical_terms
from training.datasets.known_typos import load_codespell_corrections

FOREIGN_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
FOREIGN_WORDS_PER_LANGUAGE = 3000
MAX_RARE_SCOWL_SIZE = 70


class AuxiliaryList(NamedTuple):
    credit: str
    words: set[str]


def build_auxiliary_lists(
    entries: set[str], counts: Mapping[str, float], jargon: set[str]
) -> dict[str, AuxiliaryList]:
    """Return lists of lowercase words, by file stem. A list can have `boolean` if `entries` has `Boolean`."""
    lowercase_entries = {entry.lower() for entry in entries}

    def select_unlisted(words: set[str]) -> set[str]:
        alphabetic_words = filter(str.isalpha, words - entries)
        return {
            word.lower()
            for word in alphabetic_words
            if word.islower() or word.lower() not in lowercase_entries
        }

    def select_correct(words: set[str]) -> set[str]:
        return remove_misspellings(select_unlisted(words))

    rare_words = select_unlisted(scowl.read_words(MAX_RARE_SCOWL_SIZE))
    return {
        "rare": AuxiliaryList("From SCOWL, up to size 70", rare_words),
        "obscure": AuxiliaryList(
            "From SCOWL, sizes 80 and 95", select_correct(scowl.read_words()) - rare_words - lowercase_entries
        ),
        "current": AuxiliaryList(
            "From the vocabularies of SymSpell and CMU Sphinx",
            select_correct(set(counts)) - lowercase_entries,
        ),
        "jargon": AuxiliaryList(
            "Words shared by the software manuals in Manuals.txt", select_correct(jargon)
        ),
        "terms": AuxiliaryList(
            "From cspell's dictionaries, WordNet and four OBO ontologies",
            select_correct(collect_technical_terms(lowercase_entries, counts)) - lowercase_entries,
        ),
        # Only codespell filters the names, because typos reports many surnames, such as Stubbs and Villegas.
        "names": AuxiliaryList(
            "From cspell's dictionaries, WordNet, Faker and GeoNames",
            select_unlisted(collect_name_words()) - load_codespell_corrections().keys() - lowercase_entries,
        ),
        "given-names": AuxiliaryList(
            "From Faker", collect_given_names() - load_codespell_corrections().keys()
        ),
        "foreign": AuxiliaryList(
            "Common words of other languages, from pyspellchecker", select_unlisted(_collect_foreign_words())
        ),
    }


def _collect_foreign_words() -> set[str]:
    counters = (
        Counter(SpellChecker(language=language).word_frequency.dictionary) for language in FOREIGN_LANGUAGES
    )
    return {word for counter in counters for word, _ in counter.most_common(FOREIGN_WORDS_PER_LANGUAGE)}
