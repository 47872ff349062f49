import pytest

from tests.helpers.data import load_misspellings
from tests.helpers.files import write_file
from tests.helpers.training import assert_training_is_reproducible


@pytest.mark.parametrize("name", ["phrases", "corpus_phrases"])
def test_training_is_reproducible(name, tmp_path):
    pairs = load_misspellings()
    write_file("corpora/english.words.tsv", "".join(f"{typo}\t{word}\n" for typo, word in pairs))
    write_file("corpora/phrases/typos.tsv", "".join(f"the {typo}\tthe {word}\n" for typo, word in pairs))
    write_file("corpora/phrases/corpus.txt", "".join(f"the {word} advice\n" for _, word in pairs))
    assert_training_is_reproducible(name, tmp_path / "corpora")
