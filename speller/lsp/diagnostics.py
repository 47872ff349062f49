"""Converting findings to protocol diagnostics."""

from lsprotocol import types

from speller.checking.checked_segment import adapt_replacement
from speller.lsp.text_document import TextDocument
from speller.reporters.messages import get_likely_suggestions
from speller.results import Finding


def create_diagnostic(document: TextDocument, finding: Finding) -> types.Diagnostic:
    """Return a warning if `speller fix` would correct `finding`, and an informational diagnostic if not."""
    word = " ".join(finding.word.split())
    suggestions = [adapt_replacement(entry, finding.word) for entry in get_likely_suggestions(finding)]
    is_fixable = finding.correction is not None
    return types.Diagnostic(
        document.get_range(finding.start, finding.end),
        f"{word} -> {', '.join(suggestions)}" if suggestions else f"{word}: unknown word",
        severity=types.DiagnosticSeverity.Warning if is_fixable else types.DiagnosticSeverity.Information,
        code=str(finding.reason),
        source="speller",
    )
