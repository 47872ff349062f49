"""Prepares the text that the masked model reads around the words that it scores."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import batched, pairwise
from operator import attrgetter

from speller.checking.action import Decision
from speller.checking.tokenized_segment import TokenizedSegment
from speller.neural.masked_model import CandidateScore, MaskedModel, Passage, Slot
from speller.results import Reason

_CONTEXT_WINDOW_CHARS = 120  # on each side
_MAX_PASSAGE_CHARS = 2000
_PASSAGES_PER_BATCH = 32  # this bounds the memory
_SOFT_LINE_BREAK = re.compile(r"(?<=[\w,;]) *+(?:\r\n?|\n)[ \t]*+(?=[^\W\d])")  # within a sentence
_LINE_BREAK = re.compile(r"[\r\n]")
_MASKED_CODE = re.compile(r"(?<!\d)0 *+0(?!\d)")
_WHITESPACE = re.compile(r"\s+")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[.,;:!?)])")


class CorrectedContext:
    """The prose of `segment` with the best suggestion in place of each typo. Typos mislead the model."""

    def __init__(self, segment: TokenizedSegment, decisions: Iterable[Decision]) -> None:
        self._text = segment.masked.text
        self._is_whole = segment.is_whole
        self._typos = [
            decision
            for decision in sorted(decisions, key=attrgetter("offset"))
            if decision.reason in (Reason.SURE, Reason.UNSURE) and decision.suggestions
        ]

    def score_slots[Item](
        self, model: MaskedModel, slots: Iterable[tuple[Item, Slot]]
    ) -> Iterator[tuple[Item, list[CandidateScore]]]:
        """Yield each item of `slots` with the scores of its candidates. Slots are in segment order."""
        for groups in batched(self._group_slots(slots), _PASSAGES_PER_BATCH, strict=False):
            passages = [self._create_passage([slot for _, slot in group]) for group in groups]
            items = [item for group in groups for item, _ in group]
            yield from zip(items, model.score_candidates(passages), strict=True)

    def _group_slots[Item](self, slots: Iterable[tuple[Item, Slot]]) -> Iterator[list[tuple[Item, Slot]]]:
        """Yield the runs of `slots`, which are sorted, that are near each other in one paragraph."""
        group: list[tuple[Item, Slot]] = []
        for item, slot in slots:
            if group and not self._is_same_passage(group[0][1], group[-1][1], slot):
                yield group
                group = []
            group.append((item, slot))
        if group:
            yield group

    def _is_same_passage(self, first: Slot, previous: Slot, slot: Slot) -> bool:
        return (
            slot.start - previous.end <= _CONTEXT_WINDOW_CHARS
            and slot.end - first.start <= _MAX_PASSAGE_CHARS
            and not _LINE_BREAK.search(self._get_prose(previous.end, max(previous.end, slot.start)))
        )

    def _create_passage(self, slots: list[Slot]) -> Passage:
        bounds = sorted({*(slot.start, slot.end) for slot in slots})
        before = self._get_prose(max(bounds[0] - _CONTEXT_WINDOW_CHARS, 0), bounds[0])
        text = _normalize_prose(_LINE_BREAK.split(before)[-1]).lstrip()
        offsets = {bounds[0]: len(text)}
        for start, end in pairwise(bounds):
            text += _normalize_prose(self._get_prose(start, end))
            offsets[end] = len(text)
        after = self._get_prose(bounds[-1], bounds[-1] + _CONTEXT_WINDOW_CHARS)
        text += _normalize_prose(_LINE_BREAK.split(after)[0]).rstrip()
        slots = [Slot(offsets[start], offsets[end], candidates) for start, end, candidates in slots]
        if text.isupper() and len(text.capitalize()) == len(text):  # the model knows few words in capitals
            slots = [slot._replace(candidates=list(map(str.lower, slot.candidates))) for slot in slots]
            return Passage(text.capitalize(), slots)
        return Passage(text, slots)

    def _get_prose(self, start: int, end: int) -> str:
        """Return the corrected text from `start` to `end`, without the line breaks within sentences."""
        text = self._get_text(start, end)
        # In a stream, the next line may not have arrived. Each `x` stands in for an adjacent word.
        return _SOFT_LINE_BREAK.sub(" ", f"x{text}x")[1:-1] if self._is_whole else text

    def _get_text(self, start: int, end: int) -> str:
        pieces = []
        first, last = (bisect_left(self._typos, offset, key=attrgetter("offset")) for offset in (start, end))
        for typo in self._typos[first:last]:
            pieces += [self._text[start : typo.offset], typo.suggestions[0].word]
            start = typo.offset + len(typo.word)
        return "".join([*pieces, self._text[start:end]])


def _normalize_prose(text: str) -> str:
    """Return `text` with an `X` for each piece of code, and without the spaces that masked markup leaves."""
    return _SPACE_BEFORE_PUNCTUATION.sub("", _WHITESPACE.sub(" ", _MASKED_CODE.sub("X", text)))
