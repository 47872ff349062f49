"""Key adjacency on the QWERTY and ЙЦУКЕН layouts."""

from typing import Final

_LAYOUTS: Final = (("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("йцукенгшщзх", "фывапролджэ", "ячсмитьбю"))


def _find_neighbors(max_row_difference: int) -> dict[str, str]:
    neighbors: dict[str, str] = {}
    for layout in _LAYOUTS:
        # Positions are in half keys, since each row is offset from the one above by half a key.
        keys = [
            (key, row, 2 * column + row) for row, text in enumerate(layout) for column, key in enumerate(text)
        ]
        for key, row, position in keys:
            neighbors[key] = "".join(
                [
                    other
                    for other, other_row, other_position in keys
                    if abs(row - other_row) <= max_row_difference and 0 < abs(position - other_position) <= 2
                ]
            )
    return neighbors


_ADJACENT_KEYS: Final = _find_neighbors(1)
_ROW_NEIGHBORS: Final = _find_neighbors(0)


def get_adjacent_keys(letter: str) -> str:
    """Return the keys that touch the lowercase `letter`, in its row or in the row above or below."""
    return _ADJACENT_KEYS.get(letter, "")


def get_row_neighbors(letter: str) -> str:
    """Return the keys to the left and right of the lowercase `letter`."""
    return _ROW_NEIGHBORS.get(letter, "")
