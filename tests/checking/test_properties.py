from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from speller import SpellerError
from speller.checking import segmenter
from speller.checking.unknown_words import MAX_CACHE_ENTRIES
from speller.formats import lines
from speller.kernels.tokenizer import tokenize_words

PIECES = [
    *"the my a of Freind freind libary recieve it Okonjo PDFs".split(),
    *"teh alot dans est qzxvkjw café pin\u0303ata 東京".split(),
    *"` ``` [ ]( ) < > * _ - -- ' ’ \" . ... , & ; # $ \\ :: 1. \ufeff \ud800 \u2028 \x0c".split(" "),
    *[" "] * 30,
    *["\n", "\n", "\n\n", "\r\n", "\r", "\t", "    "],
]


def generate_texts(seed, count=100):
    random = Random(seed)
    return ("".join(random.choices(PIECES, k=120)) for _ in range(count))


@pytest.mark.parametrize("syntax", ["text", "markdown", "rst"])
def test_findings_locate_their_words_and_account_for_every_change(english, syntax):
    change_count = 0
    for text in generate_texts(10, 300):
        rebuilt = text
        for finding in reversed(english.check(text, syntax=syntax)):
            before = lines.split_lines(text[: finding.start].removeprefix("\ufeff") + "x")
            assert (text[finding.start : finding.end], len(before), len(before[-1])) == (
                finding.word,
                finding.line,
                finding.column,
            )
            assert finding.word not in english
            rebuilt = rebuilt[: finding.start] + (finding.correction or finding.word) + rebuilt[finding.end :]
        assert english.fix(text, syntax=syntax) == rebuilt
        change_count += rebuilt != text
    assert change_count > 10


@pytest.mark.parametrize("syntax", ["text", "markdown", "rst"])
def test_findings_do_not_depend_on_chunks_or_on_earlier_texts(english, syntax, monkeypatch):
    monkeypatch.setattr(segmenter, "_SINGLE_LINE_COUNT", 4)
    random, checker = Random(11), english.checker()
    texts = {text: list(english.checker().findings([text], syntax)) for text in generate_texts(12)}
    for text, findings in texts.items():
        boundaries = [0, *sorted(random.sample(range(len(text)), 40)), len(text)]
        assert (
            list(checker.findings([text[start:end] for start, end in pairwise(boundaries)], syntax))
            == findings
        )


def test_cached_scan_agrees_with_tokenizing_every_token(english):
    checker = english.checker()
    for text in generate_texts(13):
        words = (word for token in text.replace("東京", ",,").split() for _, word in tokenize_words(token))
        assert checker.count_unknown_words([text]) == Counter(word for word in words if word not in english)


@pytest.mark.parametrize(
    "run", ["`", "[", "](", "(", "-", ".", "'", "a'", "a-", "<a", "> ", "- ", "$a", "_", "a_", "|a"]
)
def test_long_runs_of_punctuation_take_linear_time(english, run):
    """Anything quadratic would take minutes here."""
    for syntax in ("markdown", "rst"):
        text = "a " + run * 100_000 + "x\n\nmy freind."
        assert english.fix(text, syntax=syntax) == text.replace("freind", "friend")


def test_unterminated_line_is_rejected(english):
    with pytest.raises(SpellerError, match="limit"):
        list(english.checker().findings(iter(lambda: "word " * 100_000, None)))


def test_unknown_words_are_counted_after_the_caches_overflow(english):
    words = ["qzx" + "".join(letters) for letters in product("bcdfghjklmnpqrst", repeat=4)]
    assert len(words) > MAX_CACHE_ENTRIES
    assert english.checker().count_unknown_words([" the ".join(words * 2)], whole=True) == Counter(words * 2)


def test_statistics_of_a_long_stream_do_not_depend_on_its_chunks(english):
    random, words = Random(14), "we ask my freind about the zorbel in libary and wait".split()
    text_lines = [" ".join(random.choices(words, k=8)) + ".\n" for _ in range(120)]
    findings = list(english.checker().findings(text_lines))
    assert findings[-1].line > 100
    assert list(english.checker().findings(["".join(text_lines)])) == findings
