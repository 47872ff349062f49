import math
import subprocess
import sys

import pytest
from rapidfuzz import fuzz

from speller.knn import Minkowski, NearestNeighbors
from tests.helpers.knn import create_model


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        (lambda: NearestNeighbors(k=0), "at least 1"),
        (lambda: NearestNeighbors().classify([1]), "empty"),
        (lambda: NearestNeighbors(metric="cosin"), "unknown metric"),
        (lambda: NearestNeighbors(ties="random"), "ties must be"),
        (lambda: Minkowski(0), "must be positive"),
        (lambda: create_model([[1, 2]]).classify([1, 2, 3]), "length 2"),
        (lambda: create_model([[1, 2]]).learn([1]), "length 2"),
        (lambda: create_model([[1, 2]]).classify([1, math.nan]), "NaN"),
        (lambda: create_model("ab", metric=lambda left, right: -1).classify("a"), "negative"),
        (lambda: create_model("ab", metric=lambda left, right: math.nan).classify("a"), "NaN"),
        (lambda: create_model("ab", metric=fuzz.ratio), "similarity"),
        (lambda: create_model([1]).vote(1, k=0), "at least 1"),
        (lambda: create_model([1]).within(1, -1), "radius"),
        (lambda: create_model([1], weights=[-1]), "weight must be"),
        (lambda: create_model([1], weights=[0]).vote(1), "no neighbor has a vote"),
        (lambda: create_model([[120, 30]], metric="haversine"), "latitude first"),
        (lambda: create_model([[1, 2, 3]], metric="haversine"), "length 2"),
        (lambda: create_model([1], metric="cosine", standardise=True), "requires a Minkowski metric"),
        (lambda: create_model([1], ["a"]).estimate(1), "numeric"),
    ],
)
def test_invalid_argument_raises_value_error_that_names_the_cause(operation, message):
    with pytest.raises(ValueError, match=message):
        operation()


def test_scalar_modules_do_not_import_numpy():
    modules = ", ".join(f"speller.knn.{name}" for name in ("protocols", "weightings", "metrics", "voting"))
    script = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
