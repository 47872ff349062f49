import subprocess
import sys

from lsprotocol import types

from tests.helpers.commands import SPELLER_COMMAND, TIMEOUT_SECONDS
from tests.helpers.files import write_file
from tests.helpers.git import run_git

TEXT = "We recieve the mail.\n"


def test_client_without_literals_gets_commands(start_editor):
    editor = start_editor(literals=False)
    assert editor.server_capabilities.code_action_provider is True
    editor.open_document("a.md", TEXT)
    actions = editor.get_actions("a.md")
    assert all(isinstance(action.command, str) for action in actions.values())
    change = actions['Change to "receive"']
    assert editor.apply_action("a.md", change) == "We receive the mail.\n"
    assert editor.apply_action("a.md", change) == "We receive the mail.\n"
    assert "has changed since this fix was offered" in editor.messages[0]


def test_client_that_cannot_apply_edits_may_only_add_words(start_editor):
    editor = start_editor(literals=False, applies_edits=False)
    editor.open_document("a.md", TEXT)
    assert [title.split()[0] for title in editor.get_actions("a.md")] == ["Add", "Add"]


def test_client_with_literals_is_told_the_kinds(editor):
    assert types.CodeActionKind.QuickFix in editor.server_capabilities.code_action_provider.code_action_kinds


def test_server_exits_after_the_client_process():
    client = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    command = [*SPELLER_COMMAND, "lsp", "--stdio", f"--clientProcessId={client.pid}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as server:
        request = b'{"jsonrpc":"2.0","id":1,"method":"shutdown"}'
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(request), request))
        assert server.stdout.readline().startswith(b"Content-Length")
        client.communicate(b"\n")
        assert server.wait(TIMEOUT_SECONDS) == 1


def test_commit_message_uses_the_settings_of_its_repository(start_editor):
    run_git("init", "project")
    write_file("project/speller.toml", 'words = ["wierd"]\n')
    message = "Handle a wierd freind\n\n# We recieve this comment.\n"
    assert start_editor().open_document("project/.git/COMMIT_EDITMSG", message) == ["freind"]
