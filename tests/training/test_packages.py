"""The package cache, with a stub in place of npm, and the manifest."""

import os
import re
import tarfile
import tomllib
from pathlib import Path

import pytest

from speller.errors import SpellerError
from tests.helpers.data import REPOSITORY_ROOT
from tests.helpers.files import write_file
from training.datasets.packages import PackageKind, fetch_package
from training.datasets.sources import MANIFEST_PATH, load_sources

SECTIONS = tomllib.loads(MANIFEST_PATH.read_text())
SOURCES = [*load_sources(section).values() for section in SECTIONS]
PINNED_SPECIFIER_PATTERN = re.compile(r"(?P<name>@?[^=@]+)(?:==?|@)\d[\w.:+~-]*")


@pytest.fixture
def install_npm_stub(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    monkeypatch.setenv("PATH", str(Path("bin").absolute()), prepend=os.pathsep)
    write_file("package/README.md", "Sample text\n")
    with tarfile.open("sample.tgz", "w:gz") as archive:
        archive.add("package")
    return lambda script: write_file("bin/npm", f"#!/bin/sh\n{script}\n").chmod(0o755)


def test_package_is_downloaded_once(install_npm_stub):
    install_npm_stub(f"cp '{Path('sample.tgz').absolute()}' .")
    directory = fetch_package(PackageKind.NPM, "@scope/sample@1.0.0")
    assert (directory / "README.md").read_text() == "Sample text\n"
    install_npm_stub("exit 1")
    assert fetch_package(PackageKind.NPM, "@scope/sample@1.0.0") == directory


def test_failed_download_is_reported_and_not_cached(install_npm_stub):
    install_npm_stub("echo partial > sample.tgz; echo no such version >&2; exit 1")
    with pytest.raises(SpellerError, match=r"sample@1\.0\.0: exit status 1: no such version"):
        fetch_package(PackageKind.NPM, "sample@1.0.0")
    install_npm_stub(f"cp '{Path('sample.tgz').absolute()}' .")
    assert (fetch_package(PackageKind.NPM, "sample@1.0.0") / "README.md").exists()


def test_missing_client_is_named(install_npm_stub, monkeypatch):
    monkeypatch.setenv("PATH", str(Path("empty").absolute()))
    with pytest.raises(SpellerError, match="npm is not installed"):
        fetch_package(PackageKind.NPM, "sample@1.0.0")


def test_every_source_is_pinned_and_credited():
    notice = (REPOSITORY_ROOT / "dictionaries" / "notices" / "Corpora.txt").read_text()
    credited_names = {name.rstrip(".") for name in re.findall(r"[\w@/.-]+", notice)}
    matches = {source.specifier: PINNED_SPECIFIER_PATTERN.fullmatch(source.specifier) for source in SOURCES}
    assert [specifier for specifier, match in matches.items() if not match] == []
    assert {match["name"] for match in matches.values()} - credited_names == set()
