"""Guards on where a word is: its kind of span, its line, and the punctuation around it."""

from collections.abc import Callable
from typing import Final

from speller.checking.occurrence import Occurrence
from speller.checking.surroundings.addresses import is_in_address
from speller.checking.surroundings.mentions import is_mentioned
from speller.checking.surroundings.wrapped_lines import list_joins_across_lines
from speller.formats.span import SpanKind
from speller.kernels.auxiliary_lists import MIN_WIDESPREAD_PACKAGE_COUNT
from speller.kernels.normalization import fold_key

_GAP_CHARACTERS: Final = " *_"  # emphasis, and other markup as it is masked


def is_marked_sic(occurrence: Occurrence) -> bool:
    return occurrence.context.is_marked_sic()


def is_valid_in_identifier(occurrence: Occurrence) -> bool:
    """An identifier cannot contain the apostrophe, accent or space that `doesnt` and `getvalue` lack."""
    best = occurrence.get_best_candidate()
    if not occurrence.is_in_code or best is None:
        return occurrence.is_in_code
    letters = fold_key(best.word).replace("'", "").replace(" ", "").replace("-", "")
    return occurrence.identifier.is_fragment or best.is_split() or letters == occurrence.word.lexical.key


def is_abbreviated_constant(occurrence: Occurrence) -> bool:
    """The name of a constant often joins an abbreviation to a word, as `WRONLY` and `EAGAIN` do."""
    features = occurrence.word.candidates.features
    is_clear_typo = features.difference.differs_in_doubling or features.difference.is_anagram
    return occurrence.identifier.is_uppercase and features.morphology.has_short_prefix and not is_clear_typo


def is_library_name(occurrence: Occurrence) -> bool:
    """A program may use a name that many other packages have, such as `arange`, without defining it."""
    return occurrence.is_in_code and occurrence.word.lexical.package_count >= MIN_WIDESPREAD_PACKAGE_COUNT


def is_in_identifier(occurrence: Occurrence) -> bool:
    return occurrence.is_in_code


def create_span_test(kind: SpanKind) -> Callable[[Occurrence], bool]:
    return lambda occurrence: occurrence.span_kind is kind


def is_broken(occurrence: Occurrence) -> bool:
    return occurrence.is_broken


def is_divided_word(occurrence: Occurrence) -> bool:
    """The halves of a word cannot be joined across a line break or markup, and neither is a typo itself."""
    word = occurrence.text
    before, after = occurrence.split_line(occurrence.segment.masked.text)
    joins: list[str] = []
    if occurrence.context.starts_line or occurrence.context.ends_line:
        joins = list_joins_across_lines(occurrence.segment, occurrence.offset, word)
    if not before[-2:].strip(_GAP_CHARACTERS):
        joins += [last.lstrip("*_") + word for last in before.rstrip(_GAP_CHARACTERS).split()[-1:]]
    if not after[:2].strip(_GAP_CHARACTERS):
        joins += [word + following.rstrip("*_.,") for following in after.lstrip(_GAP_CHARACTERS).split()[:1]]
    return any(occurrence.word.candidates.listed.contains_entry(joined.lower()) for joined in joins)


def is_quoted(occurrence: Occurrence) -> bool:
    return occurrence.context.is_quoted


def is_discussed(occurrence: Occurrence) -> bool:
    """Return whether the line is about the word itself, as in `fix the typo teh` and `teh -> the`."""
    best = occurrence.get_best_candidate()
    before, after = occurrence.split_line(occurrence.segment.text)
    return is_mentioned(before, after, "" if best is None else best.word)


def is_host_name(occurrence: Occurrence) -> bool:
    """A word that names a site in one of the document's URLs is a name."""
    return occurrence.word.lexical.key in occurrence.segment.get_host_words()


def is_part_of_address(occurrence: Occurrence) -> bool:
    """The text of a link may name what its URL spells. That may also be a typo, which both repeat."""
    before, after = occurrence.split_line(occurrence.segment.text)
    key, line = occurrence.word.lexical.key, (before + " " + after).lower()
    return key in line and is_in_address(key, line)
