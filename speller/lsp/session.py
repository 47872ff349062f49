"""The open documents, and the scheduling of their checks.

Everything runs on one thread, in message order, so a stale result is never published after a newer one.
"""

import asyncio
from collections.abc import Callable
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from speller.errors import SpellerError
from speller.lsp.diagnostics import create_diagnostic
from speller.lsp.document_checker import CheckResult, DocumentChecker
from speller.lsp.text_document import TextDocument

_DEBOUNCE_SECONDS = 0.002  # long enough to read the queued changes, so that only the last one is checked
_CONFIG_POLL_SECONDS = 1.0


class Session:
    """Checks the open `documents` with `checker`, and publishes their diagnostics through `server`."""

    def __init__(self, server: LanguageServer, checker: DocumentChecker) -> None:
        self.documents: dict[str, TextDocument] = {}
        self._server = server
        self._checker = checker
        self._results: dict[str, CheckResult | None] = {}  # for the current text of each URI
        self._pending_uris: dict[str, None] = {}  # a stack: the last one is checked first
        self._published_diagnostics: dict[str, list[types.Diagnostic]] = {}
        self._errors: dict[str, str] = {}
        self._timers: dict[Callable[[], None], asyncio.TimerHandle] = {}

    def update_document(self, document: TextDocument) -> None:
        """Register a new or changed `document`, and schedule its check before all others."""
        self.documents[document.uri] = document
        self._invalidate_document(document.uri)
        self._pending_uris[document.uri] = None
        self._schedule_call(_DEBOUNCE_SECONDS, self._check_next_document)

    def close_document(self, uri: str) -> None:
        self.documents.pop(uri, None)
        self._invalidate_document(uri)
        self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def handle_save(self) -> None:
        self._checker.refresh_after_save(self.documents.values())
        self.check_all_documents()

    def check_all_documents(self) -> None:
        self._results.clear()
        other_uris = dict.fromkeys(uri for uri in self.documents if uri not in self._pending_uris)
        self._pending_uris = other_uris | self._pending_uris
        self._schedule_call(_DEBOUNCE_SECONDS, self._check_next_document)

    def poll_config(self) -> None:
        """Check all documents again if the configuration has changed, and schedule the next poll."""
        self._schedule_call(_CONFIG_POLL_SECONDS, self.poll_config)
        if self._checker.reload_changed_config(self.documents.values()):
            self.check_all_documents()

    def cancel_timers(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    def get_result(self, document: TextDocument) -> CheckResult | None:
        """Return the result for the current text of `document`, or None if it is not checked."""
        if self._checker.reload_changed_config([document]):
            self.check_all_documents()
        if document.uri not in self._results:
            self._results[document.uri] = self._check_document(document)
        return self._results[document.uri]

    def reject_unsaved_file(self, path: Path) -> None:
        """Raise `SpellerError` if the editor has unsaved changes to `path`, as a write would conflict."""
        for document in self.documents.values():
            if document.path and document.path.resolve() == path.resolve():
                saved_text = path.read_text("utf-8-sig", "replace") if path.exists() else ""
                if saved_text.split() != document.text.removeprefix("\ufeff").split():
                    raise SpellerError(f"{path} differs from its text in the editor; save or reload it first")

    def show_error(self, message: str) -> None:
        params = types.ShowMessageParams(types.MessageType.Error, f"speller: {message}")
        self._server.window_show_message(params)

    def _check_next_document(self) -> None:
        """Check one document and return to the event loop, so that typing never waits for all of them."""
        if not self._pending_uris:
            return
        document = self.documents[next(reversed(self._pending_uris))]
        try:
            result = self.get_result(document)
        finally:
            del self._pending_uris[document.uri]
            self._schedule_call(_DEBOUNCE_SECONDS, self._check_next_document)
        segments = result.segments if result else []
        diagnostics = [
            create_diagnostic(document, finding) for segment in segments for finding in segment.findings
        ]
        if diagnostics != self._published_diagnostics.get(document.uri):
            self._published_diagnostics[document.uri] = diagnostics
            params = types.PublishDiagnosticsParams(document.uri, diagnostics, document.version)
            self._server.text_document_publish_diagnostics(params)

    def _check_document(self, document: TextDocument) -> CheckResult | None:
        """Return None after an error, which is shown once. Default settings would flag valid words."""
        try:
            result = self._checker.check_document(document)
        except (SpellerError, OSError) as error:
            if str(error) not in self._errors.values():
                self.show_error(str(error))
            self._errors[document.uri] = str(error)
            return None
        if resolved_error := self._errors.get(document.uri):
            self._errors = {
                uri: message for uri, message in self._errors.items() if message != resolved_error
            }
        return result

    def _invalidate_document(self, uri: str) -> None:
        for table in (self._results, self._pending_uris, self._published_diagnostics):
            table.pop(uri, None)

    def _schedule_call(self, delay_seconds: float, callback: Callable[[], None]) -> None:
        """Call `callback` after `delay_seconds`, replacing any pending call of it."""
        if callback in self._timers:
            self._timers[callback].cancel()
        self._timers[callback] = asyncio.get_running_loop().call_later(delay_seconds, callback)
