"""Finds the unknown words that form an entry together with an adjacent word, as in `infor mation`."""

from typing import Final

from librt.strings import isalpha
from mypy_extensions import i64

from speller.checking.word_analyzer import SegmentAnalysis
from speller.index.vocabulary import Vocabulary

_MAX_PART_LENGTH: Final = 30


def find_joinable_pairs(analysis: SegmentAnalysis, vocabulary: Vocabulary) -> list[tuple[int, int]]:
    """Return the start and end of each pair of words that is an entry without its space, in order."""
    text, unknown = analysis.segment.masked.text, analysis.segment.unknown
    pairs: list[tuple[int, int]] = []
    for index in range(len(unknown.offsets)):
        word = analysis.words[unknown.words[index]]
        if word.is_pruned:
            continue
        start = unknown.offsets[index]
        end = start + len(word.text)
        for pair in ((_skip_word(text, start - 1, -1) + 1, end), (start, _skip_word(text, end, 1))):
            if pair[1] - pair[0] > len(word.text) + 1 and not (pairs and pairs[-1] == pair):
                joined = text[pair[0] : pair[1]].replace(" ", "")
                lowercase = joined[0].lower() + joined[1:]
                if vocabulary.contains_entry(lowercase) or (
                    lowercase != joined and vocabulary.contains_entry(joined)
                ):
                    pairs.append(pair)
    return pairs


def _skip_word(text: str, space_index: i64, step: i64) -> i64:
    """Return the index past the letters that follow the space at `space_index`, reading by `step`."""
    length: i64 = len(text)
    if not 0 <= space_index < length or ord(text[space_index]) != ord(" "):
        return space_index
    index, limit = space_index + step, space_index + step * _MAX_PART_LENGTH
    while 0 <= index < length and index != limit and isalpha(ord(text[index])):
        index += step
    return index
