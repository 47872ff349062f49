"""Compares the tokenizer and the scanner with regular expressions that state the same grammar."""

import re
from random import Random

import pytest

from speller.kernels.scanner import ScannedText, Scanner, find_repeated_letter_run
from speller.kernels.tokenizer import split_identifier, tokenize_words

WORD = r"[^\W\d_]++(?:['’][^\W\d_]++)*+"
PROSE = re.compile(
    rf"""[^\w#$%&.:<+^`{{‐-]*+ _? [(\["'‘*]*+
    ( {WORD} (?: [‐‑-] {WORD} )*+ )
    (?: [^\w(\[{{<>`$%+‐-] | _(?![^\W_]) | \[\d++\] )*+""",
    re.VERBOSE,
)
PIECES = [*["ab", "é", "c"] * 12, *"'’‘-‐‑_*([])[.,;:\"“—…、#$`<>/1", "[12]", "--", "..."]


def generate_strings(pieces, max_length, count):
    random = Random(1)
    return ["".join(random.choices(pieces, k=random.randint(1, max_length))) for _ in range(count)]


def match_words(token):
    if re.search(r"[/\\@=]|::|__|^\W*--", token):
        return []
    words, offset = [], 0
    for clause in re.split(r"([—–…,;|\"“”\u3000-\u303f]|\.\.\.|--)", token):
        if prose := PROSE.fullmatch(clause):
            words += [
                (offset + prose.start(1) + match.start(), match[0]) for match in re.finditer(WORD, prose[1])
            ]
        offset += len(clause)
    return words


def test_tokenizer_agrees_with_the_grammar():
    tokens = generate_strings(PIECES, 7, 20_000)
    expected = [match_words(token) for token in tokens]
    assert [tokenize_words(token) for token in tokens] == expected
    assert 5000 < sum(map(bool, expected)) < 15_000


@pytest.mark.parametrize("word", ["PDFs", "NASA", "O'Neil", "IJsland", "l'Europe", "pin\u0303ata"])
def test_word_with_prose_casing_is_one_word(word):
    assert tokenize_words(f"({word})") == [(1, word)]


@pytest.mark.parametrize("token", ["getUrl", "McDonald", "x²", "runnin'", "half\u00ad", "a" * 201])
def test_identifiers_and_fragments_have_no_words(token):
    assert tokenize_words(token) == []


def test_identifier_splitting_agrees_with_the_grammar():
    for identifier in generate_strings("aabAAB_1", 9, 3000):
        matches = re.finditer(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])", identifier)
        assert split_identifier(identifier) == [(match.start(), match[0]) for match in matches]


@pytest.mark.parametrize(("method", "pattern"), [("find_token", r"\S+"), ("find_identifier", r"(?a)\w+")])
def test_scanner_finds_each_distinct_match_once(method, pattern):
    text = "\n".join(generate_strings("abcXYZ_19.?é東\x00 \t\xa0\u2028", 12, 3000))
    scanner, scanned, matches = Scanner(), ScannedText(text), []
    while getattr(scanner, method)(scanned, scanner.end, len(text)):
        matches.append(text[scanner.start : scanner.end])
        scanner.remember_match(None)
    assert matches == list(dict.fromkeys(re.findall(pattern, text)))


def test_scanner_returns_the_label_of_a_repeated_token():
    tokens = generate_strings("abcd", 6, 5000)
    text, scanner, labels = " ".join(tokens), Scanner(), []
    scanned = ScannedText(text)
    while scanner.find_token(scanned, scanner.end, len(text)):
        labels.append(scanner.label or text[scanner.start : scanner.end])
        if scanner.label is None:
            scanner.remember_match(labels[-1])
    assert labels == text.split()


def test_scanner_counts_tokens_and_set_members_in_a_range():
    scanner = Scanner()
    scanner.skip_tokens("the and")
    assert scanner.count_tokens("and the cat and the, then", 4, 24) == (5, 3)


def test_repeated_letter_runs_agree_with_the_grammar():
    for text in generate_strings("aAb  \n.", 10, 3000):
        match = re.search(r"(?i)(?<![a-z])([a-z]+)\s+\1(?![a-z])", text)
        assert find_repeated_letter_run(ScannedText(text), 0, len(text)) == (
            match.span() if match else (-1, -1)
        )
