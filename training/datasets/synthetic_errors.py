"""Generates misspellings and negative examples by rule."""

from random import Random
from string import ascii_lowercase

from speller.kernels.keyboard import get_row_neighbors
from training.datasets.corpora import LabeledQuery

MIN_RANDOM_QUERY_LENGTH = 5
MAX_RANDOM_QUERY_LENGTH = 39
FIRST_LETTER_EXEMPTION_PROBABILITY = 0.9
VOWELS = "aeiou"


def generate_random_string(min_length: int, max_length: int, random: Random) -> str:
    """Return `min_length` to `max_length` uniformly random lowercase letters."""
    return "".join(random.choices(ascii_lowercase, k=random.randint(min_length, max_length)))


def generate_random_queries(count: int, random: Random) -> list[LabeledQuery]:
    """Return `count` random strings, each labeled as matching no entry."""
    return [
        LabeledQuery(generate_random_string(MIN_RANDOM_QUERY_LENGTH, MAX_RANDOM_QUERY_LENGTH, random), "")
        for _ in range(count)
    ]


def mistype_word(word: str, random: Random) -> str:
    """Return the lowercase `word` with one deletion, transposition, doubling, adjacent key or wrong vowel."""
    index, letter, next_letter = select_letter(word, FIRST_LETTER_EXEMPTION_PROBABILITY, random)
    adjacent_key = random.choice(get_row_neighbors(letter) or letter)
    other_vowel = random.choice(VOWELS) if letter in VOWELS else ""
    # Each replaces `letter` and `next_letter`. Deletions and transpositions have double weight.
    replacements = [
        *[next_letter, next_letter + letter] * 2,
        letter + letter + next_letter,
        adjacent_key + next_letter,
        letter + adjacent_key + next_letter,
        other_vowel + next_letter,
    ]
    return word[:index] + random.choice(replacements) + word[index + 2 :]


def select_letter(word: str, exemption_probability: float, random: Random) -> tuple[int, str, str]:
    """Return a random index in `word`, its letter, and the next letter or an empty string.

    People seldom mistype a first letter, so index 0 is excluded with `exemption_probability`.
    """
    index = random.randrange(len(word) > 1 and random.random() < exemption_probability, len(word))
    return index, word[index], word[index + 1 : index + 2]
