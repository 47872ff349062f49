"""The entry points of the `speller` and `speller-ispell` commands."""

import gc
import os
import sys
from typing import NoReturn

lazy from speller.cli.app import run_application, warn_if_slow_and_interpreted
lazy from speller.ispell.app import run_ispell


def main() -> None:
    _configure_process()
    exit_code = run_application(sys.argv[1:])
    try:
        warn_if_slow_and_interpreted()
    finally:
        _exit_process(exit_code)


def start_ispell() -> None:
    _configure_process()
    _exit_process(run_ispell(sys.argv[1:]))


def _configure_process() -> None:
    # The matrices are small, so a BLAS thread pool would cost more to start than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Results contain no reference cycles, so frequent collections would free nothing.
    gc.set_threshold(200_000, 50, 50)


def _exit_process(exit_code: int) -> NoReturn:
    try:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    finally:  # even if a stream is closed
        os._exit(exit_code)  # skips finalization, which would add a tenth to a short run


if __name__ == "__main__":
    main()
