"""`speller check`, including --list, --show-files, --write-baseline and --unused."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Annotated
lazy from pathlib import Path

from speller.cli import terminal
from speller.cli.options import (
    Changed,
    CommonOptions,
    Deep,
    Exclude,
    ForceExclude,
    Model,
    Paths,
    StdinFilename,
    Strict,
    Syntax,
)
from speller.cli.parameters import Option
from speller.errors import SpellerError
from speller.reporters.escaping import escape_line, escape_path
from speller.reporters.registry import REPORTERS, ReportFormat
lazy from speller.checking.checked_segment import CheckedSegment
lazy from speller.cli.runner import FileRunner, validate_stdin_filename
lazy from speller.engine import CheckerOptions
lazy from speller.reporters.json_encoding import format_json_line
lazy from speller.reporters.reporter import ReporterOptions
lazy from speller.workspace.baseline_recorder import BaselineRecorder
lazy from speller.workspace.file_listing import list_all_files
lazy from speller.workspace.paths import format_path
lazy from speller.workspace.source_file import STDIN_PATH, SourceFile
lazy from speller.workspace.unused_words import UnusedWordTracker
lazy from speller.workspace.workspace import Workspace


def run_check(
    common: CommonOptions,
    *,
    paths: Paths = None,
    strict: Strict = False,
    explain: Annotated[bool, Option("--explain", help="Show why each word is reported or not.")] = False,
    list_words: Annotated[
        bool, Option("--list", help="Print each unknown word once, most frequent first.")
    ] = False,
    changed: Changed = None,
    write_baseline: Annotated[
        bool, Option("--write-baseline", help="Write the current findings to .speller-baseline.")
    ] = False,
    unused: Annotated[
        bool, Option("--unused", help="List unused custom words and baseline entries.")
    ] = False,
    show_files: Annotated[
        bool, Option("--show-files", help="List each file with its syntax, or why it is skipped.")
    ] = False,
    output_format: Annotated[ReportFormat, Option("--format", help="Output format.")] = "text",
    syntax: Syntax = None,
    stdin_filename: StdinFilename = None,
    exclude: Exclude = None,
    force_exclude: ForceExclude = False,
    deep: Deep = False,
    model: Model = None,
) -> int:
    """Report the misspellings in files."""
    maintenance_modes = {"--write-baseline": write_baseline, "--unused": unused}
    modes = {"--list": list_words, "--show-files": show_files} | maintenance_modes
    is_ci_format = output_format not in ("text", "json")
    _reject_combination(modes | {"--explain": explain, f"--format {output_format}": is_ci_format})
    _reject_combination(modes | {"--changed": changed is not None})
    _reject_combination(maintenance_modes | {"--isolated": common.isolated})
    is_maintenance = write_baseline or unused
    needs_project = is_maintenance or changed is not None
    paths = paths or [os.curdir if needs_project or (show_files and not stdin_filename) else STDIN_PATH]
    if needs_project and STDIN_PATH in paths:
        raise SpellerError("stdin has no history and no baseline; name files or directories")

    # The baseline and the project's words are shared by all users, so maintenance ignores the personal list.
    options = common.create_workspace_options(use_personal_list=not is_maintenance)._replace(
        checker=CheckerOptions(strict=strict, explain=explain, deep=deep, model=model),
        syntax=syntax,
        stdin_filename=validate_stdin_filename(stdin_filename, paths),
        exclude=tuple(exclude or ()),
        force_exclude=force_exclude,
        use_baseline=not is_maintenance,
        changed_since=changed,
        use_processes=True,
    )
    workspace = Workspace(options)
    if unused:
        return _list_unused_entries(workspace, paths, as_json=output_format == "json")
    if write_baseline:
        return _write_baselines(workspace, paths)
    if show_files:
        return _show_files(FileRunner(workspace, paths), paths, as_json=output_format == "json")
    if list_words:
        return _list_unknown_words(FileRunner(workspace, paths), as_json=output_format == "json")
    return _report_findings(FileRunner(workspace, paths), output_format, explain=explain)


def _reject_combination(options: dict[str, bool]) -> None:
    """Raise `SpellerError` if more than one of `options`, which maps a flag to its presence, is present."""
    flags = [flag for flag, is_present in options.items() if is_present]
    if len(flags) > 1:
        raise SpellerError(f"{flags[0]} cannot be combined with {flags[1]}")


def _report_findings(runner: FileRunner, output_format: ReportFormat, *, explain: bool) -> int:
    options = ReporterOptions(
        runner.workspace, explain, show_excerpts=sys.stdout.isatty(), use_color=terminal.should_use_color()
    )
    reporter = REPORTERS[output_format](options)

    def report_file(file: SourceFile, segments: Iterator[CheckedSegment]) -> int:
        count = 0
        for segment in segments:
            if segment.findings or explain:
                terminal.write_report(reporter.format_segment(file, segment))
                count += len(segment.findings)
        return count

    finding_count = runner.check_files(report_file) + runner.check_names(report_file)
    terminal.write_report(reporter.format_footer(is_successful=not runner.has_errors))
    if terminal.is_stderr_terminal() and not runner.has_errors:
        terminal.print_message(f"found {terminal.format_count(finding_count, 'misspelling')}")
    return runner.get_exit_status(has_findings=finding_count > 0)


def _list_unknown_words(runner: FileRunner, *, as_json: bool) -> int:
    counts: Counter[str] = Counter()

    def add_counts(_: SourceFile, file_counts: Iterator[Counter[str]]) -> None:
        for segment_counts in file_counts:
            counts.update(segment_counts)

    runner.process_results(runner.workspace.count_unknown_words(runner.files), add_counts)
    words = sorted(sorted(counts), key=counts.__getitem__, reverse=True)  # ties stay in alphabetical order
    lines = [
        format_json_line({"word": word, "count": counts[word]}) if as_json else f"{word}\n" for word in words
    ]
    terminal.write_report("".join(lines))
    return runner.get_exit_status(has_findings=bool(words))


def _show_files(runner: FileRunner, paths: list[str], *, as_json: bool) -> int:
    lines = []
    for file in list_all_files(runner.workspace, paths, runner.files):
        syntax, reason = (file.syntax, None) if isinstance(file, SourceFile) else (None, file.reason)
        if as_json:
            lines.append(format_json_line({"path": file.path, "syntax": syntax, "skipped": reason}))
        else:
            lines.append(f"{escape_path(file.path)}: {syntax or f'skipped ({reason})'}\n")
    terminal.write_report("".join(lines))
    return runner.get_exit_status()


def _write_baselines(workspace: Workspace, paths: list[str]) -> int:
    runner, recorder = FileRunner(workspace, paths), BaselineRecorder(workspace)
    runner.check_files(recorder.record_findings)
    runner.check_names(recorder.record_findings)
    if runner.has_errors:
        terminal.print_message("no baseline was written")
        return terminal.EXIT_ERROR
    for path, entry_count in recorder.save_baselines(paths):
        count = terminal.format_count(entry_count, "finding")
        terminal.print_message(f"recorded {count} in {format_path(path, Path.cwd())}")
    return terminal.EXIT_SUCCESS


def _list_unused_entries(workspace: Workspace, paths: list[str], *, as_json: bool) -> int:
    tracker = UnusedWordTracker(workspace)
    runner = FileRunner(workspace, tracker.expand_paths(paths))
    runner.check_files(tracker.record_findings)
    runner.check_names(tracker.record_findings)
    runner.process_results(tracker.check_without_project_words(runner.files), tracker.record_strict_findings)
    if runner.has_errors:  # a file that could not be read may use any entry
        return terminal.EXIT_ERROR
    entries = tracker.list_unused_entries()
    for entry in entries:
        path = format_path(entry.path, Path.cwd())
        if as_json:
            terminal.write_report(format_json_line({"path": path, "word": entry.word, "file": entry.file}))
        else:
            description = f"{entry.word} in {entry.file}" if entry.file else entry.word
            terminal.write_report(f"{escape_path(path)}: {escape_line(description)}\n")
    return runner.get_exit_status(has_findings=bool(entries))
