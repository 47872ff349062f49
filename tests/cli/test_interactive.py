import io
import json
import os
import signal
import subprocess
import sys

import pytest

from tests.helpers.commands import SPELLER_COMMAND
from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file


@pytest.fixture
def fix_interactively(run_cli, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # pytest keeps its own handlers

    def run_session(*arguments, answers):
        typed = "".join(answer + "\n" for answer in answers).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return run_cli("fix", "--interactive", *arguments)

    return run_session


def test_each_key_picks_types_replaces_adds_skips_or_quits(fix_interactively, list_findings):
    text = "my freind\nI recieve it\nthe libary\na qzxvkjw\nthe libary\nteh kitchn\na qzxvkjw\n"
    first, second = write_file("a.txt", text), write_file("b.txt", "the libary, my freind\n")
    assert (
        fix_interactively(first, second, answers=["?", "1", "t", "take", "r", "1", "a", "s", "q"]).returncode
        == 0
    )
    assert (
        first.read_text()
        == "my friend\nI take it\nthe library\na qzxvkjw\nthe library\nteh kitchn\na qzxvkjw\n"
    )
    assert second.read_text() == "the library, my freind\n"
    assert list_findings(write_file("c.txt", "a qzxvkjw")) == []


@pytest.mark.parametrize("word", ["libary", "qzxvkjw"])
def test_rst_title_is_shown_but_not_rewritten(fix_interactively, word):
    title = f"Why the {word}\n{'=' * (8 + len(word))}\n\n"
    path = write_file("a.rst", f"{title}See the {word} here.\n\n{title}")
    result = fix_interactively(path, answers=["r", "bookshop"])
    assert path.read_text() == f"{title}See the bookshop here.\n\n{title}"
    assert result.stdout.count("not changed, because the markup here depends on the width") == 2


def test_rst_title_that_ends_in_a_colon_is_not_rewritten(fix_interactively):
    title = "Why the libary:\n===============\n\n"
    result = fix_interactively(path := write_file("a.rst", f"{title}Ask my freind.\n"), answers=["1", "1"])
    assert path.read_text() == f"{title}Ask my friend.\n"
    assert "libary -> library; not changed, because the markup here depends on the width" in result.stdout


@pytest.mark.parametrize(
    ("name", "text", "fixed"),
    [
        ("a.txt", "It is in the the box.\n", "It is in the box.\n"),
        ("a.md", "> It is in the\r\n> the box.\r\n", "> It is in the\r\n> box.\r\n"),
        ("a.py", "# It is in the\n# the box.\n", "# It is in the\n# box.\n"),
    ],
)
def test_doubled_word_can_be_removed_but_not_added(fix_interactively, name, text, fixed):
    result = fix_interactively(path := write_file(name, text), answers=["a", "1"])
    assert path.read_bytes().decode() == fixed
    assert (
        result.stderr
        == "speller: a doubled word cannot be added; skip it, or add speller:ignore to its line\n"
    )


def test_string_literal_is_shown_but_not_rewritten(fix_interactively):
    path = write_file("a.py", '# ask my freind\nprint("I recieve it from you")\n')
    result = fix_interactively(path, answers=["1", "1"])
    assert path.read_text() == '# ask my friend\nprint("I recieve it from you")\n'
    assert "recieve -> receive; not changed, because this is a string in a program" in result.stdout


NOTEBOOK_CELL = {"cell_type": "markdown", "metadata": {}, "source": ["I met my freind here"]}


@pytest.mark.parametrize(
    ("name", "text", "typed"),
    [
        ("a.c", "/* I met my freind here */\n", "x */ y"),
        ("a.py", '"""I met my freind here."""\n', 'x"""'),
        ("a.py", "# I met my freind here\n", "x\rimport os"),
        ("a.ipynb", json.dumps({"cells": [NOTEBOOK_CELL], "metadata": {}, "nbformat": 4}), "x\\"),
        ("a.md", "I met [my freind](x.html) here\n", "x]"),
    ],
)
def test_typed_replacement_that_would_change_the_syntax_is_rejected(fix_interactively, name, text, typed):
    result = fix_interactively(
        path := write_file(name, text), answers=["t", typed, "r", typed, "t", "half-sister"]
    )
    assert (result.stderr.count("\n"), path.read_text()) == (2, text.replace("freind", "half-sister"))


def test_unencodable_replacement_keeps_the_earlier_choices(fix_interactively):
    path = write_file("a.txt", TYPO_TEXT * 2)
    result = fix_interactively(path, "--encoding", "latin-1", answers=["1", "t", "東京", "s"])
    assert (path.read_text(), "cannot encode the '東'" in result.stderr) == (FIXED_TEXT + TYPO_TEXT, True)


def run_until_second_prompt(path, action):
    """Pick the first suggestion, call `action` at the next prompt, and return the exit status and stderr."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*SPELLER_COMMAND, "fix", "--interactive", path],
        **pipes,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        output = b""
        while output.count(b"\n> ") < 2:
            chunk = process.stdout.read1()
            assert chunk
            output += chunk
        action(process)
        error = process.communicate()[1]
        return process.returncode, error.decode().strip()


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_session_writes_its_choices(signal_number):
    def send_signal(process):
        process.send_signal(signal_number)
        process.wait()

    path = write_file("a.txt", TYPO_TEXT * 2)
    assert (run_until_second_prompt(path, send_signal), path.read_text()) == (
        (130, ""),
        FIXED_TEXT + TYPO_TEXT,
    )


def test_file_with_only_a_new_timestamp_is_rewritten():
    path = write_file("a.txt", TYPO_TEXT * 2)
    assert (run_until_second_prompt(path, lambda _: os.utime(path, (0, 0))), path.read_text()) == (
        (0, ""),
        FIXED_TEXT + TYPO_TEXT,
    )


def test_file_edited_during_the_session_is_not_overwritten():
    path = write_file("a.txt", TYPO_TEXT * 2)
    outcome = run_until_second_prompt(path, lambda _: path.write_text("edited\n"))
    assert outcome == (2, "speller: a.txt: file was modified during the check; not written")
    assert path.read_text() == "edited\n"
