"""Jupyter notebooks."""

import json

import pytest

from speller.errors import SpellerError
from tests.helpers.files import write_file
from tests.helpers.spans import extract_spans, replace_fixable_words


def create_notebook(word, language="python"):
    def create_code_cell(source, **fields):
        return {"cell_type": "code", "source": source, **fields}

    opener = "#" if language == "python" else "//"
    cells = [
        {"source": [f'{word} "{word}" 😀 {word}\n', f"\t`Old` {word}\n"], "cell_type": "markdown"},
        create_code_cell(
            [f"{opener} {word} {word}\n", 'x = "Old Old"'], outputs=[{"text": ["Old"], "source": "Old"}]
        ),
        create_code_cell(f"x = 1 {opener} {word} {word}", metadata={"source": ["Old"]}),
        create_code_cell(["%%writefile a.py\n", "# Old Old"]),
        {"cell_type": "raw", "source": "Old"},
        {"cell_type": "markdown", "source": ["Ol", "d"]},
    ]
    if language == "python":
        cells.append(create_code_cell(f"!echo don't # Old Old\nx = %time a # Old Old\n# {word} {word}"))
    return {"cells": cells, "metadata": {"title": "Old", "kernelspec": {"language": language}}, "nbformat": 4}


@pytest.mark.parametrize("language", ["python", "C++17"])
@pytest.mark.parametrize("style", [{}, {"indent": 1, "ensure_ascii": False}, {"sort_keys": True}])
def test_fix_changes_only_the_words(language, style):
    before, after = (json.dumps(create_notebook(word, language), **style) for word in ("Old", "It's new"))
    assert replace_fixable_words("notebook", before, "It's new") == after
    crlf_text = "\ufeff" + before.replace("\n", "\r\n")
    assert replace_fixable_words("notebook", crlf_text, "It's new") == "\ufeff" + after.replace("\n", "\r\n")


def test_nbformat_3_is_supported():
    text = '{"worksheets": [{"cells": [{"cell_type": "code", "input": ["# Old Old"]}]}]}'
    assert replace_fixable_words("notebook", text, "New") == text.replace("Old", "New")


@pytest.mark.parametrize("text", ["{", "[]", '{"cells": 1}', '{"cells": [{"source": 1}]}', "[" * 100_000])
def test_invalid_notebook_raises_clear_error(text):
    with pytest.raises(SpellerError, match="not a Jupyter notebook"):
        extract_spans("notebook", text)


@pytest.mark.parametrize(
    "language_fields",
    [
        {"metadata": {"vscode": {"languageId": "javascript"}}},
        {"metadata": {"dotnet_interactive": {"language": "javascript"}}},
        {"metadata": {"polyglot_notebook": {"kernelName": "javascript"}}},
        {"language": "javascript"},
    ],
)
def test_cell_language_overrides_kernel_language(run_cli, language_fields):
    cell = {
        "cell_type": "code",
        "source": ["delete this.# and the libary\n", "// ask my freind"],
        **language_fields,
    }
    text = json.dumps({"cells": [cell], "metadata": {"kernelspec": {"language": "python"}}})
    assert run_cli("fix", write_file("a.ipynb", text)).stdout == text.replace("freind", "friend")


def test_source_split_inside_a_word_hides_only_that_word(run_cli):
    text = json.dumps(
        {"cells": [{"cell_type": "markdown", "source": ["Ask my freind teh", "libary is my freind"]}]}
    )
    assert run_cli("fix", write_file("a.ipynb", text)).stdout == text.replace("freind", "friend")
