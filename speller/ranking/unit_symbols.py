"""The unit symbols whose meaning depends on their case: megabits and megabytes, milliwatts and megawatts."""

import re

_UNIT_SYMBOL = r"(?<=\d) ?([KMGT][bB](?:ps)?|[mM](?:Wh?|V|Pa))\b"


def have_different_unit_symbols(first: str, second: str) -> bool:
    """Return whether `first` and `second` have the same unit symbols in another case, as `Mb` and `MB`."""
    symbols, other_symbols = (" ".join(sorted(re.findall(_UNIT_SYMBOL, text))) for text in (first, second))
    return symbols != other_symbols and symbols.lower() == other_symbols.lower()


def fold_case(text: str) -> str:
    """Return a key for `text` that ignores case, except in its unit symbols."""
    return "\t".join([text.casefold(), *re.findall(_UNIT_SYMBOL, text)])
