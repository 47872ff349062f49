"""Packs the masks of one passage into few sequences, so that one run of the encoder predicts several.

The encoder's cost is proportional to the number of tokens. A mask by itself needs about 25 tokens of context,
but masks that are near each other share theirs. The model was trained with one token in seven masked.
"""

from typing import NamedTuple

_TOKENS_BEFORE, _TOKENS_AFTER = 14, 10  # the context of the first and of the last mask of a sequence
_MIN_GAP_TOKENS = 3  # between two masked words
_MAX_SEQUENCE_TOKENS = 160
# A short passage has no context to spare, so each of its masks gets a sequence, with a wider window.
_MAX_SHORT_PASSAGE_TOKENS = 40
_SHORT_TOKENS_BEFORE, _SHORT_TOKENS_AFTER = 20, 14


class Mask(NamedTuple):
    """The tokens from `start` to `end` of a passage, replaced by `known_ids` and `hidden_count` masks."""

    start: int
    end: int
    known_ids: tuple[int, ...]
    hidden_count: int  # the prediction is read at the first of them


class MaskedSequence(NamedTuple):
    token_ids: list[int]
    mask_indexes: dict[Mask, int]  # where the prediction for each mask is in `token_ids`


def pack_masks(token_ids: list[int], masks: set[Mask], mask_id: int) -> list[MaskedSequence]:
    """Return excerpts of the passage `token_ids` that together contain each of `masks` once."""
    if len(token_ids) <= _MAX_SHORT_PASSAGE_TOKENS:
        return [
            _create_sequence(token_ids, [mask], mask_id, _SHORT_TOKENS_BEFORE, _SHORT_TOKENS_AFTER)
            for mask in sorted(masks)
        ]
    groups: list[list[Mask]] = []
    for mask in sorted(masks):
        if open_groups := [group for group in groups if _can_extend(group, mask)]:
            max(open_groups, key=lambda group: group[-1].end).append(mask)  # adds the fewest tokens
        else:
            groups.append([mask])
    return [_create_sequence(token_ids, group, mask_id, _TOKENS_BEFORE, _TOKENS_AFTER) for group in groups]


def _can_extend(group: list[Mask], mask: Mask) -> bool:
    return (
        _MIN_GAP_TOKENS <= mask.start - group[-1].end <= _TOKENS_BEFORE + _TOKENS_AFTER
        and mask.end - group[0].start <= _MAX_SEQUENCE_TOKENS
    )


def _create_sequence(
    token_ids: list[int], masks: list[Mask], mask_id: int, before_count: int, after_count: int
) -> MaskedSequence:
    masked_ids, mask_indexes, cursor = [], {}, max(masks[0].start - before_count, 0)
    for mask in masks:
        masked_ids += [*token_ids[cursor : mask.start], *mask.known_ids]
        mask_indexes[mask], cursor = len(masked_ids), mask.end
        masked_ids += [mask_id] * mask.hidden_count
    return MaskedSequence(masked_ids + token_ids[cursor : cursor + after_count], mask_indexes)
