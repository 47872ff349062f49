"""`speller fix --interactive`: prompting the user for each finding."""

import signal
import sys
from collections.abc import Iterator
from contextlib import suppress

from speller.checking.checked_segment import CheckedSegment, adapt_replacement
from speller.cli import terminal
from speller.cli.runner import FileRunner
from speller.config.personal_words import add_personal_words
from speller.errors import SpellerError
from speller.reporters.escaping import colorize, escape_line
from speller.reporters.messages import format_corrections, format_location, format_summary
from speller.reporters.text import format_excerpt
from speller.results import Finding, Reason
from speller.workspace.edit_validation import REPORT_ONLY_REASONS, create_edit
from speller.workspace.file_rewriter import FileRewriter
from speller.workspace.source_file import SourceFile

_KEY_HELP = (
    "  number pick   t type one   s skip   r replace everywhere   a add to dictionary   q save and quit\n"
)


def fix_interactively(runner: FileRunner) -> int:
    """Prompt for each finding in the files of `runner`, write the choices, and return the exit status."""
    for name in ("SIGTERM", "SIGHUP"):  # closing the terminal saves the choices, as Ctrl-C does
        signal_number = getattr(signal, name, signal.SIGTERM)
        if signal.getsignal(signal_number) == signal.SIG_DFL:
            signal.signal(signal_number, signal.default_int_handler)
    runner.check_files(_InteractiveSession().review_file, for_rewrite=True, show_progress=False)
    return runner.get_exit_status()


class _InteractiveSession:
    def __init__(self) -> None:
        self._global_replacements: dict[str, str] = {}  # the user's "replace everywhere" choices
        self._added_words: set[str] = set()
        self._has_quit = False

    def review_file(self, file: SourceFile, segments: Iterator[CheckedSegment]) -> None:
        if self._has_quit and not self._global_replacements:
            return
        rewriter = FileRewriter(file)
        # The whole file is read first, so that a late decoding error cannot discard the user's choices.
        findings = [
            (segment, finding)
            for segment in rewriter.track_segments(segments)
            for finding in segment.findings
        ]
        chosen_edits: dict[int, Finding | None] = {}
        try:
            for segment, finding in findings:
                if not self._has_quit and finding.word not in self._added_words:
                    chosen_edits[finding.start] = self._prompt_for_edit(file, segment, finding)
        finally:  # the choices are written even if the session is interrupted
            edits = (
                chosen_edits.get(finding.start) or self._get_global_edit(file, segment, finding)
                for segment, finding in findings
            )
            corrections = [edit for edit in edits if edit and edit.correction != edit.word]
            rewriter.write_corrections(corrections)
            terminal.write_report(format_corrections(file.path, corrections))

    def _get_global_edit(self, file: SourceFile, segment: CheckedSegment, finding: Finding) -> Finding | None:
        """Return the edit that "replace everywhere" implies for `finding`, if there is one and it is safe."""
        if replacement := self._global_replacements.get(finding.word):
            with suppress(SpellerError):
                return create_edit(file, segment, finding, replacement)
        return None

    def _prompt_for_edit(self, file: SourceFile, segment: CheckedSegment, finding: Finding) -> Finding | None:
        if self._get_global_edit(file, segment, finding):
            return None
        excerpt = format_excerpt(segment, finding, use_color=terminal.should_use_color())
        terminal.write_report(f"\n{format_location(file.path, finding)}\n{excerpt}")
        if explanation := REPORT_ONLY_REASONS.get(finding.reason):
            terminal.write_report(f"  {format_summary(finding)}; not changed, because {explanation}\n")
            return None
        menu = _show_menu(finding)
        while (key := self._read_answer("> ").lower()) not in ("", "s", "q"):
            try:
                if key == "a":
                    self._add_word(finding)
                    return None
                if replacement := self._read_replacement(key, menu):
                    edit = create_edit(file, segment, finding, replacement)
                    if key == "r":
                        self._global_replacements[finding.word] = replacement
                    return edit
            except SpellerError as error:  # prompt again, and keep the earlier choices
                terminal.print_message(str(error))
        self._has_quit |= key == "q"
        return None

    def _read_replacement(self, key: str, menu: dict[str, str]) -> str | None:
        if key == "t":
            return self._read_answer("replace with: ")
        if key == "r":
            answer = self._read_answer("replace everywhere with (number or word): ")
            return menu.get(answer, answer)
        if key not in menu:
            terminal.write_report(_KEY_HELP)
        return menu.get(key)

    def _read_answer(self, prompt: str) -> str:
        """Print `prompt` and return a line of stdin. The end of the input acts as "save and quit"."""
        if self._has_quit:
            return ""
        terminal.write_report(prompt)
        line = sys.stdin.buffer.readline()
        self._has_quit = not line
        return line.decode(errors="replace").strip()

    def _add_word(self, finding: Finding) -> None:
        if finding.reason == Reason.REPEATED_WORD:
            raise SpellerError("a doubled word cannot be added; skip it, or add speller:ignore to its line")
        add_personal_words([finding.word])
        self._added_words.add(finding.word)
        self._global_replacements.pop(finding.word, None)


def _show_menu(finding: Finding) -> dict[str, str]:
    """Print the numbered suggestions of `finding`, and return them by their key."""
    menu = {
        str(number): adapt_replacement(suggestion.word, finding.word)
        for number, suggestion in enumerate(finding.suggestions, 1)
    }
    use_color = terminal.should_use_color()
    items = (
        f"{key} {colorize(escape_line(word), 'green', use_color=use_color)}" for key, word in menu.items()
    )
    terminal.write_report(f"  {'   '.join(items)}\n{_KEY_HELP}")
    return menu
