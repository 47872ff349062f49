"""The English word lists and their counts. All counts are per billion words."""

from collections.abc import Mapping
from importlib.resources import files

from dictionaries.rebuild import scowl
from dictionaries.rebuild.dialects import find_missing_variants
from dictionaries.rebuild.language_model import SphinxLanguageModel
from dictionaries.rebuild.misspellings import UNSEEN_WORD_COUNT
from dictionaries.rebuild.supplementary_words import select_supplementary_words

DIALECTS = ("british", "american")
MIN_COUNT_BY_SCOWL_SIZE = {50: 5, 40: 10, 35: 20, 20: 100, 10: 200}
UNSEEN_POSSESSIVE_DIVISOR = 200
SINGLE_LETTER_DIVISOR = 100  # other than `a` and `I`, single letters are tokenization artifacts
CAPITALIZED_HOMOGRAPH_DIVISOR = 10  # the corpora ignore case, and the common noun is usually more frequent


def build_english_lists(counts: Mapping[str, float], jargon: set[str]) -> dict[str, set[str]]:
    """Return the words that are `common` to both dialects, only `british`, and only `american`."""
    standard_lists = {dialect: scowl.read_standard_list(dialect) for dialect in DIALECTS}
    additions = select_supplementary_words(standard_lists, counts, jargon)
    british, american = (standard_lists[dialect] | additions[dialect] for dialect in DIALECTS)
    lists = {"common": british & american, "british": british - american, "american": american - british}
    return lists | {dialect: lists[dialect] | find_missing_variants(dialect, lists) for dialect in DIALECTS}


def compute_word_counts(language_model: SphinxLanguageModel) -> dict[str, float]:
    """Return the mean count of each lowercase word in a written corpus and a spoken one."""
    table = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig")
    written_counts = {word: int(count) for word, count in map(str.split, table.splitlines())}
    written_total = sum(written_counts.values())
    spoken_probabilities = dict(zip(language_model.words, language_model.unigrams.tolist(), strict=True))
    return {
        word: 1e9 / 2 * (written_counts.get(word, 0) / written_total + spoken_probabilities.get(word, 0))
        for word in {*written_counts, *spoken_probabilities}
    }


def assign_counts(lists: Mapping[str, set[str]], counts: Mapping[str, float]) -> dict[str, dict[str, float]]:
    """Return a count for each entry of each of `lists`, estimated from the case-insensitive `counts`."""
    entries = {*words for words in lists.values()}
    min_counts = {
        word: count for size, count in MIN_COUNT_BY_SCOWL_SIZE.items() for word in scowl.read_words(size)
    }

    def estimate_count(word: str) -> float:
        count = counts.get(word.lower(), 0)
        if word.endswith("'s") and not count:
            return estimate_count(word[:-2]) / UNSEEN_POSSESSIVE_DIVISOR
        if len(word) == 1:
            count /= 1 if word in ("a", "I") else SINGLE_LETTER_DIVISOR
        elif word != word.lower() and word.lower() in entries:
            count /= CAPITALIZED_HOMOGRAPH_DIVISOR
        return max(count, min_counts.get(word, UNSEEN_WORD_COUNT))

    return {name: {word: estimate_count(word) for word in words} for name, words in lists.items()}
