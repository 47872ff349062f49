from random import Random

from speller.neural.mask_packing import Mask, pack_masks

MASK_ID, KNOWN_ID = -1, -2


def generate_masks(random, token_count):
    starts = random.choices(range(token_count - 2), k=random.choice([1, 10, 150]))
    return {
        Mask(start, start + random.randint(1, 2), (KNOWN_ID,) * random.randint(0, 1), random.randint(1, 2))
        for start in starts
    }


def test_each_mask_is_in_one_sequence_between_its_own_neighbors():
    random, token_ids = Random(0), list(range(400))
    for _ in range(50):
        masks = generate_masks(random, len(token_ids))
        sequences = pack_masks(token_ids, masks, MASK_ID)
        assert sorted(mask for sequence in sequences for mask in sequence.mask_indexes) == sorted(masks)
        for masked_ids, mask_indexes in sequences:
            for (start, end, known_ids, hidden_count), index in mask_indexes.items():
                before, after = [*token_ids[:start][-3:], *known_ids], token_ids[end:][:3]
                expected = [*before, *[MASK_ID] * hidden_count, *after]
                assert masked_ids[index - len(before) :][: len(expected)] == expected


def test_nearby_masks_share_a_sequence_and_distant_ones_do_not():
    masks = {Mask(start, start + 1, (), 1) for start in (20, 21, 26, 32, 300)}
    sequences = pack_masks(list(range(400)), masks, MASK_ID)
    assert [[mask.start for mask in sequence.mask_indexes] for sequence in sequences] == [
        [20],
        [21, 26, 32],
        [300],
    ]


def test_masks_of_a_short_passage_do_not_hide_each_other():
    sequences = pack_masks(list(range(8)), {Mask(0, 1, (), 1), Mask(6, 7, (), 1)}, MASK_ID)
    assert [sequence.token_ids for sequence in sequences] == [
        [MASK_ID, *range(1, 8)],
        [*range(6), MASK_ID, 7],
    ]
