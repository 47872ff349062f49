"""Suggestions for single words, and corrections of single queries and sentences."""

from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler
lazy from spellchecker import SpellChecker
lazy from symspellpy import Verbosity

from benchmarks.peers import load_aspell, load_english_symspell
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import Trial, create_call_trial, create_command_trial
from benchmarks.speed.worker import create_speller

SAMPLE_SIZE = 1000
SLOW_PEER_SAMPLE_SIZE = 30


def create_symspell_trial(words: list[str], verbosity: object) -> Trial:
    return create_call_trial(partial(load_english_symspell().lookup, verbosity=verbosity), words)


def create_suggest_peers(inputs: Inputs) -> PeerTrials:
    words = inputs.misspellings
    return {
        "symspellpy `TOP`": create_symspell_trial(words, Verbosity.TOP),
        "symspellpy `ALL`": create_symspell_trial(words[:SAMPLE_SIZE], Verbosity.ALL),
        "aspell": create_call_trial(load_aspell().suggest, words[:SAMPLE_SIZE]),
        "pyspellchecker": create_call_trial(SpellChecker().candidates, words[:SLOW_PEER_SAMPLE_SIZE]),
    }


def create_compound_peers(texts: list[str]) -> PeerTrials:
    lookup = partial(load_english_symspell(with_bigrams=True).lookup_compound, max_edit_distance=2)
    return {"symspellpy `lookup_compound`": create_call_trial(lookup, texts)}


def create_custom_metric_peers(inputs: Inputs) -> PeerTrials:
    extract = partial(process.extract, choices=get_custom_entries(inputs), scorer=JaroWinkler.distance)
    return {"`process.extract`": create_call_trial(extract, inputs.misspellings[:SLOW_PEER_SAMPLE_SIZE])}


def get_custom_entries(inputs: Inputs) -> list[str]:
    return inputs.large_word_list[::7]


def get_misspellings_file(inputs: Inputs) -> Path:
    return inputs.get_file("misspellings.txt", lambda: "\n".join(inputs.misspellings))


def generate_random_strings(inputs: Inputs) -> list[str]:
    random = Random(0)
    return ["".join(random.choices(ascii_lowercase, k=12)) for _ in range(inputs.scale_size(SAMPLE_SIZE))]


ROWS = (
    Row(
        "suggest",
        "`suggest`, one call for each misspelling",
        lambda speller, inputs: speller.create_call_trial(create_speller, "suggest", inputs.misspellings),
        create_suggest_peers,
    ),
    Row(
        "suggest-many",
        "`suggest_many`, for each misspelling",
        lambda speller, inputs: speller.create_call_trial(
            create_speller, "suggest_many", inputs.misspellings
        ),
        lambda inputs: {"symspellpy `TOP`": create_symspell_trial(inputs.misspellings, Verbosity.TOP)},
    ),
    Row(
        "suggest-json",
        "`suggest --format json`, all misspellings",
        lambda speller, inputs: speller.create_command_trial(
            "suggest", "--format", "json", stdin=get_misspellings_file(inputs)
        ),
        lambda inputs: {
            "`aspell -a`": create_command_trial(
                "aspell", "-l", "en", "-a", stdin=get_misspellings_file(inputs)
            )
        },
    ),
    Row(
        "suggest-random",
        "`suggest_many`, for each random string",
        lambda speller, inputs: speller.create_call_trial(
            create_speller, "suggest_many", generate_random_strings(inputs)
        ),
        lambda inputs: {"aspell": create_call_trial(load_aspell().suggest, generate_random_strings(inputs))},
    ),
    Row(
        "suggest-custom-metric",
        "`suggest_many` with a custom metric, for each misspelling",
        lambda speller, inputs: speller.create_call_trial(
            partial(create_speller, words=get_custom_entries(inputs), metric=JaroWinkler.distance),
            "suggest_many",
            inputs.misspellings[:200],
        ),
        create_custom_metric_peers,
    ),
    Row(
        "fix-sentences",
        "`Speller.fix`, one call for each short sentence",
        lambda speller, inputs: speller.create_call_trial(create_speller, "fix", inputs.short_sentences),
        lambda inputs: create_compound_peers(inputs.short_sentences),
    ),
    Row(
        "correct-phrases",
        "`correct`, one call for each search query",
        lambda speller, inputs: speller.create_call_trial(create_speller, "correct", inputs.search_queries),
        lambda inputs: create_compound_peers(inputs.search_queries),
    ),
)
