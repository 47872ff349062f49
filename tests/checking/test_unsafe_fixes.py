import pytest

from speller.engine import CheckerOptions


@pytest.fixture(scope="module")
def checker(english):
    return english._engine.create_checker(CheckerOptions(unsafe_fixes=True), ())


@pytest.mark.parametrize(
    ("syntax", "text", "expected"),
    [
        ("python", 'print("we recieve the mail")\n', 'print("we receive the mail")\n'),
        ("yaml", "help: we recieve the mail\n", "help: we receive the mail\n"),
        ("python", 'print("we read the the mail")\n', 'print("we read the mail")\n'),
        ("text", "The the end is near.", "The end is near."),
        ("python", "# We read all the\n# the mail.\n", "# We read all the\n# mail.\n"),
    ],
)
def test_strings_are_corrected_and_repeated_words_are_removed(english, checker, syntax, text, expected):
    assert checker.fix_text(text, syntax) == expected
    assert english.fix(text, syntax=syntax) == text


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("python", "def recieve_mail(): return options['recieve']\n"),
        ("python", "print('it doesnt read the mail')\n"),
        ("yaml", "recieve: true\n"),
        ("text", "You can log in in the morning."),
        ("text", "It is the last of the\nthe\nletters that we sent."),
    ],
)
def test_identifiers_keys_delimiters_and_lines_are_preserved(checker, syntax, text):
    assert checker.fix_text(text, syntax) == text
