"""Whether `correct` and `match` accept the best suggestion, or leave the query unresolved."""

from typing import Final

from speller.ranking.ranker import Ranker
from speller.results import Suggestion

MIN_REWORDED_NAME_CONFIDENCE: Final = 0.73  # for a name more than one edit away; precision comes first
_MAX_JOINING_EDITS: Final = 2  # a removed space and one typo


def is_accepted(
    best: Suggestion, word: str, ranker: Ranker, is_name: bool, min_confidence: float | None
) -> bool:
    """Return whether `best`, from `ranker`, is the correction of `word`. `min_confidence` is the user's."""
    is_trained_name = is_name and ranker.is_trained and " " in word
    if best.distance >= len(word) and best.distance >= len(best.word) and not is_trained_name:
        return False  # not one letter is kept, and no words can have been reordered
    if ranker.vocabulary.covers_language and _drops_word(word, best):
        return False
    if min_confidence is not None:
        return best.confidence >= min_confidence
    if not ranker.is_trained:  # "none of these" had no vote, so the confidence says little
        return best.distance <= (len(word) + 1) // 2
    if is_name and best.distance > 1 and not _adds_only_qualifier(word, best.word):
        return best.confidence >= MIN_REWORDED_NAME_CONFIDENCE
    return best.confidence >= ranker.vocabulary.language.min_confidence


def _drops_word(word: str, suggestion: Suggestion) -> bool:
    return suggestion.distance > _MAX_JOINING_EDITS and suggestion.word.count(" ") < word.count(" ")


def _adds_only_qualifier(word: str, entry: str) -> bool:
    """Return whether `word` is `entry` with a qualifier, as `Paris, France` is."""
    return word.partition(", ")[0].casefold() == entry.casefold()
