"""Downloads PyPI, npm and Debian packages with their ordinary clients, and extracts them into a cache.

Nothing is installed.
"""

import shutil
import subprocess
import sys
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from platformdirs import user_cache_path

from speller.errors import SpellerError

# Old releases have no wheel for the running interpreter. No wheel is imported, so any platform will do.
WHEEL_OPTIONS = ("--python-version=3.7", "--platform=manylinux2010_x86_64", "--only-binary=:all:")
MAX_ERROR_OUTPUT_CHARS = 500


class PackageKind(StrEnum):
    """A registry and archive format. The comments give the form of a pinned specifier."""

    WHEEL = "wheel"  # name==version
    SDIST = "sdist"  # name==version; pip runs the package's build backend to read its metadata
    NPM = "npm"  # name@version
    DEB = "deb"  # name=version


def get_cache_directory() -> Path:
    """Return the directory that holds the extracted packages. It is safe to delete."""
    return user_cache_path("speller-training")


def fetch_package(kind: PackageKind, specifier: str) -> Path:
    """Return the root directory of the package `specifier`, downloading it unless it is cached.

    Raises:
        SpellerError: If the registry's client is not installed, or fails.
    """
    package_directory = get_cache_directory() / kind / quote(specifier, safe="=@+~")
    if not package_directory.exists():
        print(f"downloading {specifier}", file=sys.stderr)
        package_directory.parent.mkdir(parents=True, exist_ok=True)
        # The final rename is atomic, so an interrupted download is never mistaken for the package.
        with TemporaryDirectory(dir=package_directory.parent) as temporary_name:
            temporary_directory = Path(temporary_name)
            _run_command(_build_download_command(kind, specifier), temporary_directory)
            (archive,) = temporary_directory.iterdir()
            _extract_archive(kind, archive, temporary_directory / "extracted").rename(package_directory)
    return package_directory


def _build_download_command(kind: PackageKind, specifier: str) -> list[str]:
    """Return the command that downloads the archive of `specifier` into the working directory."""
    pip_command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    match kind:
        case PackageKind.WHEEL:
            return [*pip_command, *WHEEL_OPTIONS, specifier]
        case PackageKind.SDIST:
            return [*pip_command, "--no-binary", specifier.partition("=")[0], specifier]
        case PackageKind.NPM:
            return ["npm", "pack", "--loglevel=error", "--ignore-scripts", specifier]
        case PackageKind.DEB:
            return ["apt-get", "-qq", "download", specifier]


def _extract_archive(kind: PackageKind, archive: Path, output_directory: Path) -> Path:
    """Extract `archive` into `output_directory`, and return the package's root directory."""
    if kind is PackageKind.DEB:
        _run_command(["dpkg-deb", "--extract", str(archive), str(output_directory)], archive.parent)
    elif kind is PackageKind.WHEEL or archive.suffix == ".zip":
        shutil.unpack_archive(archive, output_directory, "zip")
    else:
        shutil.unpack_archive(archive, output_directory, filter="data")
    has_top_level_directory = kind in (PackageKind.SDIST, PackageKind.NPM)
    return next(output_directory.iterdir()) if has_top_level_directory else output_directory


def _run_command(command: list[str], working_directory: Path) -> None:
    """Run `command` in `working_directory`, and raise SpellerError with its output if it fails."""
    if shutil.which(command[0]) is None:
        raise SpellerError(f"{command[0]} is not installed, and is needed to run: {' '.join(command)}")
    process = subprocess.run(command, cwd=working_directory, capture_output=True, text=True, check=False)
    if process.returncode:
        output = process.stderr.strip()[-MAX_ERROR_OUTPUT_CHARS:]
        raise SpellerError(f"{' '.join(command)}: exit status {process.returncode}: {output}")
