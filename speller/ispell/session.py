"""The pipe protocol of `ispell -a`: one reply to each line of text, and none to a command."""

import re
from pathlib import Path

from speller.errors import SpellerError
from speller.ispell.arguments import get_mode_syntax
from speller.ispell.line_checker import LineChecker, Miss
lazy from speller.cli import terminal
lazy from speller.config.personal_words import add_personal_words

_COMMAND_PREFIXES = ("*", "&", "@", "#", "!", "%", "+", "-", "~", "`", "$$")
# A letter and everything up to a space or a separator, so that a combining mark does not split a word.
_WORD = re.compile(r"[^\W\d_][^\s!-&(-/:-@\[-`{-~‐-―“-‟…«»]*+")
_CORRECT = "*\n"


class Session:
    """Added words are saved to `personal_list_path`, or to the personal list if that is None."""

    def __init__(self, checker: LineChecker, syntax: str, personal_list_path: Path | None) -> None:
        self._checker = checker
        self._syntax = syntax
        self._personal_list_path = personal_list_path
        self._is_terse = False
        self._unsaved_words: list[str] = []

    def process_line(self, line: str) -> str:
        """Return the reply to `line`, which has no line break."""
        if not line.startswith(_COMMAND_PREFIXES):
            return self._check_line(" " + line[1:] if line.startswith("^") else line)
        try:
            self._run_command(line[0], line[1:].strip())
        except SpellerError as error:
            terminal.print_message(str(error))
        return ""

    def _check_line(self, line: str) -> str:
        reply, offset = [], 0
        for miss in self._checker.find_misses(line, self._syntax):
            reply += [self._format_correct_words(line, offset, miss.offset), _format_miss(miss)]
            offset = miss.offset + len(miss.word)
        return f"{''.join(reply)}{self._format_correct_words(line, offset, len(line))}\n"

    def _format_correct_words(self, line: str, start: int, end: int) -> str:
        return "" if self._is_terse else _CORRECT * len(_WORD.findall(line, start, end))

    def _run_command(self, prefix: str, argument: str) -> None:
        match prefix:
            case "*" | "&" | "@" if argument:
                word = argument.lower() if prefix == "&" else argument
                self._checker.accept_word(word)
                if prefix != "@":
                    self._unsaved_words.append(word)
            case "#" if self._unsaved_words:
                add_personal_words(self._unsaved_words, self._personal_list_path)
                self._unsaved_words.clear()
            case "!" | "%":
                self._is_terse = prefix == "!"
            case "+":
                self._syntax = get_mode_syntax(argument)
            case "-":
                self._syntax = "text"


def _format_miss(miss: Miss) -> str:
    # A client splits the list at commas.
    suggestions = [word for word in miss.suggestions if "," not in word]
    if not suggestions:
        return f"# {miss.word} {miss.offset}\n"
    return f"& {miss.word} {len(suggestions)} {miss.offset}: {', '.join(suggestions)}\n"
