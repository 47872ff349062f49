"""SCSS and Less: CSS with line comments."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.css import CSS_RULES
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind


def _create_interpolated_string_rule(quote: str) -> Rule:
    """Return the rule for a string between two `quote`s, in which `#{...}` may contain other strings."""
    body = rf"(?:\#\{{[^{{}}\n]*+\}}|\\[\s\S]|[^{quote}\n])*+"
    return Rule(quote, body=body, closer=quote, kind=TokenKind.STRING)


_GRAMMAR = Grammar(
    LineCommentRule("//"),
    *(_create_interpolated_string_rule(quote) for quote in "\"'"),
    *CSS_RULES,
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
