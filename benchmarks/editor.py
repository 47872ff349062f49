"""Prints the language server's latency for a keystroke, and its resident memory, on one core."""

import argparse
import asyncio
import os
import statistics
import sys
import textwrap
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from benchmarks.corpora import read_edited_prose
from benchmarks.tables import print_header, print_row

LINE_COUNT = 2000
DEFAULT_EDIT_COUNT = 10_000
WARM_UP_EDIT_COUNT = 1000  # memory is first reported after this many edits
SENTENCE_WORD_COUNT = 12


class EditMeasurement(NamedTuple):
    milliseconds: float
    resident_megabytes: float


def write_documents(corpora_directory: Path, output_directory: Path) -> dict[str, Path]:
    """Write a Markdown guide and the start of a standard library module, and return their paths by format."""
    prose_lines, guide_lines = textwrap.wrap(read_edited_prose(corpora_directory)[: 125 * LINE_COUNT], 80), []
    for start in range(0, LINE_COUNT, 12):
        guide_lines += [f"## Part {start}", "", *prose_lines[start : start + 6], ""]
        guide_lines += [*prose_lines[start + 6 : start + 12], "", "```sh", "make all", "```", ""]
    module_lines = Path(argparse.__file__).read_text(encoding="utf-8").splitlines()
    paths = {"Markdown": output_directory / "guide.md", "Python": output_directory / "module.py"}
    for path, lines in zip(paths.values(), (guide_lines, module_lines), strict=True):
        path.write_text("\n".join(lines[:LINE_COUNT]) + "\n", encoding="utf-8")
    (output_directory / "speller.toml").touch()
    return paths


def generate_edits(path: Path) -> Iterator[types.TextDocumentContentChangePartial]:
    """Yield edits that repeatedly type a random sentence on a new line, and then delete the line."""
    random, text = Random(0), path.read_text(encoding="utf-8")
    words = [word for word in text.split() if word.isascii() and word.isalpha()]
    line, prefix = LINE_COUNT // 2, ""
    if path.suffix == ".py":  # the line above a comment is outside any string
        lines, prefix = text.splitlines(), "# "
        line = next(index for index in range(line, LINE_COUNT) if lines[index].lstrip().startswith("#"))

    def create_edit(
        column: int, new_text: str, end_line: int = line
    ) -> types.TextDocumentContentChangePartial:
        edit_range = types.Range(types.Position(line, column), types.Position(end_line, column))
        return types.TextDocumentContentChangePartial(edit_range, new_text)

    while True:
        yield create_edit(0, "\n")
        for column, character in enumerate(prefix + " ".join(random.choices(words, k=SENTENCE_WORD_COUNT))):
            yield create_edit(column, character)
        yield create_edit(0, "", line + 1)


async def measure_edits(path: Path, edit_count: int) -> list[EditMeasurement]:
    """Apply `edit_count` edits to `path`, and measure the time until the diagnostics of each one arrive."""
    client, uri = LanguageClient("benchmark", "1"), path.as_uri()
    published_versions: asyncio.Queue[int] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
        lambda params: published_versions.put_nowait(params.version)
    )
    client.feature(types.WINDOW_SHOW_MESSAGE)(lambda params: sys.exit(params.message))
    await client.start_io(sys.executable, "-m", "speller", "lsp", cwd=path.parent)
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    document = types.TextDocumentItem(uri, "", 0, path.read_text(encoding="utf-8"))
    client.text_document_did_open(types.DidOpenTextDocumentParams(document))
    await published_versions.get()
    (server_process,) = psutil.Process().children()
    measurements = []
    for version, edit in enumerate(islice(generate_edits(path), edit_count), 1):
        identifier, start = types.VersionedTextDocumentIdentifier(version, uri), time.perf_counter()
        client.text_document_did_change(types.DidChangeTextDocumentParams(identifier, [edit]))
        while await published_versions.get() != version:
            pass
        milliseconds = 1000 * (time.perf_counter() - start)
        measurements.append(EditMeasurement(milliseconds, server_process.memory_info().rss / 2**20))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]
    return measurements


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.editor", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    parser.add_argument("edit_count", type=int, nargs="?", default=DEFAULT_EDIT_COUNT)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    early_count = min(WARM_UP_EDIT_COUNT, arguments.edit_count)
    memory_headings = [f"Memory after {count:,} edits" for count in (early_count, arguments.edit_count)]
    print_header([f"{LINE_COUNT:,} lines of", "Median", "95th percentile", *memory_headings])
    with TemporaryDirectory() as directory:
        os.environ.update(XDG_CACHE_HOME=directory, XDG_CONFIG_HOME=directory)
        for format_name, path in write_documents(arguments.corpora, Path(directory)).items():
            measurements = asyncio.run(measure_edits(path, arguments.edit_count))
            percentiles = statistics.quantiles((edit.milliseconds for edit in measurements), n=100)
            latencies = (f"{percentiles[percent - 1]:.0f} ms" for percent in (50, 95))
            sizes = (f"{measurements[index].resident_megabytes:.0f} MB" for index in (early_count - 1, -1))
            print_row([format_name, *latencies, *sizes])


if __name__ == "__main__":
    main()
