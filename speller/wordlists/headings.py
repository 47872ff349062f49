"""Recognizing the column headings of a table. Each predicate takes the result of `normalize_cell`."""

import re

from speller.kernels.normalization import normalize_text

# The patterns are compiled on first use, because a plain list needs none of them.
_POSSIBLE_HEADING = r"(?!(?:nan|inf|n/?a|null|none)$|.* \d{1,3}$)[^\W\d].*|#|"
_GENERIC_ENTRY_HEADING = r"words?|entry|entries|terms?|names?"
_DOMAIN_ENTRY_HEADING = (
    r"(.+ )?(names?|title|label)|(town|place|location|state|region|product|item|brand|model|customer|client"
    r"|supplier|vendor|organi[sz]ation|author|artist|keyword|token|phrase|value)s?|(cit|countr|compan)(y|ies)"
    r"|person|people|text|wort|ort|stadt|firma|begriff|mot|nom|ville|palabra|nombre|ciudad|nome"
)
_COUNT_HEADING = (
    r"count(?!r|y)|fr[eé][qc]|weight|popul|pobla|occurr|inhabit|habitant|einwohner|zahl|h(ä|ae)ufig|aantal"
    r"|\b(n|f|cnt|tf|num|number of|pop|qty|quantity|total|tally|score|usage|volume|amount|nombre|cantidad)\b"
    r"|\b(hits|uses|times|views|visits|mentions|votes|orders|sales|downloads|searches|residents|people)\b"
)
_IDENTIFIER_HEADING = r"\b(id|code|rank|year|account)\b"
_TOTAL_LABEL = r"((grand )?total|totals|sum|summe|gesamt(summe|ergebnis)?|totaal|totale)?:?"


def normalize_cell(cell: str) -> str:
    """Return `cell` in lowercase, without quotes, and with spaces for underscores."""
    return normalize_text(cell).strip('"').lower().replace("_", " ")


def is_possible_heading(cell: str) -> bool:
    """Return whether `cell` starts with a letter, and is neither a missing value nor like `about 30`."""
    return bool(re.fullmatch(_POSSIBLE_HEADING, cell))


def is_generic_entry_heading(cell: str) -> bool:
    return bool(re.fullmatch(_GENERIC_ENTRY_HEADING, cell))


def is_entry_heading(cell: str) -> bool:
    """Return whether `cell` is a generic heading such as `word`, or a specific one such as `city`."""
    return is_generic_entry_heading(cell) or bool(re.fullmatch(_DOMAIN_ENTRY_HEADING, cell))


def is_count_heading(cell: str) -> bool:
    return bool(re.search(_COUNT_HEADING, cell)) and not is_identifier_heading(cell)


def is_identifier_heading(cell: str) -> bool:
    """Return whether `cell` heads values that are neither entries nor counts, such as ids and years."""
    return bool(re.search(_IDENTIFIER_HEADING, cell))


def is_total_label(cell: str) -> bool:
    return bool(re.fullmatch(_TOTAL_LABEL, cell))
