"""Parsing a well-formed command line without typer.

Importing typer and pydantic takes longer than a whole short run. This parser accepts only the ordinary forms,
with the result that typer would give. It declines everything else: help, errors and clustered flags.
"""

import sys
from collections.abc import Iterator

from speller.cli.parameters import REQUIRED, Parameter

_WINDOWS_EXPANSION_CHARACTERS = frozenset("*?[~%$")  # on Windows, typer expands these in place of the shell


def parse_arguments(parameters: list[Parameter], arguments: list[str]) -> dict[str, object] | None:
    """Return the value of each of `parameters` in `arguments`, by name, or None if typer must parse them."""
    if sys.platform == "win32" and not _WINDOWS_EXPANSION_CHARACTERS.isdisjoint("".join(arguments)):
        return None
    try:
        texts = _group_by_parameter(parameters, iter(arguments))
        return {parameter.name: _get_value(parameter, texts[parameter]) for parameter in parameters}
    except ValueError:
        return None


def _group_by_parameter(parameters: list[Parameter], arguments: Iterator[str]) -> dict[Parameter, list[str]]:
    """Return the texts that `arguments` give to each parameter. A boolean flag gives an empty text."""
    options = {flag: parameter for parameter in parameters for flag in parameter.declaration.flags}
    texts: dict[Parameter, list[str]] = {parameter: [] for parameter in parameters}
    positionals: list[str] = []
    for argument in arguments:
        if argument == "--":
            positionals += arguments
        elif argument == "-" or not argument.startswith("-"):
            positionals.append(argument)
        else:
            parameter, text = _read_option(options, argument, arguments)
            texts[parameter].append(text)
    for parameter in parameters:
        if not parameter.declaration.flags:
            count = len(positionals) if parameter.is_list else 1
            texts[parameter], positionals = positionals[:count], positionals[count:]
    if positionals:
        raise ValueError("too many arguments")
    return texts


def _read_option(options: dict[str, Parameter], argument: str, rest: Iterator[str]) -> tuple[Parameter, str]:
    """Return the option that `argument` names, and its text, which may be the next item of `rest`."""
    if parameter := options.get(argument):
        text = "" if parameter.item_type is bool else next(rest, None)
        if text is not None:
            return parameter, text
    flag, _, text = argument.partition("=")
    if text and flag.startswith("--") and flag in options and options[flag].item_type is not bool:
        return options[flag], text
    raise ValueError("unknown option or missing value")


def _get_value(parameter: Parameter, texts: list[str]) -> object:
    if not texts:
        if parameter.default is REQUIRED:
            raise ValueError("missing parameter")
        return parameter.default
    return texts if parameter.is_list else _convert_text(parameter, texts[-1])


def _convert_text(parameter: Parameter, text: str) -> object:
    if parameter.item_type is bool:
        return True
    if parameter.item_type is str or text in parameter.choices:
        return text
    if parameter.item_type in (int, float) and text.isascii() and text.replace(".", "").isdigit():
        number, declaration = parameter.item_type(text), parameter.declaration
        minimum, maximum = declaration.minimum, declaration.maximum
        if (minimum is None or number >= minimum) and (maximum is None or number <= maximum):
            return number
    raise ValueError("invalid value")
