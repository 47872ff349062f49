"""Regular expressions that are compiled on first use, and run only where a literal prefix occurs.

The `re` module needs milliseconds to compile a large alternation, and then tries it at every offset.
"""

import re
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.formats.characters import get_char, has_prefix, is_word_char

_TABLE_SIZE: Final = 128
_CHAR_MASK: Final = _TABLE_SIZE - 1
_BUCKET_COUNT: Final = 31
_WORD_CHAR: Final = r"\w"


@final
class LazyPattern:
    """A regular expression that is compiled on first use."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._pattern: re.Pattern[str] | None = None

    def compile(self) -> re.Pattern[str]:
        if self._pattern is None:
            self._pattern = re.compile(self._source)
        return self._pattern

    def match(self, text: str, start: i64 = 0, end: i64 = -1) -> re.Match[str] | None:
        """Match at `start`. A negative `end` stands for the end of `text`."""
        pattern = self.compile()
        return pattern.match(text, start) if end < 0 else pattern.match(text, start, end)

    def search(self, text: str, start: i64 = 0, end: i64 = -1) -> re.Match[str] | None:
        """Search from `start`. A negative `end` stands for the end of `text`."""
        pattern = self.compile()
        return pattern.search(text, start) if end < 0 else pattern.search(text, start, end)


@final
class PrefixIndex:
    """Finds occurrences of any of several non-empty literals.

    A shift-and filter on the first two characters finds candidate offsets. Each literal has one of
    `_BUCKET_COUNT` bits: the low half of a character's mask has the bits of the literals that start with
    it, and the high half has the bits of the literals that allow it as their second character.
    """

    def __init__(self, prefixes: list[str]) -> None:
        self._prefixes = vec[str](prefixes)
        self._masks = vec[i64]([0] * _TABLE_SIZE)
        # The literals with the same first character form a linked list, in their original order.
        self._heads = vec[i64]([-1] * _TABLE_SIZE)
        self._successors = vec[i64]([-1] * len(prefixes))
        self._bits = vec[i64]([1 << (index % _BUCKET_COUNT) for index in range(len(prefixes))])
        single_char_bits: i64 = 0
        for index in range(i64(len(prefixes)) - 1, -1, -1):
            prefix, bit = prefixes[index], self._bits[index]
            slot: i64 = ord(prefix[0]) & _CHAR_MASK
            self._successors[index] = self._heads[slot]
            self._heads[slot] = index
            self._masks[slot] |= bit
            if len(prefix) == 1:
                single_char_bits |= bit
            else:
                self._masks[ord(prefix[1]) & _CHAR_MASK] |= bit << _BUCKET_COUNT
        for slot in range(i64(_TABLE_SIZE)):
            self._masks[slot] |= single_char_bits << _BUCKET_COUNT

    def find(self, text: str, start: i64, end: i64) -> i64:
        """Return the first offset in `text[start:end]` at which a literal occurs, or -1."""
        while start < end:
            start = self._find_candidate(text, start, end)
            if self.match(text, start, end) >= 0:
                return start
            start += 1
        return -1

    def _find_candidate(self, text: str, start: i64, end: i64) -> i64:
        """Return the first offset that passes the filter. The last offset, `end - 1`, always passes."""
        masks = self._masks
        previous_mask: i64 = 0
        for offset in range(start, end):
            mask = masks[i64(ord(text[offset])) & _CHAR_MASK]
            if previous_mask & (mask >> _BUCKET_COUNT):
                return offset - 1
            previous_mask = mask
        return end - 1

    def match(self, text: str, start: i64, end: i64, previous_index: i64 = -1) -> i64:
        """Return the index of the first literal that starts the non-empty `text[start:end]`, or -1.

        To get the next such literal, pass the last result as `previous_index`.
        """
        if previous_index < 0:
            index = self._heads[i64(ord(text[start])) & _CHAR_MASK]
        else:
            index = self._successors[previous_index]
        if index < 0:
            return index
        second_char_bits = self._masks[get_char(text, start + 1) & _CHAR_MASK] >> _BUCKET_COUNT
        while index >= 0:
            if second_char_bits & self._bits[index] and has_prefix(text, self._prefixes[index], start, end):
                break
            index = self._successors[index]
        return index


@final
class PatternTable:
    r"""An alternation of verbose regular expressions, keyed by the literal that each match starts with.

    A key that ends with `\w` also requires a word character after the literal.
    """

    def __init__(self, sources: dict[str, str]) -> None:
        self._index = PrefixIndex([key.removesuffix(_WORD_CHAR) for key in sources])
        # The offset of the required word character in a match, or 0.
        self._word_offsets = vec[i64]([max(key.find(_WORD_CHAR), 0) for key in sources])
        self._patterns = [LazyPattern("(?x)" + source) for source in sources.values()]

    def match(self, text: str, start: i64, end: i64) -> re.Match[str] | None:
        """Return the match of the first pattern that matches the non-empty `text[start:end]` at `start`."""
        index = self._index.match(text, start, end)
        while index >= 0:
            word_offset = self._word_offsets[index]
            if word_offset == 0 or is_word_char(get_char(text, start + word_offset)):
                match = self._patterns[index].match(text, start, end)
                if match is not None:
                    return match
            index = self._index.match(text, start, end, index)
        return None

    def search(self, text: str, start: i64, end: i64) -> re.Match[str] | None:
        """Return the leftmost match in `text[start:end]`."""
        while (start := self._index.find(text, start, end)) >= 0:
            match = self.match(text, start, end)
            if match is not None:
                return match
            start += 1
        return None


@final
class _CachedSearch:
    """The result of the last search for one pattern, and the text and range that were searched."""

    def __init__(self, source: str) -> None:
        self.pattern = re.compile(source)
        self.text = ""
        self.start: i64 = 0
        self.end: i64 = -1
        self.match: re.Match[str] | None = None


@final
class MemoizedSearch:
    """Searches `text` for closing delimiters. Caching keeps the time linear if many are missing."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._searches: dict[str, _CachedSearch] = {}

    def find(self, source: str, start: i64, end: i64) -> re.Match[str] | None:
        """Return the first match of the regular expression `source` between `start` and `end`."""
        cached = self._searches.get(source)
        if cached is None:
            cached = self._searches[source] = _CachedSearch(source)
        match = cached.match
        is_same_range = cached.text is self.text and cached.start <= start and cached.end == end
        if not is_same_range or (match is not None and match.start() < start):
            match = cached.pattern.search(self.text, start, end)
            cached.text, cached.start, cached.end, cached.match = self.text, start, end, match
        return match
