"""The trainer of each weight file."""

from collections.abc import Callable

from training.error_detector import train_english_detector, train_hunspell_detector
from training.error_model import train_error_model
from training.hunspell_ranker import train_hunspell_ranker
from training.name_ranker import train_name_ranker
from training.neural_reranker import train_neural_reranker
from training.phrase_ranker import train_corpus_phrase_ranker, train_phrase_ranker
from training.record_linker import train_record_linker
from training.settings import TrainingSettings
from training.trained_model import TrainedModel
from training.word_ranker import train_english_ranker, train_general_ranker

type Trainer = Callable[[TrainingSettings], TrainedModel]

# By weight file name, in training order: a model's features may depend on the models above it.
TRAINERS: dict[str, Trainer] = {
    "error_model": train_error_model,
    "english": train_english_ranker,
    "general": train_general_ranker,
    "names": train_name_ranker,
    "records": train_record_linker,
    "phrases": train_phrase_ranker,
    "corpus_phrases": train_corpus_phrase_ranker,
    "hunspell": train_hunspell_ranker,
    "text": train_english_detector,
    "hunspell_text": train_hunspell_detector,
    "deep": train_neural_reranker,
}
