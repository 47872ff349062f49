import pytest

from tests.helpers.files import write_file

IDENTIFIERS = "argv argc errno fprintf stderr malloc memcpy strlen sizeof ifdef".split()


@pytest.fixture
def check_comment(english):
    """Return a function that checks a comment in a large software project, and returns its corrections."""
    write_file("project/speller.toml", "")
    write_file("project/names.c", "".join(f"int {name};\n" for name in IDENTIFIERS))
    write_file("project/README.md", "The program reads each file and then writes a short report.\n" * 1600)

    def get_corrections(comment):
        write_file("project/main.c", f"/* {comment} */\nint main(void) {{ return 0; }}\n")
        return {finding.word: finding.correction for finding in english.check_paths(["project"])}

    return get_corrections


@pytest.mark.parametrize(
    ("comment", "word", "expected"),
    [
        ("Check wether the file exists.", "wether", "whether"),  # a rare word
        ("All implementions must call this.", "implementions", "implementations"),  # like a derived form
        ("Reset the Regsiters before you read the registers.", "Regsiters", "Registers"),  # like a name
        ("Write the result to the taget directory.", "taget", "target"),  # also an entry with a capital
    ],
)
def test_certain_typo_is_fixed(check_comment, comment, word, expected):
    assert check_comment(comment) == {word: expected}


@pytest.mark.parametrize(
    "comment",
    ["There is no need to separate ands in the query.", "Call this on the tupl that the function returns."],
)
def test_coined_plural_or_spelling_of_other_packages_is_only_reported(check_comment, comment):
    assert list(check_comment(comment).values()) == [None]


@pytest.mark.parametrize("word", ["daemonise", "uninitialise", "deserialising"])
def test_british_spelling_of_a_technical_verb_is_unchanged(check_comment, word):
    assert not any(check_comment(f"The caller may {word} the process.").values())


def test_capitalized_word_is_unchanged_unless_its_correction_occurs_nearby(check_comment):
    assert not any(check_comment("This is the method of Smith and Redner.").values())


@pytest.mark.parametrize("word", ["recalc", "derivs", "bboxes", "mipmaps", "dedups"])
def test_jargon_of_other_packages_is_not_reported(check_comment, word):
    assert check_comment(f"We need the {word} for the next step.") == {}


def test_name_of_a_library_function_is_not_reported(english):
    assert english.check("import numpy as np\nindexes = np.arange(10)\n", syntax="python") == []


@pytest.mark.parametrize(("word", "expected"), [("resetted", "reset"), ("splitted", "split")])
def test_past_tense_of_an_invariant_verb_is_its_base_form(english, word, expected):
    assert english.check(f"The buffer was {word} by the caller.")[0].suggestions[0].word == expected
