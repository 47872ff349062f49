import json

from tests.helpers.commands import run_speller
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file


def test_findings_are_printed_as_text_github_and_json():
    write_file("a.txt", "ok\nI recieve it\n")
    assert run_speller("check", "a.txt").stdout == "a.txt:2:3: recieve -> receive [fixable]\n"
    assert (
        run_speller("check", "a.txt", "--format", "github").stdout
        == "::warning file=a.txt,line=2,col=3,endColumn=9::recieve -> receive\n"
    )
    row = json.loads(run_speller("check", "--format", "json", stdin="I recieve it").stdout)
    assert row.pop("suggestions")[0]["word"] == "receive"
    assert row == {
        "path": "-",
        "word": "recieve",
        "start": 2,
        "end": 9,
        "line": 1,
        "column": 3,
        "correction": "receive",
        "reason": "sure",
    }


def test_exit_status_distinguishes_success_findings_and_errors():
    assert [run_speller("check", stdin=text).returncode for text in ("fine", TYPO_TEXT * 256)] == [0, 1]
    assert run_speller("fix", stdin="qzxvkjw").returncode == 0
    result = run_speller("check", "gone.txt", write_file("a.txt", TYPO_TEXT))
    assert result.returncode == 2
    assert result.stderr == "speller: gone.txt: No such file or directory\n"
    assert result.stdout == "a.txt:1:4: freind -> friend [fixable]\n"


def test_listed_words_form_a_word_list_that_accepts_the_text():
    text = "Okonjo saw a zorbel, and a zorbel saw it"
    result = run_speller("check", "--list", stdin=text)
    assert result.stdout == "zorbel\nOkonjo\n"
    assert (
        run_speller("check", "--strict", "--add", write_file("own.txt", result.stdout), stdin=text).returncode
        == 0
    )
