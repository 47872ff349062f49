import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from speller.cli import progress_bar
from speller.cli.terminal import print_message
from tests.helpers.commands import SPELLER_COMMAND
from tests.helpers.files import write_file


def run_on_terminal(*arguments, **env):
    """Return what `speller *arguments` writes to a pseudo-terminal."""
    controller, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    output = b""
    with subprocess.Popen(
        [*SPELLER_COMMAND, *arguments], **streams, env=os.environ | {"TERM": "xterm"} | env
    ):
        os.close(terminal)
        with suppress(OSError):  # Linux signals the end of the output with EIO
            while data := os.read(controller, 65536):
                output += data
    os.close(controller)
    return output.decode().replace("\r\n", "\n")


def test_check_underlines_the_word_and_respects_no_color():
    path = write_file("a.txt", "東京 my freind here")
    assert "\x1b[31mfreind" in run_on_terminal("check", path)
    assert "\n    東京 my freind here\n            ^^^^^^\n" in run_on_terminal("check", path, NO_COLOR="1")


def test_control_characters_are_escaped_on_a_terminal():
    path = write_file("a.txt", "\x1b]0;title\x07 my freind \x9b2J\n")
    for arguments in (
        ["check", path],
        ["fix", path],
        ["fix", "--diff", path],
        ["correct", "\x1b[2Jqzxvkjw\x07"],
    ):
        output = run_on_terminal(*arguments, NO_COLOR="1")
        assert output.replace("\n", "").isprintable()
        assert "\\x07" in output


def test_fix_counts_the_findings_that_it_did_not_fix():
    assert (
        run_on_terminal("fix", write_file("a.txt", "my freind qzxvkjw\n"))
        .splitlines()[-1]
        .endswith("speller: 1 finding not fixed; see `speller check` or `fix --interactive`")
    )


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_bar_appears_only_on_a_terminal_and_is_erased_before_a_message(
    monkeypatch, capsys, is_terminal
):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(progress_bar, "_INITIAL_DELAY_SECONDS", 0)
    with progress_bar.ProgressBar(200) as bar:
        bar.advance(50)
        print_message("hello")
    expected_bar = "\r\x1b[KReading: [#####               ] 25%\r\x1b[K" if is_terminal else ""
    assert capsys.readouterr().err == expected_bar + "speller: hello\n"
