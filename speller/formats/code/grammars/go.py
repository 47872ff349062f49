"""Go, in which the compiler and the test runner read some comments."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import C_COMMENTS, CHARACTER_LITERAL, create_string_rule
from speller.formats.code.lexer import Grammar
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern

_GRAMMAR = Grammar(
    *C_COMMENTS,
    create_string_rule('"'),
    create_string_rule("`", is_raw=True, is_multiline=True),
    CHARACTER_LITERAL,
)
_CGO_IMPORT = LazyPattern(r'\s*+(?:import\s*+\(?\s*+)?"C"')
_EXPECTED_OUTPUT = LazyPattern(r"(?im)^[ \t/*]*+(?:unordered )?output:")


def _tokenize(text: str) -> list[Token]:
    tokens = _GRAMMAR.tokenize(text)
    if '"C"' in text:
        _mark_cgo_preambles(text, tokens)
    if "output:" in text.lower():
        _mark_expected_outputs(text, tokens)
    return tokens


def _mark_cgo_preambles(text: str, tokens: list[Token]) -> None:
    """Mark as data the comments directly above `import "C"`, which cgo compiles."""
    preamble_start = -1
    for token in filter(Token.is_comment, reversed(tokens)):
        is_adjacent = preamble_start >= 0 and not text[token.end : preamble_start].strip()
        if is_adjacent or _CGO_IMPORT.match(text, token.end):
            token.kind, preamble_start = TokenKind.DATA, token.start
        else:
            preamble_start = -1


def _mark_expected_outputs(text: str, tokens: list[Token]) -> None:
    """Mark as data the `Output:` comments of examples, which `go test` compares with the actual output."""
    for token in filter(Token.is_comment, tokens):
        comment = text[token.start : token.end]
        if "output:" in comment.lower() and _EXPECTED_OUTPUT.search(comment):
            token.kind = TokenKind.DATA


extract_spans = create_extractor(_tokenize)
