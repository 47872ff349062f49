"""Tells tokens whose order has a meaning (`M8 x 10`, `HDMI to VGA`) from a reordering of the whole name."""

from speller.ranking.names.value_tables import UNIT
from speller.ranking.names.value_tokens import ValueToken


def reverses_direction(first: list[ValueToken], second: list[ValueToken]) -> bool:
    """Return whether a word before `to` in one name is after it in the other."""
    for token in first:
        if token.text == "to" and token.previous != token.following:
            for other in second:
                if other.text == "to" and token.previous == other.following != "":
                    return token.following != other.following
                if other.text == "to" and token.following == other.previous != "":
                    return token.previous != other.previous
    return False


def swaps_numbers(first: list[ValueToken], second: list[ValueToken]) -> bool:
    """Return whether numbers have exchanged their positions, as opposed to moving with their words."""
    first_numbers, second_numbers = _group_numbers(first), _group_numbers(second)
    changed_count = 0
    for context, numbers in first_numbers.items():
        changed_count += second_numbers.get(context, numbers) != numbers
    return changed_count >= 2 and _list_numbers(first) == _list_numbers(second)


def _group_numbers(tokens: list[ValueToken]) -> dict[str, list[str]]:
    """Return the numbers before and after each word. A unit belongs only to the number before it."""
    groups: dict[str, list[str]] = {}
    for index, token in enumerate(tokens):
        if token.is_number:
            if token.previous and UNIT not in tokens[index - 1].values:
                groups.setdefault("after " + token.previous, []).append(token.text)
            if token.following:
                groups.setdefault("before " + token.following, []).append(token.text)
    return groups


def _list_numbers(tokens: list[ValueToken]) -> list[str]:
    return sorted([token.text for token in tokens if token.is_number])
