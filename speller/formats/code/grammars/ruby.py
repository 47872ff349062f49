"""Ruby, in which the preceding code determines the meaning of `/` and `%`."""

import re

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    create_braces_mode,
    create_heredoc_rules,
    create_string_rule,
    create_template_mode,
    may_hide_delimiter,
)
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import Token, TokenKind, get_preceding_code
from speller.formats.patterns import LazyPattern

_MAX_INDENT = 200
_MAX_IDENTIFIER_LENGTH = 40
_FINAL_IDENTIFIER = LazyPattern(r"(?<![\w@$])[^\W\d]\w*[?!]?\Z")
_OPERAND_KEYWORDS = frozenset("if elsif unless when while until and or not then else return in".split())
_REGEX_METHOD = LazyPattern(r"(?:\.\w++\??|match\w*+|\bdef)\Z")  # a name that is not a variable
_CLOSED_ON_LINE = LazyPattern(r"/[^/\n]{0,500}+/")
_INTERPOLATION = Rule("#{", push="braces")
_PERCENT_DELIMITERS = dict(zip("([{<|!/\"'", ")]}>|!/\"'", strict=True))


def _expects_operand(text: str, offset: int, tokens: list[Token]) -> bool:
    """Return whether an operand starts at `offset`: `a /b` passes a regex, but `a / b` and `a/b` divide."""
    previous_text = text[max(0, offset - _MAX_INDENT) : offset].rstrip(" \t")
    if previous_text.endswith("\n"):
        return not previous_text.endswith("\\\n") or not text[offset + 1 : offset + 2].isspace()
    code = get_preceding_code(text, offset, tokens)
    if identifier := _FINAL_IDENTIFIER.search(code, max(0, len(code) - _MAX_IDENTIFIER_LENGTH)):
        is_argument = text[offset - 1] == " " and text[offset + 1 : offset + 2] not in " ="
        return identifier[0] in _OPERAND_KEYWORDS or (is_argument and identifier[0] != "def")
    if code.endswith(".."):  # a range
        return True
    return not (code[-1:].isalnum() or code.endswith(tuple('_)]}".')) or text.endswith(":", 0, offset))


def _is_ambiguous_slash(text: str, offset: int, tokens: list[Token]) -> bool:
    """Return whether the `/` at `offset` is as in `a /b`, which divides if `a` is a local variable."""
    if text[offset - 1 : offset] != " " or text[offset + 1 : offset + 2] in " =":
        return False
    code = get_preceding_code(text, offset, tokens)
    identifier = _FINAL_IDENTIFIER.search(code, max(0, len(code) - _MAX_IDENTIFIER_LENGTH))
    if identifier is None or identifier[0] in _OPERAND_KEYWORDS or _REGEX_METHOD.search(code):
        return False
    return may_hide_delimiter(text, offset) or not _CLOSED_ON_LINE.match(text, offset)


def _may_be_conditional(text: str, offset: int, tokens: list[Token]) -> bool:
    """Return whether the character literal at `offset` may instead be the `?"` of `a ?"b" : c`."""
    code = get_preceding_code(text, offset, tokens)
    follows_operand = code[-1:].isalnum() or code.endswith(tuple('_)]}"'))
    return text[offset + 1] in "\"'" and follows_operand and code.split()[-1] not in _OPERAND_KEYWORDS


def _create_percent_literal_mode(opener: str, closer: str) -> Mode:
    nesting_rules = [Rule(opener, push=f"%{opener}")] if opener != closer else []
    return Mode(
        BACKSLASH_ESCAPE,
        _INTERPOLATION,
        Rule(closer, kind=TokenKind.DATA, pop=True),
        *nesting_rules,
        text_kind=TokenKind.DATA,
    )


# `a<<b` and `class <<self` are not heredocs. `a <<b` is one unless `a` is a variable, and then has no closer.
_HEREDOC_OPENER = (
    r"""(?:(?P<dash>[-~])["'`]?|(?=[A-Z_])|["'`](?=\w++["'`])"""
    r"""|(?<![\w)\]}"']<<)(?<!class <<)(?:["'`]|(?=[^\W\d])))(?P<tag>(?<=["'`])[^"'`\n]++|\w++)"""
)
_CODE_RULES = (
    LineCommentRule("#"),
    Rule(
        "=begin",
        r"\b",
        body=r".*+\n(?:(?!=end).*+\n)*+",
        closer="=end",
        kind=TokenKind.UNSAFE_DOCSTRING,
        preceded_by="\n",
    ),
    Rule("\n__END__", "$", body=r"[\s\S]*+", kind=TokenKind.DATA),
    Rule("$", r"""["'`/]"""),  # a special variable
    Rule(
        "?",
        r"""(?<![\w)\]]\?)\\?["'`#/?%}](?![\w{])""",
        kind=TokenKind.DATA,
        ambiguous_if=_may_be_conditional,
    ),
    Rule("`", r"(?:(?<=def `)|(?<=[:.]`))"),  # a method name
    Rule("<<", r"""[-~]?(?:""|'')$""", kind=TokenKind.AMBIGUOUS),  # a heredoc that ends at an empty line
    *create_heredoc_rules(_HEREDOC_OPENER, r"[ \t]"),
    create_string_rule("'", is_multiline=True),
    Rule('"', kind=TokenKind.DATA, push="string"),
    Rule("`", kind=TokenKind.DATA, push="command"),
    Rule(
        "/", kind=TokenKind.DATA, push="regex", predicate=_expects_operand, ambiguous_if=_is_ambiguous_slash
    ),
    *(
        Rule(
            "%",
            f"[qQwWiIrsx]?{re.escape(opener)}",
            kind=TokenKind.DATA,
            push=f"%{opener}",
            predicate=_expects_operand,
        )
        for opener in _PERCENT_DELIMITERS
    ),
    Rule("%", r"[qQwWiIrsx]?\W", kind=TokenKind.ERROR, predicate=_expects_operand),
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    braces=create_braces_mode(*_CODE_RULES),
    string=create_template_mode('"', _INTERPOLATION),
    command=create_template_mode("`", _INTERPOLATION),
    regex=Mode(
        BACKSLASH_ESCAPE, _INTERPOLATION, Rule("/", kind=TokenKind.DATA, pop=True), text_kind=TokenKind.DATA
    ),
    **{
        f"%{opener}": _create_percent_literal_mode(opener, closer)
        for opener, closer in _PERCENT_DELIMITERS.items()
    },
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
