"""INI files and other line-oriented configuration files."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import LineCommentRule, Rule

# Parsers disagree on whether an indented or trailing `#` or `;` starts a comment, so neither does here.
_GRAMMAR = Grammar(
    *(LineCommentRule(opener, preceded_by="\n", indent="") for opener in "#;"),
    Rule("\\\n", "[#;]"),  # a continuation line
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
