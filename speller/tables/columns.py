"""The columns that a run compares, and the names of those that it adds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text

type Cells = tuple[str, ...]

_LABEL_SEPARATOR = " | "


class Columns(NamedTuple):
    """The compared columns' `names` in the table and in the list, and which of them must be equal."""

    names: list[str]
    list_names: list[str]
    exact_indexes: list[int]

    @classmethod
    def from_options(cls, names: Sequence[str], exact: Sequence[str], list_names: Sequence[str] = ()) -> Self:
        """Return `names`, followed by the other columns in `exact`. `list_names` defaults to `names`."""
        keys = [name.casefold() for name in names]
        extra_names = [name for name in dict.fromkeys(exact) if name.casefold() not in keys]
        all_names, exact_keys = [*names, *extra_names], {name.casefold() for name in exact}
        if not names or len(set(names)) < len(names):
            raise SpellerError(f"expected one or more distinct columns, got {list(names)}")
        if len(list_names) not in (0, len(names), len(all_names)):
            raise SpellerError(f"expected one list column for each of {list(names)}, got {list(list_names)}")
        exact_indexes = [index for index, name in enumerate(all_names) if name.casefold() in exact_keys]
        return cls(all_names, [*list_names, *all_names[len(list_names) :]], exact_indexes)

    @property
    def is_single_name(self) -> bool:
        """Whether a row is one name, which a `Speller` matches against any kind of list."""
        return len(self.names) == 1 and not self.exact_indexes

    def name_match_columns(self, carried_columns: Sequence[str]) -> list[str]:
        suffixes = ("confidence", *carried_columns)
        return [
            *(f"{name}_match" for name in self.names),
            *(f"{self.names[0]}_{suffix}" for suffix in suffixes),
        ]

    def name_cluster_columns(self) -> list[str]:
        return [f"{self.names[0]}_cluster", *(f"{name}_canonical" for name in self.names)]


def normalize_cells(cells: Iterable[str]) -> Cells:
    return tuple(map(normalize_text, cells))


def format_label(cells: Iterable[str]) -> str:
    """Return `cells` as the one value that stands for their row in a review file."""
    return normalize_text(_LABEL_SEPARATOR.join(cells))
