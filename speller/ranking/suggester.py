"""Suggestions, corrections and explanations for one word at a time."""

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64, mypyc_attr

from speller.index.vocabulary import Vocabulary
from speller.kernels.normalization import contains_han_or_hangul, normalize_text
from speller.knn.voting import compute_votes
from speller.ranking.acceptance import is_accepted
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT, Ranker
from speller.ranking.unit_symbols import have_different_unit_symbols
from speller.results import Match, Suggestion, Voter
from speller.wordlists.wordlist import MAX_ENTRY_LENGTH

# If the best candidate is less probable, and half of the word must be edited, nothing is suggested.
_MIN_PROBABILITY: Final = 0.005
_MAX_QUERY_LENGTH: Final = MAX_ENTRY_LENGTH + 2  # with a possessive ending
_CONFIDENCE_SCALE: Final = 1e12  # confidences are rounded to 12 decimal places


@mypyc_attr(allow_interpreted_subclasses=True)
class Suggester:
    """`create_name_ranker` is given for a list that may hold names, and is called when a query is one."""

    def __init__(self, ranker: Ranker, create_name_ranker: Callable[[], Ranker] | None = None) -> None:
        self.ranker = ranker
        self.vocabulary: Vocabulary = ranker.vocabulary
        self._create_name_ranker = create_name_ranker
        self._name_ranker: Ranker | None = None
        self._is_name_list = self.vocabulary.get_name_share() > 0.5

    def suggest(self, word: object, count: int) -> list[Suggestion]:
        """Return at most `count` suggestions, best first. A known word comes first in its own list."""
        word = normalize_query(word)
        suggestions = self.rank_suggestions(word, count)
        if count > DEFAULT_SUGGESTION_COUNT:  # that brings more neighbors, which must not change the winner
            winners = self.rank_suggestions(word, 1)
            suggestions = _promote_winner(winners[0], suggestions)[:count] if winners else []
        exact = self.lookup_exact(word) if 0 < len(word) <= _MAX_QUERY_LENGTH else None
        return suggestions if exact is None else _promote_exact(exact, suggestions)[:count]

    def correct(self, word: object, min_confidence: float | None) -> str | None:
        return self._find_match(normalize_query(word), min_confidence, 1)[0]

    def match(self, name: object, min_confidence: float | None, with_runner_up: bool = True) -> Match:
        """Like `correct`, but with the entry as it is listed. Finding the runner-up takes a wider search."""
        count: i64 = 2 if with_runner_up else 1
        entry, confidence, runner_up = self._find_match(normalize_query(name), min_confidence, count)
        return Match(self._restore_listed_form(entry), confidence, self._restore_listed_form(runner_up))

    def explain(self, word: object) -> list[Voter]:
        """Return every voter on `word`, the most probable first."""
        word = normalize_query(word)
        return explain_vote(self._select_ranker(word), word) if 0 < len(word) <= _MAX_QUERY_LENGTH else []

    def _find_match(
        self, word: str, min_confidence: float | None, count: i64
    ) -> tuple[str | None, float, str | None]:
        """Return the accepted entry, the best entry's confidence, and the best entry not accepted."""
        exact = self.lookup_exact(word)
        if exact is not None:
            return exact, 1.0, None
        suggestions = self.rank_suggestions(word, count)
        if not suggestions:
            return None, 0.0, None
        best = suggestions[0]
        if self.accept_suggestion(word, suggestions, min_confidence) is None:
            return None, best.confidence, best.word
        return best.word, best.confidence, suggestions[1].word if len(suggestions) > 1 else None

    def accept_suggestion(
        self, word: str, suggestions: list[Suggestion], min_confidence: float | None
    ) -> str | None:
        """Return the first of `suggestions` if it is the correction of `word`."""
        if suggestions and is_accepted(
            suggestions[0], word, self.ranker, self._is_name(word), min_confidence
        ):
            return suggestions[0].word
        return None

    def rank_suggestions(self, word: str, count: i64) -> list[Suggestion]:
        """Return the result of the vote alone, whether or not the normalized `word` is known."""
        if not 0 < len(word) <= _MAX_QUERY_LENGTH:
            return []
        winners = self._select_ranker(word).rank(word, count)
        if not winners or (
            winners[0].probability < _MIN_PROBABILITY and 2 * winners[0].edit_count >= len(word)
        ):
            return []
        return [
            create_suggestion(
                self.ranker.format_word(winner.word, word), winner.edit_count, winner.probability
            )
            for winner in winners
        ]

    def lookup_exact(self, word: str) -> str | None:
        """Return the answer that needs no vote: the known word itself, or the target of the user's alias."""
        vocabulary = self.vocabulary
        entry = vocabulary.lookup_exact(word)
        if entry is None and " " in word and vocabulary.covers_language:
            return word if all(vocabulary.contains_word(part) for part in word.split()) else None
        if entry is None or entry == word:
            return entry
        if not word.isalpha() and have_different_unit_symbols(word, entry):
            return None
        return vocabulary.language.match_case(entry, word)

    def _restore_listed_form(self, word: str | None) -> str | None:
        """Return an answer without the capitals and the possessive ending that it took from the query."""
        if word is None:
            return None
        if not self.vocabulary.get_word_count(word):
            word = self.vocabulary.language.split_possessive(word)[0]
        return self.vocabulary.lookup_exact(word) or word

    def _is_name(self, word: str) -> bool:
        """In a list of names, every query is a name. In a plain list of words, a phrase or a code is."""
        if self._create_name_ranker is None:
            return False
        if self._is_name_list or contains_han_or_hangul(word):  # such names have no capitals or spaces
            return True
        return any(character == " " or character.isdecimal() for character in word)

    def _select_ranker(self, word: str) -> Ranker:
        if self._create_name_ranker is None or not self._is_name(word):
            return self.ranker
        if self._name_ranker is None:
            self._name_ranker = self._create_name_ranker()
        return self._name_ranker


def explain_vote(ranker: Ranker, word: str) -> list[Voter]:
    _, neighborhood = ranker.collect_voters(word, DEFAULT_SUGGESTION_COUNT)
    votes = compute_votes(neighborhood.candidates, ranker.weighting)
    total, no_match_weight = ranker.tally_voters(neighborhood).total or 1.0, neighborhood.no_match_weight
    voters = [
        Voter(
            ranker.get_spelling(candidate),
            ranker.get_label_spelling(candidate),
            candidate.distance,
            candidate.weight,
            votes[row] / total,
        )
        for row, candidate in enumerate(neighborhood.candidates)
    ]
    if no_match_weight:
        voters.append(Voter(None, None, None, no_match_weight, no_match_weight / total))
    return sorted(voters, key=lambda voter: -voter.share)


def normalize_query(word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"a word must be a string, got {word!r}")
    return normalize_text(word)


def create_suggestion(word: str, edit_count: i64, probability: float) -> Suggestion:
    """Bypass the named tuple's constructor, which is a Python function."""
    return tuple.__new__(Suggestion, (word, edit_count, round_probability(probability)))


def round_probability(probability: float) -> float:
    """Drop the last digits of `probability`, which depend on the order of its sums."""
    return float(round(probability * _CONFIDENCE_SCALE)) / _CONFIDENCE_SCALE


def _promote_exact(word: str, suggestions: list[Suggestion]) -> list[Suggestion]:
    """Put `word` first with its own confidence or, if it was no candidate, with what the others leave."""
    others = [suggestion for suggestion in suggestions if suggestion.word != word]
    remainder = Suggestion(word, 0, max(0.0, 1 - math.fsum([other.confidence for other in others])))
    return [next((suggestion for suggestion in suggestions if suggestion.word == word), remainder), *others]


def _promote_winner(winner: Suggestion, suggestions: list[Suggestion]) -> list[Suggestion]:
    """Put `winner` first. The others keep their proportions, within the probability that it leaves."""
    others = [suggestion for suggestion in suggestions if suggestion.word != winner.word]
    total = math.fsum([other.confidence for other in others])
    scale = min(1.0, (1 - winner.confidence) / total) if total else 1.0
    return [
        winner,
        *[
            Suggestion(word, distance, min(confidence * scale, winner.confidence))
            for word, distance, confidence in others
        ],
    ]
