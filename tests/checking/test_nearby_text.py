import pytest

from speller.checking.features.nearby_text import NearbyText, WordStartIndex


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        ("parser", True),
        ("The Parser.", True),
        ("newParser()", True),
        ("json_parser_state", True),
        ("sparser", False),
        ("parsers", False),
        ("arser", False),
        (" " * 6000 + "parser", False),
    ],
)
def test_only_a_whole_word_or_subtoken_in_the_window_counts(text, is_found):
    assert (NearbyText(WordStartIndex(text), 0).compute_recurrence("parser", 1e-5) > 0) == is_found


def test_nearby_use_decides_between_candidates(english):
    def suggest(earlier_text):
        (finding,) = english.check(f"{earlier_text}\nIt needs a new grapx.")
        return finding.suggestions[0].word

    assert (suggest("Each graph has a graph key."), suggest("Each grape has a grape seed.")) == (
        "graph",
        "grape",
    )
