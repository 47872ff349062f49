"""The JSON encoding that all commands share."""

import json
from collections.abc import Iterable

from speller.results import Suggestion

PROBABILITY_DIGITS = 6


def format_json_line(record: object) -> str:
    """Return `record` as a line of JSON. `##` is escaped, because CI runners execute `##[` anywhere."""
    return json.dumps(record).replace("##", "#\\u0023") + "\n"


def serialize_suggestions(suggestions: Iterable[Suggestion]) -> list[dict[str, str | float]]:
    return [
        {"word": word, "distance": distance, "confidence": round(confidence, PROBABILITY_DIGITS)}
        for word, distance, confidence in suggestions
    ]
