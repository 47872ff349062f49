"""Seeded generators of malformed input. `SPELLER_FUZZ_SEED` and `SPELLER_FUZZ_SCALE` select a longer run."""

import os
from random import Random

_SCALE = int(os.environ.get("SPELLER_FUZZ_SCALE", 1))
_SEED = os.environ.get("SPELLER_FUZZ_SEED", "0")

# Characters whose case mapping changes the length, that are digits only to Unicode, or that end lines.
UNUSUAL_CHARACTERS = [*"İßﬃǅ²٣Ⅷé\u0301東😀\ufeff\u200c\u202e\u2028\x85\xa0\x0b\x0c\x1b\x1c\x7f\U0010ffff"]
# Values at the limits of native integers, of floats and of `int`.
EXTREME_NUMBERS = [
    *map(str, (0, -1, 1 << 31, 1 << 32, 1 << 63, -(1 << 63) - 1, 1 << 64)),
    *("1e308", "1e999", "1e-999", "nan", "inf", "9" * 400, "9" * 5000),
]
WHITESPACE = [" ", " ", " ", "\t", "    ", "\n", "\n", "\n\n", "\r\n", "\r"]
PUNCTUATION = [*r"""!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"""]


def generate_randoms(name, count):
    """Yield `count` generators, each seeded with `name` and its index."""
    return (Random(f"{_SEED} {name} {index}") for index in range(count * _SCALE))


def mutate_text(random, text, fragments=()):
    """Return `text` after a few insertions, deletions and copies. `fragments` are more strings to insert."""
    pools = [UNUSUAL_CHARACTERS, EXTREME_NUMBERS, WHITESPACE, PUNCTUATION, fragments or PUNCTUATION]
    for _ in range(random.randint(1, 5)):
        start, source = random.randint(0, len(text)), random.randint(0, len(text))
        end = start + random.choice([0, 0, 0, 1, 2, 8, 30, len(text) * random.randint(0, 1)])
        insertion = random.choice(["", text[source:][: random.randint(1, 40)], *map(random.choice, pools)])
        text = text[:start] + insertion + text[end:]
    return text


def mutate_bytes(random, data):
    """Return `data` truncated or extended, or with a bit flipped or a range overwritten."""
    start = random.randrange(len(data))
    size = min(random.choice([1, 4, 64, 4096, len(data)]), len(data) - start)
    match random.randrange(5):
        case 0:
            return data[:start]
        case 1:
            return data + random.randbytes(size)
        case 2:
            return data[:start] + bytes([data[start] ^ 1 << random.randrange(8)]) + data[start + 1 :]
        case _:
            return data[:start] + random.choice([b"\0", b"\xff"]) * size + data[start + size :]


def mutate_json(random, value):
    """Return the JSON `value` with one nested value removed or replaced."""
    if isinstance(value, dict) and value and random.random() < 0.85:
        key = random.choice(list(value))
        others = {name: item for name, item in value.items() if name != key}
        return others if random.random() < 0.1 else value | {key: mutate_json(random, value[key])}
    if isinstance(value, list) and value and random.random() < 0.85:
        index = random.randrange(len(value))
        return [*value[:index], mutate_json(random, value[index]), *value[index + 1 :]]
    if isinstance(value, str) and random.random() < 0.5:
        return mutate_text(random, value)
    return random.choice([None, True, 0, -1, 1.5, 1 << 31, 1 << 64, "", "\0", "\ud800", [], [[]], [1], {}])
