"""speller and its peers behind the `Suggester`, `Fixer` and `Checker` interfaces."""

import re
import subprocess
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

lazy from symspellpy import Verbosity

from benchmarks.metrics import Checker, Fixer, Suggester
from benchmarks.peers import load_aspell, load_english_symspell
from speller import Speller

_ALPHABETIC_WORD_PATTERN = re.compile(r"\b[^\W\d_]+(?:['’][^\W\d_]+)*\b")
_SYNTAX_BY_SUFFIX = {".txt": "text", ".md": "markdown"}


def create_suggester(speller: Speller) -> Suggester:
    return lambda words: [[suggestion.word for suggestion in row] for row in speller.suggest_many(words)]


def create_suggesters(speller: Speller) -> dict[str, Suggester]:
    aspell, symspell = load_aspell(), load_english_symspell()
    return {
        "speller": create_suggester(speller),
        "aspell": lambda words: list(map(aspell.suggest, words)),
        "hunspell": _suggest_with_hunspell,
        "symspellpy": lambda words: [
            [suggestion.term for suggestion in symspell.lookup(word.lower(), Verbosity.ALL)] for word in words
        ],
    }


def create_fixers(speller: Speller, with_deep: bool) -> dict[str, Fixer]:
    """Return each tool as a fixer. aspell and symspellpy replace unknown words by their first suggestion."""

    def fix_text(text: str, suffix: str, deep: bool = False) -> str:
        return speller.fix(text, syntax=_SYNTAX_BY_SUFFIX[suffix], deep=deep)

    return {
        "speller": fix_text,
        **({"speller `--deep`": partial(fix_text, deep=True)} if with_deep else {}),
        "codespell": partial(_fix_with_command, "codespell"),
        "typos": partial(_fix_with_command, "typos"),
        "aspell": partial(_replace_words, _correct_with_aspell),
        "symspellpy": partial(_replace_words, _correct_with_symspell),
    }


def create_checkers(speller: Speller, with_deep: bool) -> dict[str, Checker]:
    def check_text(text: str, suffix: str, deep: bool = False) -> list[tuple[int, str]]:
        findings = speller.check(text, syntax=_SYNTAX_BY_SUFFIX[suffix], deep=deep)
        return [(finding.line, finding.word) for finding in findings]

    return {
        "speller": check_text,
        **({"speller `--deep`": partial(check_text, deep=True)} if with_deep else {}),
        "aspell": _check_with_aspell,
    }


def _suggest_with_hunspell(words: list[str]) -> list[list[str]]:
    requests = "".join(f"^{word}\n" for word in words)
    output = subprocess.check_output(["hunspell", "-d", "en_US", "-a"], input=requests, text=True)
    # The first line is a version banner, and each response ends with a blank line.
    responses = re.findall(r"((?:.+\n)*)\n", output.partition("\n")[2])
    return [response.partition("\n")[0].partition(": ")[2].split(", ") for response in responses]


def _check_with_aspell(text: str, suffix: str) -> list[tuple[int, str]]:
    return [
        (line_number, word)
        for line_number, line in enumerate(text.split("\n"), 1)
        for word in _ALPHABETIC_WORD_PATTERN.findall(line)
        if not load_aspell().check(word.replace("’", "'"))
    ]


@cache
def _correct_with_aspell(word: str) -> str | None:
    aspell = load_aspell()
    return None if aspell.check(word) else next(iter(aspell.suggest(word)), None)


@cache
def _correct_with_symspell(word: str) -> str | None:
    suggestions = load_english_symspell().lookup(word, Verbosity.TOP, transfer_casing=True)
    return next(
        (suggestion.term for suggestion in suggestions if suggestion.term.lower() != word.lower()), None
    )


def _replace_words(correct_word: Callable[[str], str | None], text: str, suffix: str) -> str:
    return _ALPHABETIC_WORD_PATTERN.sub(
        lambda match: correct_word(match[0].replace("’", "'")) or match[0], text
    )


def _fix_with_command(program: str, text: str, suffix: str) -> str:
    with TemporaryDirectory() as directory:
        path = Path(directory, "text" + suffix)
        path.write_text(text, encoding="utf-8")
        subprocess.run([program, "-w", path], capture_output=True, cwd=directory)
        return path.read_text(encoding="utf-8")
