"""Detects the syntax of a file from its path and its head, which is its first `HEAD_SIZE` bytes, decoded.

A file is fixed only on evidence of its format. Any other text file has the report-only syntax `generic`.
Paths are handled as strings, because a project check calls these functions for every file.
"""

import os
import re

from speller.formats import file_names
from speller.formats.file_names import SkipReason
from speller.formats.registry import FORMATS, SYNTAX_BY_FILE_NAME, resolve_language_id
lazy from speller.formats import content_sniffing

type FilePath = str | os.PathLike[str]

HEAD_SIZE = 4096
MAX_GENERIC_FILE_BYTES = 1_000_000  # a larger file in an unknown format, or in XML, is data

# In lowercase, `install` or `news` may be a script.
_PROSE_NAME = (
    r"(?:(?i:readme|changes|changelog|contributing|hacking|faq)|NEWS|HISTORY|INSTALL|TODO)(?:[-_].*)?"
)
_MAN_PAGE_NAME = r".*\.(?:[1-9][a-z]{1,5}|[1-9]\.in)"
_SCRIPT_SUFFIXES = (".cgi", ".fcgi", ".command", ".inc")
_TEXT_SYNTAXES = ("text", "generic")
_DATA_PRONE_SYNTAXES = (*_TEXT_SYNTAXES, "xml", "gettext", "mail", "subtitles")


def detect_syntax(path: FilePath) -> str | None:
    """Return the syntax that the name of `path` implies, or None for a name such as that of a data file."""
    directory, original_name = _split_path(path)
    name = original_name.lower()
    if directory.endswith((".egg-info", ".dist-info")) or file_names.find_name_skip_reason(name):
        return None
    suffix = _get_suffix(name)
    if suffix in (".txt", ".in") and file_names.is_requirements_file(directory, name):
        return "requirements"
    if syntax := SYNTAX_BY_FILE_NAME.get(name) or SYNTAX_BY_FILE_NAME.get(suffix):
        return syntax
    if name.startswith("dockerfile."):
        return "dockerfile"
    if original_name in ("BUILD", "WORKSPACE"):
        return "python"
    if "." not in name:  # this may be a pipe, whose head cannot be read
        return "text"
    if file_names.find_suffix_skip_reason(name, suffix):
        return None
    return (
        "man"
        if (suffix[1:2].isdigit() or suffix == ".in") and re.fullmatch(_MAN_PAGE_NAME, name)
        else "generic"
    )


def refine_syntax(syntax: str, path: FilePath, head: str) -> str | None:
    """Correct `syntax`, the result of `detect_syntax(path)`, using `head`. None means that it is data."""
    directory, original_name = _split_path(path)
    name = original_name.lower()
    if syntax == "requirements" and not content_sniffing.is_requirements_list(head):
        return "text" if name.endswith(".txt") and name != "requirements.txt" else syntax
    if syntax == "typescript" and head.lstrip("\ufeff").startswith("<?xml"):  # a Qt translation file
        return None
    if content_sniffing.contradicts_suffix(_get_suffix(name), syntax, head):
        syntax = "generic"
    if syntax in _TEXT_SYNTAXES and not (syntax := _refine_text_syntax(syntax, original_name, head)):
        return None
    must_not_change = file_names.is_test_data(directory, name) or (
        syntax == "sql" and file_names.is_checksummed_migration(directory, name)
    )
    return "generic" if must_not_change and syntax not in ("json", "notebook") else syntax


def _refine_text_syntax(syntax: str, name: str, head: str) -> str:
    """Return the syntax of a file whose `name` implies one of `_TEXT_SYNTAXES`, or "" if it is data."""
    language_id = content_sniffing.find_declared_language(head)
    # Another suffix may be that of a template, whose placeholders the declared language does not know.
    may_be_script = syntax == "text" or _get_suffix(name) in _SCRIPT_SUFFIXES
    if may_be_script and (declared_syntax := resolve_language_id(language_id or "")):
        return declared_syntax
    if head.lstrip("\ufeff").startswith("#!"):
        return "generic"
    if content_sniffing.is_data(head):
        return ""
    if syntax != "text" or not ("." in name or re.fullmatch(_PROSE_NAME, name)):
        return "generic"
    is_list = file_names.is_word_list_name(name.lower()) or content_sniffing.is_list(head)
    return "generic" if is_list or content_sniffing.is_program(head) else "text"


def classify_path(path: FilePath) -> str | SkipReason:
    """Return the syntax that the name of `path` implies, or the reason that a directory walk skips it."""
    syntax = detect_syntax(path)
    if syntax is None or syntax in _DATA_PRONE_SYNTAXES or FORMATS[syntax].supports_streaming:
        return _find_path_skip_reason(path, syntax) or syntax or SkipReason.GENERATED  # package metadata
    if syntax == "json":
        return SkipReason.DATA
    return SkipReason.BINARY if FORMATS[syntax].is_binary else syntax


def classify_head(syntax: str, path: FilePath, head: str, size: int) -> str | SkipReason:
    """Correct `syntax`, the result of `classify_path(path)`, using the `head` and the `size` in bytes."""
    if "\0" in head:
        return SkipReason.BINARY
    if content_sniffing.has_generated_notice(head):
        return SkipReason.GENERATED
    if content_sniffing.is_minified(head):
        return SkipReason.MINIFIED
    refined_syntax = refine_syntax(syntax, path, head)
    if refined_syntax not in ("generic", "xml"):
        return refined_syntax or SkipReason.DATA
    if "\ufffd" in head:
        return SkipReason.BINARY
    return SkipReason.DATA if size > MAX_GENERIC_FILE_BYTES else refined_syntax


def _find_path_skip_reason(path: FilePath, syntax: str | None) -> SkipReason | None:
    """Return why a file that is not source code is skipped. `syntax` is the result of `detect_syntax`."""
    directory, original_name = _split_path(path)
    name = original_name.lower()
    suffix = _get_suffix(name)
    if syntax is None:
        return file_names.find_name_skip_reason(name) or file_names.find_suffix_skip_reason(name, suffix)
    if not suffix and (reason := file_names.find_suffix_skip_reason(name, suffix)):
        return reason
    may_be_program = syntax == "generic" and not original_name.partition(".")[0].isupper()  # not COPYING.LIB
    if not may_be_program and (file_names.is_license_name(name) or f"/{directory}".endswith("/licenses")):
        return SkipReason.LICENSE
    if syntax in _DATA_PRONE_SYNTAXES and file_names.is_test_data(directory, name):
        return SkipReason.TEST_DATA
    is_renamed_copy = syntax == "text" and _get_suffix(name.removesuffix(suffix)) in SYNTAX_BY_FILE_NAME
    if is_renamed_copy and not name.startswith("readme"):  # such as a.py.txt
        return SkipReason.DATA
    return SkipReason.DATA if syntax == "text" and file_names.is_word_list_name(name) else None


def choose_detection_path(path: FilePath, real_path: FilePath) -> FilePath:
    """Return the path whose name decides the syntax of `path`, which may be a symlink to `real_path`.

    A symlink with the name of a text file must not cause a program to be checked as prose.
    """
    return real_path if detect_syntax(path) == "text" and detect_syntax(real_path) else path


def is_generated(head: str) -> bool:
    """Return whether `head` shows that a program generated or minified the file."""
    return content_sniffing.has_generated_notice(head) or content_sniffing.is_minified(head)


def _split_path(path: FilePath) -> tuple[str, str]:
    """Return the directory of `path`, in lowercase and with forward slashes, and its file name."""
    directory, _, name = os.fspath(path).replace(os.sep, "/").rpartition("/")
    return directory.lower(), name


def _get_suffix(name: str) -> str:
    """Return the suffix of the file name `name`, as `PurePath.suffix` does."""
    stem, dot, extension = name.lstrip(".").rpartition(".")
    return dot + extension if stem else ""
