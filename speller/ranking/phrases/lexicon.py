"""What the word lists and the language models say about one lowercase word."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.index.dictionary_index import ALIAS, HAS_CAPITALS, OFFENSIVE
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import CURRENT, JARGON, NAME, AuxiliaryLists
from speller.kernels.ngram_models import BigramModel, CharacterNgramModel

MIN_LOG_FREQUENCY: Final = -21.0  # one word in a billion
_MAX_CACHED_WORDS: Final = 50_000
_MIN_UNLISTED_PIECE_LENGTH: Final = 4


@final
class WordInfo:
    def __init__(self, word: str) -> None:
        self.word = word
        self.is_known = False
        self.is_capitalized = False  # it is listed only with capitals
        self.is_offensive = False
        self.log_frequency = MIN_LOG_FREQUENCY
        self.corpus_count = 0.0
        self.list_flags: i64 = 0  # of the auxiliary lists
        self.surprisal = 0.0  # of its letters, if it is unknown
        self.bigram_id: i64 = -1
        self.corpus_bigram_id: i64 = -1


@final
class Lexicon:
    """Looks words up in any case, since search queries seldom have their capitals."""

    def __init__(
        self, vocabulary: Vocabulary, lists: AuxiliaryLists, characters: CharacterNgramModel
    ) -> None:
        self.vocabulary = vocabulary
        self.bigrams: BigramModel = vocabulary.language.bigram_model
        self.corpus_bigrams: BigramModel = (
            vocabulary.corpus.bigram_model if vocabulary.corpus else BigramModel()
        )
        self._lists = lists
        self._characters = characters
        # The auxiliary lists add names to a general English dictionary, but not to a user's own words.
        self._has_unlisted_pieces = vocabulary.language.is_english and vocabulary.corpus is None
        self._phrase_words = {word.lower() for word in vocabulary.list_phrase_words()}
        self._cache: dict[str, WordInfo] = {}

    def get_info(self, word: str) -> WordInfo:
        info = self._cache.get(word)
        if info is None:
            if len(self._cache) >= _MAX_CACHED_WORDS:
                self._cache.clear()
            info = self._cache[word] = self._create_info(word)
        return info

    def find_piece(self, word: str) -> WordInfo | None:
        """Return the record of `word` if joining or splitting may produce it."""
        is_listed = len(self.vocabulary.find_similar_entries(word)) > 0
        is_name = self._has_unlisted_pieces and len(word) >= _MIN_UNLISTED_PIECE_LENGTH
        if not is_listed and not (is_name and self._lists.get_flags(word) & (NAME | CURRENT | JARGON)):
            return None
        info = self.get_info(word)
        return info if (info.is_known or not is_listed) and not info.is_offensive else None

    def _create_info(self, word: str) -> WordInfo:
        vocabulary, info = self.vocabulary, WordInfo(word)
        count, has_lowercase_entry = 0.0, False
        for entry_id in vocabulary.find_similar_entries(word):
            flags = vocabulary.get_flags(entry_id)
            if not flags & ALIAS and vocabulary.get_spelling(entry_id).lower() == word.replace("’", "'"):
                count += vocabulary.get_count(entry_id)
                has_lowercase_entry = has_lowercase_entry or not flags & HAS_CAPITALS
                info.is_offensive = info.is_offensive or flags & OFFENSIVE != 0
        info.is_capitalized = count > 0.0 and not has_lowercase_entry
        info.is_known = (
            count > 0.0 or word in self._phrase_words or vocabulary.contains_word(word.capitalize())
        )
        if count > 0.0:
            info.log_frequency = max(math.log(count / vocabulary.total_count), MIN_LOG_FREQUENCY)
        if not info.is_known:
            info.surprisal = self._characters.compute_surprisal(word)[0]
        if vocabulary.corpus is not None:
            info.corpus_count = vocabulary.corpus.get_count(word)
        info.list_flags = self._lists.get_flags(word)
        info.bigram_id, info.corpus_bigram_id = (
            self.bigrams.find_word_id(word),
            self.corpus_bigrams.find_word_id(word),
        )
        return info

    def compute_pmi(self, first: WordInfo, second: WordInfo) -> tuple[float, float]:
        """Return the pointwise mutual information of adjacent words, in the language and in the corpus."""
        pmi = self.bigrams.compute_pmi(first.bigram_id, second.bigram_id) if second.bigram_id >= 0 else 0.0
        if second.corpus_bigram_id < 0:
            return pmi, 0.0
        return pmi, self.corpus_bigrams.compute_pmi(first.corpus_bigram_id, second.corpus_bigram_id)
