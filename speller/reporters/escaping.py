"""Escaping of user text, so that it cannot control a terminal, forge a line or run a CI command."""

import re
from typing import Literal

# Control characters, line separators, bidirectional overrides, and the surrogates of undecodable file names.
_UNSAFE_CHARACTER = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_CI_COMMAND = r"(##(?:vso|teamcity)?)\["  # CI runners execute it at any position in a line
_ANSI_COLOR_CODES = frozendict(red=31, green=32)

type Color = Literal["red", "green"]


def escape_line(text: str) -> str:
    """Return `text` as one line, with control characters and CI commands escaped."""
    if not text.isprintable():
        text = re.sub(_UNSAFE_CHARACTER, _escape_match, text)
    return re.sub(_CI_COMMAND, r"\1\\[", text) if "##" in text else text


def escape_control_characters(text: str) -> str:
    """Return `text` with control characters escaped, except tabs and line endings."""
    return re.sub(rf"(?![\t\n]|\r\n){_UNSAFE_CHARACTER}", _escape_match, text)


def escape_path(path: str) -> str:
    """Return `path` escaped for the start of a line, where CI runners treat `::` as a command."""
    return escape_line("./" + path if path.lstrip().startswith("::") else path)


def colorize(text: str, color: Color, *, use_color: bool) -> str:
    """Return the already escaped `text` in `color`, or unchanged unless `use_color`."""
    return f"\x1b[{_ANSI_COLOR_CODES[color]}m{text}\x1b[0m" if use_color else text


def _escape_match(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()
