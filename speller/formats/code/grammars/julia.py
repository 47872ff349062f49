"""Julia, in which a string directly above a definition is its docstring."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    create_nested_comment_rule,
    create_parentheses_mode,
    create_template_mode,
)
from speller.formats.code.grammars.interpolated_strings import create_interpolated_string_rules
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import Token, TokenKind, get_preceding_code
from speller.formats.patterns import LazyPattern

_QUOTES = ('"""', '"')
_DOCSTRING_BODY = r'(?:[^"\\$]++|\\[\s\S]|\$(?:\(\w++\)|(?!\())|"(?!""))*+'
_DEFINITION = (
    r"(?:function|macro|(?:mutable )?struct|abstract type|primitive type|(?:bare)?module|const) "
    r"|@[\w.]++ (?:function|(?:mutable )?struct) |[\w.!]++\(.{0,200}\)(?: where .{0,80})? =\s"
)
_STATEMENT_END = LazyPattern(r"""[\w)\]}"]\Z|\A\Z""")


_CODE_RULES = (
    create_nested_comment_rule("#="),
    LineCommentRule("#", continuation="(?!=)"),
    # After an operand, a single quote is the adjoint operator.
    Rule("'", r"""(?:"|(?<![\w)\]}'.]')(?:[^\\'\n]|\\.\w{0,8}))'""", kind=TokenKind.DATA),
    *(DelimitedRule(quote, quote, TokenKind.DATA, has_escapes=True) for quote in ("```", "`")),
    # The macro of a literal such as `r"..."` receives its text without interpolation.
    *(
        DelimitedRule(quote, quote, TokenKind.RAW_STRING, pattern=rf"(?<=\w{quote})", has_escapes=True)
        for quote in _QUOTES
    ),
    *(rule for quote in _QUOTES for rule in create_interpolated_string_rules(quote, "$")),
)
_DOCSTRING = Rule(
    '"""',
    rf'(?={_DOCSTRING_BODY}"""\n(?:{_DEFINITION}))(?:\n {{4}}[^\n"\\]*+$)*+',  # skips the indented signature
    body=_DOCSTRING_BODY,
    closer='"""',
    kind=TokenKind.DOCSTRING,
    preceded_by="\n",
)
_GRAMMAR = Grammar(
    _DOCSTRING,
    *_CODE_RULES,
    parentheses=create_parentheses_mode(*_CODE_RULES),
    **{quote: create_template_mode(quote, Rule("$(", push="parentheses")) for quote in _QUOTES},
)


def _tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for token in _GRAMMAR.tokenize(text):
        if token.kind is TokenKind.DOCSTRING:
            is_operand = not _STATEMENT_END.match(get_preceding_code(text, token.start, tokens)[-1:])
            token.kind = TokenKind.STRING if is_operand else token.kind
        tokens.append(token)
    return tokens


extract_spans = create_extractor(_tokenize)
