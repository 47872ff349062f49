import pytest

from speller.kernels.token_alignment import MAX_TOKEN_COUNT
from speller.ranking.names.tokenizer import tokenize_name


@pytest.mark.parametrize(
    ("key", "main_tokens", "qualifiers"),
    [
        ("acme ltd.", "acme limited", ""),
        ("rocky ii", "rocky 2", ""),
        ("o'neil & co", "oneil and company", ""),
        ("3rd street, u.s.a.", "3 street", "usa"),
        ("mercury (planet) orbit", "mercury orbit", "planet"),
        ("cup 2010/11", "cup 2010 2011", ""),
        ("ab007", "ab 7", ""),
        ("(untitled)", "untitled", ""),
        ("! ?", "!?", ""),
        ("", "?", ""),
    ],
)
def test_tokens_are_canonical_and_qualifiers_come_last(key, main_tokens, qualifiers):
    name = tokenize_name(key)
    assert name.tokens[: name.main_count] == main_tokens.split()
    assert name.tokens[name.main_count :] == qualifiers.split()


def test_text_and_acronym_omit_stop_words():
    name = tokenize_name("the royal bank of scotland plc")
    assert (name.text, name.acronym) == ("royal bank scotland", "rbs")
    assert tokenize_name("the company").text == "the company"


def test_excess_tokens_are_concatenated():
    name = tokenize_name(" ".join(["ab"] * (MAX_TOKEN_COUNT + 2)))
    assert (len(name.tokens), name.main_count, name.tokens[-1]) == (
        MAX_TOKEN_COUNT,
        MAX_TOKEN_COUNT,
        "ababab",
    )
