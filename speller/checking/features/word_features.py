"""Features of an unknown word's own spelling, which need neither a vote nor a context."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.checking.word_statistics import get_plural_variant
from speller.index.vocabulary import Vocabulary
from speller.kernels import auxiliary_lists as lists
from speller.kernels.network import FeatureVector
from speller.kernels.ngram_models import CharacterNgramModel
from speller.languages.english.auxiliary_lists import get_english_count, load_auxiliary_lists
from speller.languages.english.character_model import load_character_model

KNOWN_ROOT_FLAGS: Final = lists.RARE | lists.JARGON | lists.TERM
VOWEL_DELETIONS: Final = str.maketrans("", "", "aeiouy")
_CONTRACTION_ENDINGS: Final = ("nt", "ve", "re", "ll", "im")
_MAX_LENGTH: Final = 20
_TYPICAL_LENGTH: Final = 6.0
_MAX_ENGLISH_COUNT_RATIO: Final = 30  # a word that is more frequent than this in English is English


@final
class NativeFeatures:
    """Compares a word with English and with the text's own language, for a Hunspell dictionary."""

    def __init__(self, key: str, vocabulary: Vocabulary) -> None:
        self.english_count = float(get_english_count(key))
        self.native_count = vocabulary.get_word_count(key)  # of an entry that differs in accents or case
        self.is_native = (
            self.native_count > 0 and self.english_count < _MAX_ENGLISH_COUNT_RATIO * self.native_count
        )
        self.mean_surprisal, self.max_surprisal = _scale_surprisal(_load_native_model(vocabulary), key)

    def add_to(self, features: FeatureVector) -> None:
        features.add("log_english_count", math.log(1 + self.english_count) / 8)
        features.add("log_native_count", math.log(1 + self.native_count) / 8)
        features.add("native_mean_surprisal", self.mean_surprisal)
        features.add("native_max_surprisal", self.max_surprisal)


@final
class WordFeatures:
    def __init__(self, word: str, vocabulary: Vocabulary) -> None:
        key = vocabulary.language.split_possessive(word)[0].lower()
        self.key = key
        self.variant_key = get_plural_variant(key)
        self.length: i64 = len(key)
        self.log_length = math.log(min(len(key), _MAX_LENGTH) / _TYPICAL_LENGTH)
        self.is_uppercase = len(word) > 1 and word.removesuffix("s").isupper()
        self.is_capitalized = word[0].isupper() and not self.is_uppercase
        self.is_plural_acronym = self.is_uppercase and word.endswith("s")
        self.is_possessive = len(word) > len(key)
        self.has_apostrophe = "'" in key or "’" in key
        self.vowel_fraction = (len(key) - len(key.translate(VOWEL_DELETIONS))) / (len(key) or 1)
        self.has_accents = not key.replace("’", "").isascii()
        self.mean_surprisal, self.max_surprisal = _scale_surprisal(load_character_model(), key)
        # Whether an alias or a dialect variant determines its correction without a vote.
        self.is_exact_match = vocabulary.lookup_exact(word) is not None

        # Membership in the auxiliary lists: words that people write, but that the dictionaries leave out.
        auxiliary_lists = load_auxiliary_lists()
        flags = auxiliary_lists.get_flags(key)
        singular_flags = auxiliary_lists.get_flags(self.variant_key) if key.endswith("s") else flags
        self.is_rare = flags & lists.RARE != 0
        self.is_obscure = flags & lists.OBSCURE != 0
        self.is_current = flags & lists.CURRENT != 0
        self.is_jargon = flags & lists.JARGON != 0
        self.is_term = flags & lists.TERM != 0
        self.is_name = flags & lists.NAME != 0
        self.is_foreign = flags & lists.FOREIGN != 0
        self.is_singular_listed = singular_flags & KNOWN_ROOT_FLAGS != 0
        self.is_english_word = flags & lists.ENGLISH != 0
        self.package_count = auxiliary_lists.get_package_count(key)
        self.variant_package_count = auxiliary_lists.get_package_count(self.variant_key)

        self.native: NativeFeatures | None = None
        self.may_lack_apostrophe = False
        if is_non_english(vocabulary):
            # In another language an English word is a real word, unless it is a native one without accents.
            self.native = native = NativeFeatures(key, vocabulary)
            is_english = self.is_english_word or native.english_count > 0
            self.is_foreign = (self.is_foreign or is_english) and not native.is_native
            self.is_rare = (self.is_rare or is_english) and not native.is_native
            self.is_term = self.is_term and not native.is_native
        else:
            self.may_lack_apostrophe = _may_lack_apostrophe(key, vocabulary)

    def is_in_any_list(self) -> bool:
        return (
            self.is_rare
            or self.is_obscure
            or self.is_current
            or self.is_jargon
            or self.is_term
            or self.is_name
            or self.is_foreign
        )

    def clear_list_flags(self) -> None:
        """Treat the word as absent from every auxiliary list of words. It keeps its package counts."""
        self.is_rare = self.is_obscure = self.is_current = self.is_jargon = False
        self.is_term = self.is_name = self.is_foreign = self.is_singular_listed = False

    def add_to(self, features: FeatureVector) -> None:
        features.add("bias", 1.0)
        features.add_flag("is_rare", self.is_rare)
        features.add_flag("is_obscure", self.is_obscure)
        features.add_flag("is_current", self.is_current)
        features.add_flag("is_jargon", self.is_jargon)
        features.add_flag("is_term", self.is_term)
        features.add_flag("is_name", self.is_name)
        features.add_flag("is_foreign", self.is_foreign)
        features.add_flag("is_singular_listed", self.is_singular_listed)
        features.add_flag("is_english_word", self.is_english_word)
        features.add("log_package_count", scale_package_count(self.package_count))
        features.add("log_variant_package_count", scale_package_count(self.variant_package_count))
        features.add("log_length", self.log_length)
        features.add_flag("has_at_most_2_letters", self.length <= 2)
        features.add_flag("has_at_most_3_letters", self.length <= 3)
        features.add_flag("has_at_most_4_letters", self.length <= 4)
        features.add_flag("is_capitalized", self.is_capitalized)
        features.add_flag("is_uppercase", self.is_uppercase)
        features.add_flag("is_plural_acronym", self.is_plural_acronym)
        features.add_flag("is_possessive", self.is_possessive)
        features.add_flag("has_apostrophe", self.has_apostrophe)
        features.add_flag("may_lack_apostrophe", self.may_lack_apostrophe)
        features.add_flag("has_accents", self.has_accents)
        features.add("vowel_fraction", 5 * self.vowel_fraction - 2)
        features.add("mean_surprisal", self.mean_surprisal)
        features.add("max_surprisal", self.max_surprisal)
        if self.native is not None:
            self.native.add_to(features)


def scale_package_count(count: i64) -> float:
    return math.log(float(1 + count)) / 2


def is_non_english(vocabulary: Vocabulary) -> bool:
    """Return whether `vocabulary` is a whole language in which an English word is a foreign word."""
    return vocabulary.covers_language and not vocabulary.language.is_english


def _load_native_model(vocabulary: Vocabulary) -> CharacterNgramModel:
    from speller.index.hunspell_index import load_hunspell_index  # mypyc makes a lazy import eager

    dictionary = vocabulary.language.hunspell
    assert dictionary is not None
    return load_hunspell_index(dictionary).character_model


def _scale_surprisal(model: CharacterNgramModel, key: str) -> tuple[float, float]:
    """Return the mean and the maximum surprisal of the letters of `key`, centered near 0."""
    total, maximum = model.compute_surprisal(key)
    return total / (len(key) + 1) - 3, maximum / 4 - 1.5


def _may_lack_apostrophe(key: str, vocabulary: Vocabulary) -> bool:
    """The auxiliary lists contain `dont` and `im`, so this must be known before the vote."""
    if not key.endswith(_CONTRACTION_ENDINGS):
        return False
    return any(vocabulary.contains_word(f"{key[:index]}'{key[index:]}".upper()) for index in (-1, -2))
