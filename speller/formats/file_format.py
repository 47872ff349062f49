"""The record that describes one file format."""

from importlib import import_module
from types import ModuleType
from typing import BinaryIO, Literal, NamedTuple

from speller.formats.span import LanguageRange, SpanExtractor

# Where an editor may insert a `speller:ignore` comment without changing the meaning of the file:
#   code        on its own line above, or at the end of the line
#   code-above  on its own line only, because a trailing comment could become part of a value
#   line-above  on its own line above a line of markup
#   inline      at the end of the line, because a comment on its own line would split the paragraph
#   markdown    inline, but above a heading and never in front matter
#   paragraph   a `speller:off` and `speller:on` pair around the paragraph
type DirectivePlacement = Literal["code", "code-above", "line-above", "inline", "markdown", "paragraph"]

PUNCTUATION = r"""!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"""  # `string` is slow to import
_WORD_PUNCTUATION = " '.-,/!?()"


class FileFormat(NamedTuple):
    """A file format: how to recognize it, how to write a comment in it, and which module parses it.

    `module` is relative to `speller.formats`, and is imported on first use. It defines
    `extract_spans(text)`, and also `create_stream_extractor()` if `supports_streaming` is set.
    `has_encoded_text`, `declares_languages` and `is_binary` each require one more function there.
    """

    name: str
    module: str
    file_names: str  # space-separated suffixes and complete file names, in lowercase
    comment: str = ""  # the opening delimiter, then a space and the closing delimiter if there is one
    aliases: str = ""  # space-separated names that editors, shebangs, modelines and notebook kernels use
    directive_placement: DirectivePlacement = "code"
    allows_indented_comments: bool = True
    supports_streaming: bool = False  # whether a document can be parsed one block of lines at a time
    has_markup: bool = True  # if not, every word is checked, and the spans only decide which may be fixed
    literal_symbols: str = ""  # the characters, besides `_WORD_PUNCTUATION`, that prose needs no escape for
    is_ascii_only: bool = False  # whether a file may declare an encoding that has no other characters
    has_encoded_text: bool = False  # see `decode_text`
    declares_languages: bool = False  # see `find_language_ranges`
    is_binary: bool = False  # see `read_text`

    @property
    def comment_delimiters(self) -> tuple[str, str] | None:
        """The opening and the possibly empty closing delimiter, or None if the format has no comments."""
        opener, _, closer = self.comment.partition(" ")
        return (opener, closer) if opener else None

    def can_insert(self, replacement: str) -> bool:
        """Return whether `replacement` is ordinary text in this format's prose, as opposed to markup."""
        if self.is_ascii_only and not replacement.isascii():
            return False
        literals = _WORD_PUNCTUATION + self.literal_symbols
        return all(char.isalnum() or not char.isascii() or char in literals for char in replacement)

    def create_extractor(self, *, whole: bool = False) -> SpanExtractor:
        """Return a span extractor for one document.

        If `whole` is true, the first block must be the complete document, so the extractor can look ahead.
        """
        module = self._import_module()
        is_stream = self.supports_streaming and not whole
        extractor: SpanExtractor = module.create_stream_extractor() if is_stream else module.extract_spans
        return extractor

    def decode_text(self, text: str) -> str:
        """Return the document `text` with its `ENCODED` spans decoded, and padded to keep every offset."""
        return self._import_module().decode_text(text) if self.has_encoded_text else text

    def find_language_ranges(self, text: str) -> list[LanguageRange]:
        """Return the sorted, disjoint ranges of the document `text` whose language it declares."""
        return self._import_module().find_language_ranges(text) if self.declares_languages else []

    def read_text(self, stream: BinaryIO) -> str:
        """Return the text of the binary document in `stream`, which is seekable. It cannot be rewritten."""
        text: str = self._import_module().read_text(stream)
        return text

    def _import_module(self) -> ModuleType:
        return import_module(f"speller.formats.{self.module}")
