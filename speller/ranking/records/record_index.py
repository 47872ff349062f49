"""Candidate generation for rows: the highest TF-IDF cosines over the words of all cells."""

from typing import Final, final

from speller.kernels.buffer import Buffer
from speller.kernels.inverted_index import InvertedIndex
from speller.kernels.inverted_index_builder import InvertedIndexBuilder
from speller.ranking.records.field import Field

NEIGHBOR_COUNT: Final = 8

Record = list[Field | None]  # a row, with None for each empty cell


@final
class RecordIndex:
    """Searches those of `records` that are at `positions`."""

    def __init__(self, records: list[Record], positions: list[int]) -> None:
        self.positions = positions
        self._index: InvertedIndex | None = None
        if len(positions) > NEIGHBOR_COUNT:
            builder = InvertedIndexBuilder()
            for position in positions:
                text = _join_words(records[position])
                builder.add_document(text, text.split(), "")
            self._index = InvertedIndex(
                {name: Buffer(data) for name, data in builder.build_buffers().items()}
            )

    def find_nearest(self, record: Record) -> list[int]:
        """Return the positions of at most `NEIGHBOR_COUNT` candidates for `record`."""
        if self._index is None:
            return self.positions
        text = _join_words(record)
        vector = self._index.vectorize_query(text, text.split(), "")
        return [
            self.positions[document_id] for document_id in self._index.find_nearest(vector, NEIGHBOR_COUNT)
        ]


def _join_words(record: Record) -> str:
    return " ".join([field.words for field in record if field is not None]) or "?"
