"""The commands. The module `NAME` defines `run_NAME`, in the form that `speller.cli.parameters` describes.

A run imports only its own command, but --help imports all of them, so they import their dependencies lazily.
"""

from importlib import import_module

from speller.cli.parameters import Command

COMMAND_NAMES = (
    "suggest",
    "correct",
    "match",
    "cluster",
    "check",
    "fix",
    "lsp",
    "learn",
    "alias",
    "dictionaries",
)
FILE_COMMAND_NAMES = ("check", "fix")


def load_command(name: str) -> Command:
    command: Command = getattr(import_module(f"{__name__}.{name}"), f"run_{name}")
    return command
