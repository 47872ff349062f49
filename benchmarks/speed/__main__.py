"""Prints the time and peak memory of speller and its peers as a Markdown table."""

import argparse
import os
import sys
import zlib
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from benchmarks.speed.groups import GROUPS, OPTIONAL_GROUPS
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import Installation
from benchmarks.speed.row import Row
from benchmarks.speed.trials import run_trials
from benchmarks.tables import print_header, print_row

WARM_UP_TEXT_SIZE = 50_000


def parse_arguments() -> argparse.Namespace:
    group_lines = (f"  {group}: {' '.join(row.name for row in rows)}" for group, rows in GROUPS.items())
    parser = argparse.ArgumentParser(
        "python -m benchmarks.speed",
        description=__doc__,
        epilog="\n".join(["groups and their rows:", *group_lines]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add_argument = parser.add_argument
    add_argument("corpora", type=Path, help="the corpora directory")
    add_argument("names", nargs="*", help=f"rows and groups; default: all but {', '.join(OPTIONAL_GROUPS)}")
    add_argument("--repeat", type=int, default=3, help="runs of each tool; the fastest counts (default: 3)")
    add_argument("--time-limit", type=float, default=6, help="seconds after which a tool is not repeated")
    add_argument("--other-python", type=Path, help="the interpreter of another speller, to add as a peer")
    add_argument("--no-peers", action="store_true", help="skip the third-party tools")
    add_argument("--cpu-time", action="store_true", help="report CPU time instead of wall-clock time")
    add_argument("--scale", type=float, default=1, help="a factor for input sizes, for a quick test")
    add_argument("--input-directory", type=Path, default=user_cache_path("speller-benchmarks"))
    arguments = parser.parse_intermixed_args()
    if not any(arguments.corpora.glob("*.words.tsv")):
        parser.error(f"{arguments.corpora} contains no *.words.tsv corpus")
    if arguments.repeat < 1 or arguments.scale <= 0:
        parser.error(f"--repeat and --scale must be positive, got {arguments.repeat} and {arguments.scale}")
    return arguments


def select_rows(names: Sequence[str]) -> list[Row]:
    """Return the rows that `names` select, each of which names a group or a row."""
    selections = {row.name: (row,) for rows in GROUPS.values() for row in rows} | GROUPS
    if unknown_names := [name for name in names if name not in selections]:
        sys.exit(f"unknown row or group: {', '.join(unknown_names)}; --help lists them")
    names = names or [group for group in GROUPS if group not in OPTIONAL_GROUPS]
    return list(dict.fromkeys(row for name in names for row in selections[name]))


def format_cost(seconds: float, megabytes: float | None) -> str:
    factor, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    time = f"{float(f'{seconds * factor:.3g}'):,g} {unit}"
    return time if megabytes is None else f"{time}, {megabytes:.0f} MB"


def run_row(
    row: Row, installations: Sequence[Installation], inputs: Inputs, arguments: argparse.Namespace
) -> None:
    """Print a line for each peer of `row`. The first of `installations` is under test; the rest are peers."""
    speller, *others = installations
    peers = {} if arguments.no_peers else row.create_peer_trials(inputs)
    peers |= {other.read_version(): row.create_trial(other, inputs) for other in others}
    trials = [row.create_trial(speller, inputs), *peers.values()]
    get_seconds = attrgetter("cpu_seconds" if arguments.cpu_time else "wall_seconds")
    own_best, *peer_bests = (
        min(measurements, key=get_seconds)
        for measurements in run_trials(trials, arguments.repeat, arguments.time_limit)
    )
    own_cost = format_cost(get_seconds(own_best), own_best.peak_megabytes)
    for peer, best in zip(peers, peer_bests, strict=True):
        peer_cost = format_cost(get_seconds(best), best.peak_megabytes)
        print_row([row.title, own_cost, peer, peer_cost, f"{get_seconds(best) / get_seconds(own_best):.2f}"])
    if not peers:
        print_row([row.title, own_cost, "", "", ""])


def main() -> None:
    arguments = parse_arguments()
    rows = select_rows(arguments.names)
    corpora, all_cores = arguments.corpora.resolve(), os.sched_getaffinity(0)
    input_name = f"{corpora.name}-{zlib.crc32(bytes(corpora)):08x}-x{arguments.scale:g}"
    with TemporaryDirectory() as scratch_name:
        scratch = Path(scratch_name)
        inputs = Inputs(corpora, arguments.input_directory.resolve() / input_name, scratch, arguments.scale)
        warm_up_text = inputs.get_file("warm-up.txt", lambda: inputs.generate_noisy_prose(WARM_UP_TEXT_SIZE))
        installations = [Installation(Path(sys.executable), scratch / "own", warm_up_text, is_isolated=False)]
        if python := arguments.other_python:
            installations.append(Installation(python, scratch / "other", warm_up_text, is_isolated=True))
        print(f"{installations[0].read_version()}; input scale {arguments.scale:g}\n")
        print_header(["Work", "speller", "Peer", "Peer's cost", "Peer's time / speller's"])
        for row in rows:
            os.sched_setaffinity(0, all_cores if row.uses_all_cores else {max(all_cores)})
            run_row(row, installations, inputs, arguments)


if __name__ == "__main__":
    main()
