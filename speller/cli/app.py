"""Dispatching a command line to its command, and converting exceptions to exit statuses."""

import os
import sys

from speller import progress
from speller.cli import terminal
from speller.cli.commands import COMMAND_NAMES, FILE_COMMAND_NAMES, load_command
from speller.cli.fast_parser import parse_arguments
from speller.cli.parameters import HELP_FLAGS, call_command, get_parameters
from speller.errors import SpellerError
lazy from speller.cli.commands.version import run_version
lazy from speller.cli.path_arguments import disambiguate_paths
lazy from speller.cli.typer_app import run_typer_app
lazy from speller.compilation import is_compiled

_SLOW_RUN_CPU_SECONDS = 2.0
_EXIT_BROKEN_PIPE = 1
_EXIT_INTERRUPTED = 130


def run_application(arguments: list[str]) -> int:
    """Run `speller` with `arguments`, and return the exit status."""
    progress.listeners["terminal"] = terminal.show_progress
    try:
        if sys.stdout is None:
            raise SpellerError("stdout is closed")
        return _dispatch_command(arguments)
    except BrokenPipeError:
        return _EXIT_BROKEN_PIPE
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except (SpellerError, OSError, MemoryError) as error:
        terminal.print_message(str(error) or "out of memory")
        return terminal.EXIT_ERROR


def warn_if_slow_and_interpreted() -> None:
    """Explain how to get the compiled build, if this process was slow without it and did not choose to be."""
    times = os.times()
    is_slow = times.user + times.children_user > _SLOW_RUN_CPU_SECONDS
    if is_slow and not os.environ.get("SPELLER_INTERPRETED") and not is_compiled():
        terminal.print_message(
            "this run was slow because speller is not compiled; install a C compiler and reinstall speller"
        )


def _dispatch_command(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        return run_version()
    if not arguments or arguments[0] not in COMMAND_NAMES:
        return run_typer_app(arguments)
    name, *command_arguments = arguments
    command = load_command(name)
    parameters = get_parameters(command)
    if name in FILE_COMMAND_NAMES:
        flags = {flag for parameter in parameters for flag in parameter.declaration.flags}
        command_arguments = disambiguate_paths(command_arguments, {*flags, *HELP_FLAGS})
    values = parse_arguments(parameters, command_arguments)
    return run_typer_app([name, *command_arguments]) if values is None else call_command(command, values)
