"""Adapts code actions to the capabilities that the client has declared."""

from collections.abc import Sequence

from lsprotocol import types

from speller.lsp.text_document import TextDocument

APPLY_EDIT_COMMAND = "speller.applyEdit"


def supports_versioned_edits(capabilities: types.ClientCapabilities) -> bool:
    workspace = capabilities.workspace
    return bool(workspace and workspace.workspace_edit and workspace.workspace_edit.document_changes)


def supports_action_literals(capabilities: types.ClientCapabilities) -> bool:
    document = capabilities.text_document
    return bool(document and document.code_action and document.code_action.code_action_literal_support)


def adapt_actions(
    actions: list[types.CodeAction], document: TextDocument, capabilities: types.ClientCapabilities
) -> Sequence[types.CodeAction | types.Command]:
    """Return the `actions` for `document`, as commands if the client has no action literals.

    Such a client receives an edit in a `workspace/applyEdit` request, so it must support that.
    """
    if supports_action_literals(capabilities):
        return actions
    can_apply_edits = bool(capabilities.workspace and capabilities.workspace.apply_edit)
    return [
        action.command
        or types.Command(
            action.title, APPLY_EDIT_COMMAND, arguments=[document.uri, document.version, action.edit]
        )
        for action in actions
        if action.command or can_apply_edits
    ]
