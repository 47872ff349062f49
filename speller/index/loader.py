"""Turns word lists into indexes, by way of the cache if they come from files."""

from collections.abc import Callable, Sequence

from speller.index.dictionary_index import DictionaryIndex
from speller.kernels.buffer import Buffer
from speller.languages.english.offensive_words import OFFENSIVE_WORDS_PATH, list_offensive_words
from speller.storage.buffer_cache import load_buffers
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.loader import WordListSource, read_wordlist
from speller.wordlists.wordlist import WordList
lazy from speller.index.builder import build_index_buffers


def create_index(words: WordList) -> DictionaryIndex:
    """Return an in-memory index of `words`."""
    buffers = build_index_buffers(lambda: words, list_offensive_words)
    return DictionaryIndex({name: Buffer(data) for name, data in buffers.items()})


def load_index(sources: Sequence[WordListSource]) -> DictionaryIndex:
    """Return one index of all `sources`, which are parsed only if the cache lacks it."""
    return load_cached_index([*source.get_key_parts() for source in sources], lambda: read_wordlist(sources))


def load_cached_index(key_parts: list[bytes], read_words: Callable[[], WordList]) -> DictionaryIndex:
    """Return the index of the list that `read_words` returns, which depends only on `key_parts`."""
    key_parts = [b"index", compute_installed_file_key(OFFENSIVE_WORDS_PATH), *key_parts]
    buffers = load_buffers(key_parts, lambda: build_index_buffers(read_words, list_offensive_words))
    return DictionaryIndex(buffers, repr(key_parts).encode())
