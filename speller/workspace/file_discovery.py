"""Expands the paths that the user names into the files to check."""

import os
from collections.abc import Iterable
from functools import cache

from speller.config.personal_words import get_personal_list_path
from speller.errors import SpellerError
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.workspace.directory_config import DirectoryConfig, DirectoryTree
from speller.workspace.exclusion import ExclusionRules
from speller.workspace.file_inspector import FileInspector, create_unsupported_file_error
from speller.workspace.options import WorkspaceOptions
from speller.workspace.source_file import STDIN_PATH, ErrorHandler, SkippedFile, SourceFile
lazy from speller.workspace.directory_walk import list_files
lazy from speller.workspace.syntax_cache import SyntaxCache

PROSE_SYNTAXES = ("text", "markdown", "rst")
MIN_FILES_FOR_SYNTAX_CACHE = 100  # fewer files are inspected faster than a cache is loaded


class FileDiscovery:
    def __init__(self, tree: DirectoryTree, options: WorkspaceOptions) -> None:
        self._tree, self._options = tree, options
        self._exclusion = ExclusionRules(tree, options.exclude)
        self.refresh()

    def refresh(self) -> None:
        """Discard the results of earlier walks."""
        self._inspector = FileInspector(self._options.encoding)
        self._resolve_directory = cache(os.path.realpath)
        self._entries_by_directory: dict[str, list[SourceFile | SkippedFile]] = {}
        self.skipped_files: dict[str, SkippedFile] = {}  # of the last `discover_files`, by real path

    def discover_files(self, paths: Iterable[str], on_error: ErrorHandler) -> list[SourceFile]:
        """Return each file in `paths` once. `on_error` is called for each path that is rejected."""
        files: dict[str, SourceFile] = {}
        skipped = self.skipped_files = {}
        for path in paths:
            try:
                for file in self._expand_path(path, on_error):
                    if isinstance(file, SkippedFile):
                        skipped[file.real_path] = file
                    elif file.real_path not in files or file.is_explicit > files[file.real_path].is_explicit:
                        files[file.real_path] = file
            except SpellerError as error:
                on_error(error)
        # A word list is not prose, and fixing one would undo its aliases.
        word_list_paths = self._find_word_lists(files)
        for real_path in [real_path for real_path in files if real_path in word_list_paths]:
            if not files[real_path].is_explicit:
                skipped[real_path] = SkippedFile(files.pop(real_path).path, real_path, "word list")
            elif not self._options.syntax:
                on_error(create_unsupported_file_error(files.pop(real_path).path, "a word list in use"))
        return list(files.values())

    def list_project_files(self, root: str) -> list[SourceFile]:
        """Return the files that a check of the real path `root` reads, each with its detected syntax."""
        entries = self._entries_by_directory.get(root)
        if entries is None:
            top = self._tree[root]
            try:
                names = list_files(top, _ignore_error)
            except SpellerError:  # git refuses the repository, but these files only supply statistics
                names = list_files(top, _ignore_error, use_git=False)
            entries = self._scan_directory(root, top, names, _ignore_error)
        files = [entry for entry in entries if isinstance(entry, SourceFile)]
        word_list_paths = self._find_word_lists(file.real_path for file in files)
        return [file for file in files if file.real_path not in word_list_paths]

    def is_excluded(self, real_path: str, working_directory: str | None) -> bool:
        """Return whether `real_path`, which need not exist, is excluded, vendored or a word list in use."""
        top = self._exclusion.find_walk_root(real_path, working_directory)
        reason = self._exclusion.find_skip_reason(real_path, top)
        return reason is not None or real_path in self._find_word_lists([real_path])

    def _expand_path(self, path: str, on_error: ErrorHandler) -> Iterable[SourceFile | SkippedFile]:
        if path == STDIN_PATH and self._options.stdin_filename:
            return [self._load_named_stdin(self._options.stdin_filename)]
        if path != STDIN_PATH and os.path.isdir(path):
            directory = self._tree[os.path.realpath(path)]
            self._tree.explicit_directories.add(directory)
            names = list_files(directory, on_error)
            entries = self._scan_directory(path, directory, names, on_error)
            return [self._apply_options(entry, directory) for entry in entries]
        real_path = self._resolve_file(path)
        if path != STDIN_PATH and self._options.force_exclude and os.path.isfile(path):
            top = self._exclusion.find_walk_root(real_path, self._resolve_directory(os.curdir))
            file = self._load_discovered_file(path, real_path, top, SyntaxCache(None, self._options.encoding))
            return [self._apply_options(file, top)]
        if path != STDIN_PATH and self._exclusion.matches_option(real_path, os.path.dirname(real_path)):
            return [SkippedFile(path, real_path, "excluded")]
        configured_syntax = self._tree.get_parent(real_path).find_configured_syntax(real_path)
        syntax = self._options.syntax or (None if path == STDIN_PATH else configured_syntax)
        return [self._inspector.inspect_explicit_file(path, real_path, syntax)]

    def _resolve_file(self, path: str) -> str:
        """Return the real path of `path`, resolving each parent directory only once."""
        parent, name = os.path.split(path)
        if name in ("", os.curdir, os.pardir) or (path != STDIN_PATH and os.path.islink(path)):
            return os.path.realpath(path)
        return os.path.join(self._resolve_directory(parent), name)

    def _load_named_stdin(self, path: str) -> SourceFile | SkippedFile:
        """Return stdin as the file at `path`. If it is skipped, it keeps its content for `fix` to print."""
        real_path = self._resolve_file(path)
        syntax = self._options.syntax or self._tree.get_parent(real_path).find_configured_syntax(real_path)
        file = self._inspector.inspect_named_stdin(path, real_path, syntax)
        force_exclude, working_directory = self._options.force_exclude, self._resolve_directory(os.curdir)
        if self._exclusion.matches_option(real_path, os.path.dirname(real_path)) or (
            force_exclude and (not file.syntax or self.is_excluded(real_path, working_directory))
        ):
            return SkippedFile(path, real_path, "excluded", file.content)
        if not file.syntax:
            raise create_unsupported_file_error(path, "not a supported file format")
        return file

    def _scan_directory(
        self, path: str, top: DirectoryConfig, names: list[str], on_error: ErrorHandler
    ) -> list[SourceFile | SkippedFile]:
        """Inspect the files with the relative `names` below `top`, which the user wrote as `path`."""
        is_cached = len(names) >= MIN_FILES_FOR_SYNTAX_CACHE and not self._options.isolated
        syntax_cache = SyntaxCache(top.path if is_cached else None, self._options.encoding)
        prefix, real_prefix = os.path.join(path, ""), os.path.join(top.path, "")
        short_prefix = prefix.removeprefix(os.curdir + os.sep)
        entries = self._entries_by_directory[top.path] = []
        for name in names:
            name = name.replace("/", os.sep)
            file_path = (prefix if name == STDIN_PATH and not short_prefix else short_prefix) + name
            try:
                entries.append(self._load_discovered_file(file_path, real_prefix + name, top, syntax_cache))
            except SpellerError as error:
                if not self._exclusion.matches_option(real_prefix + name, top.path):
                    on_error(error)
        syntax_cache.save()
        return entries

    def _load_discovered_file(
        self, path: str, real_path: str, top: DirectoryConfig, syntax_cache: SyntaxCache
    ) -> SourceFile | SkippedFile:
        if reason := self._exclusion.find_skip_reason(real_path, top):
            return SkippedFile(path, real_path, reason)
        syntax = self._tree.get_parent(real_path).find_configured_syntax(real_path)
        return self._inspector.inspect_discovered_file(path, real_path, syntax, syntax_cache)

    def _apply_options(
        self, file: SourceFile | SkippedFile, top: DirectoryConfig
    ) -> SourceFile | SkippedFile:
        """Apply the options `exclude` and `syntax`, which do not affect the statistics of a project."""
        if self._exclusion.matches_option(file.real_path, top.path):
            return SkippedFile(file.path, file.real_path, "excluded")
        # Only prose is overridden, because fixing a program as prose would rename identifiers.
        if self._options.syntax and isinstance(file, SourceFile) and file.syntax in PROSE_SYNTAXES:
            return file._replace(syntax=self._options.syntax)
        return file

    def _find_word_lists(self, real_paths: Iterable[str]) -> set[str]:
        """Return the real paths of the word lists that are used to check the files at `real_paths`."""
        overrides = self._options.overrides
        names = {spec.dictionary for spec in (*(overrides.dictionaries or ()), *overrides.added_dictionaries)}
        for config in {directory.project_config for directory in set(map(self._tree.get_parent, real_paths))}:
            names.update(config.dictionaries, config.word_lists)
        names.add(get_personal_list_path())
        return {os.path.realpath(name) for name in names if name not in BUNDLED_LISTS}


def _ignore_error(error: SpellerError) -> None:
    """Discard `error`, which concerns a file that is not being checked."""
