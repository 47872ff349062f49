"""An edge of the lattice: one word of a suggested phrase, and the features that score it."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.kernels.auxiliary_lists import CURRENT, ENGLISH, FOREIGN, JARGON, NAME, OBSCURE, RARE, TERM
from speller.kernels.network import FeatureVector
from speller.kernels.phonetic import compute_phonetic_key
from speller.ranking.phrases.lexicon import WordInfo

_MAX_DISTANCE: Final = 30.0
_TYPICAL_LOG_FREQUENCY: Final = -12.0


@final
class Edge:
    """The letters from position `start` to `end`, read as the word `info`."""

    def __init__(self, start: i64, end: i64, info: WordInfo, text: str) -> None:
        self.start = start
        self.end = end
        self.info = info
        self.text = text  # as the suggestion spells it
        self.source: WordInfo | None = None  # the typed word, if it is replaced
        self.distance = 0.0  # of a replacement, by the word ranker's metric
        self.edit_count: i64 = 0  # of a replacement
        self.inserts_space = False  # it starts inside a typed word
        self.is_piece = False  # it starts or ends inside a typed word
        self.removed_space_count: i64 = 0
        self.start_pmi = 0.0  # with the start of a sentence, if the edge starts the phrase
        self.end_pmi = 0.0
        self.score = 0.0

    def is_unchanged(self) -> bool:
        return self.source is None and not self.is_piece and self.removed_space_count == 0


def add_edge_features(features: FeatureVector, edge: Edge) -> None:
    info, source = edge.info, edge.source
    length: i64 = len(info.word)
    features.add("bias", 1.0)
    features.add_flag("is_unchanged", edge.is_unchanged())
    features.add_flag("is_piece", edge.is_piece)
    features.add_flag("inserts_space", edge.inserts_space)
    features.add("removed_space_count", float(edge.removed_space_count))
    features.add_flag("is_unknown", not info.is_known)
    features.add("log_frequency", (info.log_frequency - _TYPICAL_LOG_FREQUENCY) / 3 if info.is_known else 0.0)
    features.add("log_corpus_count", math.log(1.0 + info.corpus_count) / 3)
    features.add("surprisal", (info.surprisal - 20.0) / 8 if not info.is_known else 0.0)
    features.add("log_length", math.log(float(length) / 6))
    features.add_flag("is_one_letter", length == 1)
    features.add_flag("is_two_letters", length == 2)
    features.add_flag("is_three_letters", length == 3)
    features.add_flag("is_capitalized_entry", info.is_capitalized)
    features.add_flag("has_apostrophe", "'" in info.word)
    features.add_flag("lacks_bigrams", info.bigram_id < 0)
    features.add_flag("is_non_english_entry", info.is_known and not info.list_flags & ENGLISH)
    list_flags: i64 = i64(0) if info.is_known else info.list_flags
    features.add_flag("is_english_word", list_flags & ENGLISH != 0)
    features.add_flag("is_name", list_flags & NAME != 0)
    features.add_flag("is_current", list_flags & CURRENT != 0)
    features.add_flag("is_rare", list_flags & RARE != 0)
    features.add_flag("is_obscure", list_flags & OBSCURE != 0)
    features.add_flag("is_technical", list_flags & (JARGON | TERM) != 0)
    features.add_flag("is_foreign", list_flags & FOREIGN != 0)
    features.add_flag("is_replacement", source is not None)
    features.add("distance", min(edge.distance, _MAX_DISTANCE) / 4)
    features.add("edit_count", float(min(edge.edit_count, 4)))
    features.add("start_pmi", edge.start_pmi / 2)
    features.add("end_pmi", edge.end_pmi / 2)
    typed = source.word if source is not None else info.word
    features.add_flag("replaces_known_word", source is not None and source.is_known)
    features.add_flag("replaces_english_word", source is not None and source.list_flags & ENGLISH != 0)
    replaces_name = source is not None and (source.is_capitalized or source.list_flags & NAME != 0)
    features.add_flag("replaces_name", replaces_name)
    is_homophone = source is not None and compute_phonetic_key(typed) == compute_phonetic_key(info.word)
    features.add_flag("is_homophone", is_homophone)
    features.add_flag("changes_only_apostrophe", typed != info.word and typed == info.word.replace("'", ""))
    features.add_flag(
        "changes_only_plural", typed != info.word and typed.rstrip("s") == info.word.rstrip("s")
    )
