"""A progress bar for reading input, which appears only if the work takes long."""

import math
import time
from typing import Self

from speller.cli import terminal

_INITIAL_DELAY_SECONDS = 0.7
_REDRAW_INTERVAL_SECONDS = 0.1


class ProgressBar:
    """Shows how much of `total_bytes` has been read. As a context manager, it erases itself on exit."""

    def __init__(self, total_bytes: int) -> None:
        self._total_bytes = total_bytes
        self._completed_bytes = 0
        self._next_draw_time = time.monotonic() + _INITIAL_DELAY_SECONDS if total_bytes else math.inf

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        terminal.clear_progress()

    def advance(self, byte_count: int) -> None:
        self._completed_bytes += byte_count
        if time.monotonic() >= self._next_draw_time:
            terminal.show_progress("Reading", self._completed_bytes / self._total_bytes)
            self._next_draw_time = time.monotonic() + _REDRAW_INTERVAL_SECONDS
