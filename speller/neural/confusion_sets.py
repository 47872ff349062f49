"""The words that a known word may be a typo for: its nearest entries, or itself joined to the next word."""

import math
from functools import lru_cache, partial

from speller.checking.candidates import CANDIDATE_COUNT
from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import count_edits
from speller.kernels.phonetic import compute_consonant_key, compute_phonetic_key, merge_vowels
from speller.languages.english.word_forms import are_forms_of_one_word, may_be_split_word
from speller.neural.features import compute_log_frequency, scale_log_frequency
from speller.ranking.ranker import Ranker

_NEIGHBOR_COUNT = 24  # before the neighbors that are not confusable are dropped
_MAX_HOMOPHONE_EDITS = 4
_MIN_LENGTH_FOR_TWO_EDITS = 6
_JOINED_WORD_PROBABILITY = 1e-3
_MAX_CACHED_WORDS = 50_000


class Term:
    """A lowercase word, or two with a space between them, and its language model statistics."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        bigram_model, words = vocabulary.language.bigram_model, text.split()
        log_frequencies = [compute_log_frequency(vocabulary, word) for word in words]
        self.text = text
        self.first_id, self.last_id = map(bigram_model.find_word_id, (words[0], words[-1]))
        self.is_pair = len(words) > 1
        self.inner_pmi = bigram_model.compute_pmi(self.first_id, self.last_id) if self.is_pair else 0.0
        self.log_frequency = sum(log_frequencies) + self.inner_pmi
        self.min_log_frequency = min(log_frequencies)
        self.phonetic_key = compute_phonetic_key(text)
        self.syllable_key = merge_vowels(self.phonetic_key)
        self.consonant_key = compute_consonant_key(self.phonetic_key)


class Confusion:
    """The hypothesis that `written` is a typo for `intended`. `probability` is that of the ranker's vote."""

    def __init__(self, written: Term, intended: Term, probability: float) -> None:
        self.written = written
        self.intended = intended
        self.probability = probability
        self.edit_count = int(count_edits(written.text, intended.text))
        self._has_same_consonants = written.consonant_key == intended.consonant_key

    def is_plausible(self) -> bool:
        """Return whether the two are near in spelling or sound, and differ in more than grammar or style."""
        written, intended = self.written.text, self.intended.text
        is_near = (
            self.edit_count == 1
            or (self.edit_count <= _MAX_HOMOPHONE_EDITS and self._has_same_consonants)
            or (self.edit_count == 2 and len(written) == len(intended) >= _MIN_LENGTH_FOR_TWO_EDITS)
        )
        return is_near and not are_forms_of_one_word(written, intended)

    def add_to(self, features: FeatureVector) -> None:
        term, written, intended = self.written, self.written.text, self.intended.text
        features.add("log_probability", math.log(self.probability + 1e-12) / 4 + 2)
        features.add("edit_count", self.edit_count)
        features.add("written_log_frequency", scale_log_frequency(term.log_frequency))
        features.add("intended_log_frequency", scale_log_frequency(self.intended.log_frequency))
        features.add("log_length", math.log(len(written)) - 1)
        features.add_flag("has_same_phonetic_key", term.phonetic_key == self.intended.phonetic_key)
        features.add_flag("has_same_syllables", term.syllable_key == self.intended.syllable_key)
        features.add_flag("has_same_consonants", self._has_same_consonants)
        features.add_flag("is_anagram", sorted(written) == sorted(intended))
        features.add_flag("has_same_letter_set", set(written) == set(intended))
        features.add_flag("differs_in_apostrophes", written.replace("'", "") == intended.replace("'", ""))
        features.add_flag("written_has_apostrophe", "'" in written)
        features.add_flag("intended_has_apostrophe", "'" in intended)
        features.add_flag("written_is_prefix", intended.startswith(written))
        features.add_flag("intended_is_prefix", written.startswith(intended))
        features.add_flag("intended_is_longer", len(intended) > len(written))
        features.add_flag("intended_is_shorter", len(intended) < len(written))
        features.add_flag("first_letter_differs", written[0] != intended[0])
        features.add_flag("last_letter_differs", written[-1] != intended[-1])
        features.add_flag("is_pair", term.is_pair)
        features.add("pair_pmi", term.inner_pmi / 2)
        features.add("pair_min_log_frequency", term.is_pair * scale_log_frequency(term.min_log_frequency))


class ConfusionSets:
    """Finds the confusion set of each distinct known word once. All arguments are in lower case."""

    def __init__(self, ranker: Ranker) -> None:
        self.vocabulary = ranker.vocabulary
        self._ranker = ranker
        self.find_confusions = lru_cache(_MAX_CACHED_WORDS)(self._find_confusions)
        self._get_term = lru_cache(_MAX_CACHED_WORDS)(partial(Term, vocabulary=self.vocabulary))
        self.is_checkable = lru_cache(_MAX_CACHED_WORDS)(self._is_checkable)

    def may_join(self, first: str, second: str) -> bool:
        """Return whether the adjacent words `first` and `second` may be the halves of one word."""
        return may_be_split_word(first, second) and self.vocabulary.contains_entry(first + second)

    def _is_checkable(self, word: str, is_capitalized: bool) -> bool:
        """Return whether `word` is an entry, but not a single letter, a name like `Mark` or a custom word."""
        vocabulary = self.vocabulary
        return (
            vocabulary.contains_entry(word)
            and (len(word) > 1 or word == "a")
            and not (is_capitalized and vocabulary.contains_entry(word.capitalize()))
            and all(entry_id < vocabulary.main_index.size for entry_id in vocabulary.find_entries(word))
        )

    def _find_confusions(self, text: str) -> list[Confusion]:
        """Return the confusions of `text`: a word that `is_checkable`, or two that `may_join`."""
        written = self._get_term(text)
        if written.is_pair:
            neighbors = [(text.replace(" ", ""), _JOINED_WORD_PROBABILITY)]
        else:
            neighbors = [
                (entry.word, entry.probability) for entry in self._ranker.rank(text, _NEIGHBOR_COUNT)
            ]
        confusions = [
            Confusion(written, self._get_term(word), probability)
            for word, probability in neighbors
            if word.islower() and word.isascii() and " " not in word and word != text
        ]
        return list(filter(Confusion.is_plausible, confusions))[:CANDIDATE_COUNT]
