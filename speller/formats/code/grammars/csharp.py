"""C#."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    C_COMMENTS,
    CHARACTER_LITERAL,
    create_braces_mode,
    create_string_rule,
    create_template_mode,
)
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_CODE_RULES = (
    *C_COMMENTS,
    Rule(
        '"""',
        r'(?P<tag>"*+)',
        body=r'(?:[^"]++|"(?!""(?P=tag)))*+',
        closer='"""(?P=tag)',
        kind=TokenKind.RAW_STRING,
    ),
    *(Rule(opener, kind=TokenKind.DATA, push="verbatim") for opener in ('$@"', '@$"')),
    Rule('@"', body=r'(?:[^"]++|"")*+', closer='"', kind=TokenKind.RAW_STRING),
    Rule('$"', '(?!"")', kind=TokenKind.DATA, push="string"),
    create_string_rule('"'),
    CHARACTER_LITERAL,
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    string=create_template_mode('"', Rule("{{"), Rule("{", push="braces")),
    verbatim=Mode(
        Rule('""'),
        Rule('"', kind=TokenKind.DATA, pop=True),
        Rule("{{"),
        Rule("{", push="braces"),
        text_kind=TokenKind.RAW_STRING,
    ),
    braces=create_braces_mode(*_CODE_RULES),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
