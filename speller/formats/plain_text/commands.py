"""Recognizes the lines of a script that has no suffix or shebang."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import SPACE, get_char, is_ascii_letter, is_one_of, is_word_char, skip_blanks
from speller.formats.code.statements import has_long_sentence, is_statement
from speller.formats.patterns import LazyPattern, PrefixIndex

_MAX_COMMAND_WORD_COUNT: Final = 3  # as in `docker compose up -d`
# The commands that take plain words as arguments, and are not English words.
_COMMAND_NAMES: Final = """echo printf sudo cd mkdir rm cp mv ln chmod chown grep sed ssh git npm npx pip
    apt-get docker kubectl systemctl @echo ECHO REM Write-Host Write-Output SELECT INSERT"""
_COMMANDS: Final = PrefixIndex([f"{name} " for name in _COMMAND_NAMES.split()])
_ARGUMENT_SYNTAX: Final = PrefixIndex(["<<", "&& ", "|| ", "[ ", "[[ "])
_PATH_PREFIXES: Final = PrefixIndex(["./", "../", "~/"])
_ASSIGNMENT: Final = LazyPattern(r"[\w.-]++ ?= ?\S")
_STRING_ARGUMENT: Final = LazyPattern(
    r"""(?:[{\[(]*+["']?[\w-]++["']? ?[:=] ?)?["'].*["'][,)}\];]++$|[{\[]++["']"""
)


def has_command_name(text: str, start: i64, end: i64) -> bool:
    return _COMMANDS.match(text, start, end) >= 0


def is_command(text: str, start: i64, end: i64, may_be_sentence: bool) -> bool:
    """Return whether the stripped line `text[start:end]` has the form of a shell command.

    If `may_be_sentence`, an option, a variable or a path is not enough, because a sentence may mention one.
    """
    if ord(text[end - 1]) == ord("\\") or has_command_name(text, start, end):
        return True
    if not ord("a") <= ord(text[start]) <= ord("z") and not is_one_of(ord(text[start]), "./"):
        return False
    offset = start
    for index in range(i64(_MAX_COMMAND_WORD_COUNT)):
        while offset < end and (is_word_char(ord(text[offset])) or is_one_of(ord(text[offset]), "./-")):
            offset += 1
        if get_char(text, offset) != SPACE or offset >= end:
            return get_char(text, offset) == ord("=") and not may_be_sentence
        offset += 1
        if is_one_of(ord(text[offset]), "\"'"):
            return index == 0 and _is_quoted_argument(text, offset, end)
        if not is_ascii_letter(ord(text[offset])):
            is_shell_syntax = _ARGUMENT_SYNTAX.match(text, offset, end) >= 0
            return is_shell_syntax or (not may_be_sentence and _is_special_argument(text, offset, end))
    return False


def _is_quoted_argument(text: str, start: i64, end: i64) -> bool:
    """Return whether the quotation at `start` ends the arguments, unlike that in `said "No" to me`."""
    closer_offset: i64 = text.find(text[start], start + 1, end)
    if closer_offset < 0:
        return True
    offset = skip_blanks(text, closer_offset + 1, end)
    return offset == end or is_one_of(ord(text[offset]), "<>&|$-\"'2")


def _is_special_argument(text: str, start: i64, end: i64) -> bool:
    """Return whether an option, a variable or a path is at `start`."""
    char, follower = ord(text[start]), get_char(text, start + 1)
    if char == ord("-"):
        return is_ascii_letter(get_char(text, start + 2) if follower == ord("-") else follower)
    if char == ord("$"):
        return is_ascii_letter(follower) or is_one_of(follower, "({")
    return (char == ord("/") and is_ascii_letter(follower)) or _PATH_PREFIXES.match(text, start, end) >= 0


def is_program_line(line: str) -> bool:
    """Return whether the stripped `line` is a statement, or a string in a list of arguments."""
    if "=" in line and _ASSIGNMENT.match(line) is not None:
        return True
    may_be_argument = is_one_of(ord(line[-1]), ",)}];") and ('"' in line or "'" in line)
    if may_be_argument and _STRING_ARGUMENT.match(line) is not None:
        return True
    return not (ord(line[0]) == ord('"') or has_long_sentence(line)) and is_statement(line)
