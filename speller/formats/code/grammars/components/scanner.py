"""Scans the markup of a Vue or Svelte component. Its text is a string, since tests and catalogs match it."""

import re
from operator import attrgetter

from speller.formats.code.extraction import convert_tokens
from speller.formats.code.grammars.components.expressions import find_expression_end
from speller.formats.code.grammars.xml import COMMENT_RULES
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.markup.html_elements import CODE_ELEMENTS
from speller.formats.registry import get_format
from speller.formats.span import Span

_MARKUP = r"<(?:(?P<comment>!--)|(?P<slash>/?)(?P<name>[A-Za-z][^\s/>]*+))"
_VUE_MARKUP = re.compile(rf"{_MARKUP}|\{{\{{")
_SVELTE_MARKUP = re.compile(rf"{_MARKUP}|\{{")
_TAG_LEXEME = re.compile(r"""[>{]|//.*+|/\*|=\s*+(?P<quote>["'])""")
_BLOCK_LANGUAGE = re.compile(r"""\s(?:lang|type)\s*+=\s*+["']?(?:text/)?([\w/+-]++)""")
_TEXT_ATTRIBUTE_NAME = re.compile(r"\s(?:alt|title|placeholder|(?:aria-)?label|description)\Z")
_MAX_ATTRIBUTE_NAME_LENGTH = len(" placeholder")
_RAW_TEXT_ELEMENTS = ("script", "style", "textarea", "title")
_BLOCK_SYNTAXES = {
    **dict.fromkeys(("script", "js", "jsx", "tsx", "javascript", "module", "babel"), "javascript"),
    **dict.fromkeys(("ts", "typescript"), "typescript"),
    **dict.fromkeys(("style", "css", "postcss"), "css"),
    **dict.fromkeys(("scss", "less"), "scss"),
}


class _UnclosedMarkupError(Exception):
    pass


def extract_component_spans(text: str, *, is_vue: bool) -> list[Span]:
    scanner = _Scanner(text, is_vue)
    try:
        scanner.scan()
    except _UnclosedMarkupError:
        end = scanner.tokens[-1].end if scanner.tokens else 0
        scanner.tokens.append(Token(TokenKind.ERROR, end, end, len(text), len(text)))
    return sorted(convert_tokens(text, scanner.tokens) + scanner.block_spans, key=attrgetter("start"))


class _Scanner:
    """Collects the `tokens` of `text`. A block is a data token, and its own spans are in `block_spans`."""

    def __init__(self, text: str, is_vue: bool) -> None:
        self.tokens: list[Token] = []
        self.block_spans: list[Span] = []
        self._text, self._is_vue = text, is_vue
        self._template_depth = 0  # the number of open `<template>` elements
        self._is_in_code = False  # whether an element such as `<pre>` is open

    def scan(self) -> None:
        offset = 0
        while match := (_VUE_MARKUP if self._is_vue else _SVELTE_MARKUP).search(self._text, offset):
            self._add_text(offset, match.start())
            if match["comment"]:
                offset = self._scan_comment(match.start())
            elif match["name"]:
                offset = self._scan_tag(match)
            else:
                offset = self._skip_expression(match.start())
        self._add_text(offset, len(self._text))

    def _add_text(self, start: int, end: int) -> None:
        if start < end and not self._is_in_code and not self._text[start:end].isspace():
            self.tokens.append(Token(TokenKind.RAW_STRING, start, start, end, end))

    def _scan_comment(self, start: int) -> int:
        token = next(filter(None, (rule.match(self._text, start) for rule in COMMENT_RULES)))
        if self._text.startswith((">", "->"), token.body_start):  # HTML ends the comment here
            raise _UnclosedMarkupError
        self.tokens.append(token)
        return token.end + 1

    def _skip_expression(self, start: int) -> int:
        if self._is_vue:
            end = self._find("}}", start) + 2
            if self._text.find("</", start, end) >= 0:  # under `v-pre`, the braces are text
                self.tokens.append(Token(TokenKind.ERROR, start, start, start, start))
            return end
        if self._text.startswith("{/", start) and self._text[start + 2 : start + 3].isalpha():
            return self._find("}", start) + 1
        if (end := find_expression_end(self._text, start)) < 0:
            raise _UnclosedMarkupError
        return end

    def _scan_tag(self, tag: re.Match[str]) -> int:
        """Add the tokens of the `tag`, and of its content if that is not markup. Return their end."""
        name, end = tag["name"], self._scan_attributes(tag.end())
        if self._text.startswith("/>", end - 2):
            return end
        if tag["slash"]:
            self._template_depth -= name == "template" and self._template_depth > 0
            self._is_in_code &= name not in CODE_ELEMENTS
            return end
        language = _BLOCK_LANGUAGE.search(self._text, tag.end(), end)
        is_template = name == "template" and (language is None or language[1] == "html")
        is_top_level = self._is_vue and not self._template_depth
        if name in _RAW_TEXT_ELEMENTS or ((is_top_level or name == "template") and not is_template):
            has_program = name in ("script", "style")
            syntax = _BLOCK_SYNTAXES.get(language[1] if language else name) if has_program else None
            return self._scan_block(end, self._find(f"</{name}", end), syntax or "generic")
        self._template_depth += is_template
        self._is_in_code |= name in CODE_ELEMENTS
        return end

    def _scan_attributes(self, offset: int) -> int:
        """Add the attribute values that contain prose, and return the end of the tag."""
        while match := _TAG_LEXEME.search(self._text, offset):
            start, offset = match.span()
            if match[0] == ">":
                return offset
            if match["quote"]:
                offset = self._scan_attribute_value(start, offset, match["quote"])
            elif match[0] == "{" and not self._is_vue:
                offset = self._skip_expression(start)
            elif match[0][0] == "/" and (self._is_vue or not self._text[start - 1].isspace()):
                offset = start + 1  # only Svelte has comments between attributes
            elif match[0] == "/*":
                offset = self._find("*/", offset)
        raise _UnclosedMarkupError

    def _scan_attribute_value(self, name_end: int, start: int, quote: str) -> int:
        offset, end = start, self._find(quote, start)
        while not self._is_vue and (brace := self._text.find("{", offset, end)) >= 0:
            offset = self._skip_expression(brace)
            end = end if offset <= end else self._find(quote, offset)
        name_start = max(0, name_end - _MAX_ATTRIBUTE_NAME_LENGTH)
        if offset == start and _TEXT_ATTRIBUTE_NAME.search(self._text, name_start, name_end):
            self._add_text(start, end)
        return end + 1

    def _scan_block(self, start: int, end: int, syntax: str) -> int:
        self.tokens.append(Token(TokenKind.DATA, start, start, end, end))
        spans = get_format(syntax).create_extractor(whole=True)(self._text[start:end])
        self.block_spans += [Span(start + span.start, start + span.end, span.kind) for span in spans]
        return end

    def _find(self, closer: str, start: int) -> int:
        if (offset := self._text.find(closer, start)) < 0:
            raise _UnclosedMarkupError
        return offset
