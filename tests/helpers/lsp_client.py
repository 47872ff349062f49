"""A simulated editor: pygls's client, connected by pipes to the real `speller lsp`."""

import asyncio
import re
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from tests.helpers.commands import SPELLER_COMMAND, TIMEOUT_SECONDS

LITERAL_SUPPORT = types.ClientCodeActionLiteralOptions(types.ClientCodeActionKindOptions(["quickfix"]))
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def create_range(line, start, end=None, end_line=None):
    end_position = types.Position(line if end_line is None else end_line, start if end is None else end)
    return types.Range(types.Position(line, start), end_position)


def get_offset(text, position, encoding="utf-16"):
    """Return the index in `text` of `position`, computed naively from the protocol's definition."""
    codec, unit_size = CODECS[encoding]
    parts = re.split(r"(\r\n|\r|\n)", text)
    if 2 * position.line >= len(parts):
        return len(text)
    prefix = parts[2 * position.line].encode(codec)[: unit_size * position.character].decode(codec, "ignore")
    return len("".join(parts[: 2 * position.line]) + prefix)


def replace_range(text, text_range, replacement, encoding="utf-16"):
    start, end = (get_offset(text, position, encoding) for position in (text_range.start, text_range.end))
    return text[:start] + replacement + text[end:]


def get_uri(name):
    return name if ":" in str(name) else Path(name).absolute().as_uri()


class Editor:
    """Runs `speller lsp *arguments` with `directories` open. Documents are identified by file name or URI."""

    def __init__(
        self, *arguments, directories=(), encodings=None, versioned=True, literals=True, applies_edits=True
    ):
        self.texts, self.versions, self.published, self.messages = {}, {}, [], []
        self._runner, self._notification_event = asyncio.Runner(), asyncio.Event()
        self.client = client = LanguageClient("tests", "1")
        # lsprotocol would deserialize an action that has a command as a bare command.
        converter = client.protocol._converter
        action_type = types.CodeAction if literals else types.Command
        converter.register_structure_hook(
            types.Command | types.CodeAction, lambda data, _: converter.structure(data, action_type)
        )
        self.requested_edits = []

        @client.feature(types.WORKSPACE_APPLY_EDIT)
        def record_edit(params):
            self.requested_edits.append(params.edit)
            return types.ApplyWorkspaceEditResult(applied=True)

        @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def record_diagnostics(params):
            self.published.append(params)
            self._notification_event.set()

        @client.feature(types.WINDOW_SHOW_MESSAGE)
        def record_message(params):
            self.messages.append(params.message)
            self._notification_event.set()

        self._runner.run(client.start_io(*SPELLER_COMMAND, "lsp", *arguments))
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=encodings),
            workspace=types.WorkspaceClientCapabilities(
                apply_edit=applies_edits,
                workspace_edit=types.WorkspaceEditClientCapabilities(document_changes=versioned),
            ),
            text_document=types.TextDocumentClientCapabilities(
                code_action=types.CodeActionClientCapabilities(
                    code_action_literal_support=LITERAL_SUPPORT if literals else None
                )
            ),
        )
        roots = [types.WorkspaceFolder(get_uri(directory), str(directory)) for directory in directories]
        params = types.InitializeParams(capabilities, workspace_folders=roots)
        self.server_capabilities = self._send_request(types.INITIALIZE, params).capabilities
        self.encoding = self.server_capabilities.position_encoding
        client.initialized(types.InitializedParams())

    def stop_server(self):
        self._send_request(types.SHUTDOWN, None)
        self.client.exit(None)
        self._runner.run(self.client.stop())
        process = self.client._server
        stderr = self._runner.run(process.stderr.read())
        self._runner.close()
        assert (process.returncode, stderr.decode()) == (0, "")

    def open_document(self, name, text, language=""):
        """Open `name` with the unsaved `text`, and return its flagged words."""
        self.texts[name], self.versions[name] = text, self.versions.get(name, 0) + 1
        item = types.TextDocumentItem(get_uri(name), language, self.versions[name], text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return self.get_flagged_words(name)

    def edit_document(self, name, *changes):
        """Apply `changes`, which are pairs of a range and its replacement."""
        for text_range, replacement in changes:
            self.texts[name] = replace_range(self.texts[name], text_range, replacement, self.encoding)
        self.versions[name] += 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.versions[name], get_uri(name)),
                [types.TextDocumentContentChangePartial(*change) for change in changes],
            )
        )

    def save_document(self, name):
        Path(name).write_bytes(self.texts[name].encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(_get_identifier(name)))

    def close_document(self, name):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(_get_identifier(name)))

    def get_diagnostics(self, name):
        """Wait for diagnostics for the current version of `name`, and return the latest."""
        expected = get_uri(name), self.versions[name]
        self.wait_until(lambda: any((params.uri, params.version) == expected for params in self.published))
        return self._get_latest_diagnostics(name)

    def get_flagged_words(self, name):
        return self._extract_words(name, self.get_diagnostics(name))

    def get_actions(self, name, selection=None, only=None):
        """Return the code actions by title. `selection` defaults to the range of the first diagnostic."""
        selection = selection or self.get_diagnostics(name)[0].range
        params = types.CodeActionParams(_get_identifier(name), selection, types.CodeActionContext([], only))
        return {
            action.title: action for action in self._send_request(types.TEXT_DOCUMENT_CODE_ACTION, params)
        }

    def apply_action(self, name, action):
        """Run the command or apply the edit of `action`, and return the text of `name`."""
        if command := action if isinstance(action, types.Command) else action.command:
            params = types.ExecuteCommandParams(command.command, command.arguments)
            self._send_request(types.WORKSPACE_EXECUTE_COMMAND, params)
            if not self.requested_edits:
                return self.texts[name]
        workspace_edit = self.requested_edits.pop() if command else action.edit
        if workspace_edit.changes:
            edits = workspace_edit.changes[get_uri(name)]
        else:
            (change,) = workspace_edit.document_changes
            assert change.text_document.uri == get_uri(name)
            assert change.text_document.version == self.versions[name]
            edits = change.edits
        self.edit_document(name, *((edit.range, edit.new_text) for edit in reversed(edits)))
        return self.texts[name]

    def wait_until(self, condition):
        async def wait_for_notifications():
            while not condition():
                self._notification_event.clear()
                await self._notification_event.wait()

        self._runner.run(asyncio.wait_for(wait_for_notifications(), TIMEOUT_SECONDS))

    def wait_for_flagged_words(self, name, expected):
        """Wait until the server publishes `expected` for `name`, without an edit to that document."""
        self.get_diagnostics(name)
        self.wait_until(lambda: self._extract_words(name, self._get_latest_diagnostics(name)) == expected)

    def _send_request(self, method, params):
        async def wait_for_response():
            response = self.client.protocol.send_request_async(method, params)
            return await asyncio.wait_for(response, TIMEOUT_SECONDS)

        return self._runner.run(wait_for_response())

    def _get_latest_diagnostics(self, name):
        return next(params.diagnostics for params in reversed(self.published) if params.uri == get_uri(name))

    def _extract_words(self, name, diagnostics):
        text, encoding = self.texts[name], self.encoding
        return [
            text[get_offset(text, item.range.start, encoding) : get_offset(text, item.range.end, encoding)]
            for item in diagnostics
        ]


def _get_identifier(name):
    return types.TextDocumentIdentifier(get_uri(name))
