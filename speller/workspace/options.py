"""The options of a `Workspace`, and of one pass over its files."""

from typing import NamedTuple

from speller.config.project_config import ProjectConfig
from speller.config.resolver import ConfigOverrides, ResolvedConfig, resolve_config
from speller.engine import CheckerOptions, RankingOptions


class WorkspaceOptions(NamedTuple):
    overrides: ConfigOverrides = ConfigOverrides()
    ranking: RankingOptions = RankingOptions()
    checker: CheckerOptions = CheckerOptions()
    encoding: str = "utf-8"
    isolated: bool = False  # ignore the project, its settings, its baseline and the personal list
    syntax: str | None = None  # replaces the detected syntax
    stdin_filename: str | None = None  # stdin is checked as the content of this file
    exclude: tuple[str, ...] = ()  # gitignore patterns that also apply to explicit files
    force_exclude: bool = False  # skip an explicit file if a directory walk would skip it
    use_baseline: bool = True  # suppress the findings that a baseline records
    changed_since: str | None = None  # report only the lines that differ from this git revision
    use_processes: bool = False  # fork for a large job; unsafe in a program that runs threads

    def resolve_config(self, project_config: ProjectConfig) -> ResolvedConfig:
        """Return the configuration of the files that `project_config` applies to."""
        overrides = self.overrides._replace(use_personal_list=False) if self.isolated else self.overrides
        return resolve_config(overrides, project_config, is_prose=True)


class CheckMode(NamedTuple):
    corrections_only: bool = False  # findings without a correction may be omitted, which is faster
    for_rewrite: bool = False  # every segment has its text, which encodes back to the bytes that were read
