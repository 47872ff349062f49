"""Builds the buffers of a `HunspellIndex` from a dictionary's stems and its language's frequency list."""

import marshal
from array import array
from collections import Counter

from speller import progress
from speller.errors import SpellerError
from speller.index.builder import build_index_buffers
from speller.kernels.deletion_hashes import ONE_EDIT
from speller.kernels.deletion_index import build_posting_table
from speller.kernels.normalization import collapse_doubled_letters, fold_letters
from speller.kernels.string_table import build_string_table
from speller.languages.character_model import build_surprisal_table
from speller.languages.english.offensive_words import list_offensive_words
from speller.languages.hunspell.dictionary import HunspellDictionary
from speller.languages.hunspell.word_frequencies import load_word_counts
from speller.wordlists.wordlist import MAX_ENTRY_LENGTH, WordList

_MAX_FREQUENT_WORDS = 120_000
# Compounding makes Hunspell several times slower, and a compound of three parts a hundred times slower still.
_MAX_FREQUENT_WORDS_WITH_COMPOUNDS = 60_000
_MAX_VERIFIED_SHORT_WORD_RANK = 25_000
_MAX_VERIFIED_LONG_WORD_RANK = 8_000
_MIN_LONG_WORD_LENGTH = 13
_MIN_VERIFIED_WORDS = 5_000  # with fewer, the stems are verified too
_UNCOUNTED_STEM_COUNT = 100.0  # per billion, if the language has no frequency list
_MAX_RARE_EXAMPLES = 200_000  # for the character model
_SUFFIX_EXAMPLE_COUNT = 20
_MAX_ALPHABET_SIZE = 46
_ALPHABET_SAMPLE_SIZE = 50_000  # words
_MAX_LETTER_INTERVAL = 20_000  # a letter of the alphabet occurs at least once in this many
_PROGRESS_INTERVAL = 2_000  # words
_CONVERSION_FAILURE = (
    "Hunspell 1.7.2, which the extra installs, fails on dictionaries that convert every letter (ICONV)"
)


def build_hunspell_buffers(dictionary: HunspellDictionary) -> dict[str, bytes]:
    """Return the buffers of the index of `dictionary`, reporting the progress."""
    _report_progress(dictionary, 0)
    tiers = _WordTiers(dictionary)
    _report_progress(dictionary, 0.6)
    buffers = _build_tier("verified_", tiers.verified) | _build_tier("deferred_", tiers.deferred)
    _report_progress(dictionary, 0.7)
    examples = tiers.list_examples()
    letters = _select_alphabet(examples)
    buffers["surprisals"] = build_surprisal_table(letters, examples)
    buffers["metadata"] = marshal.dumps((tiers.min_count, tiers.has_counts, letters), 2)
    _report_progress(dictionary, 0.8)
    buffers["rare_words"] = build_string_table(tiers.rare_words)
    buffers["rare_counts"] = tiers.rare_counts.tobytes()
    keys = list(map(collapse_doubled_letters, map(fold_letters, tiers.rare_words)))
    buffers["rare_offsets"], buffers["rare_postings"] = build_posting_table(ONE_EDIT, keys, len(keys))
    _report_progress(dictionary, 1)
    return buffers


class _WordTiers:
    """Divides the words of a language into the verified, the deferred and the rare."""

    def __init__(self, dictionary: HunspellDictionary) -> None:
        self._dictionary = dictionary
        words, counts = load_word_counts(dictionary.language_code)
        stems = {stem for stem in dictionary.files.parse_stems() if len(stem) <= MAX_ENTRY_LENGTH}
        self._stems = sorted(sorted(stems), key=len)
        # The stems have capitals that a frequency list has lost, as in UNESCO and McDonald.
        self._mixed_case_stems = {stem.casefold(): stem for stem in self._stems if not stem[1:].islower()}
        self._has_compounds = dictionary.files.has_compounds()
        self._frequent_size = (
            _MAX_FREQUENT_WORDS_WITH_COMPOUNDS if self._has_compounds else _MAX_FREQUENT_WORDS
        )
        self.has_counts = bool(counts)
        self.min_count = counts[-1] / 2 if counts else _UNCOUNTED_STEM_COUNT

        self.verified, self.deferred = WordList(), WordList()
        self._add_frequent_words(words[: self._frequent_size], counts)
        if len(self.verified) < _MIN_VERIFIED_WORDS:
            self._add_stems()
        if not self.verified:
            has_conversions = "\nICONV" in dictionary.files.rules_text
            cause = _CONVERSION_FAILURE if has_conversions else "it is damaged"
            raise SpellerError(f"{dictionary.path}: Hunspell accepts none of its words; {cause}")

        self._rare_counted_words = counted_words = words[self._frequent_size :]
        uncounted_keys = set(map(str.casefold, self._stems)).difference(words)
        uncounted_stems = [stem for stem in self._stems if stem.casefold() in uncounted_keys]
        self.rare_words = [*map(self._mixed_case_stems.get, counted_words, counted_words), *uncounted_stems]
        self.rare_counts = array("d", counts[self._frequent_size :])
        self.rare_counts.extend([self.min_count] * len(uncounted_stems))

    def list_examples(self) -> list[str]:
        """Return the lowercase words that the character model is estimated from."""
        rare_words = self._rare_counted_words[:_MAX_RARE_EXAMPLES]
        examples = [*self.verified.entries, *self.deferred.entries, *self._stems, *rare_words]
        if not self.has_counts:  # stems alone would teach the model that words have no suffixes
            suffixes = sorted(self._dictionary.files.parse_suffixes()) * _SUFFIX_EXAMPLE_COUNT
            examples += map(str.__add__, self._stems, suffixes)
        return self._dictionary.rules.to_lowercase("\n".join(examples)).split("\n")

    def _add_frequent_words(self, words: list[str], counts: list[float]) -> None:
        dictionary = self._dictionary
        for rank, (word, count) in enumerate(zip(words, counts, strict=False)):
            if rank % _PROGRESS_INTERVAL == 0:
                _report_progress(dictionary, 0.1 + 0.5 * rank / self._frequent_size)
            stem = self._mixed_case_stems.get(word)
            if stem is None and self._is_deferred(word, rank):
                self.deferred.add(word, count)
                continue
            for spelling in dictionary.find_spellings(word) or filter(dictionary.accepts_word, [stem or ""]):
                self.verified.add(spelling, count)

    def _is_deferred(self, word: str, rank: int) -> bool:
        is_long = len(word) >= _MIN_LONG_WORD_LENGTH
        max_rank = _MAX_VERIFIED_LONG_WORD_RANK if is_long else _MAX_VERIFIED_SHORT_WORD_RANK
        return self._has_compounds and rank >= max_rank

    def _add_stems(self) -> None:
        """Verify the shortest stems. Without a frequency list, a shorter stem counts as more frequent."""
        for stem in filter(self._dictionary.accepts_word, self._stems[: self._frequent_size]):
            self.verified.add(stem, max(self.min_count, 0 if self.has_counts else 1e6 * 0.4 ** len(stem)))


def _build_tier(prefix: str, words: WordList) -> dict[str, bytes]:
    buffers = build_index_buffers(lambda: words, list_offensive_words)
    return {prefix + name: data for name, data in buffers.items()}


def _select_alphabet(words: list[str]) -> str:
    """Return the most frequent letters in a sample of `words`."""
    letter_counts = Counter("".join(words[:: 1 + len(words) // _ALPHABET_SAMPLE_SIZE]))
    min_count = letter_counts.total() // _MAX_LETTER_INTERVAL
    return "".join(
        letter for letter, count in letter_counts.most_common(_MAX_ALPHABET_SIZE) if count > min_count
    )


def _report_progress(dictionary: HunspellDictionary, fraction: float) -> None:
    progress.report(f"Indexing {dictionary.path.stem} for its first use", fraction)
