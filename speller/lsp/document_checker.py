"""Checking an open document as `speller check` would check its file, with the current settings."""

import gc
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from speller.checking.checked_segment import CheckedSegment
from speller.config.project_config import ProjectConfig
from speller.formats.detection import (
    HEAD_SIZE,
    choose_detection_path,
    detect_syntax,
    is_generated,
    refine_syntax,
)
from speller.formats.registry import resolve_language_id
from speller.lsp.config_watcher import ConfigWatcher
from speller.lsp.text_document import TextDocument
from speller.lsp.uris import convert_uri_to_path
from speller.results import Finding
from speller.workspace.options import WorkspaceOptions
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace


class CheckResult(NamedTuple):
    file: SourceFile
    segments: list[CheckedSegment]

    def get_corrections(self) -> list[Finding]:
        """Return the corrections that `speller fix` would write."""
        return [*segment.get_corrections() for segment in self.segments]


class DocumentChecker:
    """Owns a `Workspace` with `options`, and replaces it when its configuration changes."""

    def __init__(self, options: WorkspaceOptions) -> None:
        self.options = options
        self._root_directories: list[str] = []
        self._reload_workspace()

    def set_root_directories(self, uris: Iterable[str]) -> None:
        """Record the `uris` of the directories that the editor has open."""
        self._root_directories = [os.path.realpath(path) for path in map(convert_uri_to_path, uris) if path]

    def check_document(self, document: TextDocument) -> CheckResult | None:
        """Return the findings of `document`, or None if it is excluded, generated, binary or unsupported."""
        path, real_path, head = document.path, self._get_real_path(document), document.text[:HEAD_SIZE]
        configured_syntax = self._workspace.get_directory_config(real_path).find_configured_syntax(real_path)
        syntax = configured_syntax or _detect_document_syntax(path, real_path, document.language_id, head)
        if not syntax or "\0" in head:
            return None
        is_project_file = path and syntax != "git-commit"  # a commit message is in the excluded .git
        if is_project_file and (
            (not configured_syntax and is_generated(head))
            or self._workspace.is_excluded(real_path, self._find_root(real_path))
        ):
            return None
        segments = self._workspace.check_text(real_path, document.text, syntax)
        return CheckResult(SourceFile(real_path, "utf-8", syntax, real_path), segments)

    def get_project_config(self, document: TextDocument) -> ProjectConfig | None:
        """Return the settings of `document`, or empty ones at the path where a settings file belongs.

        The result is None if the document is in no project.
        """
        real_path = self._get_real_path(document)
        directory = self._workspace.get_directory_config(real_path)
        if directory.project_config.path:
            return directory.project_config
        if self.options.isolated:
            return None
        root_path = directory.project_root or self._find_root(real_path) or directory.path
        root = self._workspace.get_directory_config(root_path)
        return None if root.is_shared else ProjectConfig(Path(root.path, "speller.toml"))

    def reload_changed_config(self, documents: Iterable[TextDocument]) -> bool:
        """Reload if the configuration of any of `documents` has changed, and return whether it has."""
        real_paths = set(map(self._get_real_path, documents))
        if has_changed := self._watcher.has_config_changed(real_paths):
            self._reload_workspace()
            self._watcher.record_states(real_paths)
        return has_changed

    def refresh_after_save(self, documents: Iterable[TextDocument]) -> None:
        """Update the project's vocabulary, or reload if the saved file is a word file of another tool."""
        if self._watcher.have_imported_settings_changed(set(map(self._get_real_path, documents))):
            self._reload_workspace()
        else:
            self._workspace.refresh()

    def _reload_workspace(self) -> None:
        self._workspace = Workspace(self.options)
        self._watcher = ConfigWatcher(self._workspace)
        gc.collect()  # the previous workspace is large, and contains reference cycles

    def _get_real_path(self, document: TextDocument) -> str:
        """Return the resolved path of `document`. Without a file, it is in the first root directory."""
        return os.path.realpath(document.path or Path(*self._root_directories[:1], "Untitled"))

    def _find_root(self, real_path: str) -> str | None:
        """Return the innermost root directory that contains `real_path`."""
        return max(filter(Path(real_path).is_relative_to, self._root_directories), default=None)


def _detect_document_syntax(path: Path | None, real_path: str, language_id: str, head: str) -> str | None:
    """Return the syntax of a document. The editor's `language_id` decides only if `path` does not."""
    declared_syntax = resolve_language_id(language_id or "text")
    if path is None:
        return declared_syntax
    path = Path(choose_detection_path(path, real_path))
    syntax = detect_syntax(path)
    syntax = syntax and refine_syntax(syntax, path, head)
    is_undecided = syntax in ("text", "generic") and not path.suffix
    return declared_syntax if is_undecided and declared_syntax not in (None, "text") else syntax
