"""Jupyter notebooks. Spans are offsets into the raw JSON, so that a fix changes no other byte."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from speller.errors import SpellerError
from speller.formats.registry import get_format, resolve_language_id
from speller.formats.span import Span, SpanKind

_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
# A quote inside a JSON string is escaped, so this pattern matches only keys.
_SOURCE_ENTRY = re.compile(
    rf'"(?:source|input)"\s*+:\s*+({_JSON_STRING.pattern}|\[(?:\s*+{_JSON_STRING.pattern}\s*+,?)*+\s*+\])'
)
_FRAGMENT = re.compile(r"[^\\]++|\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")
_LINE_MAGIC = re.compile(r"(?m)^[ \t]*+(?:[\w, ]++=[ \t]*+)?(?:%[%a-zA-Z]|!(?!=)|\?)(?:.*\\\n)*+.*+")
_CELL_MAGIC = re.compile(r"\s*+%%(?!(?:time|timeit|capture|prun)\b)")


class _Fragment(NamedTuple):
    """One JSON escape sequence, or the text between two, with its offsets in the cell and in the file."""

    start: int
    end: int
    file_start: int
    file_end: int
    is_escape: bool


class _Cell(NamedTuple):
    cell_type: str
    language: str
    source: str
    fragments: list[_Fragment]


def extract_spans(text: str) -> list[Span]:
    try:
        cells = _parse_cells(text)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SpellerError("not a Jupyter notebook: expected valid JSON with a list of cells") from error
    return [*_map_to_file(_extract_cell_spans(cell), cell) for cell in cells]


def _parse_cells(text: str) -> list[_Cell]:
    def format_offsets(entry: re.Match[str]) -> str:
        return f'"source":{{"start":{entry.start(1)},"end":{entry.end(1)}}}'

    # The JSON parser gives no offsets, so each source is replaced with its offsets before parsing.
    notebook = json.loads(_SOURCE_ENTRY.sub(format_offsets, text).removeprefix("\ufeff") or '{"cells":[]}')
    kernel_language = _get_kernel_language(notebook.get("metadata") or {})
    return [
        _Cell(
            cell["cell_type"],
            _get_cell_language(cell) or kernel_language,
            *_decode_source(text, cell["source"]["start"], cell["source"]["end"]),
        )
        for worksheet in notebook.get("worksheets", [notebook])  # only nbformat 3 has worksheets
        for cell in worksheet["cells"]
        if "source" in cell
    ]


def _get_kernel_language(metadata: dict[str, Any]) -> str:
    name = metadata.get("kernelspec", {}).get("language") or metadata.get("language_info", {}).get("name")
    return str(name or "python").lower().rstrip("0123456789")


def _get_cell_language(cell: dict[str, Any]) -> str:
    """Return the language that nbformat 3 or an editor recorded for `cell`, or an empty string."""
    metadata = cell.get("metadata") or {}
    name = (
        metadata.get("polyglot_notebook", {}).get("kernelName")
        or metadata.get("dotnet_interactive", {}).get("language")
        or metadata.get("vscode", {}).get("languageId")
    )
    return str(name or cell.get("language") or "").lower()


def _decode_source(text: str, start: int, end: int) -> tuple[str, list[_Fragment]]:
    """Decode the JSON string or list of strings in `text[start:end]`."""
    lines, fragments, offset = [], [], 0
    for string in _JSON_STRING.finditer(text, start, end):
        lines.append(json.loads(string[0]))
        for match in _FRAGMENT.finditer(text, string.start() + 1, string.end() - 1):
            is_escape = match[0][0] == "\\"
            length = 1 if is_escape else len(match[0])
            fragments.append(_Fragment(offset, offset + length, *match.span(), is_escape))
            offset += length
    return "".join(lines), fragments


def _extract_cell_spans(cell: _Cell) -> list[Span]:
    source, syntax = cell.source, None
    if cell.cell_type in ("markdown", "heading"):  # only nbformat 3 has heading cells
        syntax = "markdown"
    elif cell.cell_type == "code" and not _CELL_MAGIC.match(source):
        syntax = resolve_language_id(cell.language)
        if cell.language == "python":
            source = _LINE_MAGIC.sub(lambda magic: " " * len(magic[0]), source)
    return get_format(syntax).create_extractor(whole=True)(source) if syntax else []


def _map_to_file(spans: list[Span], cell: _Cell) -> Iterator[Span]:
    """Convert `spans` from offsets in `cell` to offsets in the file."""
    source, fragments = cell.source, cell.fragments
    ends = [fragment.end for fragment in fragments]
    # The list of strings is almost always split at line breaks, but it can be split inside a word.
    word_splits = {
        left.end
        for left, right in pairwise(fragments)
        if not (left.is_escape or right.is_escape or source[left.end - 1].isspace())
    }
    for span in spans:
        for index in range(bisect_right(ends, span.start), len(fragments)):
            fragment = fragments[index]
            if max(fragment.start, span.start) >= span.end:
                break
            if fragment.is_escape:
                yield from _map_escape(fragment, source[fragment.start], span.kind)
            else:
                yield from _map_text(fragment, source, span, word_splits)


def _map_escape(fragment: _Fragment, char: str, kind: SpanKind) -> Iterator[Span]:
    """Yield the span of the escaped `char`. An escaped letter is code, which hides the word around it."""
    if char == '"':
        is_literal_quote = fragment.file_end - fragment.file_start == len('\\"')
        yield Span(fragment.file_end - 1, fragment.file_end, kind if is_literal_quote else SpanKind.CODE)
    elif not char.isspace():
        yield Span(fragment.file_start, fragment.file_end, SpanKind.CODE)


def _map_text(fragment: _Fragment, source: str, span: Span, word_splits: set[int]) -> Iterator[Span]:
    """Yield the part of `span` in `fragment`. A word at one of `word_splits` cannot be fixed, so is code."""
    start, end = max(span.start, fragment.start), min(span.end, fragment.end)
    inner_start = start + len(source[start:end].partition(" ")[0]) if start in word_splits else start
    inner_end = max(inner_start, source.rfind(" ", inner_start, end) + 1) if end in word_splits else end
    shift = fragment.file_start - fragment.start
    for left, right, kind in (
        (start, inner_start, SpanKind.CODE),
        (inner_start, inner_end, span.kind),
        (inner_end, end, SpanKind.CODE),
    ):
        if left < right:
            yield Span(left + shift, right + shift, kind)
