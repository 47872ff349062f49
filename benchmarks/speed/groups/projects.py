"""`check` on directory trees, with and without cached results."""

import shutil
from functools import cache, partial
from pathlib import Path

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import CacheState, Installation
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import Trial, create_command_trial
from benchmarks.speed.worker import Measurement

EDITED_FILE = "xarray/xarray/core/groupby.py"


def create_peers(directory: Path, path: str = ".") -> PeerTrials:
    return {name: create_command_trial(name, path, directory=directory) for name in ("codespell", "typos")}


def create_check_trial(speller: Installation, directory: Path, cache_state: CacheState) -> Trial:
    return speller.create_command_trial("check", ".", directory=directory, cache=cache_state)


@cache
def get_editable_projects(inputs: Inputs) -> Path:
    return Path(shutil.copytree(inputs.get_projects(), inputs.scratch_directory / "projects"))


def create_edit_trial(path: str, speller: Installation, inputs: Inputs) -> Trial:
    """Return a trial that edits one file of a project with cached results, and then checks `path`."""
    directory = get_editable_projects(inputs)
    create_check_trial(speller, directory, CacheState.WARM)()
    check_path = speller.create_command_trial("check", path, directory=directory, cache=CacheState.WARM)

    def run_trial() -> Measurement:
        with (directory / EDITED_FILE).open("a", encoding="utf-8") as file:
            file.write("# One more line of the file.\n")
        return check_path()

    return run_trial


CHECK_PROJECTS = Row(
    "check-projects",
    "`check .`, real projects",
    lambda speller, inputs: create_check_trial(speller, inputs.get_projects(), CacheState.ENGLISH_INDEX),
    lambda inputs: create_peers(inputs.get_projects()),
)
ROWS = (
    CHECK_PROJECTS,
    CHECK_PROJECTS._replace(
        name="check-parallel", title="`check .`, real projects, all cores", uses_all_cores=True
    ),
    Row(
        "check-changed",
        "`check .`, real projects, after one file changed",
        partial(create_edit_trial, "."),
        CHECK_PROJECTS.create_peer_trials,
    ),
    Row(
        "check-one-file",
        "`check`, one changed file of those projects",
        partial(create_edit_trial, EDITED_FILE),
        lambda inputs: create_peers(inputs.get_projects(), EDITED_FILE),
    ),
    Row(
        "check-small-files",
        "`check .`, 1,000 small files",
        lambda speller, inputs: create_check_trial(
            speller, inputs.get_small_files(), CacheState.ENGLISH_INDEX
        ),
        lambda inputs: create_peers(inputs.get_small_files()),
    ),
    Row(
        "check-small-files-cached",
        "`check .`, 1,000 small files, cached results",
        lambda speller, inputs: create_check_trial(speller, inputs.get_small_files(), CacheState.WARM),
        lambda inputs: create_peers(inputs.get_small_files()),
    ),
)
