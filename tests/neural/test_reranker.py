"""`--deep`, with the real default model."""

import json
import sys
from random import Random

import pytest
from huggingface_hub.constants import HF_HUB_CACHE  # read now, before the tests get a cache of their own

from benchmarks.synthetic_errors import inject_typo
from speller import Speller
from speller.errors import SpellerError
from speller.languages.english.word_forms import are_forms_of_one_word
from speller.neural import DEFAULT_MODEL, load_model
from tests.helpers.commands import run_speller
from tests.helpers.files import write_file

ERROR_TEXT, CORRECT_TEXT = "I got a letter form my bank.\n", "I got a letter from my bank.\n"
PARAGRAPH = (
    "We left the house early in the morning, and walked down to the river where the boat was waiting. "
    "There were three of us, and none had been on the water before. It was too cold to talk for long. "
)


def check_deeply(speller, text, **options):
    return [
        (finding.word, finding.correction, finding.reason)
        for finding in speller.check(text, deep=True, **options)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ERROR_TEXT, CORRECT_TEXT),
        ("The film was quiet good.", "The film was quite good."),
        ("It is to late to go out.", "It is too late to go out."),
        ("Their is no milk in the fridge.", "There is no milk in the fridge."),
        ("I stayed at home be cause it was raining.", "I stayed at home because it was raining."),
        ("There is some thing in the water.", "There is something in the water."),
        (
            "\ufeffHello.\r\nI got a letter\r\nform my bank.\r\n",
            "\ufeffHello.\r\nI got a letter\r\nfrom my bank.\r\n",
        ),
    ],
)
def test_real_word_errors_are_fixed_only_with_deep(english, text, expected):
    assert english.fix(text, deep=True) == expected
    assert english.fix(text) == text


def test_context_selects_the_correction_of_an_unknown_word(english):
    texts = ["He kicked the red bsll into the goal.", "The waiter brought us the bsll and we paid it."]
    expected = [texts[0].replace("bsll", "ball"), texts[1].replace("bsll", "bill")]
    assert [english.fix(sentence, deep=True) for sentence in texts] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Fill in the form from the bank.",
        "Yesterday she come home and walk to school.",
        "He has three dog and two woman friends.",
        "The colour of the gray theatre is my favorite.",
        "We set up a data set, and do not use it any more.",
        "I got a letter Form my bank.",
        "I got a letter form [sic] my bank.",
        "See example.org/a/letter/form/my/bank or a letter-form-my bank.",
        "Der Mann war in dem Haus und die Frau hat es nicht gesehen.",
        "The <mask> and the </s> are tokens \udcff here.",
        "",
    ],
)
def test_grammar_dialect_style_and_names_are_unchanged(english, text):
    assert english.fix(text, deep=True) == text


def test_inflections_share_a_lemma_and_confusable_words_do_not():
    related_pairs = (
        "walk walked, stop stopped, city cities, uses used, come came, man men, grey gray, in on, he she"
    )
    confusable_pairs = (
        "form from, lose loose, its it's, their there, you your, the then, then than, of off, to too"
    )
    for pairs, expected in ((related_pairs, True), (confusable_pairs, False)):
        assert [pair for pair in pairs.split(",") if are_forms_of_one_word(*pair.split()) != expected] == []


def test_finding_has_a_position_and_probabilities_that_sum_to_one(english):
    (finding,) = english.check("Hello.\n" + ERROR_TEXT, deep=True, strict=True)
    assert (finding.word, finding.line, finding.column, finding.reason) == ("form", 2, 16, "sure")
    assert finding.suggestions[0][:2] == ("from", 1)
    probabilities = [suggestion.confidence for suggestion in finding.suggestions] + list(
        finding.contenders.values()
    )
    assert sum(probabilities) == pytest.approx(1)


def test_guards_prevent_the_fix_of_a_known_word(english):
    assert check_deeply(english, 'I got a letter "form" my bank.') == [("form", None, "quoted")]
    assert check_deeply(english, ERROR_TEXT + "\nSee `form`.\n", syntax="markdown") == [
        ("form", None, "in-code")
    ]
    assert check_deeply(english, f"```\n{ERROR_TEXT}```\n`{ERROR_TEXT.strip()}`\n", syntax="markdown") == []
    program = f'print("{ERROR_TEXT.strip()}")\n'
    assert english.fix(program, syntax="python", deep=True) == program
    assert english.fix(ERROR_TEXT, deep=True, min_confidence=1) == ERROR_TEXT


def test_custom_word_is_not_reported():
    speller = Speller()
    speller.learn("form")
    assert check_deeply(speller, ERROR_TEXT) == []


def test_stream_output_is_independent_of_chunk_boundaries(english):
    text = "We met.\n" * 70 + ERROR_TEXT + "I got a letter\nform my bank.\nThe film was quiet good.\n"
    whole_output, line_output = (
        "".join(english.checker(deep=True).fixed(chunks)) for chunks in ([text], text.splitlines(True))
    )
    assert whole_output == line_output
    assert CORRECT_TEXT in whole_output


def test_check_marks_exactly_the_corrections_that_fix_makes(english):
    random = Random(0)
    text = " ".join(
        inject_typo(word, random) if random.random() < 0.2 else word for word in (PARAGRAPH * 3).split()
    )
    expected = text
    for finding in reversed(english.check(text, deep=True)):
        expected = expected[: finding.start] + (finding.correction or finding.word) + expected[finding.end :]
    assert english.fix(text, deep=True) == expected != english.fix(text)


def test_progress_covers_a_long_line(english, monkeypatch):
    sizes, text = [], "We met them in the town. " * 1000
    monkeypatch.setattr(load_model(), "on_progress", sizes.append)
    assert english.fix(text, deep=True) == text
    assert (len(sizes), sum(sizes)) == (4, len(text))


def test_cached_findings_are_separate_with_and_without_deep(english, run_cli, list_findings):
    write_file("speller.toml", "")
    path = write_file("note.txt", ERROR_TEXT)
    assert list_findings(".") == []
    assert list_findings("--deep", ".") == list_findings("--model", DEFAULT_MODEL, ".") == ["note.txt:1:form"]
    assert list_findings(".") == []
    assert [finding.correction for finding in english.check_paths([path], deep=True)] == ["from"]
    assert run_cli("fix", "--deep", "--write", path).returncode == 0
    assert path.read_text() == CORRECT_TEXT


def test_cached_model_needs_no_network():
    load_model()
    result = run_speller(
        "fix", "--deep", stdin=ERROR_TEXT, env={"HF_HUB_CACHE": HF_HUB_CACHE, "HF_HUB_OFFLINE": "1"}
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, CORRECT_TEXT, "")


def test_missing_model_without_network_is_an_error_and_changes_no_file(tmp_path):
    path = write_file("note.txt", "my freind\n")
    offline = {"HF_HUB_CACHE": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    result = run_speller("fix", "--deep", "--write", path, env=offline)
    assert (result.returncode, path.read_text()) == (2, "my freind\n")
    assert "not in the cache, and the Hugging Face hub cannot be reached" in result.stderr


def test_error_names_the_missing_extra(run_cli, monkeypatch):
    path = write_file("note.txt", "my freind\n")
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    result = run_cli("fix", "--deep", "--write", path)
    assert (result.returncode, path.read_text()) == (2, "my freind\n")
    assert "pip install 'speller[deep]'" in result.stderr


def test_default_mode_does_not_import_the_neural_package():
    imports = run_speller("fix", stdin=ERROR_TEXT, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "speller.checking.checker" in imports
    assert "speller.neural" not in imports


def test_non_english_list_is_rejected(cities):
    with pytest.raises(SpellerError, match="needs English word lists"):
        cities.check("Londn", deep=True)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (None, "it has no config.json"),
        ("{", "config.json is damaged"),
        ({"model_type": "gpt2"}, "not a masked language model"),
        ({"model_type": "bert", "architectures": ["BertModel"]}, "not a masked language model"),
        ({"model_type": "bert"}, "it has no model.safetensors"),
    ],
)
def test_unsupported_model_is_rejected(english, config, message):
    write_file("model/tokenizer.json", "{}")
    write_file("model/pytorch_model.bin", "a pickle is never read")
    if config:
        write_file("model/config.json", config if isinstance(config, str) else json.dumps(config))
    with pytest.raises(SpellerError, match=message):
        english.check(ERROR_TEXT, model="model")


def test_missing_model_directory_is_an_error(english):
    with pytest.raises(SpellerError, match="no such directory"):
        english.check(ERROR_TEXT, model="./no/such/directory")
