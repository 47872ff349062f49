"""The personal list: `learn`, `alias`, and where the list applies."""

import subprocess

import pytest

from speller import Speller
from speller.config.personal_words import get_personal_list_path
from tests.helpers.commands import SPELLER_COMMAND, run_speller
from tests.helpers.files import write_file
from tests.helpers.unknown_words import list_unknown_words


def test_personal_words_apply_to_prose_and_english_but_not_to_other_lookups():
    run_speller("learn", "Hamburk", "zorbel")
    assert list_unknown_words("zorbel") == list_unknown_words("zorbel", "-d", "cities") == []
    assert run_speller("correct", "zorbell").stdout == "zorbel\n"
    assert run_speller("correct", "-d", "cities", "Hamburk").stdout == "Hamburg\n"
    assert list_unknown_words("zorbel", "--isolated") == ["zorbel"]
    assert "zorbel" not in Speller()
    assert "zorbel" in Speller.from_settings()


def test_new_alias_replaces_the_old_one():
    run_speller("alias", "Brb", "barbb")
    run_speller("alias", "brb", "be right back")
    assert run_speller("fix", stdin="I will brb").stdout == "I will be right back"
    assert list_unknown_words("barbb") == ["barbb"]
    assert "`fix` does not" in run_speller("alias", "w/o", "without").stderr


def test_learn_preserves_existing_lines():
    write_file(get_personal_list_path(), "\ufeff# mine\r\nzorbel\t5")
    run_speller("learn", "zorbel", "Route 66", "#tag")
    assert get_personal_list_path().read_bytes().decode() == '\ufeff# mine\r\nzorbel\t5\n"Route 66"\n"#tag"\n'


@pytest.mark.parametrize(
    ("content", "word"), [(b"caf\xe9\n", "zorbel"), (b"a 1\nb 2\nc 3\n", "zorbel"), (b"a\n", " ")]
)
def test_learn_leaves_the_list_unchanged_on_error(content, word):
    write_file(get_personal_list_path(), content)
    assert run_speller("learn", word).returncode == 2
    assert get_personal_list_path().read_bytes() == content


def test_concurrent_writers_lose_no_word():
    words = [f"zorbel{letter}" for letter in "abcdefghijkl"]
    writers = [
        subprocess.Popen([*SPELLER_COMMAND, "learn", word], stderr=subprocess.DEVNULL) for word in words
    ]
    assert [writer.wait() for writer in writers] == [0] * len(words)
    assert sorted(get_personal_list_path().read_text().split()) == words
