from random import Random

from speller.kernels.selection import TopEntries


def test_selection_agrees_with_sorting():
    random = Random(0)
    for _ in range(300):
        scores, count = random.choices(range(-25, 25), k=random.randint(0, 40)), random.randint(1, 45)
        best = TopEntries(count)
        for entry_id, score in enumerate(scores):
            best.add_entry(entry_id, score)
        expected = sorted(range(len(scores)), key=lambda entry_id: -scores[entry_id])[:count]
        assert list(best.list_entry_ids()) == expected
