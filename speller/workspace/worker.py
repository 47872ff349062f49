"""The work that one process does on one whole file."""

from collections import Counter

from speller.checking.checked_segment import CheckedSegment
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_statistics import WordStatistics
from speller.errors import SpellerError
from speller.formats.registry import FORMATS
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.options import CheckMode
from speller.workspace.segment_store import SegmentStore
from speller.workspace.source_file import SourceFile
lazy from speller.workspace.result_serialization import EMPTY_SEGMENT, is_empty_result


class Worker:
    """A method returns the error of a file instead of raising it, so that other files are still checked."""

    def __init__(self, checkers: CheckerRegistry) -> None:
        self._checkers = checkers
        self.segments = SegmentStore()
        self.project_statistics = WordStatistics()

    def collect_statistics(self, file: SourceFile, will_be_checked: bool) -> bytes:
        """Return the serialized word statistics of `file`, which are empty if it is unreadable."""
        try:
            segment = self._tokenize_file(file)
        except SpellerError:
            return WordStatistics().serialize()
        if will_be_checked:
            self.segments.add_segment((file.real_path, file.syntax), segment)
        # A catalog repeats the program's strings for each language, which would make their typos frequent.
        return (
            WordStatistics() if FORMATS[file.syntax].declares_languages else segment.statistics
        ).serialize()

    def check_file(self, file: SourceFile, mode: CheckMode) -> CheckedSegment | SpellerError:
        """Check `file` with `project_statistics`."""
        try:
            segment = self.segments.pop_segment((file.real_path, file.syntax))
            if segment is None or (mode.for_rewrite and not file.has_lossless_encoding()):
                segment = self._tokenize_file(file, verify_round_trip=mode.for_rewrite)
        except SpellerError as error:
            return file.add_path_to_error(error)
        checker = self._checkers.get_checker(file.real_path).checker
        result = checker.check_document(
            segment, self.project_statistics, corrections_only=mode.corrections_only
        )
        return EMPTY_SEGMENT if is_empty_result(result) and not mode.for_rewrite else result

    def count_unknown_words(self, file: SourceFile) -> Counter[str] | SpellerError:
        try:
            checker = self._checkers.get_checker(file.real_path).checker
            return checker.count_unknown_words([file.read_text()], file.syntax, whole=True)
        except SpellerError as error:
            return file.add_path_to_error(error)

    def _tokenize_file(self, file: SourceFile, *, verify_round_trip: bool = False) -> TokenizedSegment:
        text = file.read_text(verify_round_trip=verify_round_trip)
        return self._checkers.get_checker(file.real_path).checker.tokenize_text(text, file.syntax)
