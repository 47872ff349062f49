"""WordNet, which has good coverage of medicine, law, units and organisms."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training.datasets.packages import PackageKind, fetch_package

PACKAGE = "wordnet-base=1:3.0-37"
OFFENSIVE_USAGE_LABELS = {"disparagement", "ethnic_slur", "obscenity"}


class Synset(NamedTuple):
    offset: str
    lemmas: list[str]
    usage_offsets: set[str]  # the synsets of its usage labels


def read_words() -> set[str]:
    """Return the words of all lemmas. Splitting phrases adds words such as `certiorari` and `pectoris`."""
    return {word for synset in _read_synsets() for lemma in synset.lemmas for word in lemma.split("_")}


def read_offensive_words() -> set[str]:
    synsets = list(_read_synsets())
    label_offsets = {
        synset.offset for synset in synsets if OFFENSIVE_USAGE_LABELS.intersection(synset.lemmas)
    }
    return {
        lemma.lower() for synset in synsets if label_offsets & synset.usage_offsets for lemma in synset.lemmas
    }


def read_irregular_forms(part_of_speech: str) -> Iterator[tuple[str, str]]:
    """Yield each irregular form with its lemma."""
    text = (_fetch_directory() / f"{part_of_speech}.exc").read_text(encoding="utf-8")
    for form, *lemmas in map(str.split, text.splitlines()):
        yield from ((form, lemma) for lemma in lemmas if lemma != form)


def _read_synsets() -> Iterator[Synset]:
    for path in _fetch_directory().glob("data.*"):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):  # the license text is indented
                offset, _, _, lemma_count, *fields = line.split()
                lemmas = [lemma.partition("(")[0] for lemma in fields[: 2 * int(lemma_count, 16) : 2]]
                yield Synset(offset, lemmas, set(re.findall(r";u (\d+)", line)))


def _fetch_directory() -> Path:
    return fetch_package(PackageKind.DEB, PACKAGE) / "usr/share/wordnet"
