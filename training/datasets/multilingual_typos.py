"""Synthetic misspellings for any language: keyboard errors, wrong accents, and letters that sound alike."""

from collections import Counter, defaultdict
from random import Random

from speller.index.vocabulary import Vocabulary
from speller.kernels.keyboard import get_row_neighbors
from speller.kernels.normalization import fold_key
from training.datasets.synthetic_errors import select_letter

SIMILAR_SOUND_PAIRS = "iy sz ck dt bp vw vf gk mn lr ij cs bv ao ei ou ae".split()
LETTER_SAMPLE_WORD_COUNT = 3000
MIN_LETTER_COUNT = 21  # in that sample; a rarer letter occurs only in loanwords
MIN_ACCENTED_LETTER_COUNT = 6  # in a language with fewer, nobody adds an accent to a word that has none

MIN_MULTIPLE_EDIT_LENGTH = 6
EDIT_COUNT_WEIGHTS = {1: 75, 2: 21, 3: 4}
ACCENT_ERROR_PROBABILITY = 0.4
MISSING_ACCENT_PROBABILITY = 0.65  # of an accent error, in a word that has accents
ALL_ACCENTS_MISSING_PROBABILITY = 0.2  # likewise; a part of the previous one
FIRST_LETTER_EXEMPTION_PROBABILITY = 0.7


class TypoGenerator:
    """Misspells words with the letters and accents of the frequent words in `vocabulary`."""

    def __init__(self, vocabulary: Vocabulary, random: Random) -> None:
        self._language = vocabulary.language
        self._random = random
        self._letters = self._language.to_lowercase(
            "".join(vocabulary.list_frequent_spellings(LETTER_SAMPLE_WORD_COUNT))
        )
        self._variants: dict[str, list[str]] = defaultdict(list)  # the accented forms of each base letter
        for letter, count in sorted(Counter(self._letters).items()):
            if count >= MIN_LETTER_COUNT:
                self._variants[fold_key(letter)].append(letter)
        accented_count = sum(len(variants) - 1 for variants in self._variants.values())
        self._has_many_accents = accented_count >= MIN_ACCENTED_LETTER_COUNT

    def misspell_word(self, word: str) -> str:
        """Return `word` with one to three errors. By chance, the result may be a correct word."""
        random, typo = self._random, self._language.to_lowercase(word)
        (edit_count,) = random.choices(list(EDIT_COUNT_WEIGHTS), list(EDIT_COUNT_WEIGHTS.values()))
        for _ in range(edit_count if len(word) >= MIN_MULTIPLE_EDIT_LENGTH else 1):
            typo = (
                self._change_accents(typo)
                if random.random() < ACCENT_ERROR_PROBABILITY
                else self._edit_letter(typo)
            )
        return self._language.match_case(typo, word)

    def _change_accents(self, word: str) -> str:
        """Return `word` with missing or wrong accents, or with another error if neither is plausible."""
        random, draw = self._random, self._random.random()
        accented_indexes = [index for index, letter in enumerate(word) if letter != fold_key(letter)]
        if accented_indexes and draw < ALL_ACCENTS_MISSING_PROBABILITY:
            return fold_key(word)
        if accented_indexes and draw < MISSING_ACCENT_PROBABILITY:
            index = random.choice(accented_indexes)
            return word[:index] + fold_key(word[index]) + word[index + 1 :]
        indexes = [index for index, letter in enumerate(word) if len(self._variants[fold_key(letter)]) > 1]
        if not indexes or not (accented_indexes or self._has_many_accents):
            return self._edit_letter(word)
        index = random.choice(indexes)
        variants = [letter for letter in self._variants[fold_key(word[index])] if letter != word[index]]
        return word[:index] + random.choice(variants) + word[index + 1 :]

    def _edit_letter(self, word: str) -> str:
        """Return `word` with one deletion, transposition, insertion or substitution."""
        random = self._random
        index, letter, next_letter = select_letter(word, FIRST_LETTER_EXEMPTION_PROBABILITY, random)
        adjacent_key, random_letter = (
            random.choice(get_row_neighbors(letter) or letter),
            random.choice(self._letters),
        )
        base_letter = fold_key(letter)
        similar_letters = [
            pair.replace(base_letter, "") for pair in SIMILAR_SOUND_PAIRS if base_letter in pair
        ]
        # Each replaces `letter` and `next_letter`.
        weights_by_replacement = {
            next_letter: 5,
            next_letter + letter: 2,
            letter + letter + next_letter: 1.2,
            adjacent_key + next_letter: 1,
            letter + adjacent_key + next_letter: 0.8,
            letter + random_letter + next_letter: 1.5,
            random_letter + next_letter: 1.5,
            random.choice(similar_letters or [adjacent_key]) + next_letter: 4,
        }
        (replacement,) = random.choices(list(weights_by_replacement), list(weights_by_replacement.values()))
        return word[:index] + replacement + word[index + 2 :] or word
