"""CSS."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import BACKSLASH_ESCAPE, BLOCK_COMMENT, create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

CSS_RULES = (
    BLOCK_COMMENT,
    BACKSLASH_ESCAPE,
    Rule("(", r"""(?<=(?i:url)\()[^()"']*+""", kind=TokenKind.DATA, preceded_by="lL"),
    create_string_rule('"'),
    create_string_rule("'"),
)
extract_spans = create_extractor(Grammar(*CSS_RULES).tokenize)
