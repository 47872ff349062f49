from random import Random

import pytest
import typer

from speller.cli.commands import COMMAND_NAMES, load_command
from speller.cli.fast_parser import parse_arguments
from speller.cli.parameters import get_parameters
from speller.cli.typer_app import create_typer_app

VALUES = [
    "teh",
    "a b",
    "",
    "-",
    "--",
    "0",
    "1",
    "007",
    "2000",
    "0.5",
    ".5",
    "1.",
    "1.2.3",
    "json",
    "sarif",
    "x=y",
]
IRREGULAR_ARGUMENTS = ["-1", "nan", "١", "1_0", "-n5", "-wi", "--stric", "--isolated=1", "-d=x", "--add="]


@pytest.mark.parametrize("name", COMMAND_NAMES)
def test_every_accepted_command_line_parses_as_in_typer(name):
    command, typer_results = load_command(name), []
    app = create_typer_app([name], lambda _, values: typer_results.append(values) or 0)
    typer_command = typer.main.get_command(app)
    parameters, random = get_parameters(command), Random(0)
    flags = [flag for parameter in parameters for flag in parameter.declaration.flags]
    fragments = [[text] for text in (*VALUES, *IRREGULAR_ARGUMENTS, *flags)]
    outcomes = set()
    for _ in range(400):
        pairs = [(flag, random.choice(VALUES + flags)) for flag in flags]
        choices = fragments + [[*pair] for pair in pairs] + [["=".join(pair)] for pair in pairs]
        arguments = [*fragment for fragment in random.choices(choices, k=random.randrange(5))]
        values = parse_arguments(parameters, arguments)
        outcomes.add(values is None)
        if values is not None:
            typer_command.main([name, *arguments], "speller", standalone_mode=False)
            assert repr(sorted(values.items())) == repr(sorted(typer_results.pop().items())), arguments
    assert outcomes == {True, False}


def test_command_line_that_only_typer_parses_still_runs(run_cli):
    assert parse_arguments(get_parameters(load_command("suggest")), ["-n1", "teh"]) is None
    result = run_cli("suggest", "-n1", "teh")
    assert result == run_cli("suggest", "-n", "1", "teh")
    assert result.stdout.startswith("teh -> the (")
