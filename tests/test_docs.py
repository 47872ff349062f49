"""The examples of the manual."""

import re
import tomllib
from pathlib import Path

import pytest

from speller.config.project_config import CONFIG_KEYS, find_project_config
from tests.helpers.examples import assert_python_session, assert_shell_session, collect_sessions
from tests.helpers.files import write_file

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


@pytest.mark.parametrize("session", collect_sessions(PAGES, "pycon"))
def test_python_examples_give_the_output_shown(session):
    assert_python_session(session)


@pytest.mark.parametrize("session", collect_sessions(PAGES, "console"))
def test_shell_examples_give_the_output_shown(session):
    assert_shell_session(session)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_relative_links_name_existing_files_and_headings(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


@pytest.mark.parametrize(
    "settings", [*re.findall(r"```toml\n(.*?)```", page, re.DOTALL) for _, page in sorted(PAGES.items())]
)
def test_settings_examples_load_as_written(settings):
    table = tomllib.loads(settings)
    is_speller_toml = table.keys() <= set(CONFIG_KEYS)
    if not (is_speller_toml or "speller" in table.get("tool", {})):
        return  # some other program's settings, which need only be valid TOML
    table = table if is_speller_toml else table["tool"]["speller"]
    path = write_file("speller.toml" if is_speller_toml else "pyproject.toml", settings).resolve()
    project = find_project_config(Path())
    lists = [word_list.relative_to(path.parent).as_posix() for word_list in project.word_lists]
    loaded = {
        "dictionaries": list(project.dictionaries),
        "words": [*project.words, *lists],
        "exclude": list(project.exclude),
        "ignore-patterns": [pattern.pattern for pattern in project.ignore_patterns],
        "language": project.language,
        "syntaxes": dict(project.syntaxes),
    }
    assert {key: value for key, value in loaded.items() if value} == table
