"""Dart."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    NESTED_C_COMMENTS,
    create_braces_mode,
    create_string_rule,
    create_template_mode,
)
from speller.formats.code.grammars.interpolated_strings import create_interpolated_string_rules
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_QUOTES = ('"""', "'''", '"', "'")
_INTERPOLATION = Rule("${", push="braces")
_UNCLOSED_STRING = Rule("\n", kind=TokenKind.ERROR, pop=True)
_CODE_RULES = (
    *NESTED_C_COMMENTS,
    Rule("#!", ".*+", preceded_by="\n"),
    *(
        create_string_rule(quote, pattern=rf"(?<![\w$]r{quote})", preceded_by="r", is_raw=True)
        for quote in _QUOTES
    ),
    *(rule for quote in _QUOTES for rule in create_interpolated_string_rules(quote, "$")),
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    braces=create_braces_mode(*_CODE_RULES),
    **{quote: create_template_mode(quote, _INTERPOLATION) for quote in ('"""', "'''")},
    **{quote: create_template_mode(quote, _INTERPOLATION, _UNCLOSED_STRING) for quote in "\"'"},
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
