"""Writing to stdout and stderr. User text is escaped wherever it could be interpreted as a command."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from speller.reporters.escaping import escape_control_characters, escape_line

EXIT_SUCCESS, EXIT_FINDINGS, EXIT_ERROR = 0, 1, 2

_ERASE_LINE = "\r\x1b[K"
_PROGRESS_BAR_CHARS = 20

_is_progress_visible = False


def write_report(text: str) -> None:
    """Write the already escaped `text` to stdout, in UTF-8."""
    _write_bytes(text.encode(errors="backslashreplace"))


def write_data(text: str, encode: Callable[[str], bytes] | None = None) -> None:
    """Write the user's `text` to stdout: escaped on a terminal, otherwise exactly, as `encode` encodes it."""
    if sys.stdout.isatty():
        write_report(escape_control_characters(text))
    else:
        _write_bytes(encode(text) if encode else text.encode(errors="surrogateescape"))


def print_message(message: str) -> None:
    """Write `message` to stderr, as one escaped line."""
    clear_progress()
    if sys.stderr:
        with suppress(BrokenPipeError):
            print(f"speller: {escape_line(message)}", file=sys.stderr)


def show_progress(task: str, fraction: float) -> None:
    """Draw a progress bar for `task` if stderr is a terminal, or erase it when `fraction` reaches 1."""
    global _is_progress_visible
    if fraction >= 1:
        clear_progress()
    elif is_stderr_terminal() and _supports_escape_sequences():
        bar = ("#" * int(fraction * _PROGRESS_BAR_CHARS)).ljust(_PROGRESS_BAR_CHARS)
        print(
            f"{_ERASE_LINE}{escape_line(task)}: [{bar}] {fraction:.0%}", end="", file=sys.stderr, flush=True
        )
        _is_progress_visible = True


def clear_progress() -> None:
    global _is_progress_visible
    if _is_progress_visible:
        _is_progress_visible = False
        print(_ERASE_LINE, end="", file=sys.stderr, flush=True)


def is_stderr_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


def should_use_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and _supports_escape_sequences()


def decode_argument(argument: str) -> str:
    """Return `argument` decoded as UTF-8, which Python does not do in an ASCII locale."""
    return argument.encode(errors="surrogateescape").decode(errors="surrogateescape")


def format_count(count: int, noun: str) -> str:
    """Return `count` followed by `noun`, in the plural unless `count` is 1."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _supports_escape_sequences() -> bool:
    return os.environ.get("TERM") != "dumb"


def _write_bytes(data: bytes) -> None:
    if data:
        if _is_progress_visible and sys.stdout.isatty():
            clear_progress()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
