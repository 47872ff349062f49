"""Injects misspellings into the identifiers of programs."""

import re
from collections.abc import Callable
from random import Random

from rapidfuzz.distance import OSA

from speller.checking.masking import MaskedText
from speller.formats.span import SpanKind
from speller.index.vocabulary import Vocabulary
from speller.kernels.casing import match_case
from speller.kernels.tokenizer import split_identifier
from speller.languages.english.software_terms import list_software_terms
from training.datasets.documents import Document

ATTEMPT_COUNT = 30
MIN_TYPO_LENGTH = 5
MIN_TWO_EDIT_LENGTH = 10

_IDENTIFIER_PATTERN = re.compile(r"(?<![\w\\])[A-Za-z_]\w{4,}", re.ASCII)


class IdentifierErrorInjector:
    """`generate_typo` returns a misspelling of a lowercase word."""

    def __init__(self, generate_typo: Callable[[str], str], vocabulary: Vocabulary, random: Random) -> None:
        self._generate_typo = generate_typo
        self._vocabulary = vocabulary
        self._software_terms = frozenset(list_software_terms())
        self._random = random

    def inject_typo(self, document: Document, masked: MaskedText) -> Document:
        """Return `document` with one subtoken misspelled, if it has a suitable identifier.

        A program must spell an identifier consistently, so all its uses change. A mention changes alone.
        """
        text = document.text
        # Each distinct identifier is equally likely, since keywords are frequent and are never misspelled.
        matches = list({match[0]: match for match in _IDENTIFIER_PATTERN.finditer(text)}.values())
        for match in self._random.sample(matches, min(ATTEMPT_COUNT, len(matches))):
            identifier, is_program = match[0], masked.get_kind(match.start()) is SpanKind.PROGRAM
            subtokens = split_identifier(identifier)
            if len(subtokens) < (1 if is_program else 2):
                continue
            offset, subtoken = self._random.choice(subtokens)
            if (typo := self._misspell_subtoken(subtoken.lower())) and typo not in text.lower():
                renamed = (
                    identifier[:offset] + match_case(typo, subtoken) + identifier[offset + len(subtoken) :]
                )
                text = re.sub(rf"\b{identifier}\b", renamed, text, count=0 if is_program else 1)
                return Document(text, document.syntax, {**document.corrections, typo: subtoken.lower()})
        return document

    def _misspell_subtoken(self, word: str) -> str | None:
        if len(word) < MIN_TYPO_LENGTH or not self._is_correct(word):
            return None
        typo = self._generate_typo(word)
        is_near = OSA.distance(typo, word) <= (2 if len(word) >= MIN_TWO_EDIT_LENGTH else 1)
        is_checked = len(typo) >= MIN_TYPO_LENGTH and typo.isalpha()
        return typo if is_near and is_checked and not self._is_correct(typo) else None

    def _is_correct(self, word: str) -> bool:
        return self._vocabulary.contains_entry(word) or word in self._software_terms
