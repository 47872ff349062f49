"""TOML."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

_GRAMMAR = Grammar(
    LineCommentRule("#"),
    Rule('"""', body=r'(?:[^"\\]++|\\[\s\S]|"(?!""))*+', closer='"{3,5}', kind=TokenKind.STRING),
    Rule("'''", body=r"(?:[^']++|'(?!''))*+", closer="'{3,5}", kind=TokenKind.RAW_STRING),
    create_string_rule('"'),
    create_string_rule("'", is_raw=True),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
