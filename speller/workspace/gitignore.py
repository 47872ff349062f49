"""Matches paths against gitignore patterns, from the settings or from a `.gitignore` file."""

import glob
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from speller.errors import SpellerError
from speller.storage.decoding import MAX_CONFIG_BYTES, read_limited_bytes, wrap_io_errors
from speller.workspace.paths import make_relative_path

_CHARACTER_CLASSES = frozendict(
    alnum="a-zA-Z0-9", alpha="a-zA-Z", digit="0-9", lower="a-z", upper="A-Z", space=" \t", xdigit="0-9a-fA-F"
)
# What git reads differently from `glob`: an escape, a negated bracket expression and a POSIX class.
_GIT_SYNTAX = rf"\\(.)|\[\^|\[:({'|'.join(_CHARACTER_CLASSES)}):\]"
_RANGE = r"(\w)-(\w)(?=[^\[]*\])"


class PatternSet:
    """Patterns that match real paths below `directory`. The last one that matches a path decides."""

    def __init__(self, directory: str, patterns: Iterable[str]) -> None:
        self._directory = directory
        self._rules = [_Rule(line) for line in patterns if line.strip() and not line.startswith("#")][::-1]
        self._file_rules = [rule for rule in self._rules if not rule.is_directory_only]
        self._excluded_by_directory = {"": False}

    def validate_patterns(self) -> None:
        """Raise SpellerError for a pattern that is incomplete, or has a reversed range such as `[z-a]`."""
        for rule in self._rules:
            if not rule.is_valid or any(start > end for start, end in re.findall(_RANGE, rule.line)):
                raise SpellerError(f"invalid pattern: {rule.line!r}")

    def match_path(self, real_path: str, is_directory: bool) -> bool | None:
        """Return True if `real_path` is ignored, False if it is re-included, None if no pattern matches."""
        rules = self._rules if is_directory else self._file_rules
        return _match_rules(rules, make_relative_path(real_path, self._directory))

    def matches_file(self, real_path: str) -> bool:
        """Return the decision on the file at `real_path`, or else on the nearest directory that matches."""
        path = make_relative_path(real_path, self._directory)
        if (is_excluded := _match_rules(self._file_rules, path)) is not None:
            return is_excluded
        directory = path = path.rpartition("/")[0]
        while (is_excluded := self._excluded_by_directory.get(path)) is None:
            if (is_excluded := _match_rules(self._rules, path)) is not None:
                break
            path = path.rpartition("/")[0]
        self._excluded_by_directory[directory] = is_excluded
        return is_excluded


def load_gitignore(directory: str) -> PatternSet:
    path = Path(directory, ".gitignore")
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        content = read_limited_bytes(path, MAX_CONFIG_BYTES) if path.is_file() else b""
    return PatternSet(directory, re.split("\r?\n", content.decode("utf-8-sig", "surrogateescape")))


class _Rule:
    """One pattern. It can match only a name that contains `name_literal`, and is compiled on first use."""

    def __init__(self, line: str) -> None:
        self.line = line
        pattern = line.rstrip(" ")
        if pattern.endswith("\\") and pattern != line:  # an escaped space
            pattern += " "
        self.is_negated = pattern.startswith("!")
        self.is_directory_only = pattern.endswith("/")
        self._pattern = pattern.removeprefix("!").removesuffix("/")
        self.is_valid = bool(self._pattern) and not self._pattern.replace("\\\\", "").endswith("\\")
        literal_prefix = self._pattern.rpartition("/")[2].partition("[")[0].partition("\\")[0]
        self.name_literal = max(literal_prefix.replace("?", "*").split("*"), key=len)

    def matches(self, path: str, name: str) -> bool:
        """Return whether the pattern matches the relative `path`, whose last component is `name`."""
        if self._pattern == self.name_literal:
            return name == self._pattern
        return self.is_valid and self._regex.match(path if "/" in self._pattern else name) is not None

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        pattern = re.sub(_GIT_SYNTAX, _convert_to_glob, self._pattern.removeprefix("/"))
        return re.compile(glob.translate(pattern, recursive=True, include_hidden=True, seps="/"))


def _match_rules(rules: list[_Rule], path: str) -> bool | None:
    name = path.rpartition("/")[2]
    for rule in rules:
        if rule.name_literal in name and rule.matches(path, name):
            return not rule.is_negated
    return None


def _convert_to_glob(match: re.Match[str]) -> str:
    escaped_character, class_name = match.groups()
    if escaped_character:
        return glob.escape(escaped_character)
    return _CHARACTER_CLASSES[class_name] if class_name else "[!"
