"""How often a document or a project uses an unknown word."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.checking.word_statistics import WordStatistics, compute_count_level, compute_size_level
from speller.kernels.network import FeatureVector

_COUNT_SCALE: Final = 3.0
_SIZE_SCALE: Final = 5.0


@final
class UsageNames:
    """The feature names for one scope, built once."""

    def __init__(self, scope: str) -> None:
        self.occurrences = f"{scope}_occurrences"
        self.capitalized = f"{scope}_capitalized_occurrences"
        self.documents = f"{scope}_documents"
        self.identifiers = f"{scope}_identifiers"
        self.subtokens = f"{scope}_subtokens"
        self.variant_occurrences = f"{scope}_variant_occurrences"
        self.variant_identifiers = f"{scope}_variant_identifiers"
        self.size = f"{scope}_size"


DOCUMENT_NAMES: Final = UsageNames("document")
PROJECT_NAMES: Final = UsageNames("project")


@final
@mypyc_attr(acyclic=True)
class UsageFeatures:
    """The logarithmic levels of the counts of `key`, and of its singular or plural `variant_key`.

    The result cache compares the same levels, in `WordStatistics.replace_documents`.
    """

    def __init__(self, statistics: WordStatistics, key: str, variant_key: str, min_count: i64 = 0) -> None:
        count: i64 = statistics.occurrences.get(key, 0)
        self.capitalized_level: i64 = _get_level(statistics.capitalized, key) if count else i64(0)
        self.document_level: i64 = _get_level(statistics.documents, key) if count else i64(0)
        self.occurrence_count: i64 = count if count > min_count else min_count
        self.occurrence_level = compute_count_level(self.occurrence_count)
        self.identifier_level = _get_level(statistics.identifiers, key)
        self.subtoken_level = _get_level(statistics.subtokens, key)
        self.variant_occurrence_level = _get_level(statistics.occurrences, variant_key)
        self.variant_identifier_level = _get_level(statistics.identifiers, variant_key)
        self.size_level = compute_size_level(statistics.token_count)

    def add_to(self, features: FeatureVector, names: UsageNames) -> None:
        features.add(names.occurrences, float(self.occurrence_level) / _COUNT_SCALE)
        features.add(names.capitalized, float(self.capitalized_level) / _COUNT_SCALE)
        features.add(names.documents, float(self.document_level) / _COUNT_SCALE)
        features.add(names.identifiers, float(self.identifier_level) / _COUNT_SCALE)
        features.add(names.subtokens, float(self.subtoken_level) / _COUNT_SCALE)
        features.add(names.variant_occurrences, float(self.variant_occurrence_level) / _COUNT_SCALE)
        features.add(names.variant_identifiers, float(self.variant_identifier_level) / _COUNT_SCALE)
        features.add(names.size, float(self.size_level) / _SIZE_SCALE)


def _get_level(table: dict[str, int], key: str) -> i64:
    return compute_count_level(table.get(key, 0))
