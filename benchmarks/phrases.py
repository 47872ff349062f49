"""Prints the percentage of search queries that speller and symspellpy correct exactly."""

import argparse
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.corpora import Corpus, read_phrase_corpora
from benchmarks.peers import SYMSPELL_MAX_EDITS, create_symspell, load_english_symspell
from benchmarks.tables import print_scores
from speller import Speller

# symspellpy has one method for phrases and another for text without spaces, and leaves the choice to its
# caller. This benchmark takes a query of one token for text without spaces if it is longer than this.
MAX_WORD_LENGTH = 12

type Corrector = Callable[[str], str]


def create_speller_corrector(speller: Speller) -> Corrector:
    return lambda query: speller.correct(query) or query


def create_symspell_corrector(symspell: Any) -> Corrector:
    def insert_spaces(query: str) -> str:
        _, corrected_text, *_ = symspell.word_segmentation(query, max_edit_distance=0)
        return str(corrected_text)

    def correct_words(query: str) -> str:
        # Like speller, it is to leave numbers, acronyms and product codes alone.
        code_options = dict.fromkeys(("ignore_non_words", "ignore_term_with_digits"), True)
        (suggestion,) = symspell.lookup_compound(query, SYMSPELL_MAX_EDITS, **code_options)
        return str(suggestion.term)

    def correct_query(query: str) -> str:
        lacks_spaces = len(query.split()) == 1 and len(query) > MAX_WORD_LENGTH
        return insert_spaces(query) if lacks_spaces else correct_words(query)

    return correct_query


def create_corpus_symspell(texts: list[str]) -> Any:
    """Return symspellpy with the counts of `texts`. Its interface takes bigrams only from a file."""
    word_counts, bigram_counts = Counter[str](), Counter[tuple[str, str]]()
    for words in map(str.split, texts):
        word_counts.update(words)
        bigram_counts.update(pairwise(words))
    symspell = create_symspell(word_counts)
    with TemporaryDirectory() as directory:
        path = Path(directory, "bigrams.txt")
        rows = [f"{first} {second} {count}\n" for (first, second), count in bigram_counts.items()]
        path.write_text("".join(rows), encoding="utf-8")
        symspell.load_bigram_dictionary(path, term_index=0, count_index=2, encoding="utf-8")
    return symspell


def compute_accuracy(corpus: Corpus, correct: Corrector, vocabulary: set[str] | None) -> float:
    """Return the percentage of exact answers, over the rows whose expected words are all in `vocabulary`."""
    return 100 * mean(
        correct(query).lower() == expected.lower()
        for query, expected in zip(corpus.queries, corpus.expected, strict=True)
        if vocabulary is None or vocabulary.issuperset(expected.split())
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.phrases", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    parser.add_argument("texts", type=Path, help="a file of correct queries, to use as the user's corpus")
    arguments = parser.parse_args()
    if not (corpora := read_phrase_corpora(arguments.corpora)):
        parser.error(f"{arguments.corpora} contains no phrases/*.tsv corpus")
    texts = arguments.texts.read_text(encoding="utf-8").splitlines()
    vocabulary = {word for text in texts for word in text.split()}
    correctors = {
        "speller": (create_speller_corrector(Speller()), None),
        "symspellpy": (create_symspell_corrector(load_english_symspell(with_bigrams=True)), None),
        "speller, corpus": (create_speller_corrector(Speller.from_texts(texts)), vocabulary),
        "symspellpy, corpus": (create_symspell_corrector(create_corpus_symspell(texts)), vocabulary),
    }
    scores = {
        name: [compute_accuracy(corpus, correct, words) for corpus in corpora]
        for name, (correct, words) in correctors.items()
    }
    print_scores(["Exact, %", *(corpus.name for corpus in corpora)], scores)


if __name__ == "__main__":
    main()
