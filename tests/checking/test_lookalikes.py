import pytest


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Hello to the wor1d, again.", "wor1d", "world"),
        ("It is a (g00d) day.", "g00d", "good"),
        ("Sy5tem calls are slow.", "Sy5tem", "System"),
        ("It is a well-wr1tten book.", "wr1tten", "written"),
        ("It does not \u0441ontain the word.", "\u0441ontain", "contain"),
        ("Enter the passw\u03bfrd here.", "passw\u03bfrd", "password"),
        ("この値はdefualtです", "defualt", "default"),
        ("3個のJSONをrecieveします。", "recieve", "receive"),
        ("이 값은 defualt입니다", "defualt", "default"),
    ],
)
def test_word_with_digits_or_another_script_is_reported_but_not_fixed(english, text, word, expected):
    (finding,) = english.check(text)
    assert (text[finding.start : finding.end], finding.suggestions[0].word) == (word, expected)
    assert english.fix(text) == text


def test_typo_with_a_ligature_is_reported(english):
    (finding,) = english.check("This is not su\ufb03cent, but that is su\ufb03cient.")
    assert (finding.word, finding.suggestions[0].word) == ("su\ufb03cent", "sufficient")


@pytest.mark.parametrize(
    "text",
    [
        "We support l10n, a11y, i18n and k8s with sha1, utf8 and mode1.",
        "The color is c0ffee, the code is SA1E, and it takes 1min or 10ms.",
        "See wor1d.txt, /tmp/wor1d, wor1d_id and wor1d().",
        "The wor1d variable is set by `wor1d = 1`.",
        "It takes 5 μs at 10 kΩ for Δt, as in the αhelix.",
        "Он сказал: сор и роса.",
        "この値はdefaultです",
    ],
)
def test_codes_symbols_and_other_languages_are_not_reported(english, text):
    assert english.check(text, syntax="markdown") == []
