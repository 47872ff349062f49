"""Fixtures for all tests. Each test runs in its own working and configuration directories."""

import json
import os
import sys

import pytest

from speller import Speller
from speller.cli.app import run_application
from speller.compilation import is_compiled
from tests.helpers.commands import CommandResult


@pytest.fixture(scope="session", autouse=True)
def _isolate_environment(tmp_path_factory):
    """Use a new cache directory, or $SPELLER_TEST_CACHE to reuse the indexes of an earlier session."""
    cache_directory = os.environ.get("SPELLER_TEST_CACHE") or tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", os.path.realpath(cache_directory))
        for name in ("NO_COLOR", "PYTHONUNBUFFERED"):
            patch.delenv(name, raising=False)
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        if not is_compiled():  # subprocesses must not warn that they are slow
            patch.setenv("SPELLER_INTERPRETED", "1")
        yield


@pytest.fixture(autouse=True)
def _isolate_directories(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def english(_isolate_environment):
    return Speller()


@pytest.fixture(scope="session")
def cities(_isolate_environment):
    return Speller("cities")


@pytest.fixture
def run_cli(capsys, monkeypatch):
    """A function that runs the command in this process. It is faster than `run_speller`, but has no stdin."""

    monkeypatch.setattr(sys, "argv", ["speller"])

    def run_command(*arguments):
        return CommandResult(run_application([*map(str, arguments)]), *capsys.readouterr())

    return run_command


@pytest.fixture
def list_findings(run_cli):
    """A function that runs `speller check *arguments` and returns each finding as path:line:word."""

    def run_check(*arguments):
        result = run_cli("check", "--format", "json", *arguments)
        assert result.stderr == ""
        findings = [json.loads(line) for line in result.stdout.splitlines()]
        assert result.returncode == bool(findings)
        return ["{path}:{line}:{word}".format(**finding) for finding in findings]

    return run_check
