import json

from speller.wordlists.loader import read_wordlist, resolve_sources
from tests.helpers.commands import run_speller
from tests.helpers.files import write_file


def test_correct_prints_one_correction_for_each_word():
    assert (
        run_speller("correct", "holpful", "kundnoss", "innerstand").stdout
        == "helpful\nkindness\nunderstand\n"
    )
    result = run_speller("correct", "-d", "german-cities", "Frieburg", "Hamborg", "Sahrluis")
    assert (result.returncode, result.stdout) == (0, "Freiburg\nHamburg\nSaarlouis\n")


def test_correct_keeps_every_row_and_counts_the_unresolved():
    result = run_speller("correct", stdin="\ufeffteh\r\n\r\nqzxvkjw\r\nfreind")
    assert (result.returncode, result.stdout, result.stderr) == (
        1,
        "the\n\nqzxvkjw\nfriend\n",
        "speller: 1 unresolved\n",
    )


def test_suggest_and_correct_print_json_lines(english):
    rows = run_speller("correct", "--format", "json", "teh", "qzxvkjw").stdout.splitlines()
    assert list(map(json.loads, rows)) == [
        {"word": "teh", "correction": "the"},
        {"word": "qzxvkjw", "correction": None},
    ]
    typo, blank = map(
        json.loads, run_speller("suggest", "-n", "2", "--format", "json", stdin="teh\n\n").stdout.splitlines()
    )
    assert blank == {"word": "", "known": False, "suggestions": []}
    best, second = typo["suggestions"]
    assert (typo["word"], typo["known"]) == ("teh", False)
    assert best == {
        "word": "the",
        "distance": 1,
        "confidence": round(english.suggest("teh")[0].confidence, 6),
    }
    assert second["word"] == english.suggest("teh")[1].word


def test_explain_shows_the_vote(english):
    word, heading, *rows = run_speller("suggest", "--explain", "thoes").stdout.splitlines()
    assert (word, heading.split()) == ("thoes", ["neighbor", "distance", "weight", "share"])
    assert [(row.split("  ")[1], row.rstrip("█").split()[-1], row.count("█")) for row in rows] == [
        (voter.word or "none of these", f"{voter.share:.1%}", round(30 * voter.share))
        for voter in english.explain("thoes")
    ]


def test_added_list_uses_the_given_encoding():
    path = write_file("custom.txt", "zorbé\n".encode("latin-1"))
    assert (
        run_speller("correct", "--add", path, "--encoding", "latin-1", "zorbe", "teh").stdout
        == "zorbé\nthe\n"
    )


def test_dictionaries_lists_sizes_and_sources():
    row = next(
        line for line in run_speller("dictionaries").stdout.splitlines() if line.startswith("german-cities")
    )
    size = len(read_wordlist(resolve_sources("german-cities")).entries)
    assert row.split(None, 2) == ["german-cities", f"{size:,}", "those in Germany; from GeoNames"]
