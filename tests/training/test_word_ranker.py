from pathlib import Path

import numpy as np
import pytest

from speller.languages.english.pronunciation import create_error_model
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_word_ranker
from speller.wordlists.wordlist import WordList
from tests.helpers.data import DATA_DIRECTORY
from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible
from training.datasets.corpora import LabeledQuery
from training.datasets.vocabularies import build_vocabulary
from training.error_model import fit_error_model
from training.ranking_examples import UNTRAINED_WEIGHTS, RankingExamples
from training.word_ranker import HYPERPARAMETERS, add_word_examples


@pytest.fixture
def corpora_directory():
    write_file("corpora/sample.words.tsv", (DATA_DIRECTORY / "misspellings.tsv").read_bytes())
    return Path("corpora")


@pytest.mark.parametrize("name", ["error_model", "english", "general"])
def test_training_is_reproducible(name, corpora_directory):
    assert_training_is_reproducible(name, corpora_directory)


def test_error_model_learns_the_substitution_in_its_training_data():
    words = ["cat", "cold", "cup", "act", "music", "second"]
    pairs = {LabeledQuery(word.replace("c", "k"), word): 1.0 for word in words}
    model = create_error_model(fit_error_model(pairs, np.random.default_rng(0), 40).to_weights())
    assert model.compute_surprisal("korn", "corn") + 3 < model.compute_surprisal("xorn", "corn")


def test_trained_ranker_prefers_the_kind_of_answer_in_its_training_data():
    words = ["bake", "cake", "date", "fade", "gate", "hate", "lake", "made", "name", "page", "rate", "sale"]
    vocabulary = build_vocabulary(WordList(dict.fromkeys(["pint", "mint", "pine", *words], 1.0)))
    untrained_ranker = create_word_ranker(vocabulary, VoteOptions(), UNTRAINED_WEIGHTS)

    def rank_after_training(queries):
        examples = RankingExamples()
        add_word_examples(examples, untrained_ranker, dict.fromkeys(map(LabeledQuery, queries, words), 1.0))
        model = examples.fit_model(HYPERPARAMETERS, np.random.default_rng(0), 60)
        return create_word_ranker(vocabulary, VoteOptions(), model.to_weights()).rank("mine", 1)[0].word

    assert rank_after_training(["m" + word[1:] for word in words]) == "pine"
    assert rank_after_training([word[:-1] + "s" for word in words]) == "mint"
