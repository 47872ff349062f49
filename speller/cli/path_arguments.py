"""Telling file names from options and option values, for the commands that take files."""

import os
from collections.abc import Collection

from speller.errors import SpellerError
lazy from speller.workspace import git

_CHANGED_FLAG = "--changed"


def disambiguate_paths(arguments: list[str], flags: Collection[str]) -> list[str]:
    """Return `arguments` in a form that a standard parser reads as intended. `flags` are the valid options.

    An existing file whose name starts with `-` gets the prefix `./`, because commit hooks append file names
    without `--`. A --changed that is not followed by a revision gets its default value.
    """
    end = arguments.index("--") if "--" in arguments else len(arguments)
    result = [f"./{text}" if _is_file_like_option(text, flags) else text for text in arguments[:end]]
    for index, text in enumerate(result):
        if (
            text == _CHANGED_FLAG
            and text in flags
            and not (index + 1 < end and _is_revision(result[index + 1]))
        ):
            result[index] = f"{_CHANGED_FLAG}=HEAD"
    return [*result, *arguments[end:]]


def _is_file_like_option(argument: str, flags: Collection[str]) -> bool:
    return (
        argument.startswith("-") and argument != "-" and argument not in flags and os.path.lexists(argument)
    )


def _is_revision(argument: str) -> bool:
    """Return whether `argument`, which follows --changed, is its value and not a path or an option."""
    is_path = os.path.lexists(argument)
    if is_path and git.is_revision(os.curdir, argument):
        raise SpellerError(
            f"{argument!r} is both a revision and a path; write --changed={argument} or ./{argument}"
        )
    return not (is_path or argument.startswith("-"))
