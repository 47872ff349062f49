"""Assembles a suggester. This is the only module that chooses a ranker by the kind of dictionary."""

from speller.index.vocabulary import Vocabulary
from speller.knn.protocols import Metric, Weighting, validate_k
from speller.knn.weightings import resolve_weighting
from speller.languages.english.pronunciation import load_error_model
from speller.languages.language import DictionaryKind
from speller.models.loader import Weights, load_weights
from speller.ranking.candidate import VoteOptions
from speller.ranking.phrases.suggester import PhraseSuggester
from speller.ranking.ranker import Ranker
from speller.ranking.suggester import Suggester
from speller.ranking.words.distance_model import EnglishDistanceModel, GeneralDistanceModel
from speller.ranking.words.prior_model import EnglishPriorModel, GeneralPriorModel, NoMatchModel
from speller.ranking.words.ranker import WordRanker
lazy from speller.knn.metrics import STRING_METRICS, resolve_metric
lazy from speller.languages.english.auxiliary_lists import load_auxiliary_lists
lazy from speller.ranking.custom_metric import CustomMetricRanker
lazy from speller.ranking.hunspell.ranker import HunspellRanker
lazy from speller.ranking.hunspell.word_parts import WordPartRanker
lazy from speller.ranking.multilingual import MultilingualSuggester
lazy from speller.ranking.names.ranker import NameRanker
lazy from speller.ranking.phrases.factory import create_phrase_ranker
lazy from speller.ranking.records.catalog_ranker import CatalogRanker, is_catalog

_MAX_NAME_SHARE_OF_WORD_LIST = 0.1  # with more capitalized entries and phrases, a query is looked up whole


def resolve_vote_options(
    k: int | None, metric: str | Metric | None, weighting: str | Weighting | None
) -> VoteOptions:
    """Validate the user's `k`, `metric` and `weighting`, and resolve their names."""
    return VoteOptions(
        None if k is None else validate_k(k),
        None if metric is None or metric == "fitted" else resolve_metric(metric, STRING_METRICS),
        None if weighting is None else resolve_weighting(weighting),
    )


def create_suggester(vocabularies: list[Vocabulary], options: VoteOptions) -> Suggester:
    """Return the suggester for `vocabularies`, which has one element for each language."""
    suggesters = [_create_monolingual_suggester(vocabulary, options) for vocabulary in vocabularies]
    return MultilingualSuggester(suggesters) if len(suggesters) > 1 else suggesters[0]


def create_ranker(vocabulary: Vocabulary, options: VoteOptions) -> Ranker:
    """Return the ranker for single words."""
    is_hunspell = vocabulary.language.kind is DictionaryKind.HUNSPELL
    if options.metric is not None:
        ranker: Ranker = CustomMetricRanker(vocabulary, options, options.metric)
    else:
        create = HunspellRanker if is_hunspell else create_word_ranker
        ranker = create(vocabulary, options, load_weights(vocabulary.language.model_name))
    return WordPartRanker(ranker) if is_hunspell else ranker


def create_word_ranker(vocabulary: Vocabulary, options: VoteOptions, weights: Weights) -> WordRanker:
    distance, prior = weights.get_network("distance"), weights.get_network("prior")
    no_match_model = NoMatchModel(vocabulary, weights.get_network("no_match"))
    if vocabulary.language.kind is DictionaryKind.ENGLISH:
        distance_model = EnglishDistanceModel(distance, load_error_model())
        return WordRanker(
            vocabulary, options, distance_model, EnglishPriorModel(vocabulary, prior), no_match_model
        )
    prior_model = GeneralPriorModel(vocabulary, prior, load_auxiliary_lists)
    return WordRanker(vocabulary, options, GeneralDistanceModel(distance), prior_model, no_match_model)


def _create_monolingual_suggester(vocabulary: Vocabulary, options: VoteOptions) -> Suggester:
    ranker = create_ranker(vocabulary, options)
    if not ranker.is_trained:  # the models of names and phrases are on the scale of the trained metric
        return Suggester(ranker)
    if vocabulary.covers_language or vocabulary.corpus is not None:
        return PhraseSuggester(ranker, None, lambda: create_phrase_ranker(ranker))

    def create_name_ranker() -> Ranker:
        name_ranker = NameRanker(vocabulary, options, load_weights("names"))
        return CatalogRanker(name_ranker) if is_catalog(vocabulary) else name_ranker

    if vocabulary.get_name_share() <= _MAX_NAME_SHARE_OF_WORD_LIST:
        return PhraseSuggester(ranker, create_name_ranker, lambda: create_phrase_ranker(ranker))
    return Suggester(ranker, create_name_ranker)
