"""Rules for the strings of languages in which any string can contain code."""

import re

from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind


def create_interpolated_string_rules(quote: str, marker: str) -> tuple[Rule, Rule]:
    """Return the rules for a string in `quote`, whose code starts with one of the characters of `marker`.

    A one-line string without code is a single token. Any other pushes the mode that is named `quote`.
    """
    plain_body = rf"(?=(?:[^{quote[0]}{re.escape(marker)}\\\n]++|\\.)*+{quote})"
    return create_string_rule(quote, pattern=plain_body), Rule(quote, kind=TokenKind.DATA, push=quote)
