"""A Hunspell dictionary. speller uses the Hunspell library only to test whether a word is correct."""

import re
import threading
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
lazy from tempfile import TemporaryDirectory

lazy from hunspell import Hunspell

from speller.errors import SpellerError
from speller.languages.hunspell.flagged_stems import FlaggedStems
from speller.languages.hunspell.language_rules import get_language_rules
from speller.storage.decoding import wrap_io_errors
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.hunspell_files import read_hunspell_files

MAX_CACHED_DICTIONARIES = 8
_MAX_CACHED_WORDS = 200_000
_MAX_WORD_LENGTH = 100  # Hunspell's own limit
_JOINER_DELETIONS = str.maketrans("", "", "\u200c\u200d")


class HunspellDictionary:
    """A thread-safe view of the dictionary whose .dic file is `path`. It pickles as the path and a digest."""

    def __init__(self, path: Path) -> None:
        if not (find_spec("hunspell") and find_spec("wordfreq")):
            raise SpellerError(f"{path.stem}: a Hunspell dictionary needs: pip install 'speller[languages]'")
        self.path = path
        self.files = read_hunspell_files(path)
        self.language_code = re.split("[_-]", path.stem)[0]  # `de` for de_DE_frami.dic
        self.rules = get_language_rules(self.language_code)
        self.accepts_word = lru_cache(_MAX_CACHED_WORDS)(self._lookup_word)
        self._lock = threading.Lock()  # Hunspell keeps the state of a lookup in the dictionary object

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_dictionary, (self.path, self.files.digest)

    @cached_property
    def engine(self) -> Any:
        """The Hunspell instance, which a run that meets only indexed words never loads."""
        with TemporaryDirectory() as directory:  # Hunspell reads only files, and misreads some line ends
            for suffix, content in (".dic", self.files.stems_data), (".aff", self.files.rules_data):
                Path(directory, f"dictionary{suffix}").write_bytes(content)
            engine = Hunspell("dictionary", hunspell_data_dir=directory)
        engine._dic_encoding = self.files.encoding  # the binding replaces an unknown codec name with ASCII
        return engine

    @cached_property
    def _case_sensitive_stems(self) -> FlaggedStems:
        return FlaggedStems(self.files, "KEEPCASE", "FORBIDDENWORD")

    @cached_property
    def _unsuggested_stems(self) -> FlaggedStems:
        return FlaggedStems(self.files, "NOSUGGEST")

    def is_suggestible(self, word: str) -> bool:
        """Return false if `word` is a form of a stem that the dictionary marks with NOSUGGEST."""
        if not self._unsuggested_stems.may_contain_stem(word) or not self.accepts_word(word):
            return True
        with self._lock:
            stems = self.engine.stem(word)
        return not stems or not self._unsuggested_stems.stems.issuperset(stems)

    def allows_case_variant(self, entry: str, variant: str) -> bool:
        """Return false if the dictionary accepts `entry`, but forbids this capitalization of it."""
        is_unrestricted = variant == entry or not self._case_sensitive_stems.may_contain_stem(entry)
        return is_unrestricted or self.accepts_word(variant) or not self.accepts_word(entry)

    def find_spellings(self, folded_word: str, *, allow_capital: bool = True) -> list[str]:
        """Return the correct spellings of `folded_word`, which is case-folded as in a frequency list."""
        spellings = []
        for spelling in self.rules.list_unfolded_spellings(folded_word):
            if self.accepts_word(spelling):
                spellings.append(spelling)
            elif allow_capital and self.accepts_word(capitalized := self.rules.capitalize(spelling)):
                spellings.append(capitalized)
        return spellings

    def _lookup_word(self, word: str) -> bool:
        is_text = word.isprintable() or word.translate(_JOINER_DELETIONS).isprintable()
        # Hunspell reads a leading `<` as an XML command, and ignores a leading dot.
        if not (0 < len(word) <= _MAX_WORD_LENGTH and is_text) or word[0] in "<.":
            return False
        try:
            with self._lock:
                return bool(self.engine.spell(word.replace("’", "'")))
        except UnicodeEncodeError:
            return False


def load_dictionary(path: Path) -> HunspellDictionary:
    """Return the dictionary of the .dic file `path`, which is shared until either of its files changes."""
    with wrap_io_errors(str(path), "utf-8"):
        files_key = compute_installed_file_key(path) + compute_installed_file_key(path.with_suffix(".aff"))
    return _load_cached_dictionary(path, files_key)


@lru_cache(MAX_CACHED_DICTIONARIES)
def _load_cached_dictionary(path: Path, _files_key: bytes) -> HunspellDictionary:
    return HunspellDictionary(path)


def _restore_dictionary(path: Path, digest: bytes) -> HunspellDictionary:
    dictionary = load_dictionary(path)
    if dictionary.files.digest != digest:
        raise SpellerError(f"{path}: the dictionary has changed since this Speller was created")
    return dictionary
