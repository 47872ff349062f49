import numpy as np
import pytest

from tests.helpers.data import DATA_DIRECTORY
from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible
from training.array_models import evaluate_network
from training.datasets.documents import Document
from training.detector_examples import StageExamples
from training.error_detector import Stage, fit_stage
from training.validation import Outcome, compute_percentages, evaluate_project


def test_english_detector_training_is_reproducible():
    write_file("corpora/sample.words.tsv", (DATA_DIRECTORY / "misspellings.tsv").read_bytes())
    write_file("corpora/sample.sentences.tsv", "I recieve it\tI receive it\n")
    write_file(
        "corpora/sample.clean.txt", "Okonjo left the keyboard and the umbrella near a window in Tartu.\n" * 20
    )
    assert_training_is_reproducible("text", "corpora")


def test_stage_estimates_the_true_typo_rate_despite_unlabeled_typos():
    # Half of the words are typos, but 60% of the typos are labeled correct.
    examples = StageExamples()
    for is_correct, weight in ((True, 0.5 + 0.5 * 0.6), (False, 0.5 * 0.4)):
        examples.features.record_row(lambda features: features.add("bias", 1.0))
        examples.is_correct.append(is_correct)
        examples.sample_weights.append(weight)
        examples.label_noise.append(0.6)
    model = fit_stage(Stage("lexical", 2, 2), examples, np.random.default_rng(0), 200)
    assert evaluate_network("lexical", model.parameters, np.ones((1, 1))) == pytest.approx(0, abs=0.15)


def test_validation_classifies_each_distinct_word_by_outcome(english):
    documents = [
        Document("You will recieve a reply when the transformaiotns are finished.\n", "markdown"),
        Document("```\nkeep them seperate\n```\n", "markdown"),
        Document("def load_enviroment(): pass\n", "python"),
    ]
    assert evaluate_project(english, documents, "unlisted") == {
        "recieve": Outcome.FIXED,
        "transformaiotns": Outcome.FALSE_FIX,  # neither tool labels it
        "seperate": Outcome.MISSED,
        "enviroment": Outcome.REPORTED_IN_CODE,
    }


def test_percentages_count_a_wrong_correction_as_found_but_not_as_fixed():
    counts = {Outcome.FIXED: 6, Outcome.MISCORRECTED: 2, Outcome.MISSED: 2, Outcome.FALSE_REPORT: 8}
    percentages = compute_percentages(dict.fromkeys(Outcome, 0) | counts)
    assert list(percentages.values()) == [80, 50, 60, 75, 0]
