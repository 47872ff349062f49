"""Routes each query to the vote on a word or to the vote on a phrase."""

from collections.abc import Callable
from typing import Final, final

from speller.ranking.ranker import Ranker
from speller.ranking.suggester import Suggester, create_suggestion, explain_vote, normalize_query
from speller.ranking.words.word_splits import is_segmentable
from speller.results import Suggestion, Voter

MAX_PHRASE_LENGTH: Final = 1000  # characters
_MAX_ENTRY_EDITS: Final = 2  # within these of a listed phrase, a query is that entry
# A word without spaces may be several words if it is this long and no word is this near.
_MIN_CONCATENATED_LENGTH: Final = 8
_MIN_CONCATENATED_EDITS: Final = 3
_MIN_CONCATENATED_CONFIDENCE: Final = 0.2
_MAX_PRESCREENED_LENGTH: Final = 13  # up to here it is usually one misspelled word, and a cheap test decides


@final
class PhraseSuggester(Suggester):
    """A suggester for a dictionary of words. `match` still returns only entries."""

    def __init__(
        self,
        ranker: Ranker,
        create_name_ranker: Callable[[], Ranker] | None,
        create_phrase_ranker: Callable[[], Ranker],
    ) -> None:
        super().__init__(ranker, create_name_ranker)
        self._create_phrase_ranker = create_phrase_ranker
        self._phrase_ranker: Ranker | None = None
        # Affix rules can form compounds, and only bigrams tell a misspelled one from several words.
        vocabulary, language = self.vocabulary, self.vocabulary.language
        has_bigrams = language.is_english or vocabulary.corpus is not None
        self._can_segment = has_bigrams or language.hunspell is None
        self._lists_phrases = any(" " in index.summary.alphabet for index in vocabulary.indexes)

    def suggest(self, word: object, count: int) -> list[Suggestion]:
        query = normalize_query(word)
        if self._is_phrase(query):
            return self._suggest_phrases(query, count)
        suggestions = super().suggest(query, count)
        return self._segment_word(query, suggestions, count) or suggestions

    def correct(self, word: object, min_confidence: float | None) -> str | None:
        query = normalize_query(word)
        if self._is_phrase(query):
            phrases = self._suggest_phrases(query, 1)
        else:
            exact = self.lookup_exact(query)
            if exact is not None:
                return exact
            suggestions = self.rank_suggestions(query, 1)
            phrases = self._segment_word(query, suggestions, 1)
            if not phrases:
                return self.accept_suggestion(query, suggestions, min_confidence)
        threshold = self.vocabulary.language.min_confidence if min_confidence is None else min_confidence
        if min_confidence is None and phrases and phrases[0].word == query:
            return query  # leaving a query as it is does no harm
        return phrases[0].word if phrases and phrases[0].confidence >= threshold else None

    def explain(self, word: object) -> list[Voter]:
        query = normalize_query(word)
        if self._is_phrase(query) or self._segment_word(query, super().suggest(query, 1), 1):
            return explain_vote(self._get_phrase_ranker(), query) if len(query) <= MAX_PHRASE_LENGTH else []
        return super().explain(query)

    def _is_phrase(self, query: str) -> bool:
        if " " not in query:
            # Hunspell knows which words elide; for a plain list, `l'ami` is two words.
            is_plain = not self.vocabulary.covers_language
            return (
                is_plain
                and self.vocabulary.language.get_elision(query) != ""
                and self.lookup_exact(query) is None
            )
        if not self._lists_phrases:
            return True
        suggestions = super().suggest(query, 1)
        if not suggestions or suggestions[0].distance > _MAX_ENTRY_EDITS:
            return True
        entry = self.vocabulary.lookup_exact(suggestions[0].word)
        return entry is None or (
            " " not in entry and "-" not in entry and self.vocabulary.lookup_exact(query) is None
        )

    def _segment_word(self, query: str, suggestions: list[Suggestion], count: int) -> list[Suggestion]:
        """Return phrases if `query`, whose `suggestions` are single words, is more probably several words."""
        if not self._can_segment:
            return []
        if len(query) < _MIN_CONCATENATED_LENGTH or (
            suggestions and suggestions[0].distance < _MIN_CONCATENATED_EDITS
        ):
            return []
        loses_letters = not suggestions or len(query) - len(suggestions[0].word) >= _MIN_CONCATENATED_EDITS
        if (
            len(query) <= _MAX_PRESCREENED_LENGTH
            and not loses_letters
            and not is_segmentable(self.vocabulary, query.lower())
        ):
            return []
        phrases = self._suggest_phrases(query, count)
        min_confidence = max(
            suggestions[0].confidence / 2 if suggestions else 0.0, _MIN_CONCATENATED_CONFIDENCE
        )
        return (
            phrases if phrases and " " in phrases[0].word and phrases[0].confidence >= min_confidence else []
        )

    def _suggest_phrases(self, query: str, count: int) -> list[Suggestion]:
        if len(query) > MAX_PHRASE_LENGTH:
            return []
        winners = self._get_phrase_ranker().rank(query, count)
        if not winners:  # it holds only numbers, codes and addresses
            return [Suggestion(query, 0, 1.0)] if " " in query else []
        return [create_suggestion(winner.word, winner.edit_count, winner.probability) for winner in winners]

    def _get_phrase_ranker(self) -> Ranker:
        if self._phrase_ranker is None:
            self._phrase_ranker = self._create_phrase_ranker()
        return self._phrase_ranker
