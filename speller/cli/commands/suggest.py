"""`speller suggest`."""

from typing import Annotated

from speller.cli import terminal
from speller.cli.options import CommonOptions, WordFormat, Words
from speller.cli.parameters import Option
from speller.cli.word_input import iter_query_batches
from speller.reporters.escaping import colorize, escape_line
lazy from speller.api import Speller
lazy from speller.reporters.json_encoding import format_json_line, serialize_suggestions
lazy from speller.results import NO_MATCH, Suggestion, Voter

_VOTE_BAR_CHARS = 30  # the length of the bar for a probability of 1


def run_suggest(
    common: CommonOptions,
    *,
    words: Words = None,
    count: Annotated[
        int, Option("-n", minimum=1, maximum=1000, metavar="N", help="Number of suggestions.")
    ] = 5,
    explain: Annotated[bool, Option("--explain", help="Show the neighbors and their votes.")] = False,
    output_format: WordFormat = "text",
) -> int:
    """Rank suggestions for each word or phrase."""
    speller = common.create_speller()
    as_json = output_format == "json"
    for batch in iter_query_batches(words, common.encoding):
        if explain:
            for word in batch:
                terminal.write_report(_format_explanation(speller, word, as_json=as_json))
            continue
        rows = list(zip(batch, speller.suggest_many(batch, count), strict=True))
        terminal.write_report(_format_json_rows(speller, rows) if as_json else _format_text_rows(rows))
    return terminal.EXIT_SUCCESS


def _format_json_rows(speller: Speller, rows: list[tuple[str, list[Suggestion]]]) -> str:
    return "".join(
        format_json_line(
            {"word": word, "known": word in speller, "suggestions": serialize_suggestions(ranked)}
        )
        for word, ranked in rows
    )


def _format_text_rows(rows: list[tuple[str, list[Suggestion]]]) -> str:
    use_color = terminal.should_use_color()
    lines = []
    for word, suggestions in rows:
        items = [f"{escape_line(entry)} ({confidence:.0%})" for entry, _, confidence in suggestions]
        items[:1] = [colorize(items[0] if items else "(no suggestions)", "green", use_color=use_color)]
        lines.append(f"{escape_line(word)} -> {', '.join(items)}\n" if word.strip() else "\n")
    return "".join(lines)


def _format_explanation(speller: Speller, word: str, *, as_json: bool) -> str:
    voters, is_known = speller.explain(word), word in speller
    if as_json:
        return format_json_line({"word": word, "known": is_known, "voters": list(map(Voter._asdict, voters))})
    note = " is known, so it comes first" if is_known else ""
    return f"{escape_line(word)}{note}\n{_format_vote_table(voters) if voters else ''}"


def _format_vote_table(voters: list[Voter]) -> str:
    labels, use_color = list(map(_format_voter_label, voters)), terminal.should_use_color()
    width = max(map(len, ["neighbor", *labels]))
    lines = [f"  {'neighbor':{width}}  distance    weight   share\n"]
    for label, voter in zip(labels, voters, strict=True):
        distance = "" if voter.distance is None else f"{voter.distance:.2f}"
        bar_length = round(voter.share * _VOTE_BAR_CHARS)
        bar = " " + colorize("█" * bar_length, "green", use_color=use_color) if bar_length else ""
        lines.append(f"  {label:{width}}  {distance:>8}  {voter.weight:8.2g}  {voter.share:6.1%}{bar}\n")
    return "".join(lines)


def _format_voter_label(voter: Voter) -> str:
    if voter.word is None:
        return NO_MATCH
    return escape_line(voter.word if voter.word == voter.spelling else f"{voter.spelling} -> {voter.word}")
