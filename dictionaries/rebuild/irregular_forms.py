"""Overregularized forms of irregular words, such as `teached` for `taught`."""

import re
from collections.abc import Iterator, Mapping

from dictionaries.rebuild import wordnet

MIN_COUNT = 300  # per billion; errors in the forms of rarer words are negligible
# WordNet also lists regular forms with a spelling change, such as `stopped` and `carries`.
REGULAR_VERB_FORM_PATTERN = re.compile("(...ed|ing|s)$")


def find_overregularized_forms(entries: set[str], counts: Mapping[str, float]) -> set[tuple[str, str]]:
    """Return pairs of a regular inflection that is not in `entries`, and the correct irregular form."""
    lowercase_entries = {entry.lower() for entry in entries}
    frequent_entries = {entry for entry in entries if counts.get(entry, 0) >= MIN_COUNT}
    return {
        (regular_form, form)
        for lemma, form, regular_form in _generate_inflections()
        if regular_form.isalpha()
        and regular_form not in lowercase_entries
        and {lemma, form} <= frequent_entries
    }


def _generate_inflections() -> Iterator[tuple[str, str, str]]:
    """Yield a lemma, its irregular form, and a form that the regular rules would produce instead."""
    for form, lemma in wordnet.read_irregular_forms("noun"):
        if not lemma.endswith("y"):
            yield lemma, form, lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    verb_forms = list(wordnet.read_irregular_forms("verb"))
    # WordNet omits a form that equals its lemma, so `set` has `setting` but no past tense.
    inflected_lemmas = {lemma for form, lemma in verb_forms if form != lemma + lemma[-1] + "ing"}
    for form, lemma in verb_forms:
        if lemma not in inflected_lemmas:
            yield lemma, lemma, lemma + lemma[-1] + "ed"
        elif not REGULAR_VERB_FORM_PATTERN.search(form):
            if len(lemma) > 2:
                yield lemma, form, lemma.removesuffix("e") + "ed"
            if re.search("[^aeiou][aeiou][^aeiouwxy]$", lemma):
                yield lemma, form, lemma + lemma[-1] + "ed"
