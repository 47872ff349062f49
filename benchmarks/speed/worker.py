"""Times library calls. speller's calls run in a new process, so that no repetition reuses a memoized answer.

Any installation of speller can run this module, so it uses only the standard library and the public API.
"""

import pickle
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

lazy from speller import Speller
lazy from speller.knn import NearestNeighbors

WARM_UP_FRACTION = 0.05


class Measurement(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float | None = None

    def scale_time(self, factor: float) -> Measurement:
        return Measurement(self.wall_seconds * factor, self.cpu_seconds * factor, self.peak_megabytes)


def measure_calls(function: Callable[[Any], object], items: Sequence[Any], is_batch: bool) -> Measurement:
    """Return the time of `function` for one of `items`. If `is_batch`, one call receives all of them.

    The first few items are not timed: they load whatever `function` initializes lazily.
    """

    def process_items(subset: Sequence[Any]) -> None:
        for argument in [subset] if is_batch else subset:
            function(argument)

    warm_up_count = max(1, int(WARM_UP_FRACTION * len(items)))
    process_items(items[:warm_up_count])
    timed_items = items[warm_up_count:]
    wall_start, cpu_start = time.perf_counter(), time.process_time()
    process_items(timed_items)
    total = Measurement(time.perf_counter() - wall_start, time.process_time() - cpu_start)
    return total.scale_time(1 / len(timed_items))


def create_speller(*dictionaries: str, words: Sequence[str] = (), **settings: Any) -> object:
    return Speller.from_words(words, **settings) if words else Speller(*dictionaries, **settings)


def create_knn_model(items: Sequence[Any], **settings: Any) -> object:
    model = NearestNeighbors(**settings)
    model.learn_many(items, range(len(items)))
    return model


def run_job() -> None:
    """Read a pickled factory, method name and items from stdin, and write the `Measurement` to stdout."""
    create_object, method_name, items = pickle.load(sys.stdin.buffer)
    method = getattr(create_object(), method_name)
    pickle.dump(measure_calls(method, items, method_name.endswith("_many")), sys.stdout.buffer)
