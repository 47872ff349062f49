from random import Random

import pytest
from librt.vecs import vec
from rapidfuzz.distance import OSA, LCSseq, Prefix

from speller.kernels.token_alignment import (
    ABBREVIATION,
    EXACT,
    INITIAL,
    JOINED,
    STEM,
    TYPO,
    UNMATCHED,
    Token,
    align_tokens,
    classify_token_pair,
)


def align_texts(left, right):
    return align_tokens(
        *(vec[Token]([Token(word, word == "of") for word in text.split()]) for text in (left, right))
    )


def classify_naively(first, second):
    shorter_length, longer_length = sorted([len(first), len(second)])
    max_edits = (longer_length + 2) // 4 - (longer_length == 6 and shorter_length < 6)
    if longer_length > 3 and OSA.distance(first, second) <= max_edits:
        return TYPO
    if first[0] != second[0]:
        return UNMATCHED
    if shorter_length == 1:
        return INITIAL
    if LCSseq.similarity(first, second) == shorter_length:
        return ABBREVIATION
    return STEM if Prefix.similarity(first, second) >= 4 else UNMATCHED


@pytest.mark.parametrize(
    ("left", "right", "left_matches", "right_matches"),
    [
        ("m quillon", "mara quillon", [INITIAL, EXACT], [INITIAL, EXACT]),
        ("intl electirc", "international electric", [ABBREVIATION, TYPO], [ABBREVIATION, TYPO]),
        ("electrical", "electrons", [STEM], [STEM]),
        ("pixel 1000", "pixel 1001", [EXACT, UNMATCHED], [EXACT, UNMATCHED]),
        ("city airport", "city air port", [EXACT, JOINED], [EXACT, JOINED, JOINED]),
        ("bank of england", "be", [JOINED] * 3, [JOINED]),
        ("bank of england", "boe", [JOINED] * 3, [JOINED]),
        ("m mara", "mara", [UNMATCHED, EXACT], [EXACT]),
        ("new new york", "new york", [EXACT] * 3, [EXACT] * 2),
    ],
)
def test_each_token_gets_its_strongest_available_match(left, right, left_matches, right_matches):
    alignment = align_texts(left, right)
    assert (list(alignment.left_matches), list(alignment.right_matches)) == (left_matches, right_matches)


def test_reordering_is_detected_among_matched_tokens_only():
    assert align_texts("quilon mara", "mara quillon").is_reordered
    assert not align_texts("dr mara quillon", "mara quillon jr").is_reordered


def test_token_pair_classification_agrees_with_a_naive_oracle():
    random, match_types = Random(0), set()
    for _ in range(5000):
        first = "".join(random.choices("abcdeé", k=random.randint(1, 14)))
        second = first[: random.randint(0, 14)] + "".join(random.choices("abcxy", k=random.randint(1, 4)))
        if first != second:
            match_types.add(expected := classify_naively(first, second))
            assert classify_token_pair(Token(first, False), Token(second, False)) == expected, (first, second)
    assert match_types == {UNMATCHED, INITIAL, STEM, ABBREVIATION, TYPO}
