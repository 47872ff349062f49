"""JSON. The comments of JSONC are not checked."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import DelimitedRule, LineCommentRule
from speller.formats.code.tokens import TokenKind

_GRAMMAR = Grammar(
    LineCommentRule("//", kind=TokenKind.DATA),
    DelimitedRule("/*", "*/", TokenKind.DATA),
    create_string_rule('"'),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
