import pytest

from tests.helpers.checking import list_reasons


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is a beauti ful morning.", "It is a beautiful morning."),
        ("We need more infor mation about it.", "We need more information about it."),
        ("The meet ing starts at noon.", "The meeting starts at noon."),
        ("Infor mation is what we need.", "Information is what we need."),
        ("It is a diffi cult task, my freind.", "It is a difficult task, my friend."),
    ],
)
def test_certain_split_word_is_joined(english, text, expected):
    assert english.fix(text) == expected
    assert english.check(text)[0].reason == "split"


@pytest.mark.parametrize(
    ("text", "joined"),
    [("See the live wea ther radar.", "weather"), ("This is a speci fic case.", "specific")],
)
def test_half_of_a_split_word_is_never_corrected_alone(english, text, joined):
    (finding,) = english.check(text)
    assert finding.suggestions[0].word == finding.word.replace(" ", "") == joined
    assert finding.correction in (None, joined)


@pytest.mark.parametrize("word", ["beauti\nful", "beauti  ful", "**beauti** ful", "beauti *ful*"])
def test_word_that_is_divided_by_a_line_break_or_markup_is_unchanged(english, word):
    text = f"We all agreed that it was a {word} morning in the old town.\n"
    assert english.fix(text, syntax="markdown") == text


def test_split_word_in_a_string_is_only_reported(english):
    code = 'print("We need more infor mation about it.")\n'
    assert list_reasons(english, code, syntax="python") == [("infor mation", "string")]
    assert english.fix(code, syntax="python") == code


@pytest.mark.parametrize(
    "text",
    [
        "Select the row or col or both.",
        "Set the dev ice breaker.",
        "It may be in to do.",
        "Use infor`x` mation.",
    ],
)
def test_separate_words_are_not_joined(english, text):
    assert "split" not in [reason for _, reason in list_reasons(english, text, syntax="markdown")]
