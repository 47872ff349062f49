"""The pinned public training inputs that `sources.toml` lists."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from training.datasets.packages import PackageKind, fetch_package

MANIFEST_PATH = Path(__file__).with_name("sources.toml")


class Source(NamedTuple):
    """A file or directory in one version of a public package."""

    kind: PackageKind
    specifier: str
    path: str  # relative to the package's root directory
    is_validation: bool  # held out from training, to measure the result

    def fetch_path(self) -> Path:
        """Return the local path of this source, downloading its package unless it is cached."""
        return fetch_package(self.kind, self.specifier) / self.path


@cache
def load_sources(section: str) -> dict[str, Source]:
    """Return the sources in the table `section` of the manifest, by name."""
    sources = {}
    for name, fields in tomllib.loads(MANIFEST_PATH.read_text(encoding="utf-8"))[section].items():
        (kind,) = (kind for kind in PackageKind if kind in fields)
        sources[name] = Source(kind, fields[kind], fields.get("path", ""), fields.get("validation", False))
    return sources
