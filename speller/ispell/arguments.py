"""Parses the arguments that clients pass to ispell, Aspell and Hunspell."""

import getopt
from enum import Enum, auto
from pathlib import Path

from speller.errors import SpellerError
from speller.storage.decoding import validate_encoding

_IGNORED_SHORT_OPTIONS = "mBCPSMNVxbT:w:W:"
_SHORT_OPTIONS = "avlhtnHd:p:i:" + _IGNORED_SHORT_OPTIONS
_LONG_OPTIONS = frozendict(
    {"--lang": "-d", "--master": "-d", "--personal": "-p", "--encoding": "-i", "--mode": "--mode"}
)
_SYNTAX_BY_MODE = frozendict(
    {"": "latex", "tex": "latex", "html": "html", "sgml": "html", "markdown": "markdown"}
)
_MODE_BY_OPTION = frozendict({"-t": "tex", "-H": "html", "-n": "nroff"})


class Command(Enum):
    PIPE = auto()
    LIST = auto()
    VERSION = auto()
    HELP = auto()
    LIST_DICTIONARIES = auto()


_COMMAND_OPTIONS = frozendict(
    {"-a": Command.PIPE, "-l": Command.LIST, "-v": Command.VERSION, "-h": Command.HELP}
)


class Arguments:
    """The meaning of the command line `arguments`. An unknown long option is Aspell's, and is ignored."""

    def __init__(self, arguments: list[str]) -> None:
        self.command: Command | None = None
        self.dictionary: str | None = None  # comma-separated names
        self.personal_list_path: Path | None = None
        self.encoding: str | None = None
        self.syntax = "text"
        if "-D" in arguments:  # Emacs adds `-a /dev/null`
            self.command = Command.LIST_DICTIONARIES
        else:
            self._parse_arguments(arguments)

    def _parse_arguments(self, arguments: list[str]) -> None:
        try:
            options, operands = getopt.gnu_getopt(_normalize_arguments(arguments), _SHORT_OPTIONS, ["mode="])
        except getopt.GetoptError as error:
            raise SpellerError(f"{error}; see speller-ispell --help") from None
        for option, value in options:
            self._apply_option(option, value)
        if operands:
            raise SpellerError(f"unexpected argument {operands[0]!r}; the text is read from stdin")

    def _apply_option(self, option: str, value: str) -> None:
        match option:
            case "-d":
                self.dictionary = value
            case "-p":
                self.personal_list_path = Path(value).expanduser()
            case "-i":
                self.encoding = validate_encoding(value)
            case "--mode" | "-t" | "-H" | "-n":
                self.syntax = get_mode_syntax(_MODE_BY_OPTION.get(option, value))
            case _:
                self.command = _COMMAND_OPTIONS.get(option, self.command)


def get_mode_syntax(mode: str) -> str:
    """Return the syntax for the filter `mode` of ispell or Aspell. The empty mode is TeX."""
    return _SYNTAX_BY_MODE.get(mode.lower(), "text")


def _normalize_arguments(arguments: list[str]) -> list[str]:
    """Return `arguments` with Aspell's commands and long options in their short forms."""
    short_commands = {"pipe": "-a", "list": "-l", "--version": "-v", "--help": "-h"}
    is_aspell_style = not {"-a", "pipe", "list"}.isdisjoint(arguments)
    normalized: list[str] = []
    for argument in filter(None, arguments):
        name, _, value = argument.partition("=")
        if argument in short_commands:
            normalized.append(short_commands[argument])
        elif name in _LONG_OPTIONS:
            normalized += [_LONG_OPTIONS[name], value] if value else [_LONG_OPTIONS[name]]
        elif argument == "-l" and is_aspell_style:  # there it selects the language
            normalized.append("-d")
        elif not argument.startswith("--"):
            normalized.append(argument)
    return normalized
