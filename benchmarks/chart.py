"""A scatter plot of errors removed against incorrect changes, with one point for each tool."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

_SPELLER_COLOR = "#c2410c"
_PEER_COLOR = "#475569"


def save_fixing_chart(scores: Mapping[str, tuple[float, float]], path: Path) -> None:
    """Plot `scores`, which has the percent of errors removed and the incorrect change rate of each tool."""
    figure = Figure(figsize=(6.4, 3.4), dpi=130, layout="constrained")
    axes = figure.subplots()
    for name, (reduction, change_rate) in scores.items():
        color = _SPELLER_COLOR if name.startswith("speller") else _PEER_COLOR
        # Of two points that nearly coincide, the lower one has its label below it.
        has_neighbor_above = any(
            0.5 < (other_rate + 1) / (change_rate + 1) < 2 and reduction < other_reduction < reduction + 5
            for other_reduction, other_rate in scores.values()
        )
        axes.scatter(change_rate, reduction, color=color, s=45, zorder=3)
        axes.annotate(
            name.replace("`", ""),
            (change_rate, reduction),
            (0, -14 if has_neighbor_above else 7),
            textcoords="offset points",
            ha="center",
            color=color,
        )
    axes.set_xscale("symlog", linthresh=1)
    axes.set(
        xlim=(-0.4, 700),
        ylim=(0, 1.2 * max(reduction for reduction, _ in scores.values())),
        xlabel="Incorrect changes per 10,000 words of edited prose (log scale above 1)",
        ylabel="Errors removed, %",
    )
    axes.set_title("Unattended fixing: higher and further left is better", loc="left")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.savefig(path)
