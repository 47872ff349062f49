"""Adding a word to a project. In the test data, « and » enclose the inserted text."""

from pathlib import Path

import pytest

from speller import SpellerError
from speller.config.project_config import ProjectConfig, find_project_config
from speller.config.project_words import add_project_word
from tests.helpers.files import write_file


@pytest.mark.parametrize(
    ("name", "annotated_text"),
    [
        ("speller.toml", '# ours\nlanguage = "english"\n«words = ["new"]\n»'),
        ("speller.toml", '\ufeffwords = [\r\n  "z",  # why\r\n«  "new",\r\n»]\r\n'),
        ("speller.toml", 'words = ["a", "b", «"new", »"z"]  # sorted'),
        ("speller.toml", 'words = ["new"]\n'),
        ("pyproject.toml", '[tool.speller]\nexclude = []\n«words = ["new"]\n»\n[other]\nx = 1\n'),
        ("pyproject.toml", '[tool.a]\n[other]\n[tool.speller]\nwords = ["z"«, "new"»]\n'),
        ("pyproject.toml", '[tool]\nspeller.words = ["z"«, "new"»]\n'),
        ("pyproject.toml", '[tool]\nspeller = { words = ["z"«, "new"»] }\n'),
        ("own.txt", "# ours\n\nalpha\nBeta\n«new\n»zeta\n"),
        ("own.txt", "\ufeffzeta\r\nalpha«\r\nnew\r\n»"),
        ("own.txt", "«new\n»"),
        ("own.txt", "new\n"),
    ],
)
def test_adding_a_word_preserves_the_rest_of_the_file(name, annotated_text):
    pieces = annotated_text.replace("»", "«").split("«")
    if name == "own.txt":
        write_file("speller.toml", 'words = ["own.txt"]\n')
    path = write_file(name, "".join(pieces[::2]))
    add_project_word(find_project_config(Path()), "new")
    assert path.read_bytes().decode() == "".join(pieces)


def test_list_with_counts_is_not_modified():
    counts, settings = (
        write_file("own.txt", "alpha 12\nbeta 7\n"),
        write_file("speller.toml", 'words = ["own.txt"]\n'),
    )
    add_project_word(find_project_config(Path()), "new")
    assert (counts.read_text(), settings.read_text()) == (
        "alpha 12\nbeta 7\n",
        'words = ["own.txt", "new"]\n',
    )


def test_missing_settings_are_created_and_invalid_ones_are_preserved():
    project = ProjectConfig(path := Path("speller.toml"))
    add_project_word(project, "new")
    assert path.read_text() == 'words = ["new"]\n'
    write_file(path, "words = [")
    with pytest.raises(SpellerError, match="could not be edited safely"):
        add_project_word(project, "new")
    assert path.read_text() == "words = ["
