import pytest

from tests.helpers.checking import list_reasons


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("this is the the end", ["the the"]),
        ("The the end is is near", ["The the", "is is"]),
        ("we come to the\nthe end", ["the\nthe"]),
        ("he had had enough, said that that was very very bad", []),
        ("the, the; the\n\nthe. Walla Walla, ha ha ha", []),
        ("| yes | yes |\n- item\n- item", []),
    ],
)
def test_repeated_words_are_reported_but_not_fixed(english, text, expected):
    assert list_reasons(english, text) == [(pair, "doubled") for pair in expected]
    assert english.fix(text) == text


def test_adjacent_list_items_are_not_repeated_words(english):
    assert english.check("  * add more tests\n  * tests pass now\n", syntax="markdown") == []
