"""The words, counts and bigrams of a user's own texts."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

from speller.index.dictionary_index import DictionaryIndex
from speller.index.loader import create_index, load_cached_index
from speller.kernels.buffer import Buffer
from speller.kernels.ngram_models import BackoffBigramModel
from speller.kernels.string_table import StringTable
from speller.storage.buffer_cache import BufferData, load_buffers
from speller.storage.decoding import reject_binary, validate_encoding, wrap_io_errors
from speller.wordlists.wordlist import WordList
lazy from speller.index.corpus_builder import build_corpus_buffers

_MIN_CACHED_WORDS = 5_000  # a smaller vocabulary is indexed in milliseconds
_TOTAL_COUNT = 1e9  # counts are scaled to that of the bundled lists, so that the two can be combined
_MAX_LINE_CHARS = 1 << 20  # a longer line is read in parts


class Corpus:
    """Immutable. Its pickle holds the counts, but neither the texts nor the search index."""

    def __init__(self, buffers: dict[str, Buffer]) -> None:
        self._buffers = buffers
        self._words = StringTable(buffers["words"])
        self.bigram_model = BackoffBigramModel(buffers)
        self.language_name = buffers["language"].read_all().decode()

    @classmethod
    def from_texts(cls, texts: Iterable[str]) -> Self:
        return cls.from_bytes(build_corpus_buffers(texts, "the corpus"))

    @classmethod
    def from_bytes(cls, data: BufferData) -> Self:
        return cls({name: Buffer(content) for name, content in data.items()})

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], encoding: str = "utf-8") -> Self:
        """Read one text from each line of `path`. A regular file is cached by its content."""
        name, encoding = os.fspath(path), validate_encoding(encoding)
        if not os.path.isfile(name):  # noqa: PTH113
            return cls.from_bytes(build_corpus_buffers(_read_lines(name, encoding), name))
        with wrap_io_errors(name, encoding), open(name, "rb") as file:  # noqa: PTH123
            key_parts = [b"corpus", encoding.encode(), hashlib.file_digest(file, "sha256").digest()]
        return cls(load_buffers(key_parts, lambda: build_corpus_buffers(_read_lines(name, encoding), name)))

    def __reduce__(self) -> tuple[object, tuple[BufferData]]:
        return self.from_bytes, ({name: buffer.read_all() for name, buffer in self._buffers.items()},)

    def get_count(self, word: str) -> float:
        """Return the occurrences of the lowercase `word`."""
        word_id = self._words.find_id(word)
        return self._buffers["counts"].read_f64(word_id) if word_id >= 0 else 0.0

    @cached_property
    def index(self) -> DictionaryIndex:
        if self._words.size < _MIN_CACHED_WORDS:
            return create_index(self._create_wordlist())
        return load_cached_index([b"corpus", self._buffers["digest"].read_all()], self._create_wordlist)

    def _create_wordlist(self) -> WordList:
        counts, words = memoryview(self._buffers["counts"].read_all()).cast("d"), WordList()
        scale = _TOTAL_COUNT / sum(counts)
        words.add_many(
            list(map(self._words.get_string, range(len(counts)))), [count * scale for count in counts]
        )
        return words


def _read_lines(name: str, encoding: str) -> Iterator[str]:
    with wrap_io_errors(name, encoding), open(name, encoding=encoding) as file:  # noqa: PTH123
        while line := file.readline(_MAX_LINE_CHARS):
            yield reject_binary(line)
