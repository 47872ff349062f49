"""An installation of speller under test, with a private cache and no personal word list."""

import os
import pickle
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from benchmarks.corpora import REPOSITORY_ROOT
from benchmarks.speed.trials import Argument, Trial, measure_process
from benchmarks.speed.worker import Measurement

# speller is imported before the repository is on the path, so that it comes from the installation.
_WORKER_SCRIPT = """
import sys, speller
sys.path.insert(0, sys.argv[1])
from benchmarks.speed.worker import run_job
run_job()
"""
_ISPELL_SCRIPT = "from speller.__main__ import start_ispell; start_ispell()"


class CacheState(Enum):
    """The content of speller's cache at the start of each run."""

    EMPTY = auto()
    ENGLISH_INDEX = auto()  # the indexes of the default dictionary, and no results
    WARM = auto()  # whatever an earlier, untimed run stored


class Installation:
    def __init__(self, python: Path, scratch_directory: Path, warm_up_text: Path, is_isolated: bool) -> None:
        """`python` is the installation's interpreter. If `is_isolated`, it does not inherit PYTHONPATH."""
        self._python = python.absolute()
        self._scratch_directory = scratch_directory
        self._warm_up_text = warm_up_text
        self._environment = {"HF_HOME": str(user_cache_path("huggingface")), **os.environ}
        self._environment["XDG_CONFIG_HOME"] = str(scratch_directory / "config")
        if is_isolated:
            self._environment.pop("PYTHONPATH", None)
        scratch_directory.mkdir()

    def read_version(self) -> str:
        command = self._build_command(["--version"])
        return subprocess.check_output(command, env=self._environment, text=True).strip()

    def create_command_trial(
        self,
        *arguments: Argument,
        cache: CacheState = CacheState.ENGLISH_INDEX,
        stdin: Path | None = None,
        directory: Path | None = None,
    ) -> Trial:
        """Return a trial of a whole `speller` process with `arguments`, which runs in `directory`."""
        if cache is CacheState.WARM:
            self._run_command(arguments, self._warm_cache, stdin, directory)

        def run_trial() -> Measurement:
            with self._open_cache(cache) as cache_directory:
                return self._run_command(arguments, cache_directory, stdin, directory)

        return run_trial

    def create_ispell_trial(self, *arguments: Argument, stdin: Path) -> Trial:
        """Return a trial of a whole `speller-ispell` process with `arguments`."""
        return partial(
            measure_process,
            [self._python, "-P", "-c", _ISPELL_SCRIPT, *arguments],
            stdin=stdin,
            directory=self._scratch_directory,
            environment=self._get_environment(self._english_index_cache),
        )

    def create_call_trial(
        self, factory: Callable[[], object], method_name: str, items: Sequence[Any]
    ) -> Trial:
        """Return a trial of a method of `factory()` for one of `items`. `factory` comes from `worker`."""
        command: list[Argument] = [self._python, "-P", "-c", _WORKER_SCRIPT, REPOSITORY_ROOT]
        job, environment = (
            pickle.dumps((factory, method_name, items)),
            self._get_environment(self._warm_cache),
        )
        return lambda: pickle.loads(subprocess.check_output(command, input=job, env=environment))

    @cached_property
    def _english_index_cache(self) -> Path:
        cache_directory = self._scratch_directory / "english-index"
        for arguments in (["fix"], ["check", "--syntax", "python"]):  # code needs one more index
            self._run_command(arguments, cache_directory, self._warm_up_text, None)
        return cache_directory

    @cached_property
    def _warm_cache(self) -> Path:
        return Path(shutil.copytree(self._english_index_cache, self._scratch_directory / "warm"))

    @contextmanager
    def _open_cache(self, state: CacheState) -> Iterator[Path]:
        if state is CacheState.WARM:
            yield self._warm_cache
            return
        with TemporaryDirectory(dir=self._scratch_directory) as directory:
            if state is CacheState.ENGLISH_INDEX:
                shutil.copytree(self._english_index_cache, directory, dirs_exist_ok=True)
            yield Path(directory)

    def _build_command(self, arguments: Sequence[Argument]) -> list[Argument]:
        return [self._python, "-P", "-m", "speller", *arguments]

    def _get_environment(self, cache_directory: Path) -> dict[str, str]:
        return {**self._environment, "XDG_CACHE_HOME": str(cache_directory)}

    def _run_command(
        self, arguments: Sequence[Argument], cache_directory: Path, stdin: Path | None, directory: Path | None
    ) -> Measurement:
        return measure_process(
            self._build_command(arguments),
            stdin=stdin,
            directory=directory or self._scratch_directory,
            environment=self._get_environment(cache_directory),
            exit_codes=(0, 1),
        )
