import pytest

LINE = "Please ask my freind about the libary today"


def list_words(english, text, syntax="text", whole=True):
    return [finding.word for finding in english.checker().findings([text], syntax, whole=whole)]


@pytest.mark.parametrize(
    ("directive", "expected"),
    [
        ("speller:ignore freind", ["libary"]),
        ("speller:ignore Freind, recieve -- as in the origanal", ["libary"]),
        ("speller:ignore freind libary", []),
        ("codespell:ignore freind", ["libary"]),
        ("codespell:ignore ei,bar", ["freind", "libary"]),
        ("codespell:ignore", []),
        ("cspell:disable-line", []),
        ("cSpell: disable-line", []),
        ("spellchecker:disable-line", []),
        ("cspell:locale en", ["freind", "libary"]),
        ("`speller:ignore`", ["freind", "libary"]),
    ],
)
def test_directive_hides_only_the_words_that_it_names(english, directive, expected):
    assert list_words(english, f"{LINE} <!-- {directive} -->\n", "markdown") == expected


@pytest.mark.parametrize(
    "remark", ["because it is a quotation", "-- freind", "(freind)", "freind is a surname", "today", "noqa"]
)
def test_directive_with_a_remark_hides_the_whole_line(english, remark):
    assert list_words(english, f"# {LINE}  speller:ignore {remark}\n", "python") == []
    assert list_words(english, f"# speller:ignore-next-line {remark}\n# {LINE}\n", "python") == []


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("speller:ignore-next-line freind", "", ["libary", "freind", "libary"]),
        ("codespell:ignore-next-line freind", "", ["libary", "freind", "libary"]),
        ("cspell:disable-next-line", "", ["freind", "libary"]),
        ("spellchecker:ignore-next-line", "", ["freind", "libary"]),
        ("cspell:disable", "cspell:enable", ["freind", "libary"]),
        ("spellchecker:off", "spellchecker:on", ["freind", "libary"]),
        ("codespell:ignore-begin", "codespell:ignore-end", ["freind", "libary"]),
        ("speller:ignore-file freind", "", ["libary", "libary"]),
        ("cspell:ignore freind", "", ["libary", "libary"]),
        ("cspell:words FREIND, libary", "", []),
    ],
)
def test_directive_applies_to_its_scope(english, before, after, expected, whole):
    assert list_words(english, f"{before}\n{LINE}.\n{after}\n{LINE}.\n", whole=whole) == expected


def test_file_directive_also_applies_to_earlier_lines(english):
    assert list_words(english, f"{LINE}.\n\nspeller:ignore-file libary\n") == ["freind"]


def test_named_word_is_hidden_in_identifiers(english):
    code = "def send_or_recieve_seperately(): pass"
    assert list_words(english, code, "python") == ["recieve", "seperately"]
    assert list_words(english, code + "  # speller:ignore recieve", "python") == ["seperately"]


def test_named_repeated_word_is_hidden(english):
    assert list_words(english, "Ask my freind for the the key. speller:ignore the") == ["freind"]
