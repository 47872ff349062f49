from random import Random


def generate_strings(count, alphabet="abcé", max_length=7, min_length=1):
    """Return `count` random strings, the same ones for the same arguments."""
    random = Random(count)
    return ["".join(random.choices(alphabet, k=random.randint(min_length, max_length))) for _ in range(count)]
