import pytest

from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import run_git
from tests.helpers.lsp_client import create_range

WIERD_TEXT = "It is a wierd thing.\n"


def test_diagnostics_follow_unsaved_text_and_clear_on_close(editor):
    write_file("a b#é.md", FIXED_TEXT)
    assert editor.open_document("a b#é.md", TYPO_TEXT) == ["freind"]
    (diagnostic,) = editor.get_diagnostics("a b#é.md")
    assert (diagnostic.range, diagnostic.message, diagnostic.source) == (
        create_range(0, 3, 9),
        "freind -> friend",
        "speller",
    )
    editor.edit_document(
        "a b#é.md", (create_range(0, 3, 9), "friend"), (create_range(1, 0), "I recieve `teh` code\n")
    )
    assert editor.get_flagged_words("a b#é.md") == ["recieve"]
    editor.close_document("a b#é.md")
    editor.wait_until(lambda: not editor.published[-1].diagnostics)


def test_diagnostics_equal_the_findings_of_check(editor, run_cli, list_findings):
    run_git("init")
    write_file("speller.toml", 'words = ["wierd"]\nignore-patterns = ["ID-\\\\w+"]\n')
    write_file(".codespellrc", "[codespell]\nignore-words-list = beleive\n")
    write_file("old.md", "An old mistkae.\n")
    run_cli("check", "--write-baseline")
    texts = {
        "old.md": "The wierd is to beleive, my freind. ID-recieve\n\nAn old mistkae.\n",
        "a.py": 'def recieve_all():\n    """Ask the the freind."""\n    return "not definately so"\n',
        "run": "#!/bin/sh\necho teh # my freind\n",
    }
    for name, text in texts.items():
        write_file(name, text)
    for name, text in texts.items():
        words, lines = (
            editor.open_document(name, text),
            [item.range.start.line + 1 for item in editor.get_diagnostics(name)],
        )
        assert "freind" in words
        assert [f"{name}:{line}:{word}" for line, word in zip(lines, words, strict=True)] == list_findings(
            name
        )
    assert editor.get_flagged_words("old.md") == ["freind"]
    (action,) = editor.get_actions("old.md", create_range(1, 0), ["source.fixAll"]).values()
    assert editor.apply_action("old.md", action) == run_cli("fix", "old.md").stdout
    assert "old mistkae" in editor.texts["old.md"]


def test_path_and_language_id_decide_whether_and_how_a_document_is_checked(editor):
    write_file("speller.toml", 'words = ["wierd", "own.txt"]\nexclude = ["drafts/"]\n')
    write_file("own.txt", "seperate\n")
    program = "teh = 1  # my freind\n"
    for name, text, language, words in [
        ("untitled:1", program, "python", ["freind"]),
        ("untitled:2", WIERD_TEXT + TYPO_TEXT, "plaintext", ["freind"]),
        ("untitled:3", TYPO_TEXT, "no-such-language", []),
        ("file://", TYPO_TEXT, "", ["freind"]),
        ("new/directory/a.py", program, "plaintext", ["freind"]),
        ("script", program, "python", ["freind"]),
        ("other-script", program, "cobol", ["freind"]),
        (".git/COMMIT_EDITMSG", TYPO_TEXT, "gitcommit", ["freind"]),
        ("drafts/a.md", TYPO_TEXT, "markdown", []),
        ("node_modules/a/a.md", TYPO_TEXT, "markdown", []),
        ("own.txt", TYPO_TEXT, "plaintext", []),
        ("table.csv", TYPO_TEXT, "plaintext", []),
        ("binary.txt", "\0" + TYPO_TEXT, "plaintext", []),
        ("empty.md", "", "markdown", []),
    ]:
        assert (name, editor.open_document(name, text, language)) == (name, words)
    assert editor.messages == []


@pytest.mark.parametrize(("encodings", "column"), [(None, 20), (["utf-8", "utf-16"], 25), (["utf-32"], 19)])
def test_positions_are_in_the_negotiated_encoding(start_editor, encodings, column):
    editor = start_editor("--stdio", encodings=encodings, versioned=False)
    assert editor.open_document("a.txt", "One\f\u2028two\r\n😋 cafe\u0301 — it is my freind\r\n") == [
        "freind"
    ]
    assert editor.get_diagnostics("a.txt")[0].range == create_range(1, column, column + 6)
    editor.edit_document("a.txt", (create_range(1, column), "😋 "))
    text = editor.apply_action("a.txt", editor.get_actions("a.txt")['Change to "friend"'])
    assert (text, editor.get_flagged_words("a.txt")) == (
        "One\f\u2028two\r\n😋 cafe\u0301 — it is my 😋 friend\r\n",
        [],
    )


def test_rapid_changes_end_with_the_newest_result(editor):
    editor.open_document("a.txt", "")
    for column, letter in enumerate("I recieve it from my freind, " * 10):
        editor.edit_document("a.txt", (create_range(0, column), letter))
    assert editor.get_flagged_words("a.txt") == ["recieve", "freind"] * 10
    versions = [item.version for item in editor.published]
    assert versions == sorted(set(versions))


def test_configured_syntax_overrides_detection(editor):
    write_file("speller.toml", 'syntaxes = { "*.csv" = "markdown" }\n')
    assert editor.open_document("notes.csv", "My freind wrote `we recieve it`.\n") == ["freind"]
