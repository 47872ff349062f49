"""Progress callbacks for slow one-time work, such as building an index. The library itself prints nothing."""

from collections.abc import Callable

# Receives a description of the task, and the fraction of it that is complete.
type ProgressCallback = Callable[[str, float], None]

listeners: dict[str, ProgressCallback] = {}  # keyed by any name, so that registration is idempotent


def report(task: str, fraction: float) -> None:
    """Notify every listener that `fraction` of `task`, from 0 to 1, is complete."""
    for listener in listeners.values():
        listener(task, fraction)
