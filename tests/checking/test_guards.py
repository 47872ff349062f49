import pytest

from speller import Speller
from tests.helpers.checking import check_document, list_reasons


@pytest.mark.parametrize(
    "text",
    [
        "the transpilation step",
        "a surjective function",
        "the microbiome",
        "a divorcee",
        "Yusuf ibn Amrus",
        "set the binwidth",
        "a lowess fit",
        "thanks to cclauss",
        "run pmap",
        "one stilb",
        "it sends unicode over ethernet on linux and darwin",
        "Conflictos de licencia",
        'He wrote "definately" [sic] there',
        '"I definately agree" (sic)',
        'Fix "recieve" -> "receive"',
        "Correct recieve → receive",
        "Mend the typo recieve in the manual",
        "Common misspellings include recieve, seperate and definately.",
        "it lists the webresults",
        "it runned all night",
        "written by Ann Holliday",
    ],
)
def test_correct_text_is_unchanged(english, text):
    assert english.fix(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "I met Okonjo in Tartu about the RFQ and two PDFs",
        "the struct",
        "an async enum",
        "a surjective map",
    ],
)
def test_names_and_jargon_are_suppressed_unless_strict(english, text):
    assert english.fix(text) == text
    assert english.check(text) == []
    assert english.check(text, strict=True)


def test_plural_possessive_keeps_its_s(english):
    assert english.fix("the libarys' books") == "the libarys' books"
    assert english.fix("my freinds' books") == "my friends' books"


def test_half_of_a_broken_word_is_never_fixed(english):
    assert list_reasons(english, "it was well-\nrecieved") == [("recieved", "hyphenated")]


def test_word_used_as_an_identifier_is_not_fixed(english):
    prose = "Set the lenght of the list."
    assert english.fix(prose, syntax="markdown") == "Set the length of the list."
    for text in (f"{prose}\n\n```\nlenght = 3\n```\n", f"`lenght` is an option. {prose}"):
        assert english.fix(text, syntax="markdown") == text


def test_suppressed_words_have_reasons(english):
    text = 'I met Okonjo about the RFQ on a surjective map, "definately" [sic], my freind'
    result = check_document(english.checker(explain=True), text)
    assert result.findings == english.check(text)
    assert [(finding.word, finding.reason) for finding in [*result.suppressed, *result.findings]] == [
        ("Okonjo", "name"),
        ("RFQ", "acronym"),
        ("surjective", "listed"),
        ("definately", "sic"),
        ("freind", "sure"),
    ]


def test_identifiers_and_strings_are_reported_and_only_comments_are_fixed(english):
    code = """def recieve_mail(libary):
    # Ask my freind for the
    # the key.
    print("we definately agree")
"""
    assert list_reasons(english, code, syntax="python") == [
        ("recieve", "identifier"),
        ("libary", "identifier"),
        ("freind", "sure"),
        ("the\n    # the", "doubled"),
        ("definately", "string"),
    ]
    assert english.fix(code, syntax="python") == code.replace("freind", "friend")


def test_alias_cannot_close_a_comment():
    speller = Speller()
    speller.alias("zorbel", "a */ b")
    assert speller.fix("/* the zorbel is here */", syntax="c") == "/* the zorbel is here */"
