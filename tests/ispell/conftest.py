import sys
import tomllib

import pytest

from tests.helpers.data import REPOSITORY_ROOT
from tests.helpers.files import write_file


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """The path of an executable `speller-ispell`, like the one that an installer creates."""
    scripts = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text())["project"]["scripts"]
    module, function = scripts["speller-ispell"].split(":")
    script = f"#!{sys.executable}\nfrom {module} import {function}\n{function}()\n"
    path = write_file(tmp_path_factory.mktemp("bin") / "speller-ispell", script)
    path.chmod(0o755)
    return str(path)
