"""Asserts the span kinds of source code, in which the spelling of a word gives its expected kind."""

import re

from speller.formats.span import SpanKind
from tests.helpers.spans import extract_spans

# `fixme` may be fixed, `tellme` is only reported, `nameme` is program text, and `hideme` is never reported.
EXPECTED_KINDS = {
    "fixme": {SpanKind.COMMENT},
    "tellme": {SpanKind.STRING, SpanKind.REFERENCED, SpanKind.MAYBE_CODE},
    "nameme": {SpanKind.PROGRAM},
    "hideme": {SpanKind.CODE, None},
    "keepme": {None, *SpanKind} - {SpanKind.COMMENT, SpanKind.PROSE},
}


def assert_kinds(syntax, text):
    spans = extract_spans(syntax, text)
    words = list(re.finditer("|".join(EXPECTED_KINDS), text))
    assert words
    for word in words:
        kind = next(
            (span.kind for span in spans if span.start <= word.start() and word.end() <= span.end), None
        )
        assert kind in EXPECTED_KINDS[word[0]], text[: word.end()]
