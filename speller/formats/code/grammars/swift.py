"""Swift."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    NESTED_C_COMMENTS,
    create_parentheses_mode,
    create_template_mode,
)
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_CODE_RULES = (
    *NESTED_C_COMMENTS,
    Rule(
        "#",
        r'(?<!##)(?P<tag>#*+)(?P<quote>"""|"|/)',
        body=r"(?:(?!(?P=quote)#(?P=tag))[\s\S])*+",
        closer=r"(?P=quote)#(?P=tag)",
        kind=TokenKind.RAW_STRING,
    ),
    BACKSLASH_ESCAPE,  # in a regular expression literal
    Rule('"""', kind=TokenKind.DATA, push="multiline_string"),
    Rule('"', kind=TokenKind.DATA, push="string"),
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    string=create_template_mode('"', Rule("\\(", push="parentheses")),
    multiline_string=create_template_mode('"""', Rule("\\(", push="parentheses")),
    parentheses=create_parentheses_mode(*_CODE_RULES),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
