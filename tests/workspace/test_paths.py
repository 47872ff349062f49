"""Windows paths, on any platform."""

import ntpath
from pathlib import PureWindowsPath

from speller.workspace import paths
from speller.workspace.gitignore import PatternSet

WORKING_DIRECTORY = PureWindowsPath(r"C:\work\project")


def test_patterns_match_paths_with_backslashes(monkeypatch):
    monkeypatch.setattr(paths, "os", ntpath)  # supplies `sep`
    patterns = PatternSet(str(WORKING_DIRECTORY), ["docs/old/", "src/*.md"])
    names = [r"docs\old\a.md", r"src\a.md", r"src\sub\a.md"]
    assert [patterns.matches_file(str(WORKING_DIRECTORY / name)) for name in names] == [True, True, False]


def test_path_on_another_drive_stays_absolute():
    assert paths.format_path(PureWindowsPath(r"c:\work\a.md"), WORKING_DIRECTORY) == r"..\a.md"
    assert paths.format_path(PureWindowsPath(r"D:\a.md"), WORKING_DIRECTORY) == r"D:\a.md"


def test_common_directory_includes_the_working_directory_only_on_the_same_drive():
    def find_directory(*names):
        return paths.find_common_directory([*map(PureWindowsPath, names)], WORKING_DIRECTORY)

    assert find_directory(r"C:\work\other") == PureWindowsPath(r"C:\work")
    assert find_directory(r"D:\docs\a", r"D:\docs\b") == PureWindowsPath(r"D:\docs")
    assert find_directory(r"D:\docs", r"C:\work") is None
