"""What applies to all the files of a directory: settings, project root, accepted words and baseline."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from speller.config.importers import IMPORTED_NAMES, import_settings
from speller.config.importers.parsing import ImportedSettings
from speller.config.project_config import (
    CONFIG_FILE_NAMES,
    ProjectConfig,
    load_project_config,
    select_nearest_config,
)
from speller.errors import SpellerError
lazy from speller.workspace.gitignore import PatternSet

BASELINE_FILE_NAME = ".speller-baseline"
_MANIFEST_NAMES = frozenset(
    "pyproject.toml setup.py setup.cfg package.json Cargo.toml go.mod pom.xml build.gradle build.gradle.kts "
    "Gemfile composer.json DESCRIPTION".split()
)
_REPOSITORY_NAMES = frozenset({".git", ".hg", ".jj"})
# The directory entries that can affect a DirectoryConfig.
MARKER_NAMES = _MANIFEST_NAMES | _REPOSITORY_NAMES | IMPORTED_NAMES | {*CONFIG_FILE_NAMES, BASELINE_FILE_NAME}

GENERATED_DIRECTORY_MARKERS = frozenset({"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"})
THIRD_PARTY_DIRECTORY = re.compile(
    r"node_modules|bower_components|site-packages|__pycache__|.*\.(egg|dist)-info|_?vendor(ed)?"
    r"|(third|3rd)[-_]?party|\.(git|hg|svn|tox|nox|venv|eggs|(\w+_)?cache|ipynb_checkpoints|idea|yarn)",
    re.IGNORECASE,
)


class DirectoryConfig:
    """The directory at the real path `path`. Each property is computed once, on first use."""

    def __init__(self, path: str, parent: DirectoryConfig | None, tree: DirectoryTree) -> None:
        self.path, self.parent, self._tree = path, parent, tree

    def iter_ancestors(self) -> Iterator[DirectoryConfig]:
        """Yield this directory, then each directory above it."""
        directory: DirectoryConfig | None = self
        while directory:
            yield directory
            directory = directory.parent

    @cached_property
    def entry_names(self) -> frozenset[str]:
        try:
            return frozenset(os.listdir(self.path))
        except OSError:  # a directory can be searchable but not readable
            return frozenset(name for name in MARKER_NAMES if os.path.lexists(os.path.join(self.path, name)))

    @cached_property
    def is_first_party(self) -> bool:
        """False for vendored code, for a directory that a tool generated, and for a symlink."""
        return (
            not THIRD_PARTY_DIRECTORY.fullmatch(os.path.basename(self.path))
            and self.entry_names.isdisjoint(GENERATED_DIRECTORY_MARKERS)
            and not os.path.islink(self.path)
        )

    @property
    def is_shared(self) -> bool:
        """True for a home directory, a temporary directory or an ancestor of one, which is no project."""
        return (
            self.parent is None
            or self.parent.path in ("/home", "/Users")
            or self.path in self._tree.shared_paths
        )

    @cached_property
    def local_config(self) -> ProjectConfig | None:
        """The settings stored in this directory itself."""
        if self._tree.isolated or self.entry_names.isdisjoint(CONFIG_FILE_NAMES):
            return None
        return load_project_config(self.path)

    @cached_property
    def project_config(self) -> ProjectConfig:
        return select_nearest_config(directory.local_config for directory in self.iter_ancestors())

    @cached_property
    def exclude_patterns(self) -> PatternSet | None:
        """The `exclude` patterns of `local_config`."""
        if not (self.local_config and self.local_config.exclude):
            return None
        patterns = PatternSet(self.path, self.local_config.exclude)
        try:
            patterns.validate_patterns()
        except SpellerError as error:
            raise SpellerError(f"{self.local_config.path}: in exclude, {error}") from None
        return patterns

    @cached_property
    def repository_root(self) -> str | None:
        paths = (directory.path for directory in self.iter_ancestors() if ".git" in directory.entry_names)
        return next(paths, None)

    @cached_property
    def project_root(self) -> str | None:
        """The nearest directory with settings or a repository, or else the nearest with a manifest."""
        candidates = [directory for directory in self.iter_ancestors() if not directory.is_shared]
        for directory in candidates:
            if directory.local_config or not directory.entry_names.isdisjoint(_REPOSITORY_NAMES):
                return directory.path
        for directory in candidates:
            if not directory.entry_names.isdisjoint(_MANIFEST_NAMES):
                return directory.path
        return None

    @cached_property
    def imported_settings(self) -> list[ImportedSettings]:
        """The settings of other spell checkers that apply here."""
        return [settings for directory in self._iter_config_scope() if (settings := directory._local_import)]

    @cached_property
    def imported_exclude_patterns(self) -> list[PatternSet]:
        return [PatternSet(item.directory, item.exclude) for item in self.imported_settings if item.exclude]

    @cached_property
    def baseline_path(self) -> str | None:
        for directory in self._iter_config_scope():
            if BASELINE_FILE_NAME in directory.entry_names:
                return os.path.join(directory.path, BASELINE_FILE_NAME)
        return None

    def find_configured_syntax(self, real_path: str) -> str | None:
        """Return the syntax that the `syntaxes` setting gives to the file at `real_path`, if any."""
        for patterns, syntax in self._syntax_rules:
            if patterns.matches_file(real_path):
                return syntax
        return None

    @cached_property
    def _syntax_rules(self) -> list[tuple[PatternSet, str]]:
        """The rules of `project_config`, the last one first."""
        if self.local_config is None:
            return self.parent._syntax_rules if self.parent else []
        rules = reversed(self.local_config.syntaxes)
        return [(PatternSet(self.path, [pattern]), syntax) for pattern, syntax in rules]

    @cached_property
    def _local_import(self) -> ImportedSettings | None:
        if self.entry_names.isdisjoint(IMPORTED_NAMES):
            return None
        return import_settings(self.path, self.entry_names)

    def _iter_config_scope(self) -> Iterator[DirectoryConfig]:
        """Yield the ancestors up to the root of the git repository, or none in isolated mode."""
        for directory in () if self._tree.isolated else self.iter_ancestors():
            yield directory
            if ".git" in directory.entry_names:
                return


class DirectoryTree(dict[str, DirectoryConfig]):
    """Maps the real path of a directory to its configuration, which is created on first access."""

    def __init__(self, isolated: bool) -> None:
        self.isolated = isolated
        self.explicit_directories: set[DirectoryConfig] = set()  # those that the user named

    def __missing__(self, key: str) -> DirectoryConfig:
        path = key if os.sep in key else key + os.sep  # `get_parent` strips the separator of the root
        if path != key:
            return self[path]
        missing_paths = [path]
        while (parent_path := os.path.dirname(path)) != path and parent_path not in self:
            missing_paths.append(path := parent_path)
        parent = self.get(parent_path)
        for path in reversed(missing_paths):
            parent = self[path] = DirectoryConfig(path, parent, self)
        return self[key]

    def get_parent(self, real_path: str) -> DirectoryConfig:
        """Return the directory that contains `real_path`."""
        return self[real_path.rpartition(os.sep)[0]]

    def find_project_root(self, directory: DirectoryConfig) -> str | None:
        """Return `directory.project_root`, or else the outermost explicit directory that contains it."""
        if directory.project_root:
            return directory.project_root
        explicit = [
            ancestor for ancestor in self.list_explicit_ancestors(directory) if not ancestor.is_shared
        ]
        return explicit[-1].path if explicit else None

    def list_explicit_ancestors(self, directory: DirectoryConfig) -> list[DirectoryConfig]:
        return [ancestor for ancestor in directory.iter_ancestors() if ancestor in self.explicit_directories]

    @cached_property
    def shared_paths(self) -> frozenset[str]:
        """The real paths of the home directory, the temporary directories and their ancestors."""
        names = ["~", "/tmp", "/var/tmp", *filter(None, map(os.environ.get, ("TMPDIR", "TEMP", "TMP")))]
        paths = [Path(os.path.realpath(os.path.expanduser(name))) for name in names]
        return frozenset(str(ancestor) for path in paths for ancestor in (path, *path.parents))
