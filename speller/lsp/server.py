"""The handlers for the protocol's requests, notifications and commands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from speller.config.personal_words import add_personal_words, get_personal_list_path
from speller.config.project_words import add_project_word, find_destination_file
from speller.errors import SpellerError
from speller.lsp.client_support import APPLY_EDIT_COMMAND, adapt_actions, supports_versioned_edits
from speller.lsp.code_actions import ADD_TO_PERSONAL_LIST_COMMAND, ADD_TO_PROJECT_COMMAND, CodeActionFactory
from speller.lsp.document_checker import DocumentChecker
from speller.lsp.session import Session
from speller.lsp.text_document import TextDocument
from speller.lsp.transport import StrictProtocol, run_on_stdio, watch_client_process
from speller.version import __version__
from speller.workspace.options import WorkspaceOptions

_QUICK_FIX = "quickfix"
_FIX_ALL = "source.fixAll"
_SPELLER_FIX_ALL = "source.fixAll.speller"


def run_server(options: WorkspaceOptions, client_process_id: int | None) -> int:
    """Run the server on stdio until the editor, which is `client_process_id`, exits. Return the status."""
    watch_client_process(client_process_id)
    server = LanguageServer("speller", __version__, protocol_cls=StrictProtocol)
    checker = DocumentChecker(options)
    session = Session(server, checker)
    _register_synchronization(server, session, checker)
    _register_code_actions(server, session, checker)
    _register_commands(server, session, checker)
    return run_on_stdio(server)


def _register_synchronization(server: LanguageServer, session: Session, checker: DocumentChecker) -> None:
    @server.feature(types.INITIALIZE)
    def handle_initialize(params: types.InitializeParams) -> None:
        watch_client_process(params.process_id)
        uris = [directory.uri for directory in params.workspace_folders or ()]
        checker.set_root_directories(uris or [server.workspace.root_uri or ""])
        session.poll_config()

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def handle_root_change(_: types.DidChangeWorkspaceFoldersParams) -> None:
        checker.set_root_directories([directory.uri for directory in server.workspace.folders.values()])
        session.check_all_documents()

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def handle_open(params: types.DidOpenTextDocumentParams) -> None:
        position_encoding = server.workspace.position_encoding or "utf-16"
        session.update_document(TextDocument(params.text_document, position_encoding))

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def handle_change(params: types.DidChangeTextDocumentParams) -> None:
        if document := session.documents.get(params.text_document.uri):
            document.apply_changes(params.content_changes, params.text_document.version)
            session.update_document(document)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def handle_save(_: types.DidSaveTextDocumentParams) -> None:
        session.handle_save()

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def handle_close(params: types.DidCloseTextDocumentParams) -> None:
        session.close_document(params.text_document.uri)

    @server.feature(types.SHUTDOWN)
    def handle_shutdown(_: None) -> None:
        session.cancel_timers()


def _register_code_actions(server: LanguageServer, session: Session, checker: DocumentChecker) -> None:
    options = types.CodeActionOptions([_QUICK_FIX, _FIX_ALL, _SPELLER_FIX_ALL])

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)
    def list_code_actions(params: types.CodeActionParams) -> Sequence[types.CodeAction | types.Command]:
        document = session.documents.get(params.text_document.uri)
        if not (document and (result := session.get_result(document))):
            return []
        is_versioned = supports_versioned_edits(server.client_capabilities)
        factory = CodeActionFactory(document, result, params.range, use_versioned_edits=is_versioned)
        # Unless requested, fix-all comes only with a finding, or editors would show a hint on every line.
        kinds = set(params.context.only or ([_QUICK_FIX, _FIX_ALL] if factory.selected_findings else []))
        actions: list[types.CodeAction] = []
        if factory.selected_findings and _QUICK_FIX in kinds:
            project_config = checker.get_project_config(document)
            list_path = find_destination_file(project_config) if project_config else None
            actions += factory.create_quick_fixes(list_path, has_personal_list=not checker.options.isolated)
        if kinds & {"source", _FIX_ALL, _SPELLER_FIX_ALL} and (corrections := result.get_corrections()):
            kind = _SPELLER_FIX_ALL if _SPELLER_FIX_ALL in kinds else _FIX_ALL
            actions.append(factory.create_fix_all(corrections, kind))
        return adapt_actions(actions, document, server.client_capabilities)


def _register_commands(server: LanguageServer, session: Session, checker: DocumentChecker) -> None:
    @contextmanager
    def edit_word_list() -> Iterator[None]:
        """Run the block with the current configuration, show its error, and apply its changes."""
        session.poll_config()
        try:
            yield
        except SpellerError as error:
            session.show_error(str(error))
        session.poll_config()

    @server.command(ADD_TO_PERSONAL_LIST_COMMAND)
    def add_to_personal_list(word: str) -> None:
        with edit_word_list():
            session.reject_unsaved_file(get_personal_list_path())
            add_personal_words([word])

    @server.command(ADD_TO_PROJECT_COMMAND)
    def add_to_project(word: str, uri: str) -> None:
        with edit_word_list():
            document = session.documents.get(uri)
            if not (document and (project_config := checker.get_project_config(document))):
                raise SpellerError(f"{uri} is not an open file of a project")
            session.reject_unsaved_file(find_destination_file(project_config))
            add_project_word(project_config, word)

    @server.command(APPLY_EDIT_COMMAND)
    def apply_edit(uri: str, version: int, edit: types.WorkspaceEdit) -> None:
        if (document := session.documents.get(uri)) and document.version == version:
            server.workspace_apply_edit(types.ApplyWorkspaceEditParams(edit))
        else:
            session.show_error(f"{uri} has changed since this fix was offered; request it again")
