"""Python, Cython and Starlark."""

from speller.formats.code.docstrings import mark_docstrings
from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import create_string_rule
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import DelimitedRule, LineCommentRule, Rule
from speller.formats.code.tokens import Token, TokenKind

_QUOTES = ('"""', "'''", '"', "'")


def _create_prefix_pattern(quote: str, *prefixes: str) -> str:
    """Return a lookbehind for `quote` after one of the string `prefixes`."""
    return "(?:" + "|".join(rf"(?<=\b{prefix}{quote})" for prefix in prefixes) + ")"


def _create_string_rules(quote: str) -> tuple[Rule, ...]:
    formatted = _create_prefix_pattern(quote, "[fFtT]")
    raw_formatted = _create_prefix_pattern(quote, "[rR][fFtT]", "[fFtT][rR]")
    raw = _create_prefix_pattern(quote, "[rR]", "[bB][rR]", "[rR][bB]")
    return (
        Rule(quote, formatted, kind=TokenKind.DATA, preceded_by="fFtT", push=f"f{quote}"),
        Rule(quote, raw_formatted, kind=TokenKind.DATA, preceded_by="fFtTrR", push=f"rf{quote}"),
        # A backslash escapes a quote even in a raw string.
        DelimitedRule(
            quote,
            quote,
            TokenKind.RAW_STRING,
            pattern=raw,
            preceded_by="rRbB",
            has_escapes=True,
            is_multiline=len(quote) > 1,
        ),
        create_string_rule(quote),
    )


def _create_f_string_mode(quote: str, text_kind: TokenKind) -> Mode:
    unclosed_rules = [Rule("\n", kind=TokenKind.ERROR, pop=True)] if len(quote) == 1 else []
    return Mode(
        Rule(quote, kind=TokenKind.DATA, pop=True),
        Rule("\\", "[^{]"),
        Rule("{{"),
        Rule("{", push="field"),
        *unclosed_rules,
        text_kind=text_kind,
    )


_CODE_RULES = (LineCommentRule("#"), *(rule for quote in _QUOTES for rule in _create_string_rules(quote)))
_FIELD_RULES = (*_CODE_RULES, *(Rule(bracket, push="brackets") for bracket in "([{"))
_FORMAT_SPEC = Rule(":", r"(?:[^{}\n]|\{[^{}\n]*+\})*+")
_GRAMMAR = Grammar(
    *_CODE_RULES,
    field=Mode(*_FIELD_RULES, Rule("}", pop=True), _FORMAT_SPEC),
    brackets=Mode(*_FIELD_RULES, *(Rule(bracket, pop=True) for bracket in ")]}")),
    **{f"f{quote}": _create_f_string_mode(quote, TokenKind.STRING) for quote in _QUOTES},
    **{f"rf{quote}": _create_f_string_mode(quote, TokenKind.RAW_STRING) for quote in _QUOTES},
)


def _tokenize(text: str) -> list[Token]:
    tokens = _GRAMMAR.tokenize(text)
    mark_docstrings(text, tokens)
    return tokens


extract_spans = create_extractor(_tokenize)
