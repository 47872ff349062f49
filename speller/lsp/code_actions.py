"""The code actions that resolve findings."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lsprotocol import types

from speller.checking.checked_segment import CheckedSegment, adapt_replacement
from speller.errors import SpellerError
from speller.lsp.diagnostics import create_diagnostic
from speller.lsp.document_checker import CheckResult
from speller.lsp.ignore_comments import create_ignore_comments
from speller.lsp.text_document import TextDocument
from speller.results import Finding, Reason
from speller.workspace.edit_validation import REPORT_ONLY_REASONS, create_edit

ADD_TO_PROJECT_COMMAND = "speller.addToProject"
ADD_TO_PERSONAL_LIST_COMMAND = "speller.addToPersonalList"

_MAX_SELECTED_FINDINGS = 20  # in one selection; later findings get no quick fixes
_OVERRIDABLE_REASONS = (Reason.STRING, Reason.MAYBE_CODE, Reason.REFERENCED)


class CodeActionFactory:
    """Creates the actions for the findings of `result` that overlap `selection`.

    With `use_versioned_edits`, an edit names the version of `document`, so the editor can reject a stale one.
    """

    def __init__(
        self,
        document: TextDocument,
        result: CheckResult,
        selection: types.Range,
        *,
        use_versioned_edits: bool,
    ) -> None:
        self._document = document
        self._file = result.file
        self._use_versioned_edits = use_versioned_edits
        start, end = document.get_offset(selection.start), document.get_offset(selection.end)
        self.selected_findings = [
            (segment, finding)
            for segment in result.segments
            for finding in segment.findings
            if finding.start <= end and start <= finding.end
        ][:_MAX_SELECTED_FINDINGS]

    def create_quick_fixes(
        self, project_list_path: Path | None, *, has_personal_list: bool
    ) -> Iterator[types.CodeAction]:
        """Yield the actions that replace, add or ignore the selected words."""
        for segment, finding in self.selected_findings:
            yield from self._create_replacements(segment, finding)
            if _is_repeated_word(finding):
                continue
            if project_list_path:
                yield self._create_addition(
                    finding, project_list_path.name, ADD_TO_PROJECT_COMMAND, self._document.uri
                )
            if has_personal_list:
                yield self._create_addition(finding, "your personal list", ADD_TO_PERSONAL_LIST_COMMAND)
        yield from self._create_ignore_action([finding for _, finding in self.selected_findings])

    def create_fix_all(self, corrections: list[Finding], kind: str) -> types.CodeAction:
        """Return an action of `kind` that applies all `corrections`."""
        title = f"Fix all clear misspellings ({len(corrections)})"
        return types.CodeAction(title, kind, edit=self._create_correction_edit(corrections))

    def _create_replacements(self, segment: CheckedSegment, finding: Finding) -> Iterator[types.CodeAction]:
        caution = f" ({REPORT_ONLY_REASONS[finding.reason]})" if finding.reason in REPORT_ONLY_REASONS else ""
        words = (adapt_replacement(suggestion.word, finding.word) for suggestion in finding.suggestions)
        for word in dict.fromkeys(words):
            with suppress(SpellerError):  # an unsafe replacement is not offered
                is_preferred = word == finding.correction
                correction = finding if is_preferred else self._create_correction(segment, finding, word)
                action = self._create_quick_fix(f'Change to "{word}"{caution}', [finding])
                action.edit = self._create_correction_edit([correction])
                action.is_preferred = is_preferred or None
                yield action

    def _create_correction(self, segment: CheckedSegment, finding: Finding, word: str) -> Finding:
        """Return `finding` corrected to `word`, or raise `SpellerError` if that could break the syntax.

        The user sees the context, so some words that `speller fix` only reports may be replaced.
        """
        keeps_layout = finding.reason == Reason.LAYOUT and len(word) == len(finding.word)
        if word.isascii() and "'" not in word and (keeps_layout or finding.reason in _OVERRIDABLE_REASONS):
            finding = finding._replace(
                reason=Reason.REPEATED_WORD if _is_repeated_word(finding) else Reason.SURE
            )
        return create_edit(self._file, segment, finding, word)

    def _create_addition(
        self, finding: Finding, list_name: str, command: str, *arguments: str
    ) -> types.CodeAction:
        word = re.sub(r"['’]s\Z", "", finding.word)
        action = self._create_quick_fix(f'Add "{word}" to {list_name}', [finding])
        action.command = types.Command(action.title, command, arguments=[word, *arguments])
        return action

    def _create_ignore_action(self, findings: list[Finding]) -> Iterator[types.CodeAction]:
        if len({finding.line for finding in findings}) != 1:
            return
        if insertions := create_ignore_comments(self._document.text, self._file.syntax, findings[0].start):
            scope = "on this line" if len(insertions) == 1 else "in this paragraph"
            action = self._create_quick_fix(f"Ignore spelling {scope}", findings)
            action.edit = self._create_edit((offset, offset, text) for offset, text in insertions)
            yield action

    def _create_quick_fix(self, title: str, findings: list[Finding]) -> types.CodeAction:
        diagnostics = [create_diagnostic(self._document, finding) for finding in findings]
        return types.CodeAction(title, types.CodeActionKind.QuickFix, diagnostics)

    def _create_correction_edit(self, corrections: list[Finding]) -> types.WorkspaceEdit:
        return self._create_edit((item.start, item.end, item.correction or "") for item in corrections)

    def _create_edit(self, replacements: Iterable[tuple[int, int, str]]) -> types.WorkspaceEdit:
        document = self._document
        edits = [types.TextEdit(document.get_range(start, end), text) for start, end, text in replacements]
        if not self._use_versioned_edits:
            return types.WorkspaceEdit(changes={document.uri: edits})
        identifier = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(identifier, edits)])


def _is_repeated_word(finding: Finding) -> bool:
    """Return whether `finding` is a repeated word. Its reason may name a guard instead."""
    return len(finding.word.split()) > 1
