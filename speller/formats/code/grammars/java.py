"""Java."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import C_COMMENTS, CHARACTER_LITERAL, create_string_rule
from speller.formats.code.lexer import Grammar

_GRAMMAR = Grammar(*C_COMMENTS, create_string_rule('"""'), create_string_rule('"'), CHARACTER_LITERAL)
extract_spans = create_extractor(_GRAMMAR.tokenize)
