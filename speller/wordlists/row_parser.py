"""Parsing the rows of a word list, in any file format, into entries, aliases and counts."""

import re
from collections.abc import Iterable
from itertools import pairwise

from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text
from speller.wordlists.wordlist import WordList

type Row = tuple[int, list[str]]  # a line number and the cells of that line

NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
ARROW = "->"

_AMBIGUOUS_NUMBER = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")  # 1.234 means 1234 in many locales


class RowParser:
    """Adds the rows of one file to `words`. A row is an entry or an alias, then an optional count."""

    def __init__(self, words: WordList) -> None:
        self.words = words
        self.row_count = 0
        self._alias_line_numbers: dict[str, int] = {}

    def add_rows(self, rows: Iterable[Row]) -> None:
        for line_number, (text, *count_cells) in rows:
            try:
                self._add_row(line_number, text.strip(), _parse_count(count_cells) if count_cells else None)
            except SpellerError as error:
                raise SpellerError(f"line {line_number}: {error}") from None
            self.row_count += 1

    def reject_alias_cycle(self) -> None:
        """Raise `SpellerError` if the aliases of the file complete a cycle."""
        if self._alias_line_numbers and (cycle := self.words.find_alias_cycle()):
            line_number = max(self._alias_line_numbers.get(word, 1) for word in cycle)
            raise SpellerError(
                f"line {line_number}: alias cycle {' -> '.join(cycle)[:200]}; remove one alias"
            )

    def _add_row(self, line_number: int, text: str, count: float | None) -> None:
        sides = _split_at_arrows(text) if ARROW in text or '"' in text else [text]
        is_codespell_style = " -> " not in text
        if len(sides) == 1:
            self.words.add(sides[0], count)
        elif len(sides) > 2:
            raise SpellerError("an alias has one arrow: typed -> meant")
        elif text.endswith(",") and (is_codespell_style or sides[1].count(",") > 1):
            # codespell lists alternative corrections this way. They become entries, and the vote chooses.
            for correction in filter(str.strip, sides[1].split(",")):
                self.words.add(correction, count)
        elif is_codespell_style and "," in sides[1] and not text.endswith('"'):
            raise SpellerError(
                f"in {text[:80]!r} the comma may start a remark, as in codespell's lists; "
                "remove the remark, or put the whole correction in double quotes"
            )
        else:
            self.words.add_alias(sides[0], sides[1], count)
            self._alias_line_numbers[normalize_text(sides[0]).lower()] = line_number


def _parse_count(cells: list[str]) -> float:
    if len(cells) > 1:
        raise SpellerError(
            f"{len(cells) + 1} columns; keep two, the entry and then its count, or add a header"
        )
    if not NUMBER.fullmatch(cells[0]) or _AMBIGUOUS_NUMBER.fullmatch(cells[0]):
        raise SpellerError(
            f"{cells[0][:80]!r} is not clearly a count; write the entry, then a number in plain digits"
        )
    return float(cells[0])


def _split_at_arrows(text: str) -> list[str]:
    """Split `text` at each arrow outside double quotes, and unquote the parts."""
    masked = '"'.join("_" * len(part) if index % 2 else part for index, part in enumerate(text.split('"')))
    offsets = [-len(ARROW), *(arrow.start() for arrow in re.finditer(ARROW, masked)), len(text)]
    sides = [text[start + len(ARROW) : end].strip() for start, end in pairwise(offsets)]
    return [side[1:-1].replace('""', '"') if side[:1] == side[-1:] == '"' else side for side in sides]
