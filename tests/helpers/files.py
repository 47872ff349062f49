"""Creating input files."""

import csv
from pathlib import Path


def write_file(name, content):
    """Write `content` (bytes, or text as UTF-8) to `name`, creating its directories, and return the path."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read_csv(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))
