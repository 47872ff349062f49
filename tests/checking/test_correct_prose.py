"""Correct prose that resembles a typo is not changed, and the typo that it resembles still is."""

import pytest

from tests.helpers.checking import list_reasons

ERROR_PRONE = "We recieve teh folowing algoritm and acheive it, becuase my freind is realy happy."


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("text", "This was written with help from Anna\nLinse and many other people.\n"),
        ("text", "This was written with some help from\r\nLinse and many other people.\r\n"),
        ("markdown", "> This was written with help from Dr.\n> Linse and many other people.\n"),
        ("python", "# This was written with help from Anna\n# Linse and many other people.\n"),
        ("c", "/* This was written with help from Anna\n * Linse and many other people. */\n"),
    ],
)
def test_name_after_a_line_break_is_unchanged(english, syntax, text, whole):
    lines = text.splitlines(keepends=True)
    assert "".join(english.checker().fixed(lines, syntax, whole=whole)) == text


@pytest.mark.parametrize("previous", ["# About Anna\n", "It was written by Anna.\n", "Written by Anna\n\n"])
def test_typo_that_starts_a_sentence_after_a_name_is_fixed(english, previous):
    text = previous + "Recieve the mail in the morning.\n"
    assert english.fix(text, syntax="markdown") == text.replace("Recieve", "Receive")


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("markdown", "Report it on [our huntr page](https://huntr.dev/) today."),
        ("markdown", "[Magento](https://magento.com/) is a shop."),
        ("markdown", "Report it on [our huntr page][1] today.\n\n[1]: https://www.huntr.dev/bounties\n"),
        ("markdown", "Try [the formattr tool](https://example.com/tools/formattr) today."),
        ("html", '<p>Report it on <a href="https://huntr.dev/">our huntr page</a> today.</p>'),
        ("rst", "Report it on `our huntr page <https://huntr.dev/>`_ today."),
        ("text", "Report it on our huntr page, or write to help@huntr.dev today."),
    ],
)
def test_name_that_an_address_spells_is_unchanged(english, syntax, text):
    assert english.fix(text, syntax=syntax) == text


@pytest.mark.parametrize("word", ["pre-empted", "pre-empts", "co-ordinated", "co-operated", "re-enacted"])
def test_hyphenated_spelling_of_an_entry_is_known(english, word):
    assert english.check(f"The task was {word} by another.", strict=True) == []


def test_typo_in_a_hyphenated_word_is_fixed(english):
    assert english.fix("It was a well-recieved book.") == "It was a well-received book."


@pytest.mark.parametrize("prefix", ["", ERROR_PRONE + " "])
@pytest.mark.parametrize(
    "text",
    [
        "We had moules and frites",
        "We use submodular sparsification.",
        "The network has equivariance.",
        "It was written by Anna Linse and Dr. Wilsen.",
    ],
)
def test_real_word_in_a_short_or_error_prone_text_is_unchanged(english, prefix, text):
    fixed = english.fix(prefix + text)
    assert fixed.endswith(text)
    assert "recieve" not in fixed


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("html", "<p>Lorem ipsum dolor sit amet.</p>\n<ul>\n<li>Vivamus varius erat.</li>\n</ul>"),
        ("markdown", "The page shows this text:\n\n- Nullam tempor lectus\n- Varius\n"),
        ("text", 'The sign said "un bon exemple de mariage" and we all laughed at the joke that they made.'),
    ],
)
def test_placeholder_text_and_foreign_quotation_are_not_reported(english, syntax, text):
    assert english.check(text, syntax=syntax) == []


@pytest.mark.parametrize(
    ("syntax", "row"),
    [
        ("markdown", "| {} | {} |\n"),
        ("markdown", "{}|{}\n"),
        ("html", "<tr><td>{}</td><td>{}</td></tr>\n"),
    ],
)
def test_only_the_english_column_of_a_bilingual_table_is_fixed(english, syntax, row):
    cells = [
        ("English", "French"),
        ("---", "---"),
        ("address", "adresse"),
        ("language", "langage"),
        ("wedding", "mariage"),
        ("development", "developpement"),
        ("an important comparison", "une comparaison importante"),
        ("we recieve the mail", "nous recevons le courrier"),
    ]
    text = "".join(row.format(*pair) for pair in cells)
    assert english.fix(text, syntax=syntax) == text.replace("recieve", "receive")


@pytest.mark.parametrize(
    "text",
    [
        "Rename the option from recieve to receive",
        "Use receive instead of recieve in the text.",
        "It is receive, not recieve, in the text.",
        "Replace recieve with `receive` in the text.",
        "Change teh to the in the manual.",
        "The option recieve was renamed to receive.",
        "Note that recieve is a common misspelling.",
        "It was spelled recieve in the last release.",
    ],
)
def test_discussed_typo_is_only_reported(english, text):
    assert [reason for _, reason in list_reasons(english, text)] == ["quoted"]


@pytest.mark.parametrize(
    "text", ["We recieve the mail that they do not receive.", "It is at teh end of the road."]
)
def test_typo_near_its_correction_is_fixed(english, text):
    assert [reason for _, reason in list_reasons(english, text)] == ["sure"]


def test_random_string_has_no_suggestion(english):
    (finding,) = english.check("We saw qzxvkjw there.", strict=True)
    assert list(finding.suggestions) == english.suggest("qzxvkjw") == []
