from pathlib import PurePosixPath, PureWindowsPath

import pytest

from speller.lsp.uris import parse_file_uri


@pytest.mark.parametrize(
    ("uri", "expected"),
    [
        ("file:///c%3A/p/a.md", r"c:\p\a.md"),
        ("file:///C:/p%20q/caf%C3%A9%23.md", r"C:\p q\café#.md"),
        ("file://c%3a/p/a.md", r"c:\p\a.md"),
        ("file:/c|/a.md", r"c:\a.md"),
        ("file://localhost/c%3A/a.md", r"c:\a.md"),
        ("file://server/share/a.md", r"\\server\share\a.md"),
        ("file://///server/share/a.md", r"\\server\share\a.md"),
        ("file://wsl%24/Ubuntu/a.md", r"\\wsl$\Ubuntu\a.md"),
    ],
)
def test_windows_path_keeps_its_drive(uri, expected):
    assert str(parse_file_uri(uri, PureWindowsPath)) == expected


def test_posix_directory_may_look_like_a_drive():
    assert parse_file_uri("file:///c%3A/a%2520.md", PurePosixPath) == PurePosixPath("/c:/a%20.md")
