"""String metrics, and the resolution of a `metric` argument. This module does not import numpy."""

from collections.abc import Mapping

from rapidfuzz.distance import OSA, Levenshtein

from speller.knn.protocols import Metric

STRING_METRICS: Mapping[str, Metric] = frozendict(levenshtein=Levenshtein.distance, osa=OSA.distance)


def resolve_metric(metric: str | Metric, named_metrics: Mapping[str, Metric]) -> Metric:
    """Return `metric` if it is a callable distance, or else its value in `named_metrics`."""
    if not callable(metric):
        if metric not in named_metrics:
            raise ValueError(f"unknown metric {metric!r}; choose from {', '.join(named_metrics)}")
        return named_metrics[metric]
    if is_rapidfuzz_scorer(metric) and metric("same", "same") != 0:
        raise ValueError("metric must be a distance, but this rapidfuzz scorer is a similarity")
    return metric


def is_rapidfuzz_scorer(metric: Metric) -> bool:
    return str(getattr(metric, "__module__", "")).startswith("rapidfuzz.")
