"""The public names of the library, the command line and the stored formats, which programs depend on."""

import inspect
import json
import pickle
import re
import tomllib
from pathlib import Path

import pandas as pd
import pytest
import yaml

import speller
from speller import DictionarySpec, Finding, Match, Speller, SpellerError, Suggestion, Voter, knn
from speller.results import Reason
from tests.helpers.data import FIXED_TEXT, REPOSITORY_ROOT, TYPO_TEXT
from tests.helpers.files import write_file

CONSTRUCTOR_OPTIONS = {
    "k": 3,
    "metric": "osa",
    "weighting": "inverse",
    "min_confidence": 0.1,
    "language": "plain",
}
SHARED_OPTIONS = "-d --dictionary --add --encoding --language --isolated -k --metric --weighting"
FILE_OPTIONS = "--syntax --force-exclude --deep --model"
COMMAND_OPTIONS = {
    "suggest": f"{SHARED_OPTIONS} -n --explain --format",
    "correct": f"{SHARED_OPTIONS} --min-confidence --format",
    "check": f"{SHARED_OPTIONS} {FILE_OPTIONS} --strict --explain --list "
    "--changed --write-baseline --unused --format",
    "fix": f"{SHARED_OPTIONS} {FILE_OPTIONS} --write -w --diff --interactive -i --min-confidence",
    "match": f"{SHARED_OPTIONS} --column -c -o --output --list-column --list-encoding --carry --review "
    "--reviewed --min-confidence",
    "lsp": f"{SHARED_OPTIONS} --strict",
    "learn": "",
    "alias": "",
    "dictionaries": "",
}
SYNTAXES = (
    "text markdown mdx quarto rst latex html asciidoc python javascript typescript c cpp csharp java kotlin "
    "scala swift go rust shell r ruby lua sql css scss protobuf yaml toml ini make cmake dockerfile "
    "requirements json"
).split()
REASONS = (
    "foreign sic name acronym listed in-code repeated likely-right baseline accepted identifier string "
    "layout referenced maybe-code hyphenated quoted capitals compound derived unsure too-far possessive "
    "doubled sure dialect alias"
).split()
FINDING_FIELDS = "path word start end line column suggestions correction reason"


def list_options(help_text):
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", help_text))


def test_package_exports_the_public_names():
    names = "DictionarySpec Finding Match Speller SpellerError Suggestion Voter __version__".split()
    assert set(names) <= set(speller.__all__)
    assert issubclass(SpellerError, ValueError)
    assert re.fullmatch(r"\d+\.\d+\.\d+", speller.__version__)


def test_records_keep_their_fields_and_are_frozen():
    assert Suggestion._fields == ("word", "distance", "confidence")
    assert Match._fields == ("entry", "confidence", "runner_up")
    assert Voter._fields == ("spelling", "word", "distance", "weight", "share")
    assert set(Finding._fields) >= {*FINDING_FIELDS.split(), "contenders"}
    assert repr(Match(None, 0.0, None)) == "Match(entry=None, confidence=0.0, runner_up=None)"
    with pytest.raises(AttributeError):
        Suggestion("a", 0, 1.0).word = "b"


def test_every_constructor_takes_the_shared_options():
    path = write_file("fruit.txt", "apple\npear\n")
    write_file("project/speller.toml", "dictionaries = ['../fruit.txt']")
    spellers = [
        Speller(path, encoding="utf-8", **CONSTRUCTOR_OPTIONS),
        Speller.from_words(words=["apple", "pear"], **CONSTRUCTOR_OPTIONS),
        Speller.from_settings(folder="project", **CONSTRUCTOR_OPTIONS),
        Speller.from_requests(requests=[path], words=["plum"], **CONSTRUCTOR_OPTIONS),
    ]
    assert [instance.correct("appel") for instance in spellers] == ["apple"] * 4


def test_from_requests_accepts_names_paths_and_specs():
    utf8_path, latin1_path = (
        write_file("a.txt", "quillon\n"),
        write_file("b.txt", "zörbel\n".encode("latin-1")),
    )
    requests = ["german-cities", utf8_path, DictionarySpec(latin1_path, "latin-1")]
    instance = Speller.from_requests(requests, ["frobnitz"])
    assert all(word in instance for word in ("Hamburg", "quillon", "zörbel", "frobnitz"))
    with pytest.raises(TypeError, match="requests"):
        Speller.from_requests("english")


def test_word_methods_keep_their_parameter_names():
    instance = Speller.from_words({"Edinburgh": 500, "Hamburg": 900})
    instance.learn(word="Lisbon", count=100)
    instance.alias(typed="Bombay", meant="Mumbai")
    assert instance.suggest(word="Lisbonn", n=1) == instance.suggest_many(words=["Lisbonn"], n=1)[0] != []
    assert instance.correct(word="Bombay", min_confidence=0.1) == "Mumbai"
    assert instance.correct_many(words=["Hamborg"], min_confidence=0.1) == ["Hamburg"]
    assert instance.match(name="Hamburg", min_confidence=0.1).entry == "Hamburg"
    assert instance.explain(word="Hamborg")[0].word == "Hamburg"
    frame = pd.DataFrame(instance.match_many(names=pd.Series(["Hamborg", None]), min_confidence=0.1))
    assert list(frame.columns) == ["entry", "confidence", "runner_up"]
    assert pickle.loads(pickle.dumps(instance)).correct("Bombay") == "Mumbai"


def test_text_methods_keep_their_parameter_names(english):
    model_options = {"deep": False, "model": None}
    (finding,) = english.check(text=TYPO_TEXT, syntax="text", strict=True, **model_options)
    assert (finding.word, finding.correction, finding.reason) == ("freind", "friend", "sure")
    assert english.fix(text=TYPO_TEXT, syntax="markdown", min_confidence=0.5, **model_options) == FIXED_TEXT
    options = {"isolated": True, "strict": True, "syntax": "text", "encoding": "utf-8", **model_options}
    assert english.check_paths(paths=[write_file("a.txt", TYPO_TEXT)], **options) == [
        finding._replace(path="a.txt")
    ]
    patterns = [re.compile("libary")]
    checker = english.checker(strict=True, min_confidence=0.5, explain=True, ignore=patterns, **model_options)
    assert (
        "".join(checker.fixed(chunks=[TYPO_TEXT, "libary"], syntax="text", whole=True))
        == FIXED_TEXT + "libary"
    )
    assert len(list(checker.findings(chunks=[TYPO_TEXT], syntax="text", whole=False))) == 1


def test_custom_weighting_receives_an_array():
    instance = Speller.from_words(["apple", "pear"], weighting=lambda distances: 1 / (distances + 1))
    assert instance.suggest("appel")[0].word == "apple"


def test_knn_exports_the_public_names():
    names = "Metric Minkowski NearestNeighbors Neighbor Vote Votes Weighting choose_k".split()
    assert [name for name in names if not hasattr(knn, name)] == []
    assert (
        list(inspect.signature(knn.NearestNeighbors).parameters)
        == "k metric weighting ties standardise".split()
    )
    assert list(inspect.signature(knn.choose_k).parameters) == "items labels ks regression settings".split()
    batched = "learn neighbors within vote classify estimate".split()
    methods = [*batched, *(f"{name}_many" for name in batched), "forget", "leave_one_out"]
    assert [name for name in methods if not hasattr(knn.NearestNeighbors, name)] == []


@pytest.mark.parametrize("weighting", "uniform harmonic inverse inverse-square exponential steep".split())
def test_knn_accepts_every_named_setting(weighting):
    vectors = "euclidean squared-euclidean manhattan cosine haversine".split()
    items_by_metric = dict.fromkeys([*vectors, knn.Minkowski(p=3)], ((1, 0), (0, 1)))
    items_by_metric |= dict.fromkeys(["levenshtein", "osa"], ("cat", "dog"))
    for metric, items in items_by_metric.items():
        for ties in ("nearest", "smallest"):
            model = knn.NearestNeighbors(k=1, metric=metric, weighting=weighting, ties=ties)
            model.learn_many(items=list(items), labels=["a", "b"], weights=[1, 1])
            (neighbor,) = model.neighbors(query=items[1], k=1)
            assert (neighbor.label, model.classify(items[1]), len(model), model.k) == ("b", "b", 2, 1)


@pytest.mark.parametrize("command", COMMAND_OPTIONS)
def test_command_keeps_its_options(run_cli, command):
    result = run_cli(command, "-h")
    assert result.returncode == 0
    assert set(COMMAND_OPTIONS[command].split()) - list_options(result.stdout) == set()


def test_top_level_options_exist(run_cli):
    options = list_options(run_cli("--help").stdout)
    assert {"--install-completion", "--show-completion", "--version", "-h", "--help"} <= options
    assert run_cli("--version").stdout.startswith(f"speller {speller.__version__}")


@pytest.mark.parametrize(
    ("arguments", "fields"),
    [
        ("suggest freind", "word known suggestions"),
        ("suggest --explain freind", "word known voters"),
        ("correct freind", "word correction"),
        ("check a.txt", FINDING_FIELDS),
        ("check --explain a.txt", f"{FINDING_FIELDS} spared contenders"),
        ("check --list a.txt", "word count"),
        ("check --unused", "path word file"),
    ],
)
def test_json_output_keeps_its_fields(run_cli, arguments, fields):
    write_file("a.txt", TYPO_TEXT)
    write_file("speller.toml", "words = ['zorbel']")
    row = json.loads(run_cli(*arguments.split(), "--format", "json").stdout)
    assert list(row) == fields.split()
    assert all(list(item) == list(Suggestion._fields) for item in row.get("suggestions", []))
    assert all(list(item) == list(Voter._fields) for item in row.get("voters", []))


def test_exit_status_distinguishes_success_findings_and_errors(run_cli):
    paths = write_file("clean.txt", FIXED_TEXT), write_file("typo.txt", TYPO_TEXT), Path("missing.txt")
    assert [run_cli("check", path).returncode for path in paths] == [0, 1, 2]
    assert run_cli("check", "typo.txt").stdout == "typo.txt:1:4: freind -> friend [fixable]\n"


def test_every_syntax_name_is_accepted(english):
    assert [english.fix("", syntax=syntax) for syntax in SYNTAXES] == [""] * len(SYNTAXES)
    assert english.check('{"cells": [], "metadata": {}, "nbformat": 4}', syntax="notebook") == []


def test_every_reason_keeps_its_value():
    assert set(REASONS) <= set(map(str, Reason))


def test_bundled_dictionaries_keep_their_names(run_cli):
    names = [line.split()[0] for line in run_cli("dictionaries").stdout.splitlines()]
    assert {"english", "british-english", "american-english", "cities", "german-cities"} <= set(names)


@pytest.mark.parametrize(
    "text",
    [
        "my freind speller:ignore",
        "speller:ignore-next-line\nmy freind",
        "speller:off\nmy freind\nspeller:on",
        "my freind codespell:ignore",
        "my freind [sic]",
    ],
)
def test_directive_suppresses_only_its_text(english, text):
    assert [finding.word for finding in english.check(f"{text}\nI recieve it\n")] == ["recieve"]


def test_hook_ids_and_extras_exist():
    hooks = yaml.safe_load((REPOSITORY_ROOT / ".pre-commit-hooks.yaml").read_text())
    assert {hook["id"] for hook in hooks} == {"speller", "speller-fix", "speller-commit-msg"}
    project = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text())["project"]
    assert {"deep", "languages"} <= project["optional-dependencies"].keys()
