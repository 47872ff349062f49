"""C, C++ and Objective-C."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import C_COMMENTS, CHARACTER_LITERAL, create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_GRAMMAR = Grammar(
    *C_COMMENTS,
    Rule("#i", r"(?:nclude|mport)[ \t]*+<[^<>\n]*+>"),
    *(Rule("#" + blank, r"[ \t]*+(?:include|import)[ \t]*+<[^<>\n]*+>") for blank in " \t"),
    Rule("'", r"(?<!u8')(?<!case')[0-9a-fA-F]++", preceded_by="0123456789abcdefABCDEF"),  # a digit separator
    Rule(
        '"',
        r'(?P<tag>[^\s()\\"]{0,16})\(',
        body=r'(?:[^)]++|\)(?!(?P=tag)"))*+',
        closer=r'\)(?P=tag)"',
        kind=TokenKind.RAW_STRING,
        preceded_by="R",
    ),
    create_string_rule('"'),
    CHARACTER_LITERAL,
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
