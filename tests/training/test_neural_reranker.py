from collections import Counter

import numpy as np
import pytest

from speller.checking.segment_tokenizer import SegmentTokenizer
from speller.neural.confusion_sets import ConfusionSets
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_ranker
from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible
from training.datasets.real_word_errors import inject_real_word_errors, read_corrected_sentences
from training.datasets.vocabularies import load_vocabulary
from training.linear_vote import LinearVoteExamples

SENTENCES = (
    "I got a letter form my bank.\tI got a letter from my bank.\n"
    "We left be cause the bsll was lost.\tWe left because the ball was lost.\n"
)
PROSE = "There was something in the water, and nobody could tell where it came from.\n"


def test_training_is_reproducible():
    write_file("corpora/learner.sentences.tsv", SENTENCES)
    write_file("corpora/story.clean.txt", PROSE * 4)
    assert_training_is_reproducible("deep", "corpora")


def test_substituted_and_split_words_are_labeled_by_offset():
    text, corrections = read_corrected_sentences(write_file("learner.sentences.tsv", SENTENCES))
    expected = {"form": "from", "be cause": "because", "bsll": "ball"}
    assert corrections == {(text.index(error), error): word for error, word in expected.items()}


def test_undoing_the_synthetic_errors_restores_the_text():
    vocabulary = load_vocabulary("english")
    segment = SegmentTokenizer(vocabulary).tokenize_text(PROSE * 50, "text")
    confusion_sets = ConfusionSets(create_ranker(vocabulary, VoteOptions()))
    text, corrections = inject_real_word_errors(segment, Counter(), confusion_sets, np.random.default_rng(0))
    assert len(corrections) >= 8
    text = text.lower()
    for (offset, error), word in reversed(corrections.items()):
        assert text.startswith(error, offset)
        assert error != word
        text = text[:offset] + word + text[offset + len(error) :]
    assert text == PROSE.lower() * 50


def test_linear_vote_recovers_the_log_odds_despite_oversampling():
    examples = LinearVoteExamples()
    for index in range(10):
        examples.start_query()
        examples.add_candidate(1.0, index == 0, model=(-1, lambda features: features.add("bias", 1.0)))
    model = examples.fit_model(0, 5, np.random.default_rng(0), 1600)
    assert 1 - model.parameters["model"][0] == pytest.approx(np.log(1 / 9), abs=0.1)
