r"""The macros with which a LaTeX document abbreviates an environment, such as `\be` and `\ee`."""

import re
from bisect import bisect_left
from collections import defaultdict

from speller.formats.markup.latex_names import PROSE_ENVIRONMENTS

_GROUP = r"\{(?:[^{}]++|\{[^{}]*+\})*+\}"
_DEFINITION = (
    r"\\(?:[egx]?def|(?:new|renew|provide)command|DeclareRobustCommand)\*?\s*+\{?\\([A-Za-z]++)\}?"
    rf"[\s#\d\[\]]*+\{{((?:[^{{}}]++|{_GROUP})*+)\}}"
)
_DELIMITER = r"\\(begin|end)\s*+\{(\w++)|\\([\[(])|\\([\])])|\\.|%.*+|(\$\$?)"
# The names of a pair differ in one of these prefixes, as in `\beq` and `\eeq`.
_PAIRED_PREFIXES = (("begin", "end"), ("beg", "end"), ("start", "stop"), ("b", "e"))


class Shorthands:
    """The shorthands of the document `text`.

    Attributes:
        openers: The macros that `text` defines to open mathematics or code.
        closer_pattern: Matches whatever can close one of `openers`.
    """

    def __init__(self, text: str) -> None:
        self.openers: set[str] = set()
        closers = [r"end\{(?:eq|align|gather|multline|displaymath)\w*+\*?\}", r"\]"]
        for name, body in re.findall(_DEFINITION, text):
            depth, dollar_count = _count_open_delimiters(body)
            if depth > 0 or dollar_count % 2:
                self.openers.add(name)
            if depth < 0 or dollar_count % 2:
                closers.append(f"{name}(?![A-Za-z])")
        self.closer_pattern = rf"\\(?:{'|'.join(closers)})"
        self._macro_offsets = defaultdict[str, list[int]](list)
        for macro in re.finditer(r"\\((?:e|stop)[A-Za-z]*+)", text):
            self._macro_offsets[macro[1]].append(macro.start())

    def find_counterpart(self, name: str, start: int) -> int:
        """Return the offset of the next macro from `start` that is named like a closer of `name`, or -1.

        This finds the pairs that another file defines.
        """
        for opening_prefix, closing_prefix in _PAIRED_PREFIXES:
            if name.startswith(opening_prefix) and name != opening_prefix:
                offsets = self._macro_offsets.get(closing_prefix + name.removeprefix(opening_prefix), [])
                if (index := bisect_left(offsets, start)) < len(offsets):
                    return offsets[index]
        return -1


def _count_open_delimiters(body: str) -> tuple[int, int]:
    """Return how many non-prose environments the definition `body` leaves open, and its number of `$`s."""
    depth = dollar_count = 0
    for side, environment, opener, closer, dollars in re.findall(_DELIMITER, body):
        if environment not in PROSE_ENVIRONMENTS:
            depth += (side == "begin" or bool(opener)) - (side == "end" or bool(closer))
        dollar_count += bool(dollars)
    return depth, dollar_count
