"""PHP. The text outside `<?php ... ?>` is output, so it is a string."""

from collections.abc import Iterator

from speller.formats.code.extraction import adapt_line_breaks, convert_tokens
from speller.formats.code.grammars.common_rules import (
    BLOCK_COMMENT,
    create_braces_mode,
    create_string_rule,
    create_template_mode,
)
from speller.formats.code.lexer import Grammar
from speller.formats.code.rules import Rule
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern
from speller.formats.span import Span

_OPENING_TAG = r"<\?(?:(?i:php)(?!\S)|=|(?=\s))"
_OUTPUT = rf"(?:[^<]++|(?!{_OPENING_TAG})<)*+"
_INITIAL_OUTPUT = LazyPattern(_OUTPUT)
_SHORT_OPENING_TAG = LazyPattern(r"<\?\s")
# Frameworks read `@Route("...")` and array shapes from a docblock. Either ends at the next standard tag.
_ANNOTATION = LazyPattern(
    r"(?:(?<![\w{])@(?:(?!TODO|FIXME)[A-Z\\]|[\w\\-]++ ?\()|\b(?:array|object|list)\{)"
    r".*+(?:\n(?![ \t*]*+@(?:param|return|throws|var)\b).*+)*+"
)


def _create_line_comment_rule(opener: str, pattern: str = "") -> Rule:
    """Return the rule for a run of line comments, which `?>` also ends."""
    body = rf"(?:[^?\n]++|\?(?!>)|\n[ \t]*+{opener}{pattern})*+"
    return Rule(opener, pattern, body=body, closer=r"\n?", kind=TokenKind.LINE_COMMENT)


_INTERPOLATIONS = (Rule("{", r"(?=\$)", push="braces"), Rule("${", push="braces"))
_CODE_RULES = (
    BLOCK_COMMENT,
    _create_line_comment_rule("//"),
    _create_line_comment_rule("#", r"(?!\[)"),  # `#[` starts an attribute
    create_string_rule("'", is_multiline=True),
    create_string_rule('"', pattern=r'(?=(?:[^"\\{]++|\\[\s\S]|(?<!\$)\{(?!\$))*+")', is_multiline=True),
    Rule('"', kind=TokenKind.DATA, push="string"),
    Rule("`", kind=TokenKind.DATA, push="command"),
    Rule(
        "<<<",
        r"""[ \t]*+["']?(?P<tag>\w++)["']?\n""",
        body=r"(?:(?![ \t]*+(?P=tag)\b).*+\n)*+",
        closer=r"[ \t]*+(?P=tag)",
        kind=TokenKind.STRING,
    ),
    Rule("?>", body=_OUTPUT, kind=TokenKind.RAW_STRING),
    Rule("__", r"(?i:halt_compiler)\b", body=r"[\s\S]*+", kind=TokenKind.DATA),
)
_GRAMMAR = Grammar(
    *_CODE_RULES,
    string=create_template_mode('"', *_INTERPOLATIONS),
    command=create_template_mode("`", *_INTERPOLATIONS),
    braces=create_braces_mode(*_CODE_RULES),
)


def _tokenize(text: str) -> Iterator[Token]:
    output = _INITIAL_OUTPUT.match(text)
    code_start = output.end() if output else 0
    initial_token = Token(TokenKind.RAW_STRING, 0, 0, code_start, code_start)
    for token in (initial_token, *_GRAMMAR.tokenize(" " * code_start + text[code_start:])):
        if token.kind is TokenKind.BLOCK_COMMENT:
            yield from _split_annotations(text, token)
            continue
        yield token
        # The server's configuration decides whether `<?` starts code or is output.
        if token.kind is TokenKind.RAW_STRING and _SHORT_OPENING_TAG.match(text, token.end):
            yield Token(TokenKind.ERROR, token.end, token.end, token.end, token.end)


def _split_annotations(text: str, comment: Token) -> Iterator[Token]:
    """Yield the parts of the block `comment`, in which each annotation is data."""
    while annotation := _ANNOTATION.search(text, comment.body_start, comment.body_end):
        start, end = annotation.span()
        yield Token(comment.kind, comment.start, comment.body_start, start, start)
        yield Token(TokenKind.DATA, start, start, end, end)
        comment.start = comment.body_start = end
    yield comment


def _extract_spans(text: str) -> list[Span]:
    # A type follows `@return` and `@var` in PHPDoc. These tags of equal length imply that in any language.
    text = text.replace("@return ", "@retval ").replace("@var ", "@arg ")
    return convert_tokens(text, list(_tokenize(text)))


extract_spans = adapt_line_breaks(_extract_spans)
