"""Finds the correct inflections and compounds that no list holds, by testing probable edits with Hunspell."""

from collections.abc import Iterator

from speller.index.hunspell_index import HunspellIndex
from speller.kernels.deletion_hashes import ONE_EDIT, compute_query_hashes
from speller.kernels.ngram_edits import EditGenerator
from speller.kernels.normalization import fold_key
from speller.kernels.pair_features import count_edits
from speller.languages.hunspell.dictionary import HunspellDictionary
from speller.ranking.candidate import Query

_MAX_ODDS = 60  # of the best listed word against an unlisted one; above this, nothing is tested
_MIN_WORD_LENGTH, _MAX_WORD_LENGTH = 4, 60
_MAX_WORDS = 3  # for one query
# How many variants of each kind are tested when no listed word is convincing.
_MAX_ACCENT_VARIANTS = 4
_MAX_COMPOUNDS = 6
_EDITS_PER_LETTER = 3
_EDITS_WITHOUT_COUNTS = 400
_RANK_OFFSET = 300  # by Zipf's law, an entry's frequency is inversely proportional to its id plus an offset


class UnlistedWordGenerator:
    def __init__(self, dictionary: HunspellDictionary, index: HunspellIndex) -> None:
        self._dictionary = dictionary
        self._rules = dictionary.rules
        self._words = index.verified_words
        self._has_counts = index.has_counts
        self._has_compounds = dictionary.files.has_compounds()
        self._edit_generator = EditGenerator(index.character_model)

    def generate_words(self, query: Query, odds: float) -> list[str]:
        """Return correct words near `query`. The lower the `odds` of a listed word, the more are tested."""
        length, accepts_word = len(query.word), self._dictionary.accepts_word
        if length > _MAX_WORD_LENGTH or (
            self._has_counts and (odds > _MAX_ODDS or length < _MIN_WORD_LENGTH)
        ):
            return []
        lowercase = self._rules.to_lowercase(query.word)
        allow_capital = lowercase != query.word or (self._rules.capitalizes_nouns and odds < 1)
        words: list[str] = []
        for variant in dict.fromkeys([lowercase, *self._list_variants(lowercase, odds)]):
            # Hunspell accepts the capitalized form of a lowercase word, so one lookup rejects both.
            spelling = self._rules.capitalize(variant) if allow_capital else variant
            if accepts_word(spelling):
                words.append(variant if accepts_word(variant) else spelling)
                if self._has_counts and len(words) == _MAX_WORDS:
                    break
        return words

    def _list_variants(self, word: str, odds: float) -> list[str]:
        generator = self._edit_generator
        accent_variants = generator.generate_accent_variants(word)
        if not self._has_counts:
            return accent_variants + generator.generate_edits(word, _EDITS_WITHOUT_COUNTS)
        if odds >= 1:
            return accent_variants[:1] + generator.generate_edits(word, len(word) // 2)
        edits = generator.generate_edits(word, _EDITS_PER_LETTER * len(word))
        return accent_variants[:_MAX_ACCENT_VARIANTS] + self._list_compounds(word) + edits

    def _list_compounds(self, word: str) -> list[str]:
        """Return the best compounds that keep one part of `word`, and replace the other with a near entry."""
        if not self._has_compounds:
            return []
        words, key = self._words, fold_key(word)
        compounds: list[tuple[int, int, str]] = []  # edit count, inverse frequency, spelling
        for prefix, misspelled_key, suffix in self._split_compound(word):
            kept_id = words.keys.find_id(fold_key(prefix + suffix))
            kept_rank = (kept_id if kept_id >= 0 else words.size) + _RANK_OFFSET
            hashes = compute_query_hashes(ONE_EDIT, misspelled_key)
            for entry_id in set(words.posting_tables[ONE_EDIT].find_entries(hashes)):
                compound = prefix + self._rules.to_lowercase(words.get_spelling(entry_id)) + suffix
                rank_product = (entry_id + _RANK_OFFSET) * kept_rank
                compounds.append((count_edits(key, fold_key(compound)), rank_product, compound))
        return [compound for _, _, compound in sorted(compounds)[:_MAX_COMPOUNDS]]

    def _split_compound(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Yield a prefix to keep, a key to replace and a suffix to keep. An `s` may link the two parts."""
        find_id = self._words.keys.find_id
        for cut in range(_MIN_WORD_LENGTH, len(word) - _MIN_WORD_LENGTH + 1):
            head, tail = fold_key(word[:cut]), fold_key(word[cut:])
            if find_id(head) >= 0 or (head.endswith("s") and find_id(head[:-1]) >= 0):
                yield word[:cut], tail, ""
            if find_id(tail) >= 0:
                yield "", head, word[cut:]
                if head.endswith("s"):
                    yield "", head[:-1], word[cut - 1 :]
