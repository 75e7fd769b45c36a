"""A progress bar on standard error, drawn only on a terminal and only once the work proves long."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY: Final = 0.5
_INTERVAL: Final = 0.1
_bars: list["ProgressBar"] = []


class ProgressBar:
    """Drawn by the working thread between two steps, so that it never cuts into a line of output."""

    def __init__(self) -> None:
        self._next_draw = time.monotonic() + _DELAY
        self._display: Progress | None = None

    @property
    def active(self) -> bool:
        return self in _bars

    def update(self, state: Callable[[], tuple[float | None, str]]) -> None:
        """`state` gives the share that is done, if known, and a few words. It is called only to draw."""
        if self.active and time.monotonic() >= self._next_draw:
            share, words = state()
            self._display = display = self._display or _new_display()
            total = None if share is None else 1
            display.update(display.task_ids[0], total=total, completed=share, description=words, refresh=True)
            display.start()
            self._next_draw = time.monotonic() + _INTERVAL

    def hide(self) -> None:
        if self._display:
            self._display.stop()


def _new_display() -> "Progress":
    # Imported late: most commands end before a bar is due.
    from rich.console import Console
    from rich.progress import Progress

    display = Progress(
        console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
    )
    display.add_task("", total=None)
    return display


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[ProgressBar]:
    bar = ProgressBar()
    if wanted and sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        _bars.append(bar)
    try:
        yield bar
    finally:
        bar.hide()
        if bar.active:
            _bars.remove(bar)


def hide_progress() -> None:
    """Call this before printing to the terminal. The bar comes back by itself."""
    for bar in _bars:
        bar.hide()
