"""Runs each main job with an installed speller, in a temporary directory. It needs only the standard library.

Usage: python test_installation.py [--interpreted] [EXTRA...]

Each named extra must work, and each other one must give an error that says how to install it.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import unittest
from contextlib import chdir
from pathlib import Path

IS_COMPILED = "--interpreted" not in sys.argv
INSTALLED_EXTRAS = sys.argv[1:]
FILES = {
    "speller.toml": "",
    "tool.py": "# Count the adresses.\n",
    "orders.csv": "name\nAcme Limted\nAcme Limited\n",
    "names.csv": "name\nAcme Limited\nGlobex Corporation\n",
    "trees.aff": "SET UTF-8\n",
    "trees.dic": "1\nborovice\n",
}
LSP_REQUEST = '{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}'
# A command, its stdin, and a part of its stdout.
JOBS = [
    ("speller --version", "", f"(compiled: {'yes' if IS_COMPILED else 'no'})"),
    ("speller correct", "holpful\nhelo wrld\n", "helpful\nhello world\n"),
    ("speller correct -d cities Edinbrugh", "", "Edinburgh"),
    ("speller fix", "Ask my freind about it.\n", "Ask my friend about it.\n"),
    ("speller check .", "", "tool.py:1:13: adresses -> addresses"),
    ("speller fix --write .", "", "tool.py:1:13: adresses -> addresses"),
    ("speller match orders.csv -c name -d names.csv", "", "Acme Limted,Acme Limited,"),
    ("speller cluster orders.csv -c name", "", "Acme Limited,1,"),
    ("speller lsp", f"Content-Length: {len(LSP_REQUEST)}\r\n\r\n{LSP_REQUEST}", '"capabilities"'),
    ("speller-ispell -a", "freind\n", ": friend"),
]
JOBS_BY_EXTRA = {
    "deep": ("speller fix --deep", "I got a letter form my bank.\n", "letter from"),
    "excel": ("speller match orders.csv -c name -d names.csv -o orders.xlsx", "", ""),
    "languages": ("speller correct -d trees.dic borovcie", "", "borovice"),
}


def run_command(command: str, stdin: str) -> tuple[int, str, str]:
    """Return the exit status, stdout and stderr of `command`, whose program is an installed script."""
    program, *arguments = command.split()
    program_path = Path(sysconfig.get_path("scripts"), program)
    process = subprocess.run([program_path, *arguments], input=stdin.encode(), capture_output=True)
    return process.returncode, process.stdout.decode().replace(os.linesep, "\n"), process.stderr.decode()


class InstallationTest(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(chdir(self.enterContext(tempfile.TemporaryDirectory())))
        for name, content in FILES.items():
            Path(name).write_text(content, encoding="utf-8")

    def test_each_job_gives_its_output(self) -> None:
        extra_jobs = [job for extra, job in JOBS_BY_EXTRA.items() if extra in INSTALLED_EXTRAS]
        for command, stdin, expected in JOBS + extra_jobs:
            with self.subTest(command):
                exit_status, stdout, stderr = run_command(command, stdin)
                self.assertIn(exit_status, (0, 1), stderr)
                self.assertNotIn("Traceback", stderr)
                self.assertIn(expected, stdout)

    def test_error_names_each_missing_extra(self) -> None:
        for extra in JOBS_BY_EXTRA.keys() - INSTALLED_EXTRAS:
            with self.subTest(extra):
                exit_status, _, stderr = run_command(*JOBS_BY_EXTRA[extra][:2])
                self.assertEqual(exit_status, 2)
                self.assertIn(f"speller[{extra}]", stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
