from pathlib import Path
from random import Random

import pytest
from rapidfuzz.distance import OSA

from speller.kernels.normalization import fold_key
from speller.wordlists.wordlist import WordList
from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible, run_training
from training.datasets.multilingual_typos import TypoGenerator
from training.datasets.vocabularies import build_vocabulary

SENTENCE = "der schöne Vogel fliegt über die grüne Wiese und singt vielleicht morgen wieder"


@pytest.fixture
def corpora_directory(monkeypatch):
    words = SENTENCE.split()
    write_file("dictionaries/xx_XX.aff", "SET UTF-8\n")
    write_file("dictionaries/xx_XX.dic", "\n".join([str(len(words)), *words, ""]))
    monkeypatch.setenv("DICPATH", str(Path("dictionaries").absolute()))
    write_file("corpora/languages/xx_XX.tsv", "vieleicht\tvielleicht\nschone\tschöne\nfligt\tfliegt\n")
    write_file("corpora/languages/xx_XX.txt", f"{SENTENCE} bei Okonjo\n" * 20)
    return Path("corpora").absolute()


@pytest.mark.parametrize("name", ["hunspell", "hunspell_text"])
def test_training_is_reproducible(name, corpora_directory):
    assert_training_is_reproducible(name, corpora_directory)


def test_detector_without_edited_text_is_an_error(corpora_directory, tmp_path):
    (corpora_directory / "languages" / "xx_XX.txt").unlink()
    result = run_training(
        corpora_directory, "-m", "hunspell_text", "--no-packages", "--output-directory", tmp_path
    )
    assert (result.returncode, result.stderr) == (
        2,
        "training: the corpora give no training examples for this model\n",
    )


def test_synthetic_typos_stay_close_keep_the_capital_and_include_accent_errors():
    words = [f"{word}{ending}" for word in SENTENCE.split() for ending in "abcdefghijklmnopqrstuvwxyz"]
    generator = TypoGenerator(build_vocabulary(WordList(dict.fromkeys(words, 1.0))), Random(0))
    typos = [generator.misspell_word("Schönheit") for _ in range(200)]
    assert all(typo[0].isupper() and OSA.distance(fold_key(typo), "schonheit") <= 3 for typo in typos)
    assert "Schonheit" in typos
    assert {8, 9, 10} <= set(map(len, typos))  # deletions, substitutions and insertions
