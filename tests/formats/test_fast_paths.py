"""Each fast path agrees with a naive oracle on seeded random input."""

import re
from random import Random

import pytest

from speller.formats import characters
from speller.formats.code import line_markers, statements
from speller.formats.lines import split_lines
from speller.formats.patterns import PatternTable, PrefixIndex

PUNCTUATION = [*"     :=-(),.[]<>{};#'\"/*", "<-", "//", " -- ", " by", "2020", "<a@b", "a", "Ab ", "é", "©"]


def generate_lines(pattern, count):
    """Yield stripped lines that combine the words in the source of `pattern` with punctuation."""
    random, words = Random(1), re.findall(r"[A-Za-z][\w-]+", pattern.compile().pattern)
    for _ in range(count):
        parts = [random.choice(words), *random.choices(PUNCTUATION, k=4), random.choice(words).title()]
        tail = random.sample(parts[1:], random.randint(0, 5))
        if line := "".join([*parts[: random.randint(0, 3) > 0], *tail]).strip():
            yield line


def test_statement_prefilter_accepts_every_match():
    matching_lines = list(filter(statements.STATEMENT.match, generate_lines(statements.STATEMENT, 30_000)))
    assert len(matching_lines) > 500
    assert [line for line in matching_lines if not statements.may_be_statement(line)] == []


def test_word_marker_dispatch_agrees_with_complete_pattern():
    match_count = 0
    for line in generate_lines(line_markers.WORD_MARKER, 30_000):
        if line[0].isalnum() or not line[0].isascii():
            actual, expected = line_markers.match_word_marker(line), line_markers.WORD_MARKER.match(line)
            assert (actual and (actual.lastgroup, actual[0])) == (
                expected and (expected.lastgroup, expected[0])
            )
            match_count += bool(expected)
    assert match_count > 500


def test_sentence_test_agrees_with_regular_expression():
    random, pattern = Random(2), re.compile(r"(?<![^ ])(?:[A-Za-z][a-z']*+,? ){4}")
    for _ in range(2000):
        line = "".join(random.choices(["a ", "It's ", "b, ", "c ", " ", "aB ", ",", "1"], k=8))
        assert statements.has_sentence(line) == bool(pattern.search(line)), line


@pytest.mark.parametrize(
    ("predicate", "pattern"),
    [(characters.is_space, r"\s"), (characters.is_word_char, r"\w"), (characters.is_letter, r"[^\W\d_]")],
)
def test_character_class_agrees_with_regular_expression(predicate, pattern):
    chars = "".join(map(chr, range(0x3100)))
    assert [char for char in chars if predicate(ord(char))] == re.findall(pattern, chars)


def test_prefix_index_finds_the_leftmost_literal():
    random, alphabet = Random(3), "abcd\u00e1\u4e61"  # the last two share their low bits with `a`
    for _ in range(1000):
        prefixes = [
            "".join(random.choices(alphabet, k=random.randint(1, 4))) for _ in range(random.choice([2, 40]))
        ]
        text = "".join(random.choices(alphabet + "xy", k=12))
        start, end = sorted(random.choices(range(13), k=2))
        expected = re.compile("|".join(prefixes)).search(text, start, end)
        assert PrefixIndex(prefixes).find(text, start, end) == (expected.start() if expected else -1)


def test_pattern_table_agrees_with_alternation():
    sources = {"ab": "abc+", r"a\w": "a[bd]", "cd": "cd$"}
    random, table, pattern = Random(4), PatternTable(sources), re.compile("|".join(sources.values()))
    for _ in range(1000):
        text = "".join(random.choices("abcd ", k=8))
        actual, expected = table.search(text, 1, 7), pattern.search(text, 1, 7)
        assert (actual and actual.span()) == (expected and expected.span()), text


def test_only_lf_and_cr_end_a_line():
    random = Random(5)
    for _ in range(1000):
        text = "".join(random.choices("a\n\r\f\u2028", k=random.randint(0, 6)))
        assert split_lines(text) == re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
