"""Deciding whether the numbers in `word 120` lines are counts, or parts of entries such as `Route 66`."""

import re
from collections import Counter

from speller.errors import SpellerError
from speller.wordlists.row_parser import ARROW, NUMBER

_MIN_OBVIOUS_COUNT = 10_000  # few names end in a number this large
_MIN_RANKED_LINES = 20  # a list this long is not sorted by coincidence
_MAX_REPEATED_STEM_FRACTION = 0.25

_ENDS_WITH_NUMBER = re.compile(r".*\s[0-9][0-9.,]*")
_ENDS_WITH_CSV_COUNT = re.compile(r"\D[,;]\s?[0-9]+$")
_AMBIGUITY_HINT = (
    "so it is unclear whether they are counts; put a tab before each count, or such entries in quotes"
)


def has_space_separated_counts(lines: list[str]) -> bool:
    """Return whether the last word of each line is a count. `lines` are stripped, and may be empty.

    It is False if at most half of the lines end in a number, and True if all do and they do not resemble
    names. Any other list is ambiguous, and raises `SpellerError`.
    """
    content_lines = list(filter(None, lines))
    numbered_lines = [line for line in content_lines if line[-1].isdigit() and ARROW not in line]
    csv_lines = [
        line for line in numbered_lines if ("," in line or ";" in line) and _ENDS_WITH_CSV_COUNT.search(line)
    ]
    if 2 * len(csv_lines) > len(content_lines):
        raise _create_error(
            lines,
            csv_lines[0],
            f"{csv_lines[0][:80]!r} looks like a CSV row; "
            "name the file .csv, or put the entry in double quotes",
        )
    counted_line_count = len(list(filter(_ENDS_WITH_NUMBER.fullmatch, numbered_lines)))
    if 2 * counted_line_count <= len(content_lines):
        return False
    if counted_line_count < len(content_lines):
        _reject_missing_number(lines)
    stems = [line.rsplit(None, 1)[0] for line in content_lines]
    _reject_repeated_stems(lines, stems)
    if _resembles_names(content_lines, stems):
        message = f"names like {content_lines[0][:80]!r} end in numbers, {_AMBIGUITY_HINT}"
        raise _create_error(lines, content_lines[0], message)
    return True


def _reject_missing_number(lines: list[str]) -> None:
    for line in lines:
        if line and not _ENDS_WITH_NUMBER.fullmatch(line):
            message = f"most lines end in a number but {line[:80]!r} does not, {_AMBIGUITY_HINT}"
            raise _create_error(lines, line, message)


def _reject_repeated_stems(lines: list[str], stems: list[str]) -> None:
    """Raise `SpellerError` if many `stems` recur with different numbers, as in `Windows 10`, `Windows 11`."""
    unique_stem_count = len(set(stems))
    if unique_stem_count == len(stems):
        return
    unique_lines = dict(zip(filter(None, lines), stems, strict=True))
    if len(unique_lines) - unique_stem_count >= _MAX_REPEATED_STEM_FRACTION * len(unique_lines):
        [(stem, _)] = Counter(unique_lines.values()).most_common(1)
        line = next(line for line, line_stem in unique_lines.items() if line_stem == stem)
        raise _create_error(lines, line, f"{stem[:80]!r} recurs with other numbers, {_AMBIGUITY_HINT}")


def _resembles_names(lines: list[str], stems: list[str]) -> bool:
    """Return whether `lines` may be names such as `Pixel 8`: capitalized, with small, unsorted numbers."""
    if 2 * sum(stem != stem.lower() for stem in stems) <= len(stems):
        return False
    numbers = [float(word) for line in lines if NUMBER.fullmatch(word := line.rsplit(None, 1)[1])]
    is_ranked = len(numbers) >= _MIN_RANKED_LINES and numbers == sorted(numbers, reverse=True)
    return not is_ranked and max(numbers, default=0) < _MIN_OBVIOUS_COUNT


def _create_error(lines: list[str], line: str, message: str) -> SpellerError:
    return SpellerError(f"line {lines.index(line) + 1}: {message}")
