"""Finds the end of a JavaScript expression in the template of a component."""

import re

_CODE_LEXEME = re.compile(
    r"""(?x) [{}`] | "(?:[^"\\\n]++|\\[\s\S])*+" | '(?:[^'\\\n]++|\\[\s\S])*+' | //.*+ | /\*[\s\S]*?\*/
      | (?:[(,=:\[!&|?;]|=>|\breturn) [ ]*+ /(?![/*])(?:[^/\\\[\n]++|\\.|\[(?:[^\]\\\n]|\\.){0,99}+\]){1,99}+/
      | (?P<unclosed>["']|/\*)"""
)
_TEMPLATE_LEXEME = re.compile(r"`|\$\{|\\[\s\S]")


def find_expression_end(text: str, start: int) -> int:
    """Return the offset after the `}` that closes the `{` at `start`, or -1."""
    openers, offset = ["{"], start + 1
    while openers:
        is_template = openers[-1] == "`"
        match = (_TEMPLATE_LEXEME if is_template else _CODE_LEXEME).search(text, offset)
        if match is None or match.lastgroup:
            return -1
        offset = match.end()
        if match[0] == ("`" if is_template else "}"):
            openers.pop()
        elif match[0] in ("{", "${", "`"):
            openers.append(match[0])
    return offset
