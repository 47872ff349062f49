import json

from speller.config.personal_words import get_personal_list_path
from tests.helpers.commands import run_speller
from tests.helpers.files import write_file
from tests.helpers.lsp_client import create_range

WIERD_TEXT = "It is a wierd thing.\n"


IGNORE_TITLE = "Ignore spelling on this line"


def test_quick_fixes_replace_add_and_ignore_a_word(editor):
    editor.open_document("a.md", "Freind, I recieve it.\n\nAll is well.\n")
    selection = editor.get_diagnostics("a.md")[-1].range
    actions = editor.get_actions("a.md", selection, ["quickfix"])
    row = json.loads(
        run_speller("check", "--format", "json", stdin=editor.texts["a.md"]).stdout.splitlines()[-1]
    )
    changes = [f'Change to "{item["word"]}"' for item in row["suggestions"]]
    additions = ['Add "recieve" to speller.toml', 'Add "recieve" to your personal list']
    assert list(actions) == [*changes, *additions, IGNORE_TITLE]
    assert [title for title, item in actions.items() if item.is_preferred] == ['Change to "receive"']
    assert (
        editor.get_actions("a.md", create_range(2, 3))
        == editor.get_actions("a.md", selection, ["refactor"])
        == {}
    )
    for kind in ("source.fixAll", "source.fixAll.speller"):
        assert [item.kind for item in editor.get_actions("a.md", create_range(2, 3), [kind]).values()] == [
            kind
        ]
    editor.apply_action("a.md", actions[IGNORE_TITLE])
    assert editor.get_flagged_words("a.md") == []


def test_identifier_is_never_replaced_and_a_string_only_on_request(editor):
    text = "def recieve_all():\n    # ask the the others\n    return 'it is not definately so'\n"
    assert editor.open_document("a.py", text) == ["recieve", "the the", "definately"]
    name, doubled, string = (
        editor.get_actions("a.py", item.range) for item in editor.get_diagnostics("a.py")
    )
    assert not [title for title in name if title.startswith(("Change", "Fix"))]
    assert list(doubled) == ['Change to "the"', IGNORE_TITLE]
    chosen = string['Change to "definitely" (this is a string in a program)']
    assert not chosen.is_preferred
    assert editor.apply_action("a.py", chosen) == text.replace("definately", "definitely")


def test_added_word_is_cleared_in_every_document(editor):
    settings = write_file("pyproject.toml", '[tool.speller]  # ours\nwords = [\n  "one",  # why\n]\n')
    assert editor.open_document("a.md", "It is the wierd's turn.\n") == ["wierd's"]
    assert editor.open_document("b.md", WIERD_TEXT + "Keep it seperate.\n") == ["wierd", "seperate"]
    editor.apply_action("a.md", editor.get_actions("a.md")['Add "wierd" to pyproject.toml'])
    editor.wait_for_flagged_words("a.md", [])
    editor.wait_for_flagged_words("b.md", ["seperate"])
    assert settings.read_text() == '[tool.speller]  # ours\nwords = [\n  "one",  # why\n  "wierd",\n]\n'
    editor.apply_action("b.md", editor.get_actions("b.md")['Add "seperate" to your personal list'])
    editor.wait_for_flagged_words("b.md", [])
    assert get_personal_list_path().read_text() == "seperate\n"


def test_word_is_not_added_while_the_settings_have_unsaved_changes(editor):
    settings = write_file("speller.toml", "words = []\n")
    editor.open_document("speller.toml", 'words = ["new"]\n')
    editor.open_document("a.md", WIERD_TEXT)
    editor.apply_action("a.md", editor.get_actions("a.md")['Add "wierd" to speller.toml'])
    assert editor.messages == [
        f"speller: {settings.resolve()} differs from its text in the editor; save or reload it first"
    ]
    assert settings.read_text() == "words = []\n"


def test_encoded_word_is_never_replaced(editor):
    assert editor.open_document("a.pot", 'msgid "Re&cieve the mail"\nmsgstr ""\n')
    assert [title for title in editor.get_actions("a.pot") if title.startswith("Change")] == []
