"""The trained weights of a vote: each candidate's prior, and that of "none of these"."""

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from speller.index.dictionary_index import ALTERNATE_NAME, HAS_CAPITALS, POSSESSIVE
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import ENGLISH, AuxiliaryLists
from speller.kernels.network import FeatureVector, Network
from speller.kernels.pair_features import count_edits
from speller.ranking.candidate import Candidate, Query

_MAX_LENGTH: Final = 20


@final
class NoMatchModel:
    def __init__(self, vocabulary: Vocabulary, network: Network) -> None:
        self._log_size = math.log(float(vocabulary.size))
        self._network = network

    def compute_weight(self, query: Query) -> float:
        features = self._network.create_features()
        self.add_features(features, query)
        return math.exp(self._network.evaluate(features))

    def add_features(self, features: FeatureVector, query: Query) -> None:
        length = float(min(len(query.word), _MAX_LENGTH))
        features.add("bias", 1.0)
        features.add("query_length", length)
        features.add("log_query_length", math.log(length))
        features.add("log_vocabulary_size", self._log_size)
        features.add_flag("query_has_capitals", query.has_capitals)


class PriorModel:
    """The features of a candidate that hold for any list. Its `edit_count` must be set."""

    def __init__(self, vocabulary: Vocabulary, network: Network) -> None:
        self.vocabulary = vocabulary
        self._network = network

    def compute_weight(self, query: Query, candidate: Candidate) -> float:
        features = self._network.create_features()
        self.add_features(features, query, candidate)
        return math.exp(self._network.evaluate(features))

    def add_features(self, features: FeatureVector, query: Query, candidate: Candidate) -> None:
        vocabulary = self.vocabulary
        flags = vocabulary.get_flags(candidate.entry_id)
        frequency, pmi = vocabulary.get_count(candidate.entry_id) / vocabulary.total_count, 0.0
        log_frequency = math.log(frequency)
        if candidate.is_split():
            flags |= vocabulary.get_flags(candidate.second_entry_id)
            log_frequency += math.log(
                vocabulary.get_count(candidate.second_entry_id) / vocabulary.total_count
            )
            bigrams = vocabulary.language.bigram_model
            first_id = bigrams.find_word_id(vocabulary.get_key(candidate.entry_id))
            pmi = bigrams.compute_pmi(
                first_id, bigrams.find_word_id(vocabulary.get_key(candidate.second_entry_id))
            )
        features.add("log_frequency", log_frequency)
        features.add_flag("is_possessive", flags & POSSESSIVE != 0)
        features.add_flag("is_alternate_name", flags & ALTERNATE_NAME != 0)
        features.add_flag("adds_capitals", flags & HAS_CAPITALS != 0 and not query.has_capitals)
        features.add_flag("keeps_capitals", flags & HAS_CAPITALS != 0 and query.has_capitals)
        features.add_flag("is_split", candidate.is_split())
        features.add("split_pmi", pmi)


@final
class EnglishPriorModel(PriorModel):
    def add_features(self, features: FeatureVector, query: Query, candidate: Candidate) -> None:
        super().add_features(features, query, candidate)
        # `bought` is no less likely for `buyed` for being far from it, so its edits are compensated.
        features.add_flag("is_irregular_form", candidate.is_irregular_form)
        features.add(
            "irregular_form_edit_count",
            float(candidate.edit_count if candidate.is_irregular_form else i64(0)),
        )


@final
class GeneralPriorModel(PriorModel):
    """Among names, accents tell entries apart, and an ordinary word is seldom a misspelled name."""

    def __init__(
        self, vocabulary: Vocabulary, network: Network, load_lists: Callable[[], AuxiliaryLists]
    ) -> None:
        super().__init__(vocabulary, network)
        self._load_lists = load_lists

    def add_features(self, features: FeatureVector, query: Query, candidate: Candidate) -> None:
        super().add_features(features, query, candidate)
        spelling = self.vocabulary.get_spelling(candidate.entry_id)
        if candidate.is_split():
            spelling += " " + self.vocabulary.get_spelling(candidate.second_entry_id)
        lowercase = spelling.lower()
        features.add(
            "accent_edit_count", float(count_edits(query.word.lower(), lowercase) - candidate.edit_count)
        )
        is_edited_name = spelling != lowercase and candidate.edit_count > 0
        query_flags: i64 = self._load_lists().get_flags(query.key) if is_edited_name else 0
        features.add_flag("is_name_for_english_word", query_flags & ENGLISH != 0)
