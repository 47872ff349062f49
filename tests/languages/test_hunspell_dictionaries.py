"""Finding, loading and pickling Hunspell dictionaries."""

import os
import pickle
import re
from pathlib import Path

import pytest

from speller import Speller, SpellerError, progress
from tests.helpers.files import write_file
from tests.helpers.hunspell import RULES, STEMS, write_dictionary


def test_word_is_known_if_hunspell_accepts_it():
    speller = Speller(write_dictionary())
    correct = ["strom", "Stromami", "ŽRALOKŮV", "stromkámen", "Praha"]
    incorrect = ["praha", "kámenami", "zralok", "", "strom\0x", "<?xml?>", "\udc80", "strom" * 100]
    assert [word for word in correct + incorrect if word in speller] == correct
    assert speller.correct_many(correct) == correct


@pytest.mark.parametrize(
    ("declared_encoding", "encoding", "stems"),
    [
        ("ISO8859-2", "iso8859-2", STEMS),
        ("UTF-8", "utf-8-sig", STEMS),
        ("UTF-8", "utf-8", STEMS.replace("\n", "\r\n")),
        ("UTF-8", "utf-8", STEMS.replace("kámen/C", "kámen/C\tpo:noun").rstrip()),
    ],
)
def test_encodings_line_endings_and_data_fields_are_accepted(declared_encoding, encoding, stems):
    speller = Speller(write_dictionary("x", stems, RULES.replace("UTF-8", declared_encoding), encoding))
    assert speller.correct_many(["zralok", "kamen", "stromův"]) == ["žralok", "kámen", "stromův"]
    assert "дом" not in speller


def test_hunspell_specific_encoding_name_is_accepted():
    speller = Speller(write_dictionary("x", "2\nсобака\nкошка\n", "SET microsoft-cp1251\n", "cp1251"))
    assert speller.correct("сабака") == "собака"


@pytest.mark.parametrize(
    ("stems", "rules", "message"),
    [
        (b"", RULES, "x.dic: damaged"),
        (b"strom\n", RULES, "x.dic: damaged"),
        (b"3\n", RULES, "accepts none of its words"),
        (STEMS.encode("utf-16"), RULES, "x.dic: not in UTF-8"),
        (STEMS.encode("iso8859-2"), RULES, "x.dic: not in UTF-8"),
        (STEMS, "SET KLINGON\n", "x.aff: declares the unknown encoding 'KLINGON'"),
        (STEMS, b"\0\1\2", "x.aff: not ISO8859-1 text"),
    ],
)
def test_error_names_the_damaged_file(stems, rules, message):
    write_file("x.aff", rules)
    with pytest.raises(SpellerError, match=re.escape(message)):
        Speller(write_file("x.dic", stems))


def test_dictionary_is_found_by_name(run_cli, monkeypatch):
    path = write_dictionary("installed/qq_QQ").absolute()
    Path("qq_QQ").mkdir()  # a directory of translations is not a word list
    monkeypatch.setenv("DICPATH", os.pathsep.join(["missing", "installed"]))
    for name in ("qq_QQ", "qq-QQ", "installed/qq_QQ", "installed/qq_QQ.aff"):
        assert run_cli("correct", "-d", name, "zralok").stdout == "žralok\n"
    assert re.search(rf"^qq_QQ .*{re.escape(str(path))}$", run_cli("dictionaries").stdout, re.MULTILINE)
    write_file("speller.toml", 'dictionaries = ["qq_QQ"]\nwords = ["Brno"]')
    assert run_cli("correct", "zralok", "Brnno").stdout == "žralok\nBrno\n"


@pytest.mark.parametrize(("name", "package"), [("xh_ZA", "hunspell-xh"), ("pt_XX", "hunspell-pt-xx")])
def test_error_names_the_package_of_a_missing_dictionary(run_cli, name, package):
    assert f"install {package} " in run_cli("suggest", "-d", name, "a").stderr
    write_file("speller.toml", f'dictionaries = ["{name}"]')
    assert f"install {package} " in run_cli("suggest", "a").stderr


def test_error_names_the_missing_extra(monkeypatch):
    monkeypatch.setattr("speller.languages.hunspell.dictionary.find_spec", lambda name: None)
    with pytest.raises(SpellerError, match=r"speller\[languages\]"):
        Speller(write_dictionary())


def test_only_the_first_use_reports_progress(monkeypatch, tmp_path):
    fractions, stems = [], STEMS + "nový\n"
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setitem(progress.listeners, "test", lambda task, fraction: fractions.append(fraction))
    Speller(write_dictionary(stems=stems))
    first_fractions = fractions.copy()
    Speller(write_dictionary("copy/qq_QQ", stems))
    assert fractions == first_fractions == sorted(first_fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)


def test_pickle_is_small_and_detects_a_changed_dictionary():
    speller = Speller(write_dictionary())
    speller.learn("Brno")
    speller.alias("zk", "žralok")
    pickled = pickle.dumps(speller)
    assert len(pickled) < 2000
    assert pickle.loads(pickled).correct_many(["Brnno", "zk", "stormami"]) == ["Brno", "žralok", "stromami"]
    write_dictionary(stems=STEMS + "nový\n")
    with pytest.raises(SpellerError, match="the dictionary has changed"):
        pickle.loads(pickled)


def test_word_with_a_joiner_is_known_and_unchanged():
    speller = Speller(write_dictionary(stems="2\nهیچ\u200cکس\nکتاب\n"))
    assert "هیچ\u200cکس" in speller
    assert speller.fix("هیچ\u200cکس کتاب") == "هیچ\u200cکس کتاب"


@pytest.mark.parametrize(
    ("directives", "flags"),
    [("NOSUGGEST !\n", "E!"), ("NOSUGGEST !\nAF 2\nAF C\nAF E!\n", "2")],
)
def test_form_of_a_nosuggest_stem_is_known_but_never_suggested(directives, flags):
    speller = Speller(write_dictionary(stems=f"2\nzahrad/{flags}\nzahrab\n", rules=RULES + directives))
    assert "zahradami" in speller
    assert {suggestion.word for word in ("zahrat", "zahradamy") for suggestion in speller.suggest(word)} == {
        "zahrab"
    }


def test_keepcase_and_forbidden_words_restrict_capitalization():
    rules = RULES + "KEEPCASE K\nFORBIDDENWORD F\n"
    speller = Speller(write_dictionary(stems="4\nkm/K\nstrom\nStrom/F\nkámen\n", rules=rules))
    assert [word in speller for word in ("km", "KM", "Km", "Strom", "KÁMEN")] == [
        True,
        False,
        False,
        False,
        True,
    ]
    assert speller.correct("KM") == "km"


def test_carriage_returns_and_trailing_spaces_read_like_a_clean_file():
    speller = Speller(write_dictionary(stems="2\rstrom/E \rPraha  \r", rules=RULES.replace("\n", "\r")))
    assert all(word in speller for word in ("stromami", "Praha"))
