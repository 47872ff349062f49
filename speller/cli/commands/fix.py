"""`speller fix`, including --write and --diff."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated
lazy from pathlib import Path

from speller.cli import terminal
from speller.cli.options import (
    Changed,
    CommonOptions,
    Deep,
    Exclude,
    ForceExclude,
    MinConfidence,
    Model,
    Paths,
    StdinFilename,
    Syntax,
)
from speller.cli.parameters import Option
from speller.errors import SpellerError
lazy from speller.checking.checked_segment import CheckedSegment
lazy from speller.cli.interactive import fix_interactively
lazy from speller.cli.runner import FileRunner, SegmentHandler, validate_stdin_filename
lazy from speller.engine import CheckerOptions
lazy from speller.reporters.messages import format_corrections
lazy from speller.workspace.file_rewriter import FileRewriter
lazy from speller.workspace.paths import format_path
lazy from speller.workspace.source_file import STDIN_PATH, SourceFile
lazy from speller.workspace.unified_diff import find_base_directory, generate_hunks
lazy from speller.workspace.workspace import Workspace


def run_fix(
    common: CommonOptions,
    *,
    paths: Paths = None,
    write: Annotated[bool, Option("--write", "-w", help="Rewrite the files in place.")] = False,
    diff: Annotated[bool, Option("--diff", help="Print a patch; exit with 1 if it is not empty.")] = False,
    interactive: Annotated[bool, Option("--interactive", "-i", help="Prompt for each finding.")] = False,
    unsafe_fixes: Annotated[
        bool, Option("--unsafe-fixes", help="Also fix prose in strings, and remove doubled words.")
    ] = False,
    changed: Changed = None,
    include_baseline: Annotated[
        bool, Option("--include-baseline", help="Also fix the findings that the baseline records.")
    ] = False,
    min_confidence: MinConfidence = None,
    syntax: Syntax = None,
    stdin_filename: StdinFilename = None,
    exclude: Exclude = None,
    force_exclude: ForceExclude = False,
    deep: Deep = False,
    model: Model = None,
) -> int:
    """Print the text with its clear misspellings corrected."""
    paths, modifies_files = paths or [STDIN_PATH if changed is None else os.curdir], write or interactive
    if changed is not None and STDIN_PATH in paths:
        raise SpellerError("stdin has no history; name files or directories")
    if diff and modifies_files:
        raise SpellerError("--diff changes no file, so it cannot be combined with --write or --interactive")
    if modifies_files and STDIN_PATH in paths:
        raise SpellerError("name the files or directories to rewrite")
    if not (modifies_files or diff) and any(path != STDIN_PATH and os.path.isdir(path) for path in paths):  # noqa: PTH112
        raise SpellerError("to fix a directory, add --write, --diff or --interactive")

    options = common.create_workspace_options()._replace(
        checker=CheckerOptions(
            min_confidence=min_confidence, deep=deep, model=model, unsafe_fixes=unsafe_fixes
        ),
        syntax=syntax,
        stdin_filename=validate_stdin_filename(stdin_filename, paths),
        exclude=tuple(exclude or ()),
        force_exclude=force_exclude,
        use_baseline=not include_baseline,
        changed_since=changed,
        use_processes=True,
    )
    runner = FileRunner(Workspace(options), paths, keep_unchanged=not (modifies_files or diff))
    runner.reject_binary_files()
    if interactive:
        return fix_interactively(runner)
    if diff:
        return _print_diff(runner)
    if write:
        return _fix_files(runner, _rewrite_file)
    for skipped_file in runner.workspace.get_skipped_files().values():
        if skipped_file.stdin_content:  # an editor replaces its buffer with the output
            terminal.write_data(skipped_file.stdin_content.decode(errors="surrogateescape"))
    return _fix_files(runner, _print_fixed_text)


def _fix_files(runner: FileRunner, fix_file: SegmentHandler) -> int:
    """Apply `fix_file`, which returns the number of findings that it did not fix, to each file."""
    # Only a terminal is shown that number, so otherwise the findings without a correction are not computed.
    is_terminal = terminal.is_stderr_terminal()
    unfixed_count = runner.check_files(fix_file, corrections_only=not is_terminal, for_rewrite=True)
    if unfixed_count and is_terminal:
        terminal.print_message(
            f"{terminal.format_count(unfixed_count, 'finding')} not fixed; "
            "see `speller check` or `fix --interactive`"
        )
    return runner.get_exit_status()


def _print_fixed_text(file: SourceFile, segments: Iterator[CheckedSegment]) -> int:
    encode, unfixed_count = file.create_encoder(), 0
    for segment in segments:
        terminal.write_data(segment.apply_corrections(), encode)
        unfixed_count += segment.count_unfixed()
    return unfixed_count


def _rewrite_file(file: SourceFile, segments: Iterator[CheckedSegment]) -> int:
    rewriter, corrections, unfixed_count = FileRewriter(file), [], 0
    for segment in rewriter.track_segments(segments):
        # A file may have millions of corrections, so their suggestions are dropped to save memory.
        corrections += [finding._replace(suggestions=()) for finding in segment.get_corrections()]
        unfixed_count += segment.count_unfixed()
    rewriter.write_corrections(corrections)
    with suppress(BrokenPipeError):  # the other files are fixed even if the list of changes has no reader
        terminal.write_report(format_corrections(file.path, corrections))
    return unfixed_count


def _print_diff(runner: FileRunner) -> int:
    base_directory = find_base_directory(runner.files)

    def print_hunks(file: SourceFile, segments: Iterator[CheckedSegment]) -> int:
        count = 0
        for hunk in generate_hunks(file, segments, base_directory):
            terminal.write_data(hunk.decode(errors="surrogateescape"))
            count += 1
        return count

    has_hunks = runner.check_files(print_hunks, corrections_only=True, for_rewrite=True) > 0
    if has_hunks and (relative_path := format_path(Path(base_directory), Path.cwd())) != os.curdir:
        terminal.print_message(f"a file is outside this directory, so apply the patch in {relative_path}")
    return runner.get_exit_status(has_findings=has_hunks)
