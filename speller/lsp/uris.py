"""Converts `file:` URIs to paths. `Path.from_uri` loses a drive whose colon is escaped, as by VS Code."""

import os
import re
from pathlib import Path, PurePath, PureWindowsPath
from urllib.parse import unquote_to_bytes, urlsplit


def convert_uri_to_path(uri: str) -> Path | None:
    """Return the local path that `uri` names, or None if it names no file."""
    return parse_file_uri(uri, Path)


def parse_file_uri[PathType: PurePath](uri: str, path_type: type[PathType]) -> PathType | None:
    """Return the path that `uri` names on the system of `path_type`, or None if it names no file."""
    parts = urlsplit(uri)
    if parts.scheme != "file" or parts.path in ("", "/"):  # Neovim calls an unnamed buffer file://
        return None
    host = "" if parts.netloc in ("", "localhost") else f"//{parts.netloc}"
    path = os.fsdecode(unquote_to_bytes(host + parts.path))
    if isinstance(path_type(), PureWindowsPath):
        path = re.sub(r"\A/++([A-Za-z])[:|](?=[/\\]|\Z)", r"\1:", path)  # a drive
        path = re.sub(r"\A/{3,}+", "//", path)  # a network share
    return path_type(path)
