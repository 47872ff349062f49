"""Prints the precision and recall of speller, codespell and typos on real projects.

The directory contains each project as NAME, and its labels as NAME.typos.tsv. A label is a typo, a tab,
and either a correction or `?` for a word that is acceptable either way. A typo may have several labels.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.corpora import read_corpus
from benchmarks.tables import print_scores

AMBIGUOUS_LABEL = "?"
SUBTOKEN_PATTERN = re.compile(r"[A-Z]?[a-z]+(?:'[a-z]+)?|[A-Z]+(?![a-z])")


class Tool(NamedTuple):
    command: list[str]
    check_arguments: list[str]
    fix_arguments: list[str]
    parse_word: Callable[[str], str]  # extracts the reported word from one line of output


TOOLS = {
    "speller": Tool(
        [sys.executable, "-P", "-m", "speller"],
        ["check", "--format", "json"],
        ["fix", "--write"],
        lambda line: json.loads(line)["word"],
    ),
    "codespell": Tool(
        ["codespell"],
        ["--disable-colors"],
        ["-w"],
        lambda line: line.rpartition(" ==> ")[0].rpartition(" ")[2],
    ),
    "typos": Tool(
        ["typos", "--isolated"], ["--format", "json"], ["-w"], lambda line: json.loads(line).get("typo", "")
    ),
}


def run_tool(tool: Tool, arguments: list[str], directory: Path) -> list[str]:
    """Run `tool` on `directory`, and return its lines of output."""
    command = [*tool.command, *arguments, "."]
    process = subprocess.run(command, cwd=directory, capture_output=True, encoding="utf-8", errors="replace")
    return process.stdout.split("\n")[:-1]


def find_replacements(original_directory: Path, fixed_directory: Path) -> Iterator[tuple[str, str]]:
    """Yield each replaced word and its replacement, in lowercase. Renamed files are skipped."""
    for path in filter(Path.is_file, original_directory.rglob("*")):
        fixed_path = fixed_directory / path.relative_to(original_directory)
        if fixed_path.exists():
            lines, fixed_lines = (
                file.read_text(errors="replace").splitlines() for file in (path, fixed_path)
            )
            for line, fixed_line in zip(lines, fixed_lines, strict=False):
                if line != fixed_line:
                    yield from diff_words(line, fixed_line)


def diff_words(line: str, fixed_line: str) -> Iterator[tuple[str, str]]:
    words, fixed_words = SUBTOKEN_PATTERN.findall(line), SUBTOKEN_PATTERN.findall(fixed_line)
    opcodes = SequenceMatcher(None, words, fixed_words, autojunk=False).get_opcodes()
    for tag, start, end, fixed_start, fixed_end in opcodes:
        if tag == "replace":
            removed, inserted = words[start:end], fixed_words[fixed_start:fixed_end]
            if len(removed) != len(inserted):
                removed, inserted = [" ".join(removed)], [" ".join(inserted)]
            yield from zip(map(str.lower, removed), map(str.lower, inserted), strict=True)


def compute_scores(tool: Tool, directory: Path) -> list[float]:
    """Return the recall and precision of checking and of fixing. A word counts once for each project."""
    counts: Counter[str] = Counter()
    for corpus in map(read_corpus, sorted(directory.glob("*.typos.tsv"))):
        labels = set(zip(corpus.queries, corpus.expected, strict=True))
        ambiguous_words = {word for word, label in labels if label == AMBIGUOUS_LABEL}
        typos = set(corpus.queries) - ambiguous_words
        with TemporaryDirectory() as scratch_directory:
            copy = Path(shutil.copytree(directory / corpus.name, Path(scratch_directory, corpus.name)))
            words = map(tool.parse_word, run_tool(tool, tool.check_arguments, copy))
            reported_words = {word.lower() for word in words if len(word.split()) == 1} - ambiguous_words
            run_tool(tool, tool.fix_arguments, copy)
            replacements = find_replacements(directory / corpus.name, copy)
            changes = {(word, correction) for word, correction in replacements if word not in ambiguous_words}
        counts.update(
            typos=len(typos),
            reported=len(reported_words),
            detected=len(reported_words & typos),
            changed=len(changes),
            fixed=len({word for word, _ in changes & labels}),
            right=len(changes & labels),
        )
    ratios = (("detected", "typos"), ("detected", "reported"), ("fixed", "typos"), ("right", "changed"))
    return [100 * counts[numerator] / max(1, counts[denominator]) for numerator, denominator in ratios]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.projects", description=__doc__)
    parser.add_argument("directory", type=Path)
    directory = parser.parse_args().directory
    if not any(directory.glob("*.typos.tsv")):
        parser.error(f"{directory} contains no *.typos.tsv file")
    headings = ["Projects, %", "check recall", "check precision", "fix recall", "fix precision"]
    print_scores(headings, {name: compute_scores(tool, directory) for name, tool in TOOLS.items()})


if __name__ == "__main__":
    main()
