"""Generates variants of names by rule: other ways to write a name, and names of different things."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from speller.kernels.keyboard import get_adjacent_keys
from speller.ranking.names.tokenizer import STOP_WORDS

VOWELS = "aeiouy"


def generate_variant(name: str, entries: Sequence[str], random: Random) -> str:
    """Return `name` as another source might write it. `entries` supplies the qualifiers."""
    words, draw = name.split(), random.random()
    index = random.randrange(len(words))
    if draw < 0.15 and len(words) > 1:
        split = len(words) - 1 if random.random() < 0.6 else max(index, 1)
        return " ".join(words[split:]) + random.choice([", ", ", ", " "]) + " ".join(words[:split])
    if draw < 0.23:
        qualifier = random.choice(entries).split()[-1].strip("()")
        return random.choice([f"{name}, {qualifier}", f"{name} ({qualifier})"])
    if draw < 0.29:
        return random.choice([f"The {name}", f"{name} Ltd", f"{name}, Inc.", f"{name} GmbH"])
    if draw < 0.34 and len(words) > 2 and all(map(str.isalpha, words)):
        split = len(words) - (len(words) > 3 and random.random() < 0.5)
        acronym = "".join(word[0] for word in words[:split] if word.lower() not in STOP_WORDS)
        return " ".join([acronym.upper(), *words[split:]])
    word = words[index]
    if draw < 0.5 and len(words) > 1 and len(word) > 4 and word.isalpha():
        words[index] = word[0] + "." if random.random() < 0.25 else abbreviate_word(word, random)
        return " ".join(words)
    for index in random.choices(range(len(words)), k=1 + (random.random() < 0.3)):
        if len(words[index]) > 3 and words[index].isalpha():
            words[index] = inject_typo(words[index], random)
    return " ".join(words)


def abbreviate_word(word: str, random: Random) -> str:
    consonants = word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")
    return random.choice([word[:3] + ".", word[:4], consonants[:3] + word[-1]])


def inject_typo(name: str, random: Random) -> str:
    """Return `name` with one edit, seldom at the first letter. A digit is never edited."""
    index = random.randrange(int(random.random() < 0.8 and len(name) > 1), len(name))
    letter, following = name[index], name[index + 1 : index + 2]
    if letter.isdigit():
        return name
    adjacent_keys = get_adjacent_keys(letter.lower()) if random.random() < 0.7 else ""
    other = random.choice(adjacent_keys or (VOWELS if letter in VOWELS else ascii_lowercase))
    replacements = [following, following + letter, other + following]
    replacements += [letter + letter + following, letter + other + following]
    return name[:index] + random.choices(replacements, [0.3, 0.25, 0.2, 0.15, 0.1])[0] + name[index + 2 :]


def append_region(city: str, cities: Sequence[str], random: Random) -> str:
    """Return `city` with a synthetic region: one of `cities`, or a code of two or three letters."""
    region = random.choice(cities)
    return f"{city}, {region if random.random() < 0.5 else region[: random.randint(2, 3)].upper()}"


def replace_word(name: str, entries: Sequence[str], random: Random) -> str:
    """Return a different name of the same kind, with one word taken from another of `entries`."""
    words, other_words = name.split(), random.choice(entries).split()
    index = random.randrange(len(words)) if random.random() < 0.5 else 0
    words[index] = other_words[min(index, len(other_words) - 1)]
    return " ".join(words)


def splice_names(first: str, second: str) -> str:
    """Return a prefix of `first` and a suffix of `second`, joined at a letter that they share."""
    split_points = [
        (end, start)
        for end in range(2, len(first))
        for start in range(1, len(second) - 1)
        if first[end] == second[start]
    ]
    end, start = split_points[len(split_points) // 2] if split_points else (len(first), 1)
    return first[:end] + second[start:]
