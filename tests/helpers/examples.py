"""Running the `pycon` and `console` examples of Markdown pages."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


def collect_sessions(pages, language):
    """Return a test parameter for each of `pages` that has `language` blocks: those blocks, joined."""
    blocks = {
        page.name: re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        for page in sorted(pages)
    }
    return [pytest.param("".join(texts), id=name) for name, texts in blocks.items() if texts]


def assert_python_session(session):
    test = doctest.DocTestParser().get_doctest(session, {}, "page", None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


def assert_shell_session(session, convert_output=str):
    """Run each command of `session`, and compare `convert_output(stdout)` with the output that it shows."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        result = subprocess.run(command, shell=True, capture_output=True, text=True, env=environment)
        assert result.returncode in (0, 1), result.stderr
        output = convert_output(result.stdout)
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), (command, output)
