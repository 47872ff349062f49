"""Elixir. The value of `@doc`, `@moduledoc` or `@typedoc` is a docstring."""

import re

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import (
    BACKSLASH_ESCAPE,
    create_braces_mode,
    create_template_mode,
)
from speller.formats.code.grammars.interpolated_strings import create_interpolated_string_rules
from speller.formats.code.lexer import Grammar, Mode
from speller.formats.code.rules import LineCommentRule, Rule
from speller.formats.code.tokens import TokenKind

_HEREDOC_QUOTES = ('"""', "'''")
_SIGIL_DELIMITERS = dict(zip("([{</|\"'", ")]}>/|\"'", strict=True))
_DOC_ATTRIBUTE = r"(?:module|type)?doc[ ]++"
_INTERPOLATION = Rule("#{", push="braces")


def _create_heredoc_rule(opener: str, pattern: str, kind: TokenKind, line: str = ".*+") -> Rule:
    """Return the rule for a heredoc that has no code, because each of its lines matches `line`."""
    closer = r"[ \t]*+(?P=quote)"
    body = rf"(?:\n(?!{closer}){line})*+"
    quote = rf"(?P<quote>{'|'.join(_HEREDOC_QUOTES)})[ \t]*+(?={body}(?:\n|\Z))"
    return Rule(opener, pattern + quote, body=body, closer=rf"\n{closer}", kind=kind)


def _create_heredoc_mode(quote: str) -> Mode:
    closing_rule = Rule("\n", rf"[ \t]*+{quote}", kind=TokenKind.DATA, pop=True)
    return Mode(closing_rule, _INTERPOLATION, Rule("\\", "."), text_kind=TokenKind.STRING)


def _create_sigil_rules(opener: str, closer: str) -> tuple[Rule, ...]:
    """Return the rules for the sigils in `opener` and `closer`. Only a lowercase one can contain code."""
    start, end = re.escape(opener), re.escape(closer)
    return (
        Rule(
            "~",
            rf"[A-Z][A-Z\d]*+{start}",
            body=rf"(?:[^\\{end}]++|\\[\s\S])*+",
            closer=end,
            kind=TokenKind.DATA,
        ),
        Rule("~", f"[cs]{start}", kind=TokenKind.DATA, push=closer),
        Rule("~", f"[a-z]{start}", kind=TokenKind.DATA, push=f"~{closer}"),
    )


_CODE_RULES = (
    LineCommentRule("#"),
    Rule("?", r"(?<!\w\?)\\?[\s\S]"),  # a character literal
    _create_heredoc_rule("@", rf"{_DOC_ATTRIBUTE}~S", TokenKind.DOCSTRING),
    _create_heredoc_rule("@", _DOC_ATTRIBUTE, TokenKind.DOCSTRING, r"(?:[^\n#\\]++|\\.?|#(?!\{))*+"),
    Rule("@", rf'{_DOC_ATTRIBUTE}"(?=[^"#\\\n]++"$)', body='[^"]++', closer='"', kind=TokenKind.DOCSTRING),
    _create_heredoc_rule("~", r"[A-Z][A-Z\d]*+", TokenKind.RAW_STRING),
    *(Rule("~", f"[a-z]{quote}", kind=TokenKind.DATA, push=quote) for quote in _HEREDOC_QUOTES),
    *(rule for delimiters in _SIGIL_DELIMITERS.items() for rule in _create_sigil_rules(*delimiters)),
    *(Rule(quote, kind=TokenKind.DATA, push=quote) for quote in _HEREDOC_QUOTES),
    *(rule for quote in "\"'" for rule in create_interpolated_string_rules(quote, "#")),
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    braces=create_braces_mode(*_CODE_RULES),
    **{quote: _create_heredoc_mode(quote) for quote in _HEREDOC_QUOTES},
    **{closer: create_template_mode(closer, _INTERPOLATION) for closer in _SIGIL_DELIMITERS.values()},
    **{
        f"~{closer}": Mode(
            BACKSLASH_ESCAPE,
            _INTERPOLATION,
            Rule(closer, kind=TokenKind.DATA, pop=True),
            text_kind=TokenKind.DATA,
        )
        for closer in _SIGIL_DELIMITERS.values()
    },
)
extract_spans = create_extractor(_GRAMMAR.tokenize)
