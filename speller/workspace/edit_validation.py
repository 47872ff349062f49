"""Validates a replacement that the user chose, so that it cannot break markup or a program."""

import re
import unicodedata

from speller.checking.checked_segment import CheckedSegment
from speller.checking.repeated_words import replace_repeated_word
from speller.errors import SpellerError
from speller.results import Finding, Reason
from speller.workspace.file_discovery import PROSE_SYNTAXES
from speller.workspace.line_context import get_line_context
from speller.workspace.source_file import SourceFile

# The reasons of findings that are never rewritten, each with an explanation for the user.
REPORT_ONLY_REASONS = frozendict[str, str](
    {
        Reason.LAYOUT: "the markup here depends on the width of the text",
        Reason.REFERENCED: "something else may refer to this text",
        Reason.MAYBE_CODE: "this may be code",
        Reason.ENCODED: "the file does not store this word as plain text",
        Reason.HYPHENATED: "the word is broken across two lines",
        Reason.STRING: "this is a string in a program",
        Reason.IDENTIFIER: "this is a name in a program",
    }
)
_CONTEXT_CHARS = 1000
_PLAIN_WORDS = re.compile(r"[^\W_]+(?:(?:[ '’.-]|, )[^\W_]+)*")  # contains no delimiter of any syntax
_OPENING_QUOTE = re.compile(r"(?<![\w'])[rRuU]?'(?!'')")


def create_edit(file: SourceFile, segment: CheckedSegment, finding: Finding, replacement: str) -> Finding:
    """Return `finding` with `replacement` as its correction, or raise SpellerError if that is unsafe."""
    if finding.reason in REPORT_ONLY_REASONS:
        raise SpellerError(f"{REPORT_ONLY_REASONS[finding.reason]}, so change it in an editor")
    file.create_encoder()(replacement)  # rejects a character that the file's encoding lacks
    if not (replacement.isprintable() and (file.syntax == "text" or _is_plain_words(replacement))):
        raise SpellerError(f"{replacement!r} could be read as markup or code here; type only words")
    before, after = get_line_context(segment, finding, _CONTEXT_CHARS)
    adds_apostrophe = "'" in replacement and "'" not in finding.word
    if adds_apostrophe and file.syntax not in PROSE_SYNTAXES and _OPENING_QUOTE.search(before):
        raise SpellerError(f"the apostrophe of {replacement!r} could end a quotation here")
    if finding.reason == Reason.REPEATED_WORD:
        original = segment.text[finding.start - segment.start : finding.end - segment.start]
        edit = replace_repeated_word(finding, original, after, replacement)
        if edit is None:
            raise SpellerError("the words are on two lines, so change them in an editor")
        return edit
    return finding._replace(correction=replacement)


def _is_plain_words(text: str) -> bool:
    base_characters = (character for character in text if not unicodedata.category(character).startswith("M"))
    return _PLAIN_WORDS.fullmatch("".join(base_characters)) is not None
