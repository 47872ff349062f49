import pytest

from speller import Speller


def test_urls_paths_and_options_are_not_checked(english):
    addresses = "https://example.org/libary libary@example.org ./libary/a.txt @libary #libary"
    addresses += " (--libary) --libary libary.txt"
    assert english.fix(f"{addresses} my freind") == f"{addresses} my friend"
    assert english.check(addresses, strict=True) == []


@pytest.mark.parametrize(
    "text",
    [
        "250mg at 07:30, _22nd_ floor, the 1990s, QZ-0041",
        r'4fe9adb #0fada0 "red\ngreen" recv_buf getHttpUrl libary() $libary `libary` __libary__',
        "привет 東京",
        "a stern warming, a part of it",
        "he was doin’ nothin'",
    ],
)
def test_non_prose_tokens_are_not_reported_even_when_strict(english, text):
    assert english.check(text, strict=True) == []


@pytest.mark.parametrize(("entry", "word"), [("piñata", "pin\u0303ata"), ("किताब", "किताब")])
def test_combining_marks_belong_to_their_word(entry, word):
    speller = Speller.from_words([entry])
    assert speller.check(word, strict=True) == []
    assert [finding.word for finding in speller.check(f"{word * 2}.")] == [word * 2]


def test_known_word_after_an_elision_is_accepted():
    assert Speller.from_words(["avaient", "lavaient", "école"]).check("l'avaient L’école") == []


def test_fix_preserves_an_elided_article():
    assert Speller.from_words(["ami", "homme"]).fix("l'hommme, l'ami") == "l'homme, l'ami"


def test_part_of_a_hyphenated_entry_is_unknown_alone():
    speller = Speller()
    speller.learn("pre-comit")
    assert [finding.column for finding in speller.check("Pre-comit, (pre-comit) comit")] == [24]


def test_typo_in_a_hyphenated_entry_is_one_finding():
    (finding,) = Speller.from_words(["Stoke-on-Trent", "in"]).check("in Stoke-on-Trnet.")
    assert (finding.word, finding.correction) == ("Stoke-on-Trnet", "Stoke-on-Trent")


@pytest.mark.parametrize(
    ("entries", "text"),
    [
        (["first", "office"], "ﬁrst ofﬁce Ofﬁce"),
        (["coeur"], "cœur CŒUR"),
        (["izin", "inceleme"], "İzin İNCELEME"),
    ],
)
def test_ligatures_and_dotted_capitals_are_known(entries, text):
    assert Speller.from_words(entries).check(text, strict=True) == []


@pytest.mark.parametrize("end", ["-\n", "-\r\n  ", "\u00ad\n", "-\n> "])
def test_word_hyphenated_at_a_line_break_is_known(english, end):
    text = f"the pre{end}vious de{end}velopment"
    assert english.check(text, strict=True) == list(english.checker(strict=True).findings([text])) == []


@pytest.mark.parametrize("whole", [True, False])
def test_directives_disable_checking(english, whole):
    lines = [
        "speller:ignore-next-line",
        "my freind",
        "my freind is checked",
        "speller:off",
        "my freind",
        "speller:on",
        "my freind codespell:ignore",
        "my freind is in the libary codespell:ignore freind",
        "write `speller:off` for my freind",
    ]
    findings = english.checker().findings(["\n".join(lines)], whole=whole)
    assert [(finding.line, finding.word) for finding in findings] == [
        (3, "freind"),
        (8, "libary"),
        (9, "freind"),
    ]
