"""The suggestions that a finding offers."""

from typing import Final

from speller.checking.occurrence import Occurrence
from speller.ranking.suggester import Suggester, create_suggestion
from speller.results import Suggestion

SUGGESTION_COUNT: Final = 5


def list_suggestions(occurrence: Occurrence, suggester: Suggester, count: int) -> tuple[Suggestion, ...]:
    """Return the `count` best suggestions for `occurrence`, in the order of its vote in context."""
    text, candidates, vote = occurrence.text, occurrence.word.candidates, occurrence.vote
    if occurrence.word.lexical.is_exact_match:  # an alias or a dialect variant outranks every neighbor
        return tuple(suggester.suggest(text, SUGGESTION_COUNT)[:count])
    best = occurrence.get_best_candidate()
    if best is not None and 2 * best.edit_count >= len(text) and not suggester.suggest(text, 1):
        return ()  # a random string
    return tuple(
        create_suggestion(
            candidates.format_candidate(index, text),
            candidates.items[index].edit_count,
            vote.probabilities[index],
        )
        for index in vote.get_order()[:count]
    )
