"""The training inputs of the Hunspell languages: dictionaries, real misspellings and edited text."""

from collections.abc import Iterator
from typing import NamedTuple

from speller.index.vocabulary import Vocabulary
from training.datasets.corpora import LabeledQuery, get_corpus_name, read_corpus_text, read_labeled_queries
from training.datasets.documents import Document, read_directory_documents
from training.datasets.prose import read_manual_pages
from training.datasets.vocabularies import load_vocabulary
from training.settings import TrainingSettings


class HunspellCorpus(NamedTuple):
    name: str  # of the dictionary, such as de_DE
    vocabulary: Vocabulary
    misspellings: list[LabeledQuery]  # real ones; most languages have none


def load_hunspell_corpora(settings: TrainingSettings) -> Iterator[HunspellCorpus]:
    """Yield each pinned dictionary, and the installed dictionary of any other `languages/NAME.tsv` corpus."""
    sources = settings.get_sources("hunspell_dictionaries")
    paths = {get_corpus_name(path): path for path in settings.find_corpora("languages/*.tsv", required=True)}
    for name in sorted({*sources, *paths}):
        vocabulary = load_vocabulary(sources[name].fetch_path() if name in sources else name)
        yield HunspellCorpus(name, vocabulary, read_labeled_queries(paths[name]) if name in paths else [])


def read_hunspell_manuals(settings: TrainingSettings, name: str) -> Iterator[list[Document]]:
    """Yield the files of `languages/NAME.txt`, and of each pinned manual, for the dictionary `name`."""
    for path in settings.find_corpora(f"languages/{name}.txt"):
        yield [Document(read_corpus_text(path))]
    for source_name, source in settings.get_sources("hunspell_manuals").items():
        if source_name.startswith(name):
            directory = source.fetch_path()
            yield read_manual_pages(directory) or read_directory_documents(directory, include_generated=True)
