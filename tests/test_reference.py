"""`docs/reference.md` lists exactly the options, settings and signatures of the code."""

import inspect
import re
from annotationlib import Format
from collections import defaultdict

import speller
import speller.knn
from speller.api import SpellerOptions
from speller.checking.checker import Checker
from speller.cli.commands import COMMAND_NAMES, load_command
from speller.cli.parameters import get_parameters
from speller.config.project_config import CONFIG_KEYS
from tests.helpers.data import REPOSITORY_ROOT

PAGE = (REPOSITORY_ROOT / "docs/reference.md").read_text(encoding="utf-8")


def get_section(heading):
    return PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def read_rows(heading):
    """Return the cells of the table rows under `heading`, without backticks."""
    return [row.replace("`", "").split(" | ") for row in re.findall(r"(?m)^\| (`.*)", get_section(heading))]


def format_signature(name, function):
    signature = inspect.signature(function, annotation_format=Format.STRING)
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    return f"{name}{inspect.Signature(parameters)}"


def list_signatures(module, class_with_methods):
    members = {name: getattr(module, name) for name in module.__all__}
    for name, method in inspect.getmembers(class_with_methods, inspect.isroutine):
        members[f"{class_with_methods.__name__}.{name}"] = method
    return [
        format_signature(name, member)
        for name, member in members.items()
        if callable(member) and "._" not in name and member is not speller.SpellerError
    ]


def test_options_are_listed_with_their_values_and_commands():
    commands_by_option = defaultdict(list)
    for name in COMMAND_NAMES:
        for option in (parameter.declaration for parameter in get_parameters(load_command(name))):
            if option.flags:
                commands_by_option[f"{', '.join(option.flags)} {option.metavar or ''}".strip()].append(name)
    assert {option: names.split(", ") for option, names, _ in read_rows("Options")} == commands_by_option


def test_settings_are_listed():
    assert sorted(key for key, _ in read_rows("Settings")) == sorted(CONFIG_KEYS)


def test_signatures_of_speller_are_listed():
    expected = list_signatures(speller, speller.Speller)
    expected += [
        format_signature(f"Checker.{name}", getattr(Checker, name)) for name in ("findings", "fixed")
    ]
    assert sorted(signature for signature, _ in read_rows("`speller`")) == sorted(expected)


def test_signatures_of_knn_are_listed():
    expected = list_signatures(speller.knn, speller.knn.NearestNeighbors)
    assert sorted(signature for signature, _ in read_rows("`speller.knn`")) == sorted(expected)


def test_constructor_options_are_listed():
    sentence = re.search(r"`\*\*options` are (.*?), each", PAGE)[1]
    assert re.findall(r"`(\w+)`", sentence) == list(SpellerOptions.__annotations__)
