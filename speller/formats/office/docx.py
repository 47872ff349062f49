"""Word documents (Office Open XML): the body, then the notes, comments, headers and footers."""

import re
from typing import BinaryIO

from speller.errors import SpellerError
from speller.formats.office.archive import (
    OBJECT_PLACEHOLDER,
    Schema,
    extract_spans,
    open_archive,
    read_paragraphs,
)

__all__ = ["extract_spans", "read_text"]

_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # the container of encrypted documents, and of .doc files
_BODY_PART = r"word/document\d*\.xml"
_OTHER_PART = r"word/(?:footnotes|endnotes|comments|header|footer)\d*\.xml"
_SCHEMA = Schema(
    paragraphs=("p",),
    text_containers=("t",),
    replacements={
        # Properties, deleted text, pronunciation guides, and the second copy of a text box.
        **dict.fromkeys(("pPr", "del", "moveFrom", "rt", "Fallback"), ""),
        **dict.fromkeys(("br", "cr", "tab", "ptab", "footnoteReference", "endnoteReference"), " "),
        **dict.fromkeys(("oMath", "object", "sym"), OBJECT_PLACEHOLDER),
        "noBreakHyphen": "-",
    },
)


def read_text(stream: BinaryIO) -> str:
    """Return the paragraphs of the document in `stream`, one on each line."""
    if stream.read(len(_COMPOUND_FILE_SIGNATURE)) == _COMPOUND_FILE_SIGNATURE:
        raise SpellerError(
            "the document is encrypted, or is a .doc file; save it as .docx without a password"
        )
    with open_archive(stream) as archive:
        names = sorted(set(archive.namelist()))
        body_name = next((name for name in names if re.fullmatch(_BODY_PART, name)), "word/document.xml")
        other_names = [name for name in names if re.fullmatch(_OTHER_PART, name)]
        return read_paragraphs(archive, [body_name, *other_names], _SCHEMA)
