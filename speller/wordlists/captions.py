"""Removing the title and the entry count that a plain word list may have above and below its entries."""

import re
from itertools import islice

_MIN_UNDERLINE_LENGTH = 3
_ENTRY_COUNT = r"(?i)(?:total|count):? +\d+(?: \w+)?|\d+ (?:words|entries|names|terms|items)(?: total)?"


def remove_captions(lines: list[str]) -> list[str]:
    """Return the stripped `lines` with empty lines in place of a title and a final count of the entries.

    A title is underlined, or is the only line that ends with a colon. A count must be correct.
    """
    lines = lines.copy()
    first_indexes = list(islice((index for index, line in enumerate(lines) if line), 2))
    if len(first_indexes) < 2:
        return lines
    title_index, next_index = first_indexes
    if len(lines[next_index]) >= _MIN_UNDERLINE_LENGTH and set(lines[next_index]) in ({"="}, {"-"}):
        lines[title_index] = lines[next_index] = ""
    elif lines[title_index].endswith(":") and not any(line.endswith(":") for line in lines[next_index:]):
        lines[title_index] = ""
    last_index = next((index for index in reversed(range(len(lines))) if lines[index]), title_index)
    entry_count = str(len(lines) - lines.count("") - 1)
    if entry_count in lines[last_index].split() and re.fullmatch(_ENTRY_COUNT, lines[last_index]):
        lines[last_index] = ""
    return lines
