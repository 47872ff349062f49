"""Runs `speller check --list`."""

from tests.helpers.commands import run_speller


def list_unknown_words(text, *options, **keywords):
    return run_speller("check", "--list", *options, stdin=text, **keywords).stdout.split()
