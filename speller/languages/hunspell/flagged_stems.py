"""The stems that carry a given flag of the affix file, such as NOSUGGEST."""

import re
from collections.abc import Iterator

from speller.storage.buffer_cache import load_buffers
from speller.wordlists.hunspell_files import HunspellFiles

_MAX_STRIPPED_LENGTH = 2  # letters that a suffix rule commonly removes from a stem
_MIN_ROOT_LENGTH = 3


class FlaggedStems:
    """The stems of `files` that have the flag of one of `directives`, and no homonym without it."""

    def __init__(self, files: HunspellFiles, *directives: str) -> None:
        def build_buffers() -> dict[str, bytes]:
            return {"stems": "\n".join(sorted(_find_stems(files, directives))).encode()}

        buffers = load_buffers([b"flagged stems", repr(directives).encode(), files.digest], build_buffers)
        self.stems = frozenset(buffers["stems"].read_all().decode().splitlines())
        # The root of each stem and the length of its longest form, by the root's first letters. A stem of
        # one or two letters is a symbol, and would otherwise be the start of nearly every word.
        self._roots: dict[str, list[tuple[str, int]]] = {}
        for stem in self.stems:
            root = stem.lower()[: max(len(stem) - _MAX_STRIPPED_LENGTH, _MIN_ROOT_LENGTH)]
            self._roots.setdefault(root[:_MIN_ROOT_LENGTH], []).append((root, len(stem) ** 2))

    def may_contain_stem(self, word: str) -> bool:
        """Return whether `word` may be a form of one of the stems. It is much cheaper than Hunspell."""
        word = word.lower()
        for length in range(1, _MIN_ROOT_LENGTH + 1):
            for root, max_length in self._roots.get(word[:length], ()):
                if len(word) <= max_length and word.startswith(root):
                    return True
        return False


def _find_stems(files: HunspellFiles, directives: tuple[str, ...]) -> set[str]:
    flags = set(re.findall(rf"(?m)^(?:{'|'.join(directives)})[ \t]+(\S+)", files.rules_text))
    flagged, unflagged = set[str](), set[str]()
    for stem, stem_flags in _iter_entries(files) if flags else ():
        (unflagged if flags.isdisjoint(stem_flags) else flagged).add(stem)
    return flagged - unflagged


def _iter_entries(files: HunspellFiles) -> Iterator[tuple[str, list[str]]]:
    """Yield each stem and its flags, in the notation that the FLAG and AF directives declare."""
    notation = re.search(r"(?m)^FLAG[ \t]+(\S+)", files.rules_text)
    flag_pattern = re.compile({"long": "..", "num": r"\d+"}.get(notation[1] if notation else "", "."))
    aliases = re.findall(r"(?m)^AF[ \t]+(\S+)", files.rules_text)  # the first line is their count
    for stem, field in re.findall(r"(?m)^([^\s/]+)(?:/(\S+))?", files.stems_text):
        is_alias = field.isdecimal() and int(field[:9]) < len(aliases)
        yield stem, flag_pattern.findall(aliases[int(field[:9])] if is_alias else field)
