import pickle

import pytest

from speller import Speller, SpellerError
from tests.helpers.commands import run_speller
from tests.helpers.files import write_file

TITLES = [
    *["Logitech wireless mouse M185"] * 40,
    *["Zorbel desk lamp", "leather desk chair", "wooden dog house", "garden hose reel"] * 5,
    "Logitech wirless mouse",
]


@pytest.fixture(scope="module")
def shop(_isolate_environment):
    return Speller.from_texts(iter(TITLES))


def test_corpus_replaces_the_default_dictionary(shop):
    assert ("Zorbel" in shop, "banana" in shop) == (True, False)
    assert shop.correct_many(["zorbell", "logitec wireles mouse m185", "desklamp"]) == [
        "zorbel",
        "logitech wireless mouse m185",
        "desk lamp",
    ]


def test_bigrams_choose_between_candidates(shop):
    assert shop.correct_many(["wireless ouse", "dog ouse"]) == ["wireless mouse", "dog house"]


def test_rare_typo_is_corrected_and_never_suggested(shop):
    assert shop.correct_many(["wirless", "wirless mouse", "wirles"]) == [
        "wireless",
        "wireless mouse",
        "wireless",
    ]


def test_rare_word_in_a_context_of_its_own_is_kept():
    assert "logitach" in Speller.from_texts([*TITLES, "red logitach shoes"])


def test_dictionary_adds_to_the_corpus():
    assert Speller.from_texts(TITLES, "english").correct("zorbell bananna") == "zorbel banana"


def test_corpus_in_another_language():
    speller = Speller.from_texts(["kabellose Maus für Schüler", "schwarze Tastatur mit Beleuchtung"] * 3)
    assert speller.correct("kabelose Maus fur Schüler") == "kabellose Maus für Schüler"


def test_pickle_gives_the_same_suggestions(shop):
    assert pickle.loads(pickle.dumps(shop)).suggest("dog ouse") == shop.suggest("dog ouse")


def test_corpus_file_is_cached_by_its_content(run_cli):
    path = write_file("titles.txt", "\ufeff" + "\r\n".join(TITLES))
    assert run_cli("correct", "--corpus", path, "dog ouse").stdout == "dog house\n"
    imported = run_speller(
        "correct", "--corpus", path, "dog ouse", env={"PYTHONPROFILEIMPORTTIME": "1"}
    ).stderr
    assert "corpus_builder" not in imported
    write_file(path, "dog louse\n")
    assert run_cli("correct", "--corpus", path, "dog ouse").stdout == "dog louse\n"


@pytest.mark.parametrize(
    ("content", "message"), [(b"", "no words"), (b"1 2\n", "no words"), (b"\1\2\0\0\0\7", "binary")]
)
def test_empty_or_binary_corpus_is_rejected(run_cli, content, message):
    result = run_cli("correct", "--corpus", write_file("titles.txt", content), "a")
    assert (
        result.returncode,
        result.stderr.startswith("speller: titles.txt: "),
        message in result.stderr,
    ) == (2, True, True)


def test_invalid_texts_are_rejected():
    with pytest.raises(SpellerError, match="no words"):
        Speller.from_texts([])
    with pytest.raises(TypeError, match="single str"):
        Speller.from_texts("one text")
    with pytest.raises(TypeError, match="must be a string"):
        Speller.from_texts([b"bytes"])


def test_terminal_color_codes_are_not_part_of_words():
    speller = Speller.from_texts(["\x1b[1;31mZorbel\x1b(B\x1b[m desk l\x1b[01m\x1b[Kamp\x1b[0m"])
    assert [word for word in ("zorbel", "desk", "lamp", "amp", "m") if word in speller] == [
        "zorbel",
        "desk",
        "lamp",
    ]
