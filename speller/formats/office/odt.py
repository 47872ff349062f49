"""OpenDocument text: the body, then the headers, footers, notes and comments."""

from typing import BinaryIO

from speller.errors import SpellerError
from speller.formats.office.archive import (
    ENCRYPTED_MESSAGE,
    Schema,
    extract_spans,
    open_archive,
    read_paragraphs,
    validate_parts,
)

__all__ = ["extract_spans", "read_text"]

_MANIFEST_PART = "META-INF/manifest.xml"
_STYLES_PART = "styles.xml"  # contains the headers and footers
_SCHEMA = Schema(
    paragraphs=("p", "h"),
    text_containers=("p", "h"),
    replacements={
        # Deleted text, pronunciation guides, and the metadata of a comment.
        **dict.fromkeys(("tracked-changes", "ruby-text", "creator", "creator-initials", "date"), ""),
        **dict.fromkeys(("s", "tab", "line-break", "note-citation", "title", "desc"), " "),
        **dict.fromkeys(("binary-data", "object", "script"), " "),
    },
)


def read_text(stream: BinaryIO) -> str:
    """Return the paragraphs of the document in `stream`, one on each line."""
    with open_archive(stream) as archive:
        names = archive.namelist()
        if _MANIFEST_PART in names:
            validate_parts(archive, [_MANIFEST_PART])
            with archive.open(_MANIFEST_PART) as manifest:
                if b"encryption-data" in manifest.read(archive.getinfo(_MANIFEST_PART).file_size):
                    raise SpellerError(ENCRYPTED_MESSAGE)
        optional_names = [_STYLES_PART] if _STYLES_PART in names else []
        return read_paragraphs(archive, ["content.xml", *optional_names], _SCHEMA)
