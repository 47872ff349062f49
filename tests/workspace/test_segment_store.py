"""The text that waits in a temporary file between the two passes."""

import tempfile

import pytest

from speller.workspace import segment_store
from tests.helpers.files import write_file


@pytest.mark.parametrize("has_temporary_directory", [True, False])
def test_fixes_do_not_depend_on_where_the_text_waits(run_cli, monkeypatch, has_temporary_directory):
    write_file("speller.toml", "")
    monkeypatch.setattr(segment_store, "MAX_RESIDENT_CHARS", 0)
    if not has_temporary_directory:
        monkeypatch.setattr(tempfile, "tempdir", "missing")
    texts = {f"{index}.md": f"I met my freind at the café `teh` {index} times.\n" for index in range(3)}
    paths = [write_file(name, text) for name, text in texts.items()]
    assert run_cli("fix", "--write", ".").returncode == 0
    assert [path.read_text() for path in paths] == [
        text.replace("freind", "friend") for text in texts.values()
    ]
