"""Builds one checker for each distinct configuration in a workspace."""

from functools import cached_property

from speller.checking.checker import Checker
from speller.config.project_config import ProjectConfig
from speller.config.resolver import ResolvedConfig
from speller.engine import Engine
from speller.index.learned_words import LearnedWords
from speller.workspace.directory_config import DirectoryConfig, DirectoryTree
from speller.workspace.options import WorkspaceOptions
lazy from speller.workspace.cache_store import compute_digest


class ConfiguredChecker:
    """A checker, and digests of what its output depends on. A digest of None means not to cache."""

    def __init__(self, checker: Checker, encoding: str) -> None:
        self.checker, self._encoding = checker, encoding

    @cached_property
    def statistics_key(self) -> bytes | None:
        """Covers the word statistics of a file."""
        keys = self.checker.get_cache_keys()
        return keys and compute_digest(keys[0], self._encoding)

    @cached_property
    def results_key(self) -> bytes | None:
        """Covers the findings of a file."""
        keys = self.checker.get_cache_keys()
        return keys and compute_digest(*keys)


class CheckerRegistry:
    def __init__(
        self, tree: DirectoryTree, options: WorkspaceOptions, learned_words: LearnedWords | None
    ) -> None:
        self._tree, self._options, self._learned_words = tree, options, learned_words
        self._checkers_by_config: dict[ResolvedConfig, ConfiguredChecker] = {}
        self._checkers_by_project: dict[ProjectConfig, ConfiguredChecker] = {}
        self._checkers_by_directory: dict[DirectoryConfig, ConfiguredChecker] = {}

    def get_checker(self, real_path: str) -> ConfiguredChecker:
        """Return the checker of the file at `real_path`."""
        directory = self._tree.get_parent(real_path)
        if directory not in self._checkers_by_directory:
            self._checkers_by_directory[directory] = self._get_project_checker(directory.project_config)
        return self._checkers_by_directory[directory]

    def _get_project_checker(self, project_config: ProjectConfig) -> ConfiguredChecker:
        if project_config not in self._checkers_by_project:
            config = self._options.resolve_config(project_config)
            if config not in self._checkers_by_config:
                self._checkers_by_config[config] = self._create_checker(config)
            self._checkers_by_project[project_config] = self._checkers_by_config[config]
        return self._checkers_by_project[project_config]

    def _create_checker(self, config: ResolvedConfig) -> ConfiguredChecker:
        engine = Engine(config, self._options.ranking, self._learned_words)
        checker = engine.create_checker(self._options.checker, config.ignore_patterns)
        return ConfiguredChecker(checker, self._options.encoding)
