from collections import Counter

import pytest

from speller import Speller
from tests.helpers.checking import check_document, list_reasons
from tests.helpers.data import load_misspellings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wait,  freind...\t(really?)", "Wait,  friend...\t(really?)"),
        ("We mustn't; she hadn’t; he shoudn’t", "We mustn't; she hadn’t; he shouldn’t"),
        ("'the libary' and the cats' bowls", "'the library' and the cats' bowls"),
        ("a well-recieved, dog-friendly café", "a well-received, dog-friendly café"),
        ("my freind—a freind--my freind,and", "my friend—a friend--my friend,and"),
        ("your applicaton's window", "your application's window"),
        ("Dr. Smyth runs compileall", "Dr. Smyth runs compileall"),
        ("thanks alot", "thanks a lot"),
        ("in the kitchn", "in the kitchen"),
        ("my freind\r\nok\rend", "my friend\r\nok\rend"),
        ("the cold wheather is here", "the cold weather is here"),
        ("I don't know wheather or not", "I don't know whether or not"),
        ("I LIVE IN LONDN", "I LIVE IN LONDON"),
        ("Tomorow, my freind’s car", "Tomorrow, my friend’s car"),
        ("my freind speller:ignore\nmy freind", "my freind speller:ignore\nmy friend"),
    ],
)
def test_fix_preserves_case_punctuation_and_line_breaks(english, text, expected):
    assert english.fix(text) == expected


def test_random_string_is_reported_but_not_fixed(english):
    assert [(finding.word, finding.correction) for finding in english.check("qzxvkjw")] == [("qzxvkjw", None)]


def test_min_confidence_replaces_the_fix_threshold(english):
    assert english.fix("I recieve it", min_confidence=1) == "I recieve it"
    assert english.fix("the recieveing end", min_confidence=0.01) == "the receiving end"


def test_most_typos_in_a_sentence_are_fixed_correctly(english):
    pairs = load_misspellings()
    findings = english.check("\n".join(f"We talked about the {word}" for word, _ in pairs))
    assert len(findings) >= 0.97 * len(pairs)
    outcomes = Counter(
        finding.correction and finding.correction == pairs[finding.line - 1][1] for finding in findings
    )
    assert outcomes[True] >= 0.75 * len(pairs)
    assert outcomes[False] <= 2


def test_line_and_column_count_characters_without_the_byte_order_mark(english):
    (finding,) = english.check("ok\r\nok\r" + "€ " * 6000 + "freind")
    assert (finding.line, finding.column) == (3, 12_001)
    assert english.check("\ufefffreind")[0].column == 1


def test_alias_is_always_applied():
    speller = Speller()
    speller.alias("struct", "structure")
    assert speller.fix("Struct and struct") == "Structure and structure"


def test_common_words_are_known_and_their_typos_are_reported(english):
    assert english.check("cyan dataset misaligned programmatically", strict=True) == []
    assert [english.check(word)[0].suggestions[0].word for word in ("Programatically", "Tidyness")] == [
        "Programmatically",
        "Tidiness",
    ]


def test_word_of_another_dialect_is_fixed_to_its_variant():
    british, american = Speller("british-english"), Speller("american-english")
    assert british.fix("I realize that the gray cat") == "I realise that the grey cat"
    assert american.fix("Colours of the centre") == "Colors of the center"
    assert british.correct_many(["realize", "gray", "Colors"]) == ["realise", "grey", "Colours"]
    assert list_reasons(british, "the color of Pearl Harbor") == [("color", "dialect")]


@pytest.mark.parametrize(
    ("typo", "expected"),
    [("syncronised", "synchronised"), ("syncronized", "synchronized"), ("initalised", "initialised")],
)
def test_correction_keeps_the_writers_dialect(english, typo, expected):
    assert english.fix(f"The clocks are {typo} by the server.") == f"The clocks are {expected} by the server."


def test_frequent_typo_is_fixed(english):
    text = "We recieve the letters every morning and answer them at once.\n" * 12
    assert english.fix(text) == text.replace("recieve", "receive")


def test_frequent_term_of_the_document_is_a_candidate(english):
    text = "We draw it with `zorbelplot`, since zorbelplot is quick.\n" * 12 + "Then call zorbleplot again.\n"
    assert [
        (finding.word, finding.suggestions[0].word) for finding in english.check(text, syntax="markdown")
    ] == [("zorbleplot", "zorbelplot")]


def test_existing_checker_accepts_a_learned_word():
    speller = Speller()
    checker = speller.checker(strict=True)
    assert [finding.word for finding in checker.findings(["a zorbel"])] == ["zorbel"]
    speller.learn("zorbel")
    assert list(checker.findings(["a zorbel"])) == []


def test_word_with_an_empty_key_is_checked(english):
    assert english.fix("my freind ͺ here") == "my friend ͺ here"


def test_fix_skips_only_votes_that_lead_to_no_correction(english):
    text = "The mempool holds each skbuff, and the hotplug uevent is seperately recieved by a kworker."
    checker = english.checker()
    corrections = check_document(checker, text).get_corrections()
    assert [finding.correction for finding in corrections] == ["separately", "received"]
    assert check_document(checker, text, corrections_only=True).findings == [
        finding._replace(suggestions=finding.suggestions[:1]) for finding in corrections
    ]
