"""Trials, which are repeatable measurements of a process or of library calls."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.corpora import REPOSITORY_ROOT
from benchmarks.speed.worker import Measurement, measure_calls

type Trial = Callable[[], Measurement]
type Argument = str | Path

_FINDINGS_EXIT_CODES = {"codespell": 65, "typos": 2}


def measure_process(
    command: Sequence[Argument],
    *,
    stdin: Path | None = None,
    directory: Path | None = None,
    environment: Mapping[str, str] | None = None,
    exit_codes: Collection[int] = (0,),
) -> Measurement:
    """Run `command` in `directory`, and exit if its status is not in `exit_codes`."""
    with (stdin or Path(os.devnull)).open("rb") as input_file:
        wall_start, cpu_start = time.perf_counter(), _get_child_cpu_seconds()
        # GNU time reports the peak memory. A direct child would inherit the peak of this large process.
        process = subprocess.run(
            ["time", "--format", "\n%M", *command],
            stdin=input_file,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=directory,
            env=environment,
        )
        wall_seconds, cpu_seconds = time.perf_counter() - wall_start, _get_child_cpu_seconds() - cpu_start
    if process.returncode not in exit_codes or b"Traceback" in process.stderr:
        command_line = " ".join(map(str, command))
        sys.exit(f"{command_line}: exit status {process.returncode}: {process.stderr.decode()}")
    return Measurement(wall_seconds, cpu_seconds, int(process.stderr.split()[-1]) / 1024)


def create_command_trial(
    program: str, *arguments: Argument, stdin: Path | None = None, directory: Path | None = None
) -> Trial:
    """Return a trial of a whole process of the peer `program`."""
    exit_codes = (0, _FINDINGS_EXIT_CODES.get(program, 0))
    command = [program, *arguments]
    return partial(measure_process, command, stdin=stdin, directory=directory, exit_codes=exit_codes)


def create_script_trial(script: str, *arguments: Argument, stdin: Path | None = None) -> Trial:
    """Return a trial of a whole Python process that runs `script`, which may import `benchmarks`."""
    return create_command_trial(
        sys.executable, "-c", script, *arguments, stdin=stdin, directory=REPOSITORY_ROOT
    )


def create_call_trial(
    function: Callable[[Any], object], items: Sequence[Any], is_batch: bool = False
) -> Trial:
    """Return a trial of the time of the peer's `function` for one of `items`."""
    return partial(measure_calls, function, items, is_batch)


def scale_trial(trial: Trial, factor: float) -> Trial:
    """Return `trial` with its time multiplied by `factor`, to extrapolate from a sample."""
    return lambda: trial().scale_time(factor)


def run_trials(trials: Sequence[Trial], repeat_count: int, time_limit: float) -> list[list[Measurement]]:
    """Run `trials` in alternation, `repeat_count` times, and return the measurements of each.

    A trial is not repeated once it has taken `time_limit` seconds in total.
    """
    measurements: list[list[Measurement]] = [[] for _ in trials]
    elapsed_seconds = [0.0] * len(trials)
    for _ in range(repeat_count):
        for index, trial in enumerate(trials):
            if not measurements[index] or elapsed_seconds[index] < time_limit:
                start = time.perf_counter()
                measurements[index].append(trial())
                elapsed_seconds[index] += time.perf_counter() - start
    return measurements


def _get_child_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
