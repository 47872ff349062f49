import os
import re
import subprocess
from pathlib import Path

import pytest

from speller.config.personal_words import get_personal_list_path
from tests.helpers.files import write_file
from tests.helpers.hunspell import write_dictionary

BANNER_PREFIX = b"@(#) International Ispell Version 3.1.20 (but really Speller "


@pytest.fixture
def get_replies(program):
    """A function that sends `text` to `speller-ispell -a`, and returns each reply with one suggestion."""

    def run_session(text, *arguments, encoding="utf-8"):
        process = subprocess.run(
            [program, "-a", *arguments], input=text.encode(encoding), capture_output=True
        )
        assert (process.returncode, process.stderr) == (0, b"")
        banner, *lines = process.stdout.decode(encoding).splitlines()
        assert banner.encode().startswith(BANNER_PREFIX)
        return "|".join(map(shorten_line, lines))

    return run_session


def shorten_line(line):
    if not (miss := re.fullmatch(r"& (\S+) (\d+) (\d+): (.*)", line)):
        return line
    suggestions = miss[4].split(", ")
    assert len(suggestions) == int(miss[2])
    return f"& {miss[1]} {miss[3]} {suggestions[0]}"


def test_each_word_gets_a_line_with_its_offset_in_characters(get_replies):
    assert get_replies("cat wrold\n^“cat” Wrold the the\n\n^\n^*qzxvkjw\r\ncat") == (
        "*|& wrold 4 world||*|& Wrold 7 World|*|*||||# qzxvkjw 2||*|"
    )


def test_commands_get_no_reply(get_replies):
    text = "!\n~tex\n$$ra a,b\n@wrold\n^a wrold\n+\n^\\emph{freind} $x = teh$\n-\n%\n^a cat\n#\n"
    assert get_replies(text, "-m", "", "-B", "-Ttex", "--sug-mode=ultra") == "|& freind 7 friend||*|*|"
    assert not get_personal_list_path().exists()


def test_suggestions_are_ranked_in_context(get_replies):
    assert get_replies("!\nI fot the bill\nThanks fot the bill\n") == "& fot 2 got||& fot 7 for|"


def test_every_unknown_word_of_a_foreign_line_is_reported(get_replies):
    line = "wir haben gestern einen langen Spaziergang durch unseren wunderschönen Stadtpark gemacht " * 2
    assert get_replies(f"!\n{line}\n").count("Spaziergang") == 2


def test_added_words_are_saved_on_request(get_replies):
    assert get_replies("*wrold\n&Freind\n@teh\nwrold freind teh\n#\n*adress\n") == "*|*|*|"
    assert get_personal_list_path().read_text() == "wrold\nfreind\n"
    assert get_replies("wrold adress\n") == "*|& adress 6 address|"


@pytest.mark.parametrize("content", [None, "freind\n", "personal_ws-1.1 en 1 utf-8\nfreind\n"])
def test_option_selects_the_list_for_added_words(get_replies, content):
    if content:
        write_file("own.pws", content)
    assert get_replies("*wrold\n#\n", "-p", "own.pws") == ""
    assert Path("own.pws").read_text() == f"{content or ''}wrold\n"
    assert get_replies("wrold freind\n", "-p", "own.pws") == ("*|*|" if content else "*|& freind 6 friend|")
    assert not get_personal_list_path().exists()


@pytest.mark.parametrize(
    ("encoding", "arguments"),
    [("utf-8", []), ("latin-1", []), ("cp850", ["-i", "cp850"]), ("cp850", ["--encoding=cp850"])],
)
def test_reply_has_the_encoding_of_the_line(get_replies, encoding, arguments):
    assert get_replies("^café cliiché\n", *arguments, encoding=encoding).startswith("*|& cliiché 6 clich")


@pytest.mark.parametrize("arguments", ["-d british", "-den_GB", "--lang=en-GB", "-l en_GB"])
def test_dictionary_names_of_other_checkers_are_accepted(get_replies, arguments):
    assert get_replies("colour color\n", *arguments.split()) == "*|& color 7 colour|"


def test_elided_word_is_replaced_whole(get_replies):
    write_dictionary("fr_QQ", "1\nécole\n", "SET UTF-8\n")
    assert get_replies("l'écolle\n", "-d", "./fr_QQ") == "& l'écolle 0 l'école|"


def test_list_mode_prints_each_occurrence_and_succeeds(program):
    write_file("speller.toml", 'words = ["wierd"]\n')
    output = subprocess.check_output([program, "-l", "-B"], input=b"*a wrold\nwierd freind, wrold")
    assert output == b"wrold\nfreind\nwrold\n"


def test_banner_precedes_the_first_index(program, tmp_path):
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    with subprocess.Popen(
        [program, "-a"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    ) as process:
        assert process.stdout.readline().startswith(BANNER_PREFIX)
        process.kill()
    assert list(tmp_path.glob("speller/*")) == []


def test_each_reply_is_flushed(program):
    with subprocess.Popen([program, "-a"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == subprocess.check_output([program, "-vv"])
        process.stdin.write(b"^cat\n")
        process.stdin.flush()
        assert [process.stdout.readline(), process.stdout.readline()] == [b"*\n", b"\n"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("-a -d xx_XX", "xx_XX"), ("-a -q", "-q"), ("-a a.txt", "a.txt"), ("", "-a"), ("-a -i none", "none")],
)
def test_invalid_arguments_get_an_error_and_no_banner(program, arguments, cause):
    process = subprocess.run([program, *arguments.split()], input="", capture_output=True, text=True)
    assert (process.returncode, process.stdout, process.stderr.count("\n")) == (1, "", 1)
    assert cause in process.stderr
