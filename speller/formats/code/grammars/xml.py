"""XML. A program reads its element text and attribute values, so they are strings.

The lexer's only mode is the inside of a tag: each `>` starts a token that extends to the next `<`.
"""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import TokenKind

_COMMENT_BODY = r"(?:[^-]++|-(?!->))*+"
# Conditional comments, server-side includes, and the bindings and directives of frameworks.
_DIRECTIVE = r"(?=[\[#%]|\s*+(?:/?ko\b|svelte-ignore|@vue-|suppress\b|\$Id))"
_CONTAINS_MARKUP = r"(?=(?:[^-</]++|-(?!->)|<(?!/)|/(?!>))*+(?:</|/>))"
# Each rule stops before the final `>`.
COMMENT_RULES = tuple(
    Rule("<!--", pattern, body=_COMMENT_BODY, closer="--(?=>)", kind=kind)
    for pattern, kind in (
        (_DIRECTIVE, TokenKind.DATA),
        (_CONTAINS_MARKUP, TokenKind.UNSAFE_DOCSTRING),
        ("", TokenKind.BLOCK_COMMENT),
    )
)
_GRAMMAR = Grammar(
    *COMMENT_RULES,
    Rule("<![CDATA[", body=r"(?:[^\]]++|\](?!\]>))*+", closer=r"\]\]", kind=TokenKind.RAW_STRING),
    Rule("<?", body=r"(?:[^?]++|\?(?!>))*+", closer=r"\?", kind=TokenKind.DATA),
    Rule(">", r"(?!\s*+<)", body="[^<]*+", kind=TokenKind.RAW_STRING),
    *(create_string_rule(quote, is_raw=True, is_multiline=True) for quote in "\"'"),
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
