"""Matching against lists of cities, long entries and names."""

from functools import cache, partial
from random import Random

from rapidfuzz import fuzz
lazy from symspellpy import Verbosity

from benchmarks.corpora import read_bundled_counts
from benchmarks.peers import create_rapidfuzz_matcher, create_symspell, create_tfidf_matcher
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import CacheState, Installation
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import Trial, create_call_trial, create_script_trial, scale_trial
from benchmarks.speed.worker import create_speller
from benchmarks.synthetic_errors import inject_typo

WRATIO_SAMPLE_SIZE = 17
TFIDF_SAMPLE_SIZE = 500
SYMSPELL_CITIES_SCRIPT = """
import sys
from symspellpy import Verbosity
from benchmarks.peers import create_symspell
rows = (line.split("\\t") for line in open(sys.argv[1], encoding="utf-8"))
symspell = create_symspell({name.lower(): int(count) for name, count in rows})
for line in sys.stdin:
    print(*symspell.lookup(line.strip().lower(), Verbosity.TOP))
"""


def create_city_peers(inputs: Inputs) -> PeerTrials:
    rows = (f"{name}\t{count}" for name, count in read_bundled_counts("cities/*.txt").items())
    counts_path = inputs.get_file("city-counts.tsv", lambda: "\n".join(rows))
    trial = create_script_trial(SYMSPELL_CITIES_SCRIPT, counts_path, stdin=inputs.get_city_queries())
    return {"symspellpy": trial}


@cache
def generate_long_entries(inputs: Inputs) -> tuple[list[str], list[str]]:
    """Return 20,000 entries of eight words, and up to 1,000 of them with a typo."""
    random = Random(0)
    entries = [
        " ".join(random.choices(inputs.large_word_list, k=8)) for _ in range(inputs.scale_size(20_000))
    ]
    return entries, [inject_typo(entry, random) for entry in entries[:1000]]


def create_long_entry_trial(speller: Installation, inputs: Inputs) -> Trial:
    entries, queries = generate_long_entries(inputs)
    return speller.create_call_trial(partial(create_speller, words=entries), "correct_many", queries)


def create_long_entry_peers(inputs: Inputs) -> PeerTrials:
    entries, queries = generate_long_entries(inputs)
    lookup = partial(create_symspell(dict.fromkeys(entries, 1)).lookup, verbosity=Verbosity.TOP)
    return {"symspellpy `TOP`": create_call_trial(lookup, queries)}


def create_match_trial(speller: Installation, inputs: Inputs) -> Trial:
    entries_path, queries_path = inputs.get_name_tables()
    return speller.create_command_trial(
        "match", queries_path, "--column", "name", "-d", entries_path, cache=CacheState.EMPTY
    )


def create_match_peers(inputs: Inputs) -> PeerTrials:
    entries, queries = inputs.name_queries
    matchers = {
        "`cdist` with `WRatio`": (create_rapidfuzz_matcher(fuzz.WRatio, entries), WRATIO_SAMPLE_SIZE),
        "TF-IDF without its fit": (create_tfidf_matcher(entries), TFIDF_SAMPLE_SIZE),
    }
    return {
        f"{name}, extrapolated": scale_trial(
            create_call_trial(matcher, queries[:sample_size], is_batch=True), len(queries)
        )
        for name, (matcher, sample_size) in matchers.items()
    }


def create_cluster_trial(speller: Installation, inputs: Inputs) -> Trial:
    return speller.create_command_trial("cluster", inputs.get_name_tables()[1], "--column", "name")


def create_cluster_peers(inputs: Inputs) -> PeerTrials:
    names = inputs.name_queries[1]
    trial = create_call_trial(create_tfidf_matcher(names), names[:TFIDF_SAMPLE_SIZE], is_batch=True)
    return {"TF-IDF without its fit, extrapolated": scale_trial(trial, len(names))}


ROWS = (
    Row(
        "correct-cities",
        "`correct -d cities`, 50,000 rows",
        lambda speller, inputs: speller.create_command_trial(
            "correct", "-d", "cities", stdin=inputs.get_city_queries(), cache=CacheState.WARM
        ),
        create_city_peers,
    ),
    Row(
        "correct-long-entries",
        "`correct_many`, for each entry of eight words",
        create_long_entry_trial,
        create_long_entry_peers,
    ),
    Row("match", "`match`, 100,000 names against 100,000", create_match_trial, create_match_peers),
    Row("cluster", "`cluster`, 100,000 names", create_cluster_trial, create_cluster_peers),
)
