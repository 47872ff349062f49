from speller import Speller
from tests.helpers.checking import list_reasons


def test_alias_of_a_known_word_in_a_list_is_applied(tmp_path):
    (path := tmp_path / "terms.txt").write_text("whitelist -> allowlist\nmaster -> main\n", encoding="utf-8")
    speller = Speller("english", path)
    assert (
        speller.fix("Add it to the whitelist. Master is a branch.")
        == "Add it to the allowlist. Main is a branch."
    )
    assert list_reasons(speller, "Add it to the whitelist.") == [("whitelist", "alias")]
    assert "whitelist" not in speller
    assert speller.correct("master") == "main"
    assert "master" not in [suggestion.word for suggestion in speller.suggest("mastre")]


def test_chain_of_aliases_ends_at_the_last_target():
    speller = Speller.from_words(["the", "big", "large", "huge", "house"])
    speller.alias("big", "large")
    speller.alias("large", "huge")
    assert speller.fix("the big house") == speller.fix("the large house") == "the huge house"


def test_alias_that_changes_only_the_case_keeps_its_target():
    speller = Speller.from_words(["we", "use", "python"])
    speller.alias("python", "Python")
    assert speller.fix("we use python") == speller.fix("we use Python") == "we use Python"
