"""Rust."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    CHARACTER_LITERAL,
    NESTED_C_COMMENTS,
    create_string_rule,
)
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_GRAMMAR = Grammar(
    *NESTED_C_COMMENTS,
    Rule(
        "#",
        r'(?P<tag>#*+)"',
        body=r'(?:[^"]++|"(?!#(?P=tag)))*+',
        closer=r'"#(?P=tag)',
        kind=TokenKind.RAW_STRING,
        preceded_by="r",
    ),
    create_string_rule(
        '"', pattern=r'(?:(?<=\br")|(?<=\b[bc]r"))', preceded_by="r", is_raw=True, is_multiline=True
    ),
    create_string_rule('"', is_multiline=True),
    CHARACTER_LITERAL,
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
