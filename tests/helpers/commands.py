"""Running the `speller` command in a subprocess."""

import os
import subprocess
import sys
from typing import NamedTuple

SPELLER_COMMAND = [sys.executable, "-m", "speller"]
TIMEOUT_SECONDS = 120  # only a failing test waits this long


class CommandResult(NamedTuple):
    """The exit status and the output of a command, with line endings unchanged."""

    returncode: int
    stdout: str
    stderr: str

    @property
    def stdout_bytes(self):
        return self.stdout.encode(errors="surrogateescape")


def run_speller(*arguments, stdin="", env=None, **options):
    """Run `speller *arguments` with `env` added to the environment, and fail on a traceback."""
    process = subprocess.run(
        [*SPELLER_COMMAND, *arguments],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        **options,
    )
    stdout, stderr = (stream.decode(errors="surrogateescape") for stream in (process.stdout, process.stderr))
    assert "Traceback" not in stderr
    return CommandResult(process.returncode, stdout, stderr)
