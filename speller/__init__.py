"""Spelling correction by nearest neighbors."""

from speller.compilation import disable_stale_extensions
from speller.version import __version__
lazy from speller.api import Speller
lazy from speller.errors import SpellerError
lazy from speller.frames import cluster_table, match_rows, match_table
lazy from speller.results import Finding, Match, Suggestion, Voter
lazy from speller.wordlists.loader import DictionarySpec

__all__ = [
    "DictionarySpec",
    "Finding",
    "Match",
    "Speller",
    "SpellerError",
    "Suggestion",
    "Voter",
    "__version__",
    "cluster_table",
    "match_rows",
    "match_table",
]

disable_stale_extensions()
