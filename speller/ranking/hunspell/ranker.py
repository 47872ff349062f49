"""The ranker for a Hunspell language: generate correct words, measure them, and weight them."""

from typing import final

from mypy_extensions import i64

from speller.index.hunspell_index import load_hunspell_index
from speller.index.vocabulary import Vocabulary
from speller.models.loader import Weights
from speller.ranking.candidate import Neighborhood, Query, VoteOptions, sort_by_distance
from speller.ranking.hunspell.candidate_generator import HunspellCandidateGenerator
from speller.ranking.hunspell.distance_model import HunspellDistanceModel, SpellingForms
from speller.ranking.hunspell.prior_model import HunspellPriorModel
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT, Ranker
from speller.ranking.words.prior_model import NoMatchModel


@final
class HunspellRanker(Ranker):
    def __init__(self, vocabulary: Vocabulary, options: VoteOptions, weights: Weights) -> None:
        super().__init__(vocabulary, options)
        dictionary = vocabulary.language.hunspell
        if dictionary is None:
            raise ValueError(f"vocabulary must have a Hunspell dictionary, got {vocabulary.language.name!r}")
        is_german = dictionary.language_code == "de"  # it has enough real misspellings for weights of its own
        self.generator = HunspellCandidateGenerator(vocabulary, dictionary)
        self.distance_model = HunspellDistanceModel(
            weights.get_network("distance"), dictionary.files.parse_replacements(), is_german
        )
        self.prior_model = HunspellPriorModel(
            weights.get_network("prior"),
            load_hunspell_index(dictionary).min_count,
            is_german,
            dictionary.rules.capitalizes_nouns,
        )
        self.no_match_model = NoMatchModel(vocabulary, weights.get_network("no_match"))

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        count = max(int(count), self.options.k or 0, DEFAULT_SUGGESTION_COUNT) + 1
        if self.is_trained:
            words = self.generator.generate_candidates(query, count)
        else:  # a candidate's weight is then its count, which only an entry has
            words = [
                word for word in self.generator.find_entries(query, count) if not word.candidate.is_split()
            ]
        language = self.vocabulary.language
        query_forms = SpellingForms(language.to_lowercase(query.word))
        for word in words:
            candidate = word.candidate
            forms = SpellingForms(language.to_lowercase(candidate.word))
            candidate.distance = self.distance_model.compute_distance(query_forms, forms)
            if self.is_trained:
                candidate.weight = self.prior_model.compute_weight(query, candidate, word.count)
            else:
                candidate.weight = word.count
        candidates = [word.candidate for word in words]
        sort_by_distance(candidates)
        no_match_weight = self.no_match_model.compute_weight(query) if self.is_trained else 0.0
        return Neighborhood(candidates[: self.options.k], no_match_weight)
