"""Loads the lists of words that people write but that the English dictionaries lack, and word counts."""

import math
import re
from array import array
from functools import cache

from speller.kernels import auxiliary_lists as flags
from speller.kernels.auxiliary_lists import AuxiliaryLists
from speller.kernels.buffer import Buffer
from speller.kernels.hashed_word_map import HashedWordMap, HashedWordMapBuilder
from speller.kernels.string_table import StringTable, build_string_table
from speller.languages.english.data_files import load_tables, read_data_file, read_lowercase_words

_FLAGS_BY_FILE = {
    "unlisted/rare.txt": flags.RARE,
    "unlisted/obscure.txt": flags.OBSCURE,
    "unlisted/current.txt": flags.CURRENT,
    "unlisted/jargon.txt": flags.JARGON,
    "unlisted/terms.txt": flags.TERM,
    "unlisted/names.txt": flags.NAME,
    "unlisted/foreign.txt": flags.FOREIGN,
    **dict.fromkeys(("common.txt", "british.txt", "american.txt"), flags.ENGLISH),
}
_TECHNICAL_FILE = "technical.txt"
_PACKAGE_COUNT_FILE = "unlisted/package-counts.txt"
_FILE_NAMES = (*_FLAGS_BY_FILE, _TECHNICAL_FILE, _PACKAGE_COUNT_FILE)


@cache
def load_auxiliary_lists() -> AuxiliaryLists:
    buffers = load_tables("auxiliary lists", _FILE_NAMES, _build_word_map)
    return AuxiliaryLists(HashedWordMap(buffers["words"]))


def get_english_count(word: str) -> int:
    """Return the occurrences per billion of a lowercase `word` that all dialects share, or 0."""
    words, counts = _load_english_counts()
    word_id = words.find_id(word)
    return counts.read_i32(word_id) if word_id >= 0 else 0


def _build_word_map() -> dict[str, bytes]:
    builder = HashedWordMapBuilder(len({*read_lowercase_words(file_name) for file_name in _FILE_NAMES}))
    for file_name, flag in _FLAGS_BY_FILE.items():
        builder.add_words(read_lowercase_words(file_name), flag)
    for word, count in map(str.split, read_data_file(_TECHNICAL_FILE).splitlines()):
        builder.add_words(
            [word], round(math.log(float(count)) / flags.LOG_COUNT_STEP) << flags.LOG_COUNT_SHIFT
        )
    for word, count in map(str.split, read_data_file(_PACKAGE_COUNT_FILE).splitlines()):
        builder.add_words([word], int(count) << flags.PACKAGE_COUNT_SHIFT)
    return {"words": builder.to_bytes()}


@cache
def _load_english_counts() -> tuple[StringTable, Buffer]:
    def build_buffers() -> dict[str, bytes]:
        rows = re.findall(r"^([a-z']+)\t(\d+)", read_data_file("common.txt"), re.MULTILINE)
        counts = array("i", [int(count) for _, count in rows])
        return {"words": build_string_table([word for word, _ in rows]), "counts": counts.tobytes()}

    buffers = load_tables("english counts", ["common.txt"], build_buffers)
    return StringTable(buffers["words"]), buffers["counts"]
