"""The trained distance for Hunspell languages. Its features include accents, but no particular letter."""

from typing import Final, final

from mypy_extensions import i64
from rapidfuzz.distance import Levenshtein

from speller.kernels.keyboard import get_row_neighbors
from speller.kernels.network import FeatureVector, Network
from speller.kernels.normalization import UMLAUT_DIGRAPHS, collapse_doubled_letters, fold_key, fold_letters
from speller.kernels.pair_features import (
    count_edits,
    count_indels,
    get_common_prefix_length,
    get_common_suffix_length,
)
from speller.kernels.phonetic import compute_phonetic_key

_VOWELS: Final = frozenset("aeiouyаеиоуыэюяієαεηιουω")
_VOWEL_DELETIONS: Final = str.maketrans("", "", "".join(_VOWELS))
_LEVENSHTEIN_DISTANCE: Final = Levenshtein.distance
_MAX_LENGTH: Final = 16  # longer spellings count as this long
_MAX_AFFIX_LENGTH: Final = 5
_MIN_ACCENT_DISTANCE: Final = 0.1


@final
class SpellingForms:
    """A lowercase spelling and its normalized forms, which are computed once for all of its comparisons."""

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling
        self.key = fold_letters(spelling)
        self.collapsed_key = collapse_doubled_letters(self.key)
        self.consonants = self.key.translate(_VOWEL_DELETIONS)
        self.phonetic_key = compute_phonetic_key(self.key)
        self.accent_count: i64 = 0 if spelling == self.key else count_edits(spelling, self.key)
        self.with_digraphs = (
            spelling if spelling.isascii() else spelling.replace("ß", "ss").translate(UMLAUT_DIGRAPHS)
        )


@final
class HunspellDistanceModel:
    """`replacements` are the dictionary's REP rules. Some features apply only if `is_german`."""

    def __init__(self, network: Network, replacements: list[tuple[str, str]], is_german: bool) -> None:
        self._network = network
        self._is_german = is_german
        differences = [_trim_common_affixes(fold_key(typo), fold_key(fix)) for typo, fix in replacements]
        # A rule that only inserts or deletes letters is meaningless without its context.
        self._replacements = {(typo, fix) for typo, fix in differences if typo and fix}

    def compute_distance(self, query: SpellingForms, candidate: SpellingForms) -> float:
        """Return the surprisal, in nats, of typing `query` for `candidate`; 0 only if they are equal."""
        features = self._network.create_features()
        min_distance = self.add_features(features, query, candidate)
        return min_distance + max(self._network.evaluate(features), 0.0) if min_distance > 0.0 else 0.0

    def add_features(self, features: FeatureVector, query: SpellingForms, candidate: SpellingForms) -> float:
        """Add the network's inputs to `features`, and return the lower bound that its output is added to."""
        is_transliterated = query.spelling == candidate.with_digraphs != candidate.spelling
        if is_transliterated and query.spelling == candidate.spelling.translate(UMLAUT_DIGRAPHS):
            query = SpellingForms(candidate.key)  # `fuer` is as good a way to type `für` as `fur` is
        edit_count = count_edits(query.key, candidate.key)
        exact_edit_count = count_edits(query.spelling, candidate.spelling)
        features.add("bias", 1.0)
        features.add("edits", float(edit_count))
        features.add("edits_in_german", float(edit_count) if self._is_german else 0.0)
        features.add_flag("has_no_edits", edit_count == 0)
        features.add_flag("has_one_edit", edit_count == 1)
        features.add("accent_edits", _clip_negative(exact_edit_count - edit_count))
        features.add("missing_accents", _clip_negative(candidate.accent_count - query.accent_count))
        features.add("extra_accents", _clip_negative(query.accent_count - candidate.accent_count))
        features.add_flag("query_has_no_accents", query.accent_count == 0)
        self._add_key_features(features, query.key, candidate.key, edit_count)
        _add_form_features(features, "collapsed_", query.collapsed_key, candidate.collapsed_key)
        _add_form_features(features, "consonant_", query.consonants, candidate.consonants)
        _add_form_features(features, "phonetic_", query.phonetic_key, candidate.phonetic_key)
        _add_form_features(features, "digraph_", query.with_digraphs, candidate.with_digraphs)
        self._add_difference_features(features, query.key, candidate.key)
        return float(edit_count) + (_MIN_ACCENT_DISTANCE if exact_edit_count > 0 else 0.0)

    def _add_key_features(self, features: FeatureVector, query: str, candidate: str, edit_count: i64) -> None:
        prefix_length = get_common_prefix_length(query, candidate)
        suffix_length = get_common_suffix_length(query, candidate)
        features.add("indels", float(count_indels(query, candidate)))
        features.add("levenshtein_edits", float(_LEVENSHTEIN_DISTANCE(query, candidate)))
        features.add("missing_letters", _clip_negative(len(candidate) - len(query)))
        features.add("extra_letters", _clip_negative(len(query) - len(candidate)))
        features.add("query_length", min(len(query), _MAX_LENGTH) / 4)
        features.add("edits_per_letter", 5 * float(edit_count) / max(len(query), len(candidate), 1))
        features.add("common_prefix_length", min(int(prefix_length), _MAX_AFFIX_LENGTH) / 2)
        features.add("common_suffix_length", min(int(suffix_length), _MAX_AFFIX_LENGTH) / 2)
        features.add_flag("first_letter_differs", prefix_length == 0)
        features.add_flag("last_letter_differs", suffix_length == 0)
        features.add_flag("last_letter_differs_in_german", suffix_length == 0 and self._is_german)

    def _add_difference_features(self, features: FeatureVector, query: str, candidate: str) -> None:
        """Describe the part where `query` and `candidate` differ: `typo` in one, and `fix` in the other."""
        typo, fix = _trim_common_affixes(query, candidate)
        start = get_common_prefix_length(query, candidate)
        previous_letter, next_letter = query[start - 1 : start], query[start + 1 : start + 2]
        is_extra_key_adjacent = _are_adjacent(previous_letter, typo) or _are_adjacent(typo[:1], next_letter)
        features.add_flag("is_listed_replacement", (typo, fix) in self._replacements)
        features.add_flag("is_adjacent_key_substitution", _are_adjacent(typo, fix))
        features.add_flag("is_adjacent_key_insertion", not fix and is_extra_key_adjacent)
        features.add_flag("typo_starts_with_vowel", typo[:1] in _VOWELS)
        features.add_flag("fix_starts_with_vowel", fix[:1] in _VOWELS)
        features.add_flag("has_extra_doubling", start > 0 and typo.startswith(previous_letter))
        features.add_flag("has_missing_doubling", start > 0 and fix.startswith(previous_letter))
        features.add_flag("has_missing_separator", not typo and fix in (" ", "'"))


def _add_form_features(features: FeatureVector, prefix: str, query_form: str, candidate_form: str) -> None:
    edit_count = count_edits(query_form, candidate_form)
    features.prefix = prefix
    features.add("edits", float(edit_count))
    features.add_flag("forms_match", edit_count == 0)
    features.prefix = ""


def _trim_common_affixes(first: str, second: str) -> tuple[str, str]:
    """Return `first` and `second` without their common prefix, and then without their common suffix."""
    prefix_length = get_common_prefix_length(first, second)
    first, second = first[prefix_length:], second[prefix_length:]
    suffix_length = get_common_suffix_length(first, second)
    return first[: len(first) - suffix_length], second[: len(second) - suffix_length]


def _are_adjacent(first: str, second: str) -> bool:
    return len(second) == 1 and second in get_row_neighbors(first)


def _clip_negative(value: i64) -> float:
    return float(value) if value > 0 else 0.0
