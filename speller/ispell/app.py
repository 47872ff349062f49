"""Runs the command that the arguments of `speller-ispell` select."""

import sys

from speller.errors import SpellerError
from speller.ispell.arguments import Arguments, Command
from speller.version import __version__
lazy from speller.cli import terminal
lazy from speller.ispell.dictionaries import describe_dictionaries, load_config
lazy from speller.ispell.line_checker import LineChecker
lazy from speller.ispell.pipe import Pipe
lazy from speller.ispell.session import Session

# Emacs chooses its behavior by this line. It sends whole words in UTF-8 to Hunspell. To a program that it
# does not know, it sends Latin-1, and splits a word at each accent.
_BANNER = (
    "@(#) International Ispell Version 3.1.20 "
    f"(but really Speller {__version__}) (but really Hunspell 1.7.0)\n"
)
_USAGE = """Usage: speller-ispell (-a | -l | -vv) [OPTIONS]

  -a         Answer each line of stdin in the ispell pipe protocol.
  -l         Print the unknown words of stdin.
  -vv        Print the version.
  -D         List the dictionaries, in Hunspell's format.
  -d NAMES   Dictionaries, separated by commas. Default: those of the project.
  -p PATH    Also use this word list, and save added words to it.
  -i NAME    Encoding of stdin and stdout.
  -t, -H     Read the text as TeX, or as HTML.
"""
_EXIT_ERROR = 1  # as in ispell
_EXIT_INTERRUPTED = 130


def run_ispell(arguments: list[str]) -> int:
    """Run `speller-ispell` with `arguments`, and return the exit status."""
    try:
        if sys.stdin is None or sys.stdout is None:
            raise SpellerError("stdin or stdout is closed")
        _run_command(Arguments(arguments))
    except BrokenPipeError:
        return _EXIT_ERROR
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except (SpellerError, OSError, MemoryError) as error:
        terminal.print_message(str(error) or "out of memory")
        return _EXIT_ERROR
    return 0


def _run_command(arguments: Arguments) -> None:
    match arguments.command:
        case Command.PIPE:
            _run_session(arguments)
        case Command.LIST:
            _list_unknown_words(arguments)
        case Command.VERSION:
            terminal.write_report(_BANNER)
        case Command.HELP:
            terminal.write_report(_USAGE)
        case Command.LIST_DICTIONARIES:
            terminal.write_report(describe_dictionaries())
        case None:
            raise SpellerError("specify -a, -l or -vv; to correct a file, use `speller fix --interactive`")


def _run_session(arguments: Arguments) -> None:
    config = load_config(arguments.dictionary, arguments.personal_list_path)
    terminal.write_report(_BANNER)  # before the index is built, because a client waits only a few seconds
    pipe = Pipe(arguments.encoding)
    session = Session(LineChecker(config), arguments.syntax, arguments.personal_list_path)
    for line in pipe.read_lines():
        pipe.write_reply(session.process_line(line))
    pipe.flush_replies()


def _list_unknown_words(arguments: Arguments) -> None:
    checker = LineChecker(load_config(arguments.dictionary, arguments.personal_list_path))
    pipe = Pipe(arguments.encoding)
    for word in checker.list_unknown_words((line + "\n" for line in pipe.read_lines()), arguments.syntax):
        pipe.write_reply(word + "\n")
    pipe.flush_replies()
