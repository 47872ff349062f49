"""Hunspell dictionaries."""

from functools import partial

from benchmarks.corpora import read_corpus
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.installation import CacheState, Installation
from benchmarks.speed.row import PeerTrials, Row
from benchmarks.speed.trials import Trial, create_command_trial, scale_trial
from benchmarks.speed.worker import create_speller

HUNSPELL_SAMPLE_SIZE = 20


def create_rows(dictionary: str) -> tuple[Row, ...]:
    def read_queries(inputs: Inputs) -> list[str]:
        queries = read_corpus(inputs.corpora_directory / "languages" / f"{dictionary}.tsv").queries
        return list(dict.fromkeys(queries))[: inputs.scale_size(len(queries))]

    def create_start_trial(cache: CacheState, speller: Installation, inputs: Inputs) -> Trial:
        return speller.create_command_trial("suggest", "-d", dictionary, read_queries(inputs)[0], cache=cache)

    def create_start_peers(inputs: Inputs) -> PeerTrials:
        return {"`hunspell -l`, no input": create_command_trial("hunspell", "-d", dictionary, "-l")}

    def create_suggest_peers(inputs: Inputs) -> PeerTrials:
        queries = read_queries(inputs)
        sample = queries[:: max(1, len(queries) // HUNSPELL_SAMPLE_SIZE)]
        path = inputs.get_file(f"{dictionary}-sample.txt", lambda: "\n".join(sample) + "\n")
        trial = create_command_trial("hunspell", "-d", dictionary, "-i", "utf-8", "-a", stdin=path)
        return {"`hunspell -a`": scale_trial(trial, 1 / len(sample))}

    return (
        Row(
            f"{dictionary}-cold",
            f"`suggest -d {dictionary}`, empty cache",
            partial(create_start_trial, CacheState.EMPTY),
            create_start_peers,
        ),
        Row(
            f"{dictionary}-start",
            f"`suggest -d {dictionary}`",
            partial(create_start_trial, CacheState.WARM),
            create_start_peers,
        ),
        Row(
            f"{dictionary}-suggest-many",
            f"`suggest_many`, for each misspelling in {dictionary}",
            lambda speller, inputs: speller.create_call_trial(
                partial(create_speller, dictionary), "suggest_many", read_queries(inputs)
            ),
            create_suggest_peers,
        ),
    )


ROWS = (*create_rows("de_DE"), *create_rows("fr_FR"))
