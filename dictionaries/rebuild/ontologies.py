"""Words of chemistry and biology, from the OBO ontologies that Debian distributes with EMBOSS."""

import re
from collections import Counter

from training.datasets.packages import PackageKind, fetch_package

PACKAGE = "emboss-data=6.6.0+dfsg-12"
# The package's copyright file gives each of these CC BY 3.0 or the public domain. eco.obo is under the GPL.
ONTOLOGIES = ("chebi", "go", "pathway", "so")
FIELD_PATTERN = re.compile(r'^(?:name: (?P<name>.*)|(?:synonym|def): "(?P<text>.*)")', re.MULTILINE)
# Shorter strings are mostly abbreviations, and longer ones are systematic names of compounds.
WORD_PATTERN = re.compile(r"\b[a-z]{6,18}\b")
MIN_OCCURRENCES = 2  # outside the curated names, a word that occurs once may be a typo


def read_words() -> set[str]:
    """Return the lowercase words in the names of terms, and those that recur in synonyms and definitions."""
    directory = fetch_package(PackageKind.DEB, PACKAGE) / "usr/share/EMBOSS/data/OBO"
    name_words, text_counts = set[str](), Counter[str]()
    for ontology in ONTOLOGIES:
        for field in FIELD_PATTERN.finditer((directory / f"{ontology}.obo").read_text(encoding="utf-8")):
            name_words.update(WORD_PATTERN.findall(field["name"] or ""))
            text_counts.update(WORD_PATTERN.findall(field["text"] or ""))
    return name_words | {word for word, count in text_counts.items() if count >= MIN_OCCURRENCES}
