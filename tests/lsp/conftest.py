import pytest

from tests.helpers.lsp_client import Editor


@pytest.fixture
def start_editor():
    editors = []

    def create_editor(*arguments, directories=(".",), **options):
        editors.append(Editor(*arguments, directories=directories, **options))
        return editors[-1]

    yield create_editor
    for editor in editors:
        editor.stop_server()


@pytest.fixture
def editor(start_editor):
    return start_editor()
