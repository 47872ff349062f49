"""Converts packaged prose to plain text."""

import bz2
import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

from training.datasets.documents import MAX_PROJECT_CHARS, Document

MIN_PARAGRAPH_CHARS = 200

_WIKI_NOISE_PATTERN = re.compile(r"<ref[^<>]*/>|<ref[^<>]*>[^<>]*</ref>|\{\{[^{}]*\}\}|'{2,}")
_WIKI_LINK_PATTERN = re.compile(r"\[\[(?:[^\[\]|:]*\|)?([^\[\]|:]*)\]\]")
_WIKI_MARKUP_PATTERN = re.compile(r"[\[\]{}<>|=&]|^\W")
_ROFF_FONT_PATTERN = re.compile(r"\\f[BI].*?\\f[PR]")  # literal commands and placeholders
_ROFF_ESCAPE_PATTERN = re.compile(r"\\\*?(?:\(..|\[[^\]]*\]|f.|.)")


def read_prose(path: Path) -> Document:
    """Return the prose at `path`, sampled down to about `MAX_PROJECT_CHARS`.

    `path` is a directory of `.txt` files, a MediaWiki dump (`.bz2`), a Latin-1 dictd database (`.dz`)
    or a text file.
    """
    if path.is_dir():
        sections = [file.read_text(encoding="utf-8") for file in sorted(path.glob("*.txt"))]
    elif path.suffix == ".bz2":
        pages = ElementTree.fromstring(bz2.decompress(path.read_bytes())).iterfind(".//{*}text")
        sections = [_convert_wikitext(page.text or "") for page in pages]
    elif path.suffix == ".dz":
        sections = [gzip.decompress(path.read_bytes()).decode("latin-1")]
    else:
        sections = [path.read_text(encoding="utf-8")]
    return Document("\n".join(_sample_sections(sections)))


def read_manual_pages(directory: Path) -> list[Document]:
    """Return the running text of the compressed manual pages under `directory`."""
    paths = [path for path in sorted(directory.rglob("*.[1-8]*.gz")) if path.is_file(follow_symlinks=False)]
    pages = [_convert_roff(gzip.decompress(path.read_bytes()).decode()) for path in paths]
    return list(map(Document, _sample_sections(pages)))


def _sample_sections(sections: list[str]) -> list[str]:
    """Return evenly spaced `sections` whose total length is about `MAX_PROJECT_CHARS` at most."""
    return sections[:: 1 + sum(map(len, sections)) // MAX_PROJECT_CHARS]


def _convert_wikitext(wikitext: str) -> str:
    """Return the paragraphs of `wikitext` whose only markup is links, emphasis, templates and references."""
    lines = _WIKI_LINK_PATTERN.sub(r"\1", _WIKI_NOISE_PATTERN.sub("", wikitext)).split("\n")
    return "\n".join(
        line for line in lines if len(line) >= MIN_PARAGRAPH_CHARS and not _WIKI_MARKUP_PATTERN.search(line)
    )


def _convert_roff(source: str) -> str:
    """Return the text lines of the roff `source`, without requests, escapes, and bold or italic text."""
    text = "\n".join(line for line in source.split("\n") if not line.startswith((".", "'")))
    return _ROFF_ESCAPE_PATTERN.sub(" ", _ROFF_FONT_PATTERN.sub(" ", text))
