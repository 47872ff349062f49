"""Models and random items for the tests of `speller.knn`."""

from speller.knn import NearestNeighbors


def create_model(items, labels=None, weights=None, **settings):
    model = NearestNeighbors(**settings)
    model.learn_many(items, labels, weights)
    return model


def generate_word(random):
    return "".join(random.choices("abc", k=random.randint(0, 6)))


def generate_point(random):
    """Return a point on a small grid far from the origin, so that ties and rounding errors are common."""
    return [1e6 + random.randint(0, 4) for _ in range(3)]
