"""Trains `hunspell.json`, the ranker weights that all Hunspell languages share."""

from collections.abc import Iterator
from random import Random

from speller.index.vocabulary import Vocabulary
from speller.languages.hunspell.word_frequencies import load_word_counts
from speller.ranking.candidate import Query, VoteOptions
from speller.ranking.hunspell.distance_model import SpellingForms
from speller.ranking.hunspell.ranker import HunspellRanker
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT
from training.datasets.corpora import LabeledQuery, compute_sample_weights, read_labeled_queries, sample_items
from training.datasets.hunspell_corpora import load_hunspell_corpora
from training.datasets.multilingual_typos import TypoGenerator
from training.datasets.vocabularies import Dataset
from training.ranking_examples import UNTRAINED_WEIGHTS, RankerHyperparameters, RankingExamples
from training.settings import TrainingSettings
from training.trained_model import TrainedModel

HYPERPARAMETERS = RankerHyperparameters(
    hidden_count=16,
    weight_decay=1e-3,
    initial_distance={"bias": 6},
    initial_prior={},
    initial_no_match={"bias": -12},
    excluded_no_match_features=frozenset({"log_vocabulary_size"}),  # these indexes all have about one size
)
STEP_COUNT_DIVISOR = 2
ANSWER_DAMPING_EXPONENT = 0.5
MAX_QUERIES_PER_DATASET = 4000

ENGLISH_CORPUS_NAMES = ("github", "toefl", "wikipedia")  # kinds of real typo that other languages lack
REAL_CORPUS_WEIGHT = 4
SUPPLEMENTARY_SYNTHETIC_WEIGHT = 0.2  # for a language that has real misspellings too

SYNTHETIC_QUERY_COUNT = 2500
MIN_SYNTHETIC_WORD_LENGTH = 4
WORD_COUNT_EXPONENT = 0.6  # flattens the word distribution, so that rare words are drawn too
CASE_WEIGHTS = (70, 12, 18)  # as listed, capitalized as at the start of a sentence, and all lowercase


def train_hunspell_ranker(settings: TrainingSettings) -> TrainedModel:
    """Return the weights for real and synthetic misspellings in all the Hunspell languages."""
    random, examples = settings.create_random(), RankingExamples()
    for dataset in _generate_datasets(settings, random):
        _add_examples(examples, dataset, random)
    return examples.fit_model(
        HYPERPARAMETERS, settings.create_generator(), settings.step_count // STEP_COUNT_DIVISOR
    )


def _generate_datasets(settings: TrainingSettings, random: Random) -> Iterator[Dataset]:
    for _, vocabulary, misspellings in load_hunspell_corpora(settings):
        yield Dataset(vocabulary, misspellings, REAL_CORPUS_WEIGHT)
        if vocabulary.language.is_english:
            for name in ENGLISH_CORPUS_NAMES:
                for path in settings.find_corpora(f"{name}.words.tsv"):
                    yield Dataset(vocabulary, read_labeled_queries(path), 1)
        else:
            weight = SUPPLEMENTARY_SYNTHETIC_WEIGHT if misspellings else 1
            yield Dataset(vocabulary, _generate_misspellings(vocabulary, random), weight)


def _generate_misspellings(vocabulary: Vocabulary, random: Random) -> list[LabeledQuery]:
    """Return synthetic misspellings of words that are drawn from the language's frequency list."""
    dictionary = vocabulary.language.hunspell
    assert dictionary is not None
    frequent_words, counts = load_word_counts(dictionary.language_code)
    if not frequent_words:
        return []
    weights = [count**WORD_COUNT_EXPONENT for count in counts]
    keys = random.choices(frequent_words, weights, k=SYNTHETIC_QUERY_COUNT)
    words = [*dictionary.find_spellings(key)[:1] for key in keys if len(key) >= MIN_SYNTHETIC_WORD_LENGTH]
    typos = map(TypoGenerator(vocabulary, random).misspell_word, words)
    case_variants = [
        (typo, dictionary.rules.capitalize(typo), dictionary.rules.to_lowercase(typo)) for typo in typos
    ]
    queries = [random.choices(variants, CASE_WEIGHTS)[0] for variants in case_variants]
    return list(map(LabeledQuery, queries, words))


def _add_examples(examples: RankingExamples, dataset: Dataset, random: Random) -> None:
    """Add the candidates of a sample of those queries in `dataset` that are single unknown words."""
    vocabulary, to_lowercase = dataset.vocabulary, dataset.vocabulary.language.to_lowercase
    ranker = HunspellRanker(vocabulary, VoteOptions(), UNTRAINED_WEIGHTS)
    rows = [row for row in dataset.queries if row.query.isalpha() and not vocabulary.contains_word(row.query)]
    rows = sample_items(rows, MAX_QUERIES_PER_DATASET, random)
    for row, weight in compute_sample_weights(rows, dataset.weight, ANSWER_DAMPING_EXPONENT).items():
        query, query_forms, is_expected = Query(row.query), SpellingForms(to_lowercase(row.query)), []
        for counted in ranker.generator.generate_candidates(query, DEFAULT_SUGGESTION_COUNT + 1):
            candidate, count = counted.candidate, counted.count
            forms = SpellingForms(to_lowercase(candidate.word))
            min_distance = examples.distance_features.record_row(
                ranker.distance_model.add_features, query_forms, forms
            )
            examples.min_distances.append(min_distance)
            examples.prior_features.record_row(ranker.prior_model.add_features, query, candidate, count)
            is_expected.append(forms.spelling == to_lowercase(row.expected))
        examples.no_match_features.record_row(ranker.no_match_model.add_features, query)
        examples.is_expected.append(is_expected)
        examples.sample_weights.append(weight)
