"""Parses programs with tree-sitter, as an oracle for the lexers."""

from functools import cache
from importlib import import_module

from tree_sitter import Language, Parser

_GRAMMAR_NAMES = {"shell": "bash"}


@cache
def create_parser(syntax):
    module = import_module(f"tree_sitter_{_GRAMMAR_NAMES.get(syntax, syntax)}")
    return Parser(Language(module.language_typescript() if syntax == "typescript" else module.language()))


def remove_comments(syntax, text):
    """Return the bytes of the program `text` without its comments, or raise SyntaxError."""
    source = text.encode()
    root = create_parser(syntax).parse(source).root_node
    if root.has_error:
        raise SyntaxError(f"not valid {syntax}")
    pieces, offset, pending = [], 0, [root]
    while pending:
        node = pending.pop()
        if node.type in ("comment", "line_comment", "block_comment", "marginalia"):
            pieces.append(source[offset : node.start_byte])
            offset = node.end_byte
        else:
            pending += reversed(node.children)
    return b"\0".join([*pieces, source[offset:]])
