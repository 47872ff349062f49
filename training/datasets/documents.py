"""Documents labeled with the corrections of their misspelled words."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from speller.errors import SpellerError
from speller.formats.detection import HEAD_SIZE, classify_path, is_generated, refine_syntax
from speller.formats.file_names import SkipReason
from speller.formats.registry import get_format
from training.datasets.corpora import read_labeled_queries

WORD_PATTERN = re.compile(r"\w+(?:['’]\w+)*")
UNKNOWN_CORRECTION = ""  # labels a misspelling whose correction is not known
AMBIGUOUS = "?"  # labels a word that may or may not be a misspelling, and excludes it from training
MAX_FILE_BYTES = 400_000
MAX_PROJECT_CHARS = 1_500_000


class Document(NamedTuple):
    """A text in the format `syntax`. A word that is not a key of `corrections` is labeled correct."""

    text: str
    syntax: str = "text"
    corrections: Mapping[str, str] = frozendict()


def read_corrected_sentences(path: Path) -> list[Document]:
    """Return a document for each row of the corpus at `path`: a sentence, a tab and its correction."""
    return [
        Document(sentence + "\n", corrections=_align_corrections(sentence, corrected_sentence))
        for sentence, corrected_sentence in read_labeled_queries(path)
    ]


def read_directory_documents(directory: Path, *, include_generated: bool = False) -> list[Document]:
    """Return the files under `directory` that speller can check, sampled down to `MAX_PROJECT_CHARS`."""
    documents = [
        document
        for path in sorted(directory.rglob("*"))
        if (document := _read_document(path))
        and (include_generated or not is_generated(document.text[:HEAD_SIZE]))
    ]
    stride = 1 + sum(len(document.text) for document in documents) // MAX_PROJECT_CHARS
    return list(filter(_is_parsable, documents[::stride]))


def concatenate_documents(documents: Sequence[Document]) -> Document:
    """Return the plain text `documents` as one document."""
    corrections = {**document.corrections for document in documents}
    return Document("".join(document.text for document in documents), corrections=corrections)


def convert_to_uppercase(document: Document) -> Document:
    """Return the plain text `document` in capitals, with the same labels."""
    corrections = {word.upper(): correction for word, correction in document.corrections.items()}
    return Document(document.text.upper(), corrections=corrections)


def _read_document(path: Path) -> Document | None:
    """Return the file at `path`, or None unless it is a UTF-8 file of moderate size in a supported format."""
    if not path.is_file(follow_symlinks=False) or isinstance(path_syntax := classify_path(path), SkipReason):
        return None
    if path.stat().st_size > MAX_FILE_BYTES:
        return None
    try:
        text = path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        return None
    syntax = refine_syntax(path_syntax, path, text[:HEAD_SIZE])
    return Document(text, syntax) if syntax else None


def _is_parsable(document: Document) -> bool:
    try:
        get_format(document.syntax).create_extractor(whole=True)(document.text)
    except SpellerError:
        return False
    return True


def _align_corrections(sentence: str, corrected_sentence: str) -> dict[str, str]:
    """Return the correction of each word of `sentence` that `corrected_sentence` replaces or deletes."""
    words, corrected_words = WORD_PATTERN.findall(sentence), WORD_PATTERN.findall(corrected_sentence)
    return {
        words[edit.src_pos]: corrected_words[edit.dest_pos] if edit.tag == "replace" else UNKNOWN_CORRECTION
        for edit in Levenshtein.editops(words, corrected_words)
        if edit.tag != "insert"
    }
