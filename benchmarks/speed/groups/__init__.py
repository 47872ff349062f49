"""The rows of the speed benchmark, with one module for each group."""

from benchmarks.speed.groups import ispell, knn, languages, names, projects, startup, text, words
from benchmarks.speed.row import Row

GROUPS: dict[str, tuple[Row, ...]] = {
    "words": words.ROWS,
    "startup": startup.ROWS,
    "text": text.ROWS,
    "ispell": ispell.ROWS,
    "projects": projects.ROWS,
    "names": names.ROWS,
    "languages": languages.ROWS,
    "knn": knn.ROWS,
    "deep": text.DEEP_ROWS,
}
OPTIONAL_GROUPS = ("deep",)  # downloads a language model
