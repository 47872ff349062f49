"""Seeded generators of typos and name variants."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase


def inject_typo(word: str, random: Random, alphabet: str = ascii_lowercase) -> str:
    """Apply one deletion, substitution, insertion or transposition at a random index of `word`."""
    index, letter = random.randrange(len(word) or 1), random.choice(alphabet)
    first, second = word[index : index + 1], word[index + 1 : index + 2]
    replacement = random.choice([second, letter + second, letter + first + second, second + first])
    return word[:index] + replacement + word[index + 2 :]


def generate_distinct_typos(words: Sequence[str], count: int, random: Random) -> list[str]:
    """Return `count` distinct strings, each of which is one of `words` with a typo."""
    typos: dict[str, None] = {}
    while len(typos) < count:
        typos[inject_typo(random.choice(words), random)] = None
    return list(typos)


def generate_name_queries(names: Sequence[str], count: int, random: Random) -> tuple[list[str], list[str]]:
    """Return `count` entries spliced from `names`, and `count` distinct queries that equal no entry.

    A third of the queries have no correct match. The others are variants of an entry.
    """
    tokenized_names = [name.split() for name in names]
    spliced_names: dict[str, None] = {}
    while len(spliced_names) < count + count // 3:
        first, second = random.sample(tokenized_names, 2)
        spliced_names[" ".join(first[: (len(first) + 1) // 2] + second[len(second) // 2 :])] = None
    entries, queries = [*spliced_names][:count], dict.fromkeys([*spliced_names][count:])
    while len(queries) < count:
        entry = random.choice(entries)
        prefix, _, last_token = entry.rpartition(" ")
        variants = [
            inject_typo(entry, random),
            f"{last_token}, {prefix}",
            f"{entry} ({random.choice(tokenized_names)[-1]})",
            f"{prefix} {last_token[:3]}.",
        ]
        if (query := random.choice(variants)) not in spliced_names:
            queries[query] = None
    return entries, random.sample([*queries], count)
