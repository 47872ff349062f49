from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import run_git
from tests.helpers.lsp_client import create_range

WIERD_TEXT = "It is a wierd thing.\n"


def test_changed_settings_lists_and_baseline_apply_without_a_notification(editor, run_cli):
    assert editor.open_document("docs/a.md", WIERD_TEXT + TYPO_TEXT) == ["wierd", "freind"]
    write_file("own.txt", "wierd\n")
    write_file("speller.toml", 'words = ["own.txt"]\n')
    editor.wait_for_flagged_words("docs/a.md", ["freind"])
    write_file("own.txt", "freind\n")
    editor.edit_document("docs/a.md", (create_range(2, 0), "\n"))
    assert editor.get_flagged_words("docs/a.md") == ["wierd"]
    write_file("docs/a.md", WIERD_TEXT + TYPO_TEXT)
    run_cli("check", "--write-baseline")
    editor.wait_for_flagged_words("docs/a.md", [])


def test_settings_changed_before_their_directory_is_opened_apply(editor):
    run_git("init")
    for name in ("a.md", "made/a.md", "removed/a.md"):
        write_file(name, FIXED_TEXT)
    removed = write_file("removed/speller.toml", 'words = ["freind"]\n')
    assert editor.open_document("a.md", TYPO_TEXT) == ["freind"]
    write_file("made/speller.toml", 'words = ["freind"]\n')
    assert editor.open_document("made/a.md", TYPO_TEXT) == []
    removed.unlink()
    assert editor.open_document("removed/a.md", TYPO_TEXT) == ["freind"]


def test_saved_files_extend_the_project_vocabulary(editor, list_findings):
    run_git("init")
    text = write_file("a.md", "Then set the binwidth first.\n").read_text()
    assert editor.open_document("a.md", text) == ["binwidth"]
    for name in ("b.py", "c.py", "d.py"):
        editor.open_document(name, "# Set the binwidth here.\nbinwidth = plot(binwidth)\n")
        editor.save_document(name)
    assert list_findings("a.md") == []
    editor.wait_for_flagged_words("a.md", [])


def test_saved_word_list_of_another_tool_applies(editor):
    write_file(".codespellrc", "[codespell]\nignore-words = accepted.txt\n")
    assert editor.open_document("a.md", TYPO_TEXT) == ["freind"]
    editor.open_document("accepted.txt", "freind\n")
    editor.save_document("accepted.txt")
    editor.wait_for_flagged_words("a.md", [])


def test_each_root_has_its_settings_and_an_error_is_shown_once(start_editor):
    write_file("one/speller.toml", 'words = ["wierd"]\n')
    invalid_settings = write_file("two/speller.toml", 'dictionaries = ["english", "missing.txt"]\n')
    editor = start_editor(directories=["one", "two"])
    assert (
        editor.open_document("two/a.md", WIERD_TEXT + TYPO_TEXT)
        == editor.open_document("two/b.md", TYPO_TEXT)
        == []
    )
    editor.edit_document("two/a.md", (create_range(0, 0), "Now. "))
    assert editor.get_flagged_words("two/a.md") == []
    assert editor.open_document("one/a.md", WIERD_TEXT + TYPO_TEXT) == ["freind"]
    (message,) = editor.messages
    assert message.startswith(f"speller: {invalid_settings.resolve()}: dictionaries contains 'missing.txt'")
    write_file("two/missing.txt", "freind\n")
    editor.wait_for_flagged_words("two/a.md", ["wierd"])


def test_dictionary_options_apply_and_their_files_are_watched(start_editor):
    write_file("speller.toml", 'words = ["freind"]\n')
    editor = start_editor("--isolated", "--add", str(write_file("extra.txt", "wierd\n")))
    assert editor.open_document("a.md", WIERD_TEXT + TYPO_TEXT) == ["freind"]
    assert not [title for title in editor.get_actions("a.md") if title.startswith("Add")]
    write_file("extra.txt", "freind\n")
    editor.wait_for_flagged_words("a.md", ["wierd"])
