"""CMake."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    create_long_bracket_rules,
    create_string_rule,
)
from speller.formats.code.lexer import Grammar

_GRAMMAR = Grammar(
    BACKSLASH_ESCAPE, *create_long_bracket_rules("#"), create_string_rule('"', is_multiline=True)
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
