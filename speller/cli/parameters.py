"""Declaring the parameters of a command, without importing typer.

A command is a function that returns the exit status. Its docstring is its help text, and each keyword-only
parameter is annotated with an `Option` or an `Argument`. An optional positional parameter has a `NamedTuple`
type, whose fields are annotated in the same way: it is a group of options that several commands share.
"""

from collections.abc import Callable
from types import FunctionType
from typing import Any, Literal, get_args, get_origin

type Command = Callable[..., int]

HELP_FLAGS = ("-h", "--help")
REQUIRED = ...  # the default of a parameter that has none


class Option:
    """A named parameter. `minimum` and `maximum` are inclusive bounds for an integer."""

    def __init__(
        self,
        *flags: str,
        help: str | None = None,
        metavar: str | None = None,
        minimum: int | None = None,
        maximum: int | None = None,
        hidden: bool = False,
    ) -> None:
        self.flags = flags
        self.help = help
        self.metavar = metavar
        self.minimum = minimum
        self.maximum = maximum
        self.hidden = hidden


class Argument(Option):
    """A positional parameter, which has no flags."""

    def __init__(self, *, metavar: str, help: str | None = None) -> None:
        super().__init__(help=help, metavar=metavar)


class Parameter:
    """One parameter of a command, resolved from its `Annotated[type, Option(...)]` annotation."""

    def __init__(self, name: str, annotation: Any, default: object) -> None:
        self.name = name
        self.default = default
        self.declared_type: Any = annotation.__origin__
        self.declaration: Option = annotation.__metadata__[0]
        is_optional = type(None) in get_args(self.declared_type)
        value_type = get_args(self.declared_type)[0] if is_optional else self.declared_type
        self.is_list = get_origin(value_type) is list
        self.item_type = get_args(value_type)[0] if self.is_list else value_type
        self.choices = get_args(value_type) if get_origin(value_type) is Literal else ()


def get_parameters(command: Command) -> list[Parameter]:
    """Return the parameters of `command`, followed by those of its option group."""
    assert isinstance(command, FunctionType)
    annotations, defaults = command.__annotations__, command.__kwdefaults__ or {}
    names = [name for name, annotation in annotations.items() if hasattr(annotation, "__metadata__")]
    parameters = [Parameter(name, annotations[name], defaults.get(name, REQUIRED)) for name in names]
    if group := _get_option_group(command):
        parameters += [
            Parameter(name, group.__annotations__[name], default)
            for name, default in group._field_defaults.items()
        ]
    return parameters


def call_command(command: Command, values: dict[str, Any]) -> int:
    """Call `command` with the `values` of its parameters, by name, and return its exit status."""
    if group := _get_option_group(command):
        group_values = {name: values[name] for name in group._fields}
        own_values = {name: value for name, value in values.items() if name not in group_values}
        return command(group(**group_values), **own_values)
    return command(**values)


def _get_option_group(command: Command) -> Any:
    first_annotation = next(iter(command.__annotations__.values()))
    return first_annotation if hasattr(first_annotation, "_fields") else None
