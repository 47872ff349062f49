"""The inputs of the speed benchmark, generated on first use from the corpora and from pinned packages."""

import csv
import io
import re
import shutil
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.corpora import (
    fetch_large_word_list,
    read_bundled_counts,
    read_corpus,
    read_edited_prose,
    read_english_corpora,
    read_name_corpora,
    read_phrase_corpora,
)
from benchmarks.synthetic_errors import generate_distinct_typos, generate_name_queries, inject_typo
from training.datasets.packages import PackageKind, fetch_package

MB = 1_000_000
MIN_SCALED_SIZE = 20
MAX_SHORT_SENTENCE_WORDS = 12
TYPO_RATE = 0.2

# The directory of the reStructuredText sources in each Debian package.
MANUALS = {
    "linux-doc-6.1=6.1.176-1": "usr/share/doc/linux-doc-6.1/html/_sources",
    "python3.11-doc=3.11.2-6+deb12u8": "usr/share/doc/python3.11/html/_sources",
}
# Python, JavaScript, Go, Rust, C++ and Ruby projects with their documentation. No model is trained on them.
PROJECTS = {
    "astroid": (PackageKind.SDIST, "astroid==3.3.8", ""),
    "xarray": (PackageKind.SDIST, "xarray==2024.7.0", ""),
    "tox": (PackageKind.SDIST, "tox==4.23.2", ""),
    "undici": (PackageKind.NPM, "undici@6.21.0", ""),
    "gin": (PackageKind.DEB, "golang-github-gin-gonic-gin-dev=1.8.1-1", "usr/share/gocode/src/github.com"),
    "dns": (PackageKind.DEB, "golang-github-miekg-dns-dev=1.1.50-2", "usr/share/gocode/src/github.com"),
    "rayon": (PackageKind.DEB, "librust-rayon-dev=1.6.1-1", "usr/share/cargo/registry"),
    "spdlog": (PackageKind.DEB, "libspdlog-dev=1:1.10.0+ds-0.4", "usr/include"),
    "kramdown": (PackageKind.DEB, "ruby-kramdown=2.4.0-2", "usr/share/rubygems-integration/all/gems"),
}
# In Markdown, these reStructuredText underlines would open a code fence and hide the text that follows.
_FENCE_LIKE_LINE = re.compile(r"^ {0,3}[~`]{3,}", re.MULTILINE)


class Inputs:
    """Files are generated once in `directory`. `scale` multiplies the size of each input but the projects."""

    def __init__(
        self, corpora_directory: Path, directory: Path, scratch_directory: Path, scale: float
    ) -> None:
        self.corpora_directory = corpora_directory
        self.scratch_directory = scratch_directory
        self._directory = directory
        self._scale = scale

    def scale_size(self, size: int) -> int:
        return max(MIN_SCALED_SIZE, round(size * self._scale))

    def get_file(self, name: str, generate_text: Callable[[], str]) -> Path:
        """Return the path of the input `name`, and write `generate_text()` to it if it does not exist."""
        return self._get_path(name, lambda path: path.write_text(generate_text(), encoding="utf-8"))

    @cached_property
    def misspellings(self) -> list[str]:
        """Real English misspellings. They are distinct, so memoization does not help any tool."""
        corpora = read_english_corpora(self.corpora_directory)
        words = sorted({query for corpus in corpora for query in corpus.queries})
        return Random(0).sample(words, min(len(words), self.scale_size(6000)))

    @cached_property
    def short_sentences(self) -> list[str]:
        """Distinct real sentences with errors."""
        corpora = map(read_corpus, self.corpora_directory.glob("*.sentences.tsv"))
        sentences = {query for corpus in corpora for query in corpus.queries}
        short = sorted(
            sentence for sentence in sentences if len(sentence.split()) <= MAX_SHORT_SENTENCE_WORDS
        )
        return Random(0).sample(short, min(len(short), self.scale_size(1000)))

    @cached_property
    def search_queries(self) -> list[str]:
        """Distinct real search queries: correct, misspelled and wrongly spaced."""
        corpora = read_phrase_corpora(self.corpora_directory)
        queries = sorted({query for corpus in corpora for query in corpus.queries})
        return Random(0).sample(queries, min(len(queries), self.scale_size(3000)))

    @cached_property
    def large_word_list(self) -> list[str]:
        words = fetch_large_word_list().read_text(encoding="utf-8").split()
        return words[:: max(1, len(words) // self.scale_size(len(words)))]

    @cached_property
    def name_queries(self) -> tuple[list[str], list[str]]:
        """100,000 entries, and as many queries."""
        names = [name for entries, _ in read_name_corpora(self.corpora_directory) for name in entries]
        return generate_name_queries(names, self.scale_size(100_000), Random(0))

    def get_name_tables(self) -> tuple[Path, Path]:
        """Return CSV files of the entries and the queries in `name_queries`."""
        return (
            self.get_file("name-entries.csv", lambda: _format_name_table(self.name_queries[0])),
            self.get_file("name-queries.csv", lambda: _format_name_table(self.name_queries[1])),
        )

    def get_city_queries(self) -> Path:
        def generate_text() -> str:
            cities = sorted(read_bundled_counts("cities/*.txt"))
            return "\n".join(generate_distinct_typos(cities, self.scale_size(50_000), Random(0)))

        return self.get_file("city-queries.txt", generate_text)

    def generate_prose(self, size: int) -> str:
        """Return the corpora's edited prose, repeated up to the scaled `size`."""
        size, text = self.scale_size(size), read_edited_prose(self.corpora_directory)
        return (text * (size // len(text) + 1))[:size]

    def generate_noisy_prose(self, size: int) -> str:
        """Return `generate_prose(size)` with a typo in one word of five."""
        random, words = Random(0), self.generate_prose(size).split(" ")
        return " ".join(inject_typo(word, random) if random.random() < TYPO_RATE else word for word in words)

    def generate_manuals(self, *, is_markdown: bool = False) -> str:
        """Return 20 MB of technical text that does not repeat."""
        roots = (fetch_package(PackageKind.DEB, package) / path for package, path in MANUALS.items())
        paths = (path for root in roots for path in sorted(root.rglob("*.txt")))
        text = "".join(path.read_text(encoding="utf-8") for path in paths if "translations" not in path.parts)
        text = text[: self.scale_size(20 * MB)]
        return _FENCE_LIKE_LINE.sub(lambda match: "-" * len(match[0]), text) if is_markdown else text

    def get_projects(self) -> Path:
        """Return a directory that contains all of `PROJECTS`, and is the root of one speller project."""

        def copy_projects(directory: Path) -> None:
            for name, (kind, specifier, path) in PROJECTS.items():
                source = fetch_package(kind, specifier) / path
                shutil.copytree(source, directory / name, ignore_dangling_symlinks=True)
            (directory / "speller.toml").touch()

        return self._get_path("projects", copy_projects)

    def get_small_files(self) -> Path:
        """Return a directory of 1,000 Markdown files of 2 kB each."""

        def write_files(directory: Path) -> None:
            directory.mkdir()
            prose = self.generate_prose(2 * MB)
            for start in range(0, len(prose), 2000):
                (directory / f"{start}.md").write_text(prose[start : start + 2000], encoding="utf-8")

        return self._get_path("small-files", write_files)

    def _get_path(self, name: str, create_path: Callable[[Path], object]) -> Path:
        path = self._directory / name
        if not path.exists():
            self._directory.mkdir(parents=True, exist_ok=True)
            # The rename is atomic, so an interrupted run leaves no partial input.
            with TemporaryDirectory(dir=self._directory) as temporary_directory:
                create_path(Path(temporary_directory, name))
                Path(temporary_directory, name).rename(path)
        return path


def _format_name_table(names: Iterable[str]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows([name] for name in ["name", *names])
    return output.getvalue()
