"""Lua."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_long_bracket_rules, create_string_rule
from speller.formats.code.lexer import Grammar

_GRAMMAR = Grammar(*create_long_bracket_rules("--"), create_string_rule('"'), create_string_rule("'"))
extract_spans = create_extractor(_GRAMMAR.tokenize)
