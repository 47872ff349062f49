"""The interface for injecting misspellings into documents, and the text editing that injectors share."""

from collections import defaultdict
from collections.abc import Iterable, Set
from typing import NamedTuple, Protocol

from training.datasets.corpora import LabeledQuery
from training.datasets.documents import Document

SATURATION_LENGTH = 9  # up to this length, a word's probability of a typo is proportional to its length

type MisspellingTable = dict[str, list[str]]  # the attested misspellings of each word, all in lowercase


class ErrorInjector(Protocol):
    def inject_typos(self, document: Document, masked_text: str, count: int, terms: Set[str]) -> Document:
        """Return `document` with up to `count` words of its prose misspelled and labeled.

        Args:
            document: The original document.
            masked_text: The text of `document`, with everything but its prose masked.
            count: The number of typos to attempt.
            terms: Unknown words that may be misspelled too, because the project uses them often.
        """


class Replacement(NamedTuple):
    start: int
    end: int
    text: str


def build_misspelling_table(misspellings: Iterable[LabeledQuery]) -> MisspellingTable:
    """Group `misspellings` by intended word. Repeated rows are kept, to preserve their frequency."""
    table = defaultdict(list)
    for query, expected in misspellings:
        table[expected.lower()].append(query.lower())
    return dict(table)


def apply_replacements(
    document: Document, replacements: Iterable[Replacement], *, are_typos: bool
) -> Document:
    """Return `document` with those `replacements` that do not overlap an earlier one.

    If `are_typos` is true, each new word is labeled with the text that it replaced.
    """
    pieces, corrections, cursor = [], dict(document.corrections), 0
    for start, end, text in sorted(replacements):
        if start >= cursor:
            pieces += [document.text[cursor:start], text]
            cursor = end
            if are_typos:
                corrections[text] = document.text[start:end].replace("’", "'")
    return Document("".join([*pieces, document.text[cursor:]]), document.syntax, corrections)
