"""Writes corrections to a file atomically, unless another process has modified the file."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from speller.checking.checked_segment import CheckedSegment
from speller.errors import SpellerError
from speller.formats.lines import iter_blocks
from speller.results import Finding
from speller.storage.atomic_write import open_atomic_writer
from speller.storage.decoding import wrap_io_errors
from speller.storage.fingerprint import read_fingerprint
from speller.workspace.source_file import SourceFile


class FileRewriter:
    """Compares the text of `file` with the text that was checked, so a new mtime alone is no conflict."""

    def __init__(self, file: SourceFile) -> None:
        if file.size is None:
            raise SpellerError(f"{file.path}: not a regular file, so it cannot be rewritten")
        self._file, self._checked_digest = file, sha256()

    def track_segments(self, segments: Iterable[CheckedSegment]) -> Iterator[CheckedSegment]:
        """Yield `segments`, and record their text. All must be consumed before `write_corrections`."""
        for segment in segments:
            self._checked_digest.update(segment.text.encode(errors="surrogatepass"))
            yield segment

    def write_corrections(self, corrections: list[Finding]) -> None:
        """Apply `corrections`, which are sorted by offset. If there are none, the file is not touched."""
        if not corrections:
            return
        file, encode = self._file, self._file.create_encoder()
        offsets = [finding.start for finding in corrections]
        start, text = 0, ""
        with (
            wrap_io_errors(file.path, file.encoding),
            open_atomic_writer(Path(file.path), self._verify_unmodified) as output,
        ):
            for block in iter_blocks(self._read_verified_chunks()):
                text += block
                end = start + len(text)
                findings = corrections[bisect_left(offsets, start) : bisect_left(offsets, end)]
                if findings and findings[-1].end > end:  # the finding continues in the next block
                    continue
                output.write(encode(CheckedSegment(text, start, findings).apply_corrections()))
                start, text = end, ""

    def _read_verified_chunks(self) -> Iterator[str]:
        """Yield the file's current text, then raise SpellerError unless it is the text that was checked."""
        path = self._file.path
        fingerprint, digest = read_fingerprint(path), sha256()
        for chunk in self._file.read_chunks(verify_round_trip=True):
            digest.update(chunk.encode(errors="surrogatepass"))
            yield chunk
        if digest.digest() != self._checked_digest.digest() or read_fingerprint(path) != fingerprint:
            raise SpellerError(f"{path}: file was modified during the check; not written")

    def _verify_unmodified(self) -> None:
        for _ in self._read_verified_chunks():
            pass
