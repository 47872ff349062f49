import os
import select
import signal
import subprocess
import sys

import pytest

from speller import __version__
from speller.cli import app
from speller.compilation import is_compiled
from tests.helpers.commands import SPELLER_COMMAND, TIMEOUT_SECONDS, run_speller
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file


@pytest.mark.parametrize(
    ("command", "expected"),
    [("correct", b"friend"), ("suggest", b"freind -> "), ("fix", b"friend"), ("check", b"-:1:1")],
)
def test_stdin_is_processed_line_by_line_and_sigint_exits_silently(command, expected):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*SPELLER_COMMAND, command], **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        process.stdin.write(b"freind\n")
        process.stdin.flush()
        assert select.select([process.stdout], [], [], TIMEOUT_SECONDS)[0]
        assert process.stdout.readline().startswith(expected)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")


@pytest.mark.parametrize(
    ("command", "first_line"),
    [("correct", "friend"), ("fix", "friend"), ("check", "-:1:1: freind -> friend [fixable]")],
)
def test_closed_stdout_pipe_prints_no_error(command, first_line):
    write_file("many.txt", "freind\n" * 200_000)
    pipeline = f"cat many.txt | '{sys.executable}' -m speller {command} | head -1"
    result = subprocess.run(pipeline, shell=True, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == (first_line + "\n", "")


def test_arguments_and_output_are_utf8_in_an_ascii_locale():
    ascii_only = {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_speller("correct", "-d", "german-cities", "Kölln", env=ascii_only).stdout == "Köln\n"
    assert run_speller("fix", stdin="café, my freind", env=ascii_only).stdout == "café, my friend"


def list_imported_modules(*arguments):
    """Return the names of the modules that `speller *arguments` imports."""
    result = run_speller(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.stdout
    return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}


@pytest.mark.parametrize(
    "arguments", ["suggest -n 2 teh", "correct teh", "check a.md", "fix a.md", "--version"]
)
def test_ordinary_command_does_not_import_typer_or_the_language_server(arguments):
    write_file("a.md", TYPO_TEXT)
    modules = list_imported_modules(*arguments.split())
    assert "speller.cli.app" in modules
    assert not modules & {"typer", "pydantic", "pygls", "lsprotocol", "tomlkit", "speller.lsp"}


@pytest.mark.parametrize("arguments", ["--help", "check -h"])
def test_help_does_not_import_the_engine(arguments):
    modules = list_imported_modules(*arguments.split())
    assert "typer" in modules
    assert not modules & {"numpy", "rapidfuzz", "speller.api", "speller.engine"}


def test_help_lists_the_commands_and_shell_completion(run_cli):
    result = run_cli("--help")
    assert result.returncode == 0
    assert all(text in result.stdout for text in ("--install-completion", "--version", "dictionaries"))


def test_shell_completion_offers_the_options_of_a_command():
    env = {"_SPELLER_COMPLETE": "complete_bash", "COMP_WORDS": "speller check --w", "COMP_CWORD": "2"}
    assert run_speller(env=env).stdout.split() == ["--write-baseline", "--weighting"]


def test_version_says_whether_the_build_is_compiled():
    assert (
        run_speller("--version").stdout
        == f"speller {__version__} (compiled: {'yes' if is_compiled() else 'no'})\n"
    )
    assert run_speller("--version", env={"SPELLER_INTERPRETED": "1"}).stdout.endswith("(compiled: no)\n")


@pytest.mark.parametrize(
    ("cpu_seconds", "compiled", "requested", "warning_count"),
    [(9, False, "", 1), (1, False, "", 0), (9, True, "", 0), (9, False, "1", 0)],
)
def test_only_a_slow_run_that_is_not_compiled_warns(
    monkeypatch, capsys, cpu_seconds, compiled, requested, warning_count
):
    monkeypatch.setattr(os, "times", lambda: os.times_result((cpu_seconds, 0, 0, 0, 0)))
    monkeypatch.setattr(app, "is_compiled", lambda: compiled)
    monkeypatch.setenv("SPELLER_INTERPRETED", requested)
    app.warn_if_slow_and_interpreted()
    assert capsys.readouterr().err.count("install a C compiler") == warning_count


def test_pause_in_a_pipe_does_not_change_the_output():
    first_line, rest = b"I met my freind at the zorbel.\n", b"We recieve the zorbel and teh mail.\n" * 100
    arguments = ["check", "--explain", "--format", "json"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*SPELLER_COMMAND, *arguments], **pipes) as process:
        process.stdin.write(first_line)
        process.stdin.flush()
        assert select.select([process.stdout], [], [], TIMEOUT_SECONDS)[0]
        output, _ = process.communicate(rest)
    assert output == run_speller(*arguments, stdin=first_line + rest).stdout_bytes
