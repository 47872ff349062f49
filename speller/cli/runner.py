"""Running a command over files. A file that fails is reported, and the others are still processed."""

from collections.abc import Callable, Iterable, Iterator

from speller.checking.checked_segment import CheckedSegment
from speller.cli import terminal
from speller.cli.progress_bar import ProgressBar
from speller.errors import SpellerError
from speller.formats.registry import FORMATS
from speller.storage.decoding import DecodingError
from speller.workspace.source_file import STDIN_PATH, SourceFile
from speller.workspace.workspace import Workspace

type SegmentHandler = Callable[[SourceFile, Iterator[CheckedSegment]], int | None]

_DATA_PRONE_SYNTAXES = ("generic", "xml")  # such a file is probably data if it cannot be checked


def validate_stdin_filename(stdin_filename: str | None, paths: list[str]) -> str | None:
    if stdin_filename is not None and paths != [STDIN_PATH]:
        raise SpellerError("--stdin-filename names stdin, so it cannot be combined with files or directories")
    return stdin_filename


class FileRunner:
    """Discovers the files under `paths`, passes each to a handler, and tracks the exit status."""

    def __init__(self, workspace: Workspace, paths: list[str], *, keep_unchanged: bool = False) -> None:
        """With `keep_unchanged`, the handler also gets the files in which --changed selects no line."""
        self.workspace = workspace
        self.has_errors = False
        self._printed_messages: set[str] = set()
        files = workspace.discover_files(paths, self._report_error)
        # A commit hook passes --force-exclude and any files at all, so an empty selection is normal there.
        if not (files or self.has_errors or workspace.options.force_exclude):
            terminal.print_message(
                f"nothing was checked: no file that speller reads is in {', '.join(paths)}"
            )
        self._discovered_files = files
        self.files = files if keep_unchanged else workspace.filter_changed_files(files)

    def reject_binary_files(self) -> None:
        """Report an error for each file in a binary format, which cannot be fixed, and drop that file."""
        for file in self.files:
            if FORMATS[file.syntax].is_binary:
                advice = "run `speller check` on it, and make the changes in a word processor"
                self._report_error(SpellerError(f"{file.path}: cannot fix a .{file.syntax} file; {advice}"))
        self.files = [file for file in self.files if not FORMATS[file.syntax].is_binary]

    def check_files(
        self,
        handle_file: SegmentHandler,
        *,
        corrections_only: bool = False,
        for_rewrite: bool = False,
        show_progress: bool = True,
    ) -> int:
        """Call `handle_file` with each file and its checked segments, and return the sum of its results.

        `corrections_only` and `for_rewrite` are as in `Workspace.check_files`.
        """
        results = self.workspace.check_files(
            self.files, corrections_only=corrections_only, for_rewrite=for_rewrite
        )
        return self.process_results(
            results,
            lambda file, segments: handle_file(file, self._report_foreign_text(file, segments)),
            show_progress=show_progress,
        )

    def check_names(self, handle_file: SegmentHandler) -> int:
        """Like `check_files`, but for the names of the files and of their directories."""
        results = self.workspace.check_names(self._discovered_files)
        return self.process_results(results, handle_file, show_progress=False)

    def process_results[Result](
        self,
        results: Iterable[tuple[SourceFile, Result]],
        handle_file: Callable[[SourceFile, Result], int | None],
        *,
        show_progress: bool = True,
    ) -> int:
        """Call `handle_file` with each file and result of `results`, and return the sum of what it counts."""
        total = processed_count = skipped_count = 0
        with ProgressBar(sum(file.size or 0 for file in self.files) if show_progress else 0) as progress_bar:
            self.workspace.set_progress_callback(progress_bar.advance)
            for file, result in results:
                try:
                    total += handle_file(file, result) or 0
                    processed_count += 1
                except SpellerError as error:
                    if isinstance(error, DecodingError) and not file.is_explicit:
                        if file.syntax not in _DATA_PRONE_SYNTAXES:
                            self._print_once(f"skipped {error}")
                        skipped_count += 1
                    else:
                        self._report_error(error)
        if skipped_count and not (processed_count or self.has_errors):
            self._print_once("nothing was checked")
        return total

    def get_exit_status(self, *, has_findings: bool = False) -> int:
        if self.has_errors:
            return terminal.EXIT_ERROR
        return terminal.EXIT_FINDINGS if has_findings else terminal.EXIT_SUCCESS

    def _report_foreign_text(
        self, file: SourceFile, segments: Iterator[CheckedSegment]
    ) -> Iterator[CheckedSegment]:
        for segment in segments:
            if segment.is_foreign and (file.is_explicit or file.syntax not in _DATA_PRONE_SYNTAXES):
                self._print_once(f"skipped {file.path}: not in the language of the word lists")
            yield segment

    def _report_error(self, error: SpellerError) -> None:
        self.has_errors = True
        self._print_once(str(error))

    def _print_once(self, message: str) -> None:
        """Print `message` unless it was printed before. Invalid settings fail every file below them."""
        if message not in self._printed_messages:
            self._printed_messages.add(message)
            terminal.print_message(message)
