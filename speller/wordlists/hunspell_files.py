"""Locating and reading the .dic and .aff files of Hunspell dictionaries."""

import os
import re
from pathlib import Path
from typing import NamedTuple
lazy import hashlib

from speller.errors import SpellerError
from speller.storage.decoding import read_limited_bytes, reject_binary, validate_encoding, wrap_io_errors

MAX_HUNSPELL_FILE_BYTES = 64 << 20

_DEFAULT_DIRECTORIES = (
    "~/.local/share/hunspell",
    "~/Library/Spelling",
    "/usr/local/share/hunspell",
    "/opt/homebrew/share/hunspell",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/Library/Spelling",
)
_REGIONAL_PACKAGES = ("de", "en", "pt")  # languages for which Debian has one package for each country
_PYTHON_CODEC_NAMES = frozendict({"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"})


class HunspellFiles(NamedTuple):
    """The decoded content of a .dic file (`stems_text`) and its .aff file (`rules_text`)."""

    stems_text: str
    rules_text: str
    encoding: str
    digest: bytes
    stems_data: bytes  # the two files as Hunspell must read them, with normalized line ends
    rules_data: bytes

    def parse_stems(self) -> list[str]:
        """Return the single-word stems, without their flags. Some are valid only with an affix."""
        return re.findall(r"(?m)^[^\W\d_][^\s/]*+(?= *+(?:[/\t\r]|$| \w\w:))", self.stems_text)

    def parse_replacements(self) -> list[tuple[str, str]]:
        """Return the REP rules: pairs of a commonly mistyped substring and its correction."""
        return re.findall(r"(?m)^REP[ \t]+\^?([^\s$]+)\$?[ \t]+(\S+)", self.rules_text)

    def parse_suffixes(self) -> set[str]:
        """Return the strings that the SFX rules append."""
        return set(re.findall(r"(?m)^SFX(?:[ \t]+\S+){2}[ \t]+([^\W\d_]+)", self.rules_text))

    def has_compounds(self) -> bool:
        return bool(re.search(r"(?m)^COMPOUND(?:FLAG|BEGIN)", self.rules_text))


def find_installed_dictionaries() -> dict[str, Path]:
    """Return the .dic file of each installed dictionary, by name. Those in DICPATH take precedence."""
    paths: dict[str, Path] = {}
    for path in (*directory.glob("*.dic") for directory in _get_search_directories()):
        if _has_both_files(path):
            paths.setdefault(path.stem, path)
    return dict(sorted(paths.items()))


def find_installed_dictionary(name: str) -> Path | None:
    """Return the .dic file of the installed dictionary `name`, in which `-` may stand for `_`."""
    paths = (
        directory / f"{variant}.dic"
        for variant in (name, name.replace("-", "_"))
        for directory in _get_search_directories()
    )
    return next(filter(_has_both_files, paths), None)


def locate_dictionary(dictionary: str | os.PathLike[str]) -> Path | None:
    """Return the .dic file for the name or path `dictionary`, or None if it is not a Hunspell dictionary."""
    name = os.fspath(dictionary)
    if os.path.isfile(name) and not name.endswith((".dic", ".aff")):  # noqa: PTH113
        return None
    path = Path(name.removesuffix(".dic").removesuffix(".aff") + ".dic")
    if _has_both_files(path):
        return path.absolute()
    is_bare_name = isinstance(dictionary, str) and path.name == f"{name}.dic"
    return find_installed_dictionary(name) if is_bare_name else None


def get_installation_hint(name: str) -> str | None:
    """Return advice on obtaining the dictionary `name`, or None if `name` is not a locale."""
    if not (locale := re.fullmatch(r"([a-z]{2,3})[_-]([A-Z]{2})\w*|[a-z]{2}", name)):
        return None
    language, region = locale[1] or name, locale[2]
    if not region:
        variants = [variant for variant in find_installed_dictionaries() if variant.startswith(f"{name}_")]
        if variants:
            return f"choose from {', '.join(variants)}"
    package = f"{language}-{(region or language).lower()}" if language in _REGIONAL_PACKAGES else language
    return f"install hunspell-{package} (its name on Debian and Ubuntu), or add its directory to DICPATH"


def read_hunspell_files(path: Path) -> HunspellFiles:
    """Read and validate the .dic file `path` and its .aff file.

    Hunspell itself treats a damaged file as empty, and would then reject every word.
    """
    rules_path = path.with_suffix(".aff")
    stems, rules = _read_bytes(path), _read_bytes(rules_path)
    declaration = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(\S+)", rules)
    declared_encoding = declaration[1].decode("ascii", "backslashreplace") if declaration else "ISO8859-1"
    try:
        encoding = validate_encoding(_PYTHON_CODEC_NAMES.get(declared_encoding, declared_encoding))
    except SpellerError:
        raise SpellerError(f"{rules_path}: declares the unknown encoding {declared_encoding!r}") from None
    with wrap_io_errors(str(rules_path), encoding, has_encoding_option=False):
        rules_text = reject_binary(rules.decode(encoding, "replace"))  # comments may be in any encoding
    try:
        stems_text = stems.removeprefix(b"\xef\xbb\xbf").decode(encoding)
    except UnicodeError:
        raise SpellerError(
            f"{path}: not in {declared_encoding}, the encoding that {rules_path.name} declares"
        ) from None
    if not re.match(r"[ \t]*0*[1-9]\d{0,7}\s", stems_text) or "\0" in stems_text:
        raise SpellerError(
            f"{path}: damaged; a Hunspell dictionary is text that starts with its number of words"
        )
    digest = hashlib.sha256(stems + b"\0" + rules).digest()
    return HunspellFiles(stems_text, rules_text, encoding, digest, stems, rules)


def _get_search_directories() -> list[Path]:
    names = filter(None, (*os.environ.get("DICPATH", "").split(os.pathsep), *_DEFAULT_DIRECTORIES))
    return [Path(os.path.expanduser(name)).absolute() for name in names]  # noqa: PTH111


def _has_both_files(path: Path) -> bool:
    return all(map(os.path.isfile, (path, path.with_suffix(".aff"))))


def _read_bytes(path: Path) -> bytes:
    """Return the file with LF line ends and no trailing spaces, which Hunspell would keep in a word."""
    with wrap_io_errors(str(path), "utf-8"):
        data = read_limited_bytes(path, MAX_HUNSPELL_FILE_BYTES)
    if b"\r" in data or b" \n" in data or data.endswith(b" "):
        return b"\n".join([line.rstrip(b" ") for line in data.splitlines()]) + b"\n"
    return data
