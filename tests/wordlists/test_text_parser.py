from random import Random

import pytest

from speller import Speller, SpellerError
from speller.kernels.normalization import normalize_text
from speller.wordlists.text_parser import format_entry, parse_wordlist
from speller.wordlists.wordlist import UNCOUNTED, WordList
from tests.helpers.files import write_file
from tests.helpers.wordlists import load_list


def test_codespell_alternatives_become_entries():
    words = load_list("a.txt", "fomr->form, from,\nteh->the\n")
    assert (list(words.entries), list(words.aliases)) == (["form", "from", "the"], [("teh", "the")])


@pytest.mark.parametrize(
    "content",
    [
        "Fruit\n=====\n\napple\npear\n",
        "# note\nOur fruit:\napple\npear\nTotal: 2\n",
        "apple\npear\n\n2 words\n",
        "Fruit sold\n\nname\tcount\napple\t3\npear\t4\nTotal\t7\n",
        "apple\t3\npear\t4\nTotal\t7\n\n",
        "apple 3\npear 4\ntotal 7\n",
    ],
)
def test_title_and_total_of_a_plain_list_are_not_entries(content):
    assert list(load_list("a.txt", content).entries) == ["apple", "pear"]


@pytest.mark.parametrize(
    "content",
    ["word\n\napple\ntotal\n", "apple\t9\npear\t4\ntotal\t2\n", "re:\ncc:\n", "Ely\nYork\nTotal 90\n"],
)
def test_entry_that_resembles_a_title_or_total_is_kept(content):
    entries = [line.partition("\t")[0] for line in content.splitlines() if line]
    assert list(load_list("a.txt", content).entries) == entries


def test_alias_may_change_case_or_target_another_alias():
    assert len(load_list("a.txt", "paris -> Paris\ncolr -> color\ncolor -> hue\n").aliases) == 3


def test_plain_list_supports_digits_quotes_and_aliases():
    words = load_list("a.txt", 'Route 66\nEly\nC#\n"a -> b"\nBombay -> Mumbai\n')
    assert words.entries == dict.fromkeys(["Route 66", "Ely", "C#", "a -> b", "Mumbai"], UNCOUNTED)
    assert list(words.aliases) == [("Bombay", "Mumbai")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "empty"),
        ("a.txt", "# nothing\n", "empty"),
        ("a.txt", "café\n".encode("latin-1"), "--encoding"),
        ("a.txt", "cafe\n".encode("utf-16"), "--encoding"),
        ("a.txt", "cafe\n".encode("utf-16-le"), "--encoding"),
        ("a.dic", "2\nhello/S\nworld\n", "Hunspell"),
        ("a.txt", "apple 3\npear 4\nplum\n", "line 3.*unclear"),
        ("a.txt", "apple\t3\npear\t1.234\n", "line 2.*not clearly a count"),
        ("a.txt", "apple,3\npear,4\n", "line 1.*CSV"),
        ("a.txt", "apple\tn/a\npear\t4\n", "line 1.*not clearly a count"),
        ("a.txt", "Windows 10\nWindows 11\nOffice 365\n", "line 1.*unclear"),
        ("a.csv", "apple,3,4\n", "line 1.*columns"),
        ("a.txt", "Pixel 8\nGalaxy 24\niPhone 15\n", "line 1.*'Pixel 8'.*unclear"),
        ("a.txt", "Boeing 747\nAirbus 320\n", "line 1.*unclear"),
        ("a.txt", "clas->class, disabled because of C++\n", "line 1.*remark"),
        ("a.txt", "colr -> hue\nred\nHue -> colr\n", "line 3.*alias cycle"),
        ("a.csv", "first name,last name\nMara,Quillon\n", "line 1.*'first name' or 'last name'"),
        ("a.csv", "Offices\nCity\nLeeds\n", "line 2.*header below a title"),
        ("a.csv", "apple,3\npear,4\nTotal,9\n", "line 3.*may be a total"),
        ("a.csv", "apple,3\n# pear,4\n", "line 2.*a comment or a row"),
        ("a.csv", "name,count\nQuillon, Mara,4\n", "line 2.*more columns"),
        ("a.txt", "a -> b -> c\n", "one arrow"),
        ("a.txt", "x" * 201, "limit"),
        ("a.txt", "apple\t1e308\n", "line 1.*count must be"),
        ("a.txt", "apple\t1e-320\n", "line 1.*count must be"),
        ("a.txt", "red\x1b[0m\n", "control character"),
    ],
)
def test_invalid_list_is_rejected_with_its_cause(name, content, cause):
    with pytest.raises(SpellerError, match=f"{name}.*{cause}"):
        Speller(write_file(name, content))


def test_formatted_entry_parses_to_itself():
    random = Random(3)
    for _ in range(3000):
        entries = [
            normalize_text("x" + "".join(random.choices('ab1 ,;#"->.', k=6)))[random.randint(0, 1) :].strip()
            or "x"
            for _ in "ab"
        ]
        words = WordList()
        parse_wordlist(
            f"{format_entry(entries[0])}\n{format_entry(entries[1])} -> {format_entry(entries[0])}\n",
            "a.txt",
            words,
        )
        assert (list(words.entries), list(words.aliases)) == ([entries[0]], [(entries[1], entries[0])])


def test_random_text_parses_or_fails_with_a_line_number():
    random, names_line = Random(4), []
    for _ in range(4000):
        text = "".join(
            random.choices(["a", "é", "1", "e9", " ", "\t", "\n", "\r", ",", ";", '"', "#", "->", "."], k=12)
        )
        words, name = WordList(), random.choice(["a.txt", "a.csv"])
        try:
            parse_wordlist(text, name, words)
        except SpellerError as error:
            names_line.append(str(error).startswith(f"{name}, line "))
        assert all(entry and entry == normalize_text(entry) for entry in words.entries)
    assert set(names_line) == {True}


@pytest.mark.parametrize("separator", ["", "\t", " "])
def test_batches_give_the_same_result_as_single_rows(separator):
    random = Random(5)
    entries = [
        f"word{'x' * random.randrange(50)}{random.choice('abcdefghij')}{letter}" for letter in "abc" * 500
    ]
    entries[300:303] = ["cafe\u0301", "two  spaces", '"#quoted"']
    entries[700] = "soft\u00adhyphen"
    counts = {entry: random.randrange(10**6) if separator else None for entry in entries}
    expected = WordList()
    for entry in entries:
        expected.add(entry.strip('"'), counts[entry])
    lines = [f"{entry}{separator}{counts[entry]}" if separator else entry for entry in entries]
    words = WordList()
    assert parse_wordlist("\n".join(lines), "a.txt", words) == len(lines)
    assert list(words.entries.items()) == list(expected.entries.items())


@pytest.mark.parametrize("line", ["x" * 201, "bell\a", "apple\t" + "9" * 400, "apple\t1\t2"])
def test_error_in_a_later_batch_names_its_line(line):
    with pytest.raises(SpellerError, match=r"a\.txt, line 1001: "):
        load_list("a.txt", ("apple\t1\n" if "\t" in line else "apple\n") * 1000 + line)


def test_repeated_entry_keeps_its_highest_count():
    assert load_list("a.txt", "apple\t3\npear\napple\t7\napple\npear\t0\napple\t5\n").entries == {
        "apple": 7,
        "pear": 0,
    }
