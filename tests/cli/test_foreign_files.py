"""Files in another language than the dictionaries."""

from pathlib import Path

import pytest

from tests.helpers.files import write_file


@pytest.mark.parametrize("command", [["check"], ["fix", "--write"], ["fix", "--diff"]])
def test_foreign_file_is_skipped_with_one_message(run_cli, command):
    text = (
        "# Conflictos de licencia\n\nEste proyecto se distribuye con una licencia libre, y cada uno de los "
        "usuarios puede modificar el programa para sus propias necesidades. Los conflictos de licencia son "
        "un problema que no tiene una solución sencilla en la mayoría de los casos.\n"
    )
    write_file("es.md", text)
    assert run_cli(*command, ".") == (
        0,
        "",
        "speller: skipped es.md: not in the language of the word lists\n",
    )
    assert Path("es.md").read_text() == text
