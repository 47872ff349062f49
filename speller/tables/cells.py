"""Converts values to text, and text to CSV cells that a spreadsheet does not evaluate."""

import re
from collections.abc import Iterable
from numbers import Integral, Number
from typing import Self
lazy from datetime import date, time, timedelta

# A signed amount, with any digit grouping, an exponent, or a currency or percent sign, is no formula.
_SIGNED_NUMBER = r" *[-+] ?[$€£¥₹]?[.,]?\d+(?:[.,'’ \xa0\u202f]\d+)*\.?(?:[eE][-+]?\d+)?[ \xa0]?[%$€£¥₹]? *\Z"
_FORMULA_START = re.compile(rf"(?!{_SIGNED_NUMBER})\s*[-+=@＝＋－＠]|[\t\r]")
# A spreadsheet may split a row at any common delimiter, whichever one the file uses.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_PANDAS_MISSING_TYPES = ("NAType", "NaTType")


class TypedText(str):
    """The text of a cell whose `value`, such as a number or a date, a workbook stores with its type."""

    value: object

    def __new__(cls, value: object, text: str | None = None) -> Self:
        cell = super().__new__(cls, _convert_value_to_text(value) if text is None else text)
        cell.value = value
        return cell


def format_confidence(confidence: float) -> str:
    return TypedText(round(confidence, 3), f"{confidence:.3f}")


def convert_cells_to_text(values: Iterable[object]) -> list[str]:
    """Return `values`, a list or a pandas or Polars column, as strings. A missing value becomes empty."""
    if isinstance(values, str):
        raise TypeError("names must be an iterable of strings, got one string; put it in a list")
    if hasattr(values, "columns"):
        raise TypeError("names must be one column, got a data frame")
    return [value if isinstance(value, str) else _convert_value_to_text(value) for value in values]


def format_cells(cells: Iterable[str], delimiter: str) -> str:
    """Return `cells` as CSV text with no line ending. A formula is escaped with a leading apostrophe."""
    return delimiter.join([_format_cell(cell, delimiter) for cell in cells])


def _format_cell(text: str, delimiter: str) -> str:
    if _FORMULA_START.match(text):
        text = "'" + text
    if delimiter in text or _NEEDS_QUOTES.search(text):
        return '"' + text.replace('"', '""') + '"'
    return text


def _convert_value_to_text(value: object) -> str:
    if value is None or type(value).__name__ in _PANDAS_MISSING_TYPES or value != value:
        return ""
    if not isinstance(value, Number):
        if isinstance(value, date | time | timedelta):
            return str(value).removesuffix(" 00:00:00")
        raise TypeError(f"a name must be a string, a number or a date, got {value!r}")
    # pandas stores a column of integers as floats if one value is missing.
    return str(value) if isinstance(value, Integral) else str(value).removesuffix(".0")
