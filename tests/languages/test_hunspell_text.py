"""Checking and fixing text in one Hunspell language, and in several languages at once."""

import pytest

from tests.helpers.files import write_file
from tests.helpers.hunspell import load_installed_speller

GERMAN = "Wir haben das Paket gestern mit dem Befehl grep und einem Patch von Torvalds {} usw. getestet.\n"
ENGLISH = "We did not {} the letter that you sent to them last week.\n"


def test_english_terms_names_and_paragraphs_are_not_reported():
    speller, text = load_installed_speller("de_DE"), GERMAN + "\n" + ENGLISH.format("recieve")
    assert [finding.word for finding in speller.check(text.format("ausfürlich"))] == ["ausfürlich"]
    assert speller.fix(text.format("ausfürlich")) == text.format("ausführlich")


def test_french_elisions_are_kept():
    text = "Il dit que l'{} qu'elle attend va peut-être à l’{} avec the Beatles.\n"
    assert load_installed_speller("fr_FR").fix(text.format("hommme", "ecole")) == text.format(
        "homme", "école"
    )


@pytest.mark.parametrize("names", [("english", "de_DE"), ("de_DE", "english")])
@pytest.mark.parametrize("separator", ["\n", ""])
def test_each_sentence_is_checked_in_its_own_language(names, separator):
    speller = load_installed_speller(*names)
    template = separator.join(
        [ENGLISH, GERMAN, "Die {} ist leider falsch. But the {} of the house is right.\n"]
    )
    text = template.format("recieve", "ausfürlich", "Adrese", "adress")
    expected = template.format("receive", "ausführlich", "Adresse", "address")
    assert speller.fix(text) == expected
    assert "".join(speller.checker().fixed(text.splitlines(keepends=True))) == expected
    unknown_words = speller.checker().count_unknown_words([text]).keys()
    assert unknown_words >= {"recieve", "ausfürlich"}
    assert unknown_words.isdisjoint({"letter", "gestern"})


@pytest.mark.parametrize("names", [("english", "de_DE"), ("de_DE", "english")])
def test_single_word_is_corrected_in_the_nearest_language(names):
    speller = load_installed_speller(*names)
    assert speller.correct_many(["recieve", "vieleicht", "Haus"]) == ["receive", "vielleicht", "Haus"]
    assert "gestern" in speller


def test_word_of_the_other_language_is_never_fixed():
    speller, text = load_installed_speller("english", "de_DE"), "This is the house wich we bought.\n"
    assert load_installed_speller("english").fix(text) != text
    assert speller.fix(text) == text
    assert [(finding.word, finding.reason) for finding in speller.check(text)] == [("wich", "foreign")]


def test_directory_is_checked_with_several_dictionaries(list_findings):
    load_installed_speller("de_DE")
    write_file("de.md", GERMAN.format("ausfürlich"))
    write_file("en.md", ENGLISH.format("recieve"))
    write_file("empty.md", "")
    assert list_findings("-d", "english", "-d", "de_DE", ".") == ["de.md:1:ausfürlich", "en.md:1:recieve"]
