import polib
import pytest

from speller import Speller
from tests.helpers.checking import list_reasons
from tests.helpers.hunspell import load_installed_speller


def create_catalog(language, *messages, wrap_width=78):
    catalog = polib.POFile(wrapwidth=wrap_width)
    catalog.metadata = {"Language": language, "Last-Translator": "we definately skip this"}
    for source, translation in messages:
        catalog.append(
            polib.POEntry(
                msgid=source, msgstr=translation, msgctxt="a seperate menu", comment="my freind wrote this"
            )
        )
    return str(catalog)


def parse_catalog(text):
    catalog = polib.pofile(text)
    return catalog.metadata, [
        (entry.msgctxt, entry.comment, entry.msgid, entry.msgid_plural, entry.msgstr, entry.msgstr_plural)
        for entry in catalog
    ]


@pytest.mark.parametrize("wrap_width", [30, 78])
@pytest.mark.parametrize(
    "fragment",
    [
        "%(adress)s and %s and %1$d",
        "{adress} and { adress } and ${adress} and $(my adress)",
        "{count, plural, one {an adress} other {# adress}}",
        '<a title="my adress here">this</a>',
        "`my adress here` and [adress]",
        "the _Adress of &Seperate Pre_ferneces",
        'a "quote", a\ttab, a \\ and a\nline',
    ],
)
def test_fix_changes_only_the_words_of_the_translation(english, fragment, wrap_width):
    source = f"We recieve {fragment}"
    text = create_catalog("en_GB", (source, source), wrap_width=wrap_width)
    expected = create_catalog("en_GB", (source, f"We receive {fragment}"))
    assert parse_catalog(english.fix(text, syntax="gettext")) == parse_catalog(expected)


def test_source_is_reported_and_a_translation_without_a_dictionary_is_skipped(english):
    text = create_catalog("de", ("We recieve the mail", "Wir recieve die Adresse"))
    assert list_reasons(english, text, syntax="gettext") == [("recieve", "referenced")]
    assert english.fix(text, syntax="gettext") == text


def test_plural_forms_are_fixed_and_obsolete_entries_are_not(english):
    entry = 'msgid "my freind"\nmsgid_plural "my freinds"\nmsgstr[0] "my %s"\nmsgstr[1] "A\\n%s is here"\n'
    text = create_catalog("en") + entry + '#~ msgid "a"\n#~ msgstr "my freind"\n'
    assert english.fix(text % ("freind", "freind"), syntax="gettext") == text % ("friend", "friend")


def test_word_with_an_accelerator_is_read_whole(english):
    text = create_catalog("", ("Open the Pre_ferences", ""), ("Re&cieve the mail", ""), ("Set max_len", ""))
    assert [finding.word for finding in english.check(text, syntax="gettext")] == ["Recieve"]


def test_catalog_of_another_region_is_not_fixed():
    american = Speller("american-english")
    text = create_catalog("en_GB", ("Pick a color", "Pick a colour"))
    assert american.check(text, syntax="gettext") == []
    assert "colour" not in american.fix(text.replace("en_GB", "en_US"), syntax="gettext")


@pytest.mark.parametrize("dictionaries", [("de_DE",), ("english", "de_DE")])
def test_translation_is_checked_in_the_declared_language(dictionaries):
    speller = load_installed_speller(*dictionaries)
    messages = [("We recieve the backend", "Das Backend ist vieleicht nicht da"), ("Maybe", "Warscheinlich")]
    findings = speller.check(create_catalog("de", *messages), syntax="gettext")
    expected = ["receive"] * ("english" in dictionaries) + ["vielleicht", "Wahrscheinlich"]
    assert [finding.suggestions[0].word for finding in findings] == expected
    other_region = speller.check(create_catalog("de_CH", *messages), syntax="gettext")
    assert [finding.word for finding in other_region] == ["recieve"] * ("english" in dictionaries)
