"""File paths as CI services expect them."""

from pathlib import Path

from speller.workspace.source_file import STDIN_PATH, SourceFile
from speller.workspace.workspace import Workspace


def get_repository_path(workspace: Workspace, file: SourceFile) -> str:
    """Return the path of `file` from the root of the repository, or as it was given if there is none.

    The repository of the working directory is preferred, so a file in a submodule includes its prefix.
    """
    if file.path == STDIN_PATH or file.size is None:
        return file.path
    real_path = Path(file.real_path)
    root = workspace.get_directory_config(str(Path.cwd())).repository_root
    if not (root and real_path.is_relative_to(root)):
        root = workspace.get_directory_config(file.real_path).repository_root
    return real_path.relative_to(root).as_posix() if root else file.path
