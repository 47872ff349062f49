"""Labels the typos of published text, with the correction tables of codespell and typos."""

import json
import subprocess
import sys
from collections.abc import Iterable, Set
from functools import cache
from importlib.resources import files
from pathlib import Path

from speller.errors import SpellerError
from speller.kernels.auxiliary_lists import FOREIGN, NAME, RARE, TERM
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from training.datasets.documents import AMBIGUOUS, UNKNOWN_CORRECTION

PROJECT_LABELS_PATH = Path(__file__).with_name("project_labels.tsv")
MIN_TYPO_LENGTH = 5
TYPOS_SUCCESS_STATUSES = (0, 2)  # no findings, and some findings
LISTED_WORD_FLAGS = RARE | TERM | NAME | FOREIGN


def label_typos(words: Set[str], source_name: str) -> dict[str, str]:
    """Return the label of each misspelled or ambiguous word in `words`, which are from `source_name`.

    A label is the correction, `UNKNOWN_CORRECTION` or `AMBIGUOUS`. The model-labelled rows of
    `project_labels.tsv` override codespell and typos.
    """
    corrections, overrides = find_known_corrections(words), _load_project_labels().get(source_name, {})
    labels = {}
    for word in sorted(words):
        key = word.lower()
        if key in overrides:
            if overrides[key] != key:
                labels[word] = overrides[key]
        elif key in corrections:
            # Both tools also correct some abbreviations, names and rare words.
            is_listed = load_auxiliary_lists().get_flags(key) & LISTED_WORD_FLAGS
            if is_listed or len(word) < MIN_TYPO_LENGTH or word.isupper():
                labels[word] = AMBIGUOUS
            else:
                labels[word] = UNKNOWN_CORRECTION if "," in corrections[key] else corrections[key].lower()
    return labels


def find_known_corrections(words: Set[str]) -> dict[str, str]:
    """Return the comma-separated corrections that codespell or typos has for `words`, by lowercase typo."""
    table = load_codespell_corrections()
    return _run_typos(sorted(words)) | {key: table[key] for key in map(str.lower, words) if key in table}


@cache
def load_codespell_corrections() -> dict[str, str]:
    """Return codespell's comma-separated corrections, by lowercase typo."""
    lines = (files("codespell_lib") / "data" / "dictionary.txt").read_text(encoding="utf-8").splitlines()
    return {typo.lower(): corrections for typo, _, corrections in (line.partition("->") for line in lines)}


@cache
def _load_project_labels() -> dict[str, dict[str, str]]:
    """Return the labels in `PROJECT_LABELS_PATH`, by project name and then by lowercase word."""
    labels: dict[str, dict[str, str]] = {}
    for line in PROJECT_LABELS_PATH.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            project_name, word, label = line.split("\t")
            labels.setdefault(project_name, {})[word] = label
    return labels


def _run_typos(words: Iterable[str]) -> dict[str, str]:
    """Return the comma-separated corrections that typos gives for `words`, by lowercase typo."""
    command = [str(Path(sys.executable).with_name("typos")), "--isolated", "--format", "json", "-"]
    process = subprocess.run(
        command, input="\n".join(words), capture_output=True, encoding="utf-8", check=False
    )
    if process.returncode not in TYPOS_SUCCESS_STATUSES:
        raise SpellerError(f"typos: exit status {process.returncode}: {process.stderr.strip()}")
    findings = map(json.loads, process.stdout.splitlines())
    return {finding["typo"].lower(): ",".join(finding["corrections"]) for finding in findings}
