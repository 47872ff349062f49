"""Markdown table output, printed one row at a time so that a long run shows its progress."""

from collections.abc import Iterable, Mapping, Sequence


def print_header(headings: Sequence[str]) -> None:
    print_row(headings)
    print("|---" * len(headings) + "|")


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_scores(headings: Sequence[str], scores_by_name: Mapping[str, Iterable[float]]) -> None:
    """Print a table with a name and its scores on each row, followed by a blank line."""
    print_header(headings)
    for name, scores in scores_by_name.items():
        print_row([name, *(f"{score:.1f}" for score in scores)])
    print()
