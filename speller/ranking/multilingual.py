"""Several languages at once: each word is routed to the suggester of the language that it fits best."""

from speller.index.vocabulary import Vocabulary
from speller.ranking.suggester import Suggester, normalize_query
from speller.results import Match, Suggestion, Voter


class MultilingualVocabulary(Vocabulary):
    """The first of `vocabularies`, extended with the words and alphabets of the others."""

    def __init__(self, vocabularies: list[Vocabulary]) -> None:
        first = vocabularies[0]
        super().__init__(first.indexes, first.language, first.corpus, first.forgotten)
        self.vocabularies = vocabularies

    def contains_word(self, word: str) -> bool:
        return any(vocabulary.contains_word(word) for vocabulary in self.vocabularies)

    def get_alphabet(self) -> frozenset[str]:
        return frozenset([letter for vocabulary in self.vocabularies for letter in vocabulary.get_alphabet()])


class MultilingualSuggester(Suggester):
    def __init__(self, suggesters: list[Suggester]) -> None:
        super().__init__(suggesters[0].ranker)
        self.suggesters = suggesters
        self.vocabulary = MultilingualVocabulary([suggester.vocabulary for suggester in suggesters])

    def suggest(self, word: object, count: int) -> list[Suggestion]:
        return self._route_word(word).suggest(word, count)

    def correct(self, word: object, min_confidence: float | None) -> str | None:
        return self._route_word(word).correct(word, min_confidence)

    def match(self, name: object, min_confidence: float | None, with_runner_up: bool = True) -> Match:
        return self._route_word(name).match(name, min_confidence, with_runner_up)

    def explain(self, word: object) -> list[Voter]:
        return self._route_word(word).explain(word)

    def _route_word(self, word: object) -> Suggester:
        scores = [_score_language(suggester, normalize_query(word)) for suggester in self.suggesters]
        return self.suggesters[scores.index(max(scores))]


def _score_language(suggester: Suggester, word: str) -> tuple[bool, int, float]:
    """Return whether `word` is known, then how near and how frequent its best suggestion is."""
    vocabulary, suggestions = suggester.vocabulary, suggester.suggest(word, 1)
    if not suggestions:
        return False, -len(word) - 1, 0.0
    frequency = vocabulary.get_word_count(suggestions[0].word) / vocabulary.total_count
    return vocabulary.contains_word(word), -suggestions[0].distance, frequency
