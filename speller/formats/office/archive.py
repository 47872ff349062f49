"""Reads the paragraphs of an archive of XML parts. Each becomes one line, so a line number is its number."""

import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from speller.errors import SpellerError
from speller.formats.span import Span, SpanKind

MAX_EXPANDED_BYTES = 100 << 20  # of the XML that is parsed; images are never read
OBJECT_PLACEHOLDER = " \ufffc "
ENCRYPTED_MESSAGE = "the document is encrypted; save a copy without a password"

# Unlike a bare line break, this tells the checker that no word or phrase continues on the next line.
_PARAGRAPH_END = "\u2029\n"
_ENCRYPTED_FLAG = 1
_MAX_DEPTH = 1000


class Schema(NamedTuple):
    """The XML elements that make up the text, by local name."""

    paragraphs: tuple[str, ...]
    text_containers: tuple[str, ...]  # character data counts only inside these
    replacements: Mapping[str, str]  # the text that stands for an element and all its content


def extract_spans(text: str) -> list[Span]:
    """Return a report-only span for each paragraph of `text`, which `read_paragraphs` returned."""
    return [Span(*paragraph.span(), SpanKind.ENCODED) for paragraph in re.finditer("[^\u2029\n]+", text)]


@contextmanager
def open_archive(stream: BinaryIO) -> Iterator[ZipFile]:
    """Provide the archive in `stream`, and convert the errors of a damaged one to `SpellerError`."""
    try:
        with ZipFile(stream) as archive:
            yield archive
    except SpellerError:
        raise
    except (
        BadZipFile,
        expat.ExpatError,
        zlib.error,
        EOFError,
        LookupError,
        NotImplementedError,
        ValueError,
    ) as error:
        cause = error.args[0] if error.args else "it is truncated"
        raise SpellerError(f"the document is damaged: {cause}") from error


def validate_parts(archive: ZipFile, names: list[str]) -> None:
    """Raise `SpellerError` unless the parts `names` can be read. No part expands past its declared size."""
    parts = [archive.getinfo(name) for name in names]
    if any(part.flag_bits & _ENCRYPTED_FLAG for part in parts):
        raise SpellerError(ENCRYPTED_MESSAGE)
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadZipFile("its compression method is not Deflate")
    if sum(part.file_size for part in parts) > MAX_EXPANDED_BYTES:
        raise SpellerError(f"the document expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB of XML")


def read_paragraphs(archive: ZipFile, names: list[str], schema: Schema) -> str:
    """Return the paragraphs of the parts `names`. Nested ones, such as those of a text box, come last."""
    validate_parts(archive, names)
    collector = _ParagraphCollector(schema)
    for name in names:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _reject_doctype
        parser.StartElementHandler = collector.start_element
        parser.EndElementHandler = collector.end_element
        parser.CharacterDataHandler = collector.add_character_data
        with archive.open(name) as part:
            parser.ParseFile(part)
    return "".join(text + _PARAGRAPH_END for text in collector.paragraphs + collector.nested_paragraphs)


def _reject_doctype(*_: object) -> None:
    """Without a document type declaration, there are no entities to expand or to resolve."""
    raise expat.ExpatError("its XML has a document type declaration")


class _ParagraphCollector:
    def __init__(self, schema: Schema) -> None:
        self.paragraphs: list[str] = []
        self.nested_paragraphs: list[str] = []
        self._schema = schema
        self._open_paragraphs: list[list[str]] = []
        self._depth = 0
        self._container_depth = 0
        self._replaced_depth = 0  # the number of open elements from the outermost replaced one

    def start_element(self, qualified_name: str, _: object) -> None:
        name, schema = qualified_name.rpartition(" ")[2], self._schema
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise expat.ExpatError(f"its XML is nested deeper than {_MAX_DEPTH:,} elements")
        if self._replaced_depth or name in schema.replacements:
            self._append_text(schema.replacements.get(name, ""))
            self._replaced_depth += 1
            return
        self._container_depth += name in schema.text_containers
        if name in schema.paragraphs:
            self._open_paragraphs.append([])

    def end_element(self, qualified_name: str) -> None:
        name = qualified_name.rpartition(" ")[2]
        self._depth -= 1
        if self._replaced_depth:
            self._replaced_depth -= 1
            return
        self._container_depth -= name in self._schema.text_containers
        if name in self._schema.paragraphs:
            text = "".join(self._open_paragraphs.pop()).replace("\r", " ").replace("\n", " ")
            (self.nested_paragraphs if self._open_paragraphs else self.paragraphs).append(text)

    def add_character_data(self, text: str) -> None:
        if self._container_depth:
            self._append_text(text)

    def _append_text(self, text: str) -> None:
        if self._open_paragraphs and not self._replaced_depth:
            self._open_paragraphs[-1].append(text)
