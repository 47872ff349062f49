"""A lexer with a stack of modes, which finds the comments and strings of a program."""

from typing import final

from mypy_extensions import i64

from speller.formats.code.rules import Rule
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import PrefixIndex


@final
class Mode:
    """A lexer state. The first of `rules` that matches applies, and unmatched text is of `text_kind`."""

    def __init__(self, *rules: Rule, text_kind: TokenKind = TokenKind.PROGRAM) -> None:
        self.rules = list(rules)
        self.openers = PrefixIndex([rule.opener for rule in rules])
        self.text_kind = text_kind


@final
class Grammar:
    """The `rules` of a language's top-level code, and the named `modes` that rules can push."""

    def __init__(self, *rules: Rule, **modes: Mode) -> None:
        self._initial_mode = Mode(*rules)
        self._modes = modes

    def tokenize(self, text: str) -> list[Token]:
        """Return the tokens of `text`, whose only line break is LF."""
        tokens: list[Token] = []
        stack: list[Mode] = []
        mode = self._initial_mode
        length: i64 = len(text)
        offset: i64 = 0
        text_start: i64 = 0  # the start of the unmatched text
        while (start := mode.openers.find(text, offset, length)) >= 0:
            token: Token | None = None
            index = mode.openers.match(text, start, length)
            while index >= 0 and (token := mode.rules[index].match(text, start)) is None:
                index = mode.openers.match(text, start, length, index)
            if token is None:
                offset = start + 1
                continue
            rule, offset = mode.rules[index], token.end
            if token.kind is TokenKind.PROGRAM and not rule.pop and not rule.push:
                continue
            applies = rule.predicate is None or rule.predicate(text, start, tokens)
            is_ambiguous = rule.ambiguous_if is not None and rule.ambiguous_if(text, start, tokens)
            if not (applies or is_ambiguous):
                continue
            if mode.text_kind is not TokenKind.PROGRAM and text_start < start:
                tokens.append(Token(mode.text_kind, text_start, text_start, start, start))
            text_start = offset
            if is_ambiguous:
                tokens.append(Token(TokenKind.AMBIGUOUS, start, start, start, start))
            if not applies:
                continue
            if token.kind is not TokenKind.PROGRAM:
                tokens.append(token)
            if rule.pop:
                mode = stack.pop()
            if rule.push:
                stack.append(mode)
                mode = self._modes[rule.push]
        if stack:
            tokens.append(Token(TokenKind.ERROR, text_start, text_start, length, length))
        return tokens
