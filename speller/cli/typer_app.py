"""The typer application: help, usage errors, shell completion, and the rarer forms of arguments."""

import inspect
import sys
from collections.abc import Callable, Collection
from typing import Annotated, Any, NoReturn

import typer

from speller.cli.commands import COMMAND_NAMES, load_command
from speller.cli.commands.version import run_version
from speller.cli.parameters import HELP_FLAGS, REQUIRED, Command, Parameter, call_command, get_parameters

type Invoker = Callable[[Command, dict[str, Any]], int]

_HELP = "Correct spelling with a nearest-neighbor vote. Exit status: 0 success, 1 findings, 2 error."


def run_typer_app(arguments: list[str]) -> int:
    """Parse `arguments` with typer, run the command that they name, and return the exit status."""
    # Shell completion passes no arguments, and needs the parameters of every command.
    app = create_typer_app(arguments or COMMAND_NAMES, call_command)
    sys.argv[1:] = arguments  # on Windows, typer expands wildcards only in sys.argv
    try:
        app(prog_name="speller")
    except SystemExit as exit_request:
        return int(exit_request.code or 0)
    return 0


def create_typer_app(invoked_names: Collection[str], invoke: Invoker) -> typer.Typer:
    """Return an application that passes a command, and the values of its parameters, to `invoke`.

    Every command is listed, but to save time, only those in `invoked_names` get their parameters.
    """
    app = typer.Typer(
        help=_HELP,
        callback=_accept_global_options,
        context_settings={"help_option_names": list(HELP_FLAGS)},
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in COMMAND_NAMES:
        command = load_command(name)
        parameters = get_parameters(command) if name in invoked_names else []
        app.command(name, help=command.__doc__)(_create_callback(command, parameters, invoke))
    return app


def _show_version(is_requested: bool) -> None:
    if is_requested:
        raise typer.Exit(run_version())


def _accept_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Declare the options that precede a command. Their callbacks do the work."""


def _create_callback(command: Command, parameters: list[Parameter], invoke: Invoker) -> Callable[..., None]:
    """Return a function that invokes `command`, and whose signature declares `parameters` to typer."""

    def run_command(**values: Any) -> NoReturn:
        raise typer.Exit(invoke(command, values))

    declarations = list(map(_convert_parameter, parameters))
    run_command.__signature__ = inspect.Signature(declarations)  # type: ignore[attr-defined]
    run_command.__annotations__ = {declaration.name: declaration.annotation for declaration in declarations}
    return run_command


def _convert_parameter(parameter: Parameter) -> inspect.Parameter:
    declaration = parameter.declaration
    settings: dict[str, Any] = {
        "help": declaration.help,
        "metavar": declaration.metavar,
        "min": declaration.minimum,
        "max": declaration.maximum,
        "hidden": declaration.hidden,
    }
    info = typer.Option(*declaration.flags, **settings) if declaration.flags else typer.Argument(**settings)
    return inspect.Parameter(
        parameter.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if parameter.default is REQUIRED else parameter.default,
        annotation=Annotated[parameter.declared_type, info],
    )
