"""Detecting changes to settings, word lists and baselines.

The files are polled, because not every editor can watch files, and few watch outside the project.
"""

import os
import time
from collections.abc import Collection, Iterator
from pathlib import Path

from speller.config.personal_words import get_personal_list_path
from speller.errors import SpellerError
from speller.storage.fingerprint import Fingerprint, get_change_time_ns, read_fingerprint
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.workspace.directory_config import MARKER_NAMES, DirectoryTree
from speller.workspace.workspace import Workspace

# A file's fingerprint; None if it is missing; True for a directory, where only its existence matters.
# For the settings of a document: whether they are valid.
type _State = Fingerprint | bool | None


class ConfigWatcher:
    """Reports whether the files that the new `workspace` depends on have changed since its creation."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._start_time_ns = time.time_ns()
        self._states: dict[str, _State] = {}

    def record_states(self, real_paths: Collection[str]) -> None:
        """Accept the current state of the configuration of the documents at `real_paths`."""
        self._states.update(self._read_states(real_paths))

    def has_config_changed(self, real_paths: Collection[str]) -> bool:
        """Return whether the configuration of any document at `real_paths` has changed."""
        return any(self._has_state_changed(key, state) for key, state in self._read_states(real_paths))

    def have_imported_settings_changed(self, real_paths: Collection[str]) -> bool:
        """Return whether the settings of other spelling tools have changed for any of `real_paths`."""
        tree = DirectoryTree(self._workspace.options.isolated)
        return any(
            [*map(vars, tree.get_parent(path).imported_settings)]
            != [*map(vars, self._workspace.get_directory_config(path).imported_settings)]
            for path in real_paths
        )

    def _has_state_changed(self, key: str, state: _State) -> bool:
        if key in self._states:
            return state != self._states[key]
        # The file was never polled, but the workspace may have read it with the rest of its project.
        self._states[key] = state
        if state is None:
            name = Path(key).name
            return name in MARKER_NAMES and name in self._workspace.get_directory_config(key).entry_names
        return isinstance(state, tuple) and get_change_time_ns(state) > self._start_time_ns

    def _read_states(self, real_paths: Collection[str]) -> Iterator[tuple[str, _State]]:
        """Yield the state of each file that the results for `real_paths` depend on, even if it is missing."""
        directories = {*Path(path).parents for path in real_paths}
        yield from (_read_state(f"{path}{os.sep}{name}") for path in directories for name in MARKER_NAMES)
        yield _read_state(str(get_personal_list_path()))
        for path in real_paths:
            try:
                config = self._workspace.resolve_config(path)
            except SpellerError:  # the settings may become valid unchanged, when a missing list is created
                config = None
            yield f"settings of {path}", config is not None
            for spec in config.dictionaries if config else ():
                if spec.dictionary not in BUNDLED_LISTS:
                    yield _read_state(str(spec.dictionary))


def _read_state(path: str) -> tuple[str, _State]:
    fingerprint = read_fingerprint(path)
    return path, fingerprint and (os.path.isdir(path) or fingerprint)  # noqa: PTH112
