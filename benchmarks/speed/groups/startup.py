"""Whole processes that do little work, and the first use of a word list."""

from pathlib import Path

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import CacheState
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import create_script_trial

IMPORT_SCRIPT = "import typer, rapidfuzz.distance.OSA"
SYMSPELL_ENGLISH_SCRIPT = "from benchmarks.peers import load_english_symspell; load_english_symspell()"
SYMSPELL_LIST_SCRIPT = """
import sys
from benchmarks.peers import create_symspell
create_symspell(dict.fromkeys(open(sys.argv[1], encoding="utf-8").read().split(), 1))
"""


def create_import_peers(inputs: Inputs) -> PeerTrials:
    return {f"`{IMPORT_SCRIPT}`": create_script_trial(IMPORT_SCRIPT)}


def get_large_list_file(inputs: Inputs) -> Path:
    return inputs.get_file("large-word-list.txt", lambda: "\n".join(inputs.large_word_list))


ROWS = (
    Row(
        "start-suggest",
        "`speller suggest teh`",
        lambda speller, inputs: speller.create_command_trial("suggest", "teh", cache=CacheState.WARM),
        create_import_peers,
    ),
    Row(
        "start-fix",
        "`speller fix`, one sentence",
        lambda speller, inputs: speller.create_command_trial(
            "fix", inputs.get_file("sentence.txt", lambda: "I recieve it\n"), cache=CacheState.WARM
        ),
        create_import_peers,
    ),
    Row(
        "start-help",
        "`speller --help`",
        lambda speller, inputs: speller.create_command_trial("--help", cache=CacheState.EMPTY),
        create_import_peers,
    ),
    Row(
        "start-cold",
        "`speller suggest teh`, empty cache",
        lambda speller, inputs: speller.create_command_trial("suggest", "teh", cache=CacheState.EMPTY),
        lambda inputs: {"symspellpy": create_script_trial(SYMSPELL_ENGLISH_SCRIPT)},
    ),
    Row(
        "load-large-list",
        "load 662,000 words, empty cache",
        lambda speller, inputs: speller.create_command_trial(
            "correct", "-d", get_large_list_file(inputs), "teh", cache=CacheState.EMPTY
        ),
        lambda inputs: {"symspellpy": create_script_trial(SYMSPELL_LIST_SCRIPT, get_large_list_file(inputs))},
    ),
)
