"""A progress bar on standard error, drawn only on a terminal and only once the work proves long."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from rich.console import Console

_DELAY: Final = 0.5
_INTERVAL: Final = 0.1
_bars: list["ProgressBar"] = []


class ProgressBar:
    """Drawn by the working thread between two steps, so that it never cuts into a line of output."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._next_draw = self._start + _DELAY
        self._console: Console | None = None
        self._drawn = False

    @property
    def active(self) -> bool:
        return self in _bars

    def update(self, state: Callable[[], tuple[float | None, str]]) -> None:
        """`state` gives the share that is done, if known, and a few words. It is called only to draw."""
        if not self.active or time.monotonic() < self._next_draw:
            return
        from rich.console import Console
        from rich.progress_bar import ProgressBar as Bar

        share, words = state()
        self._console = console = self._console or Console(stderr=True, markup=False, highlight=False)
        with console.capture() as line:
            if share is not None:
                console.print(Bar(total=1, completed=share, width=console.width // 3), end="")
                left = (time.monotonic() - self._start) * (1 - share) / share if share else 0
                words = f" {share:4.0%} {words}" + (f", about {left:.0f} s left" if left >= 1 else "")
        # Set first, so that a Ctrl-C in the middle of drawing still clears the line.
        self._drawn, self._next_draw = True, time.monotonic() + _INTERVAL
        sys.stderr.write(f"\r{line.get()}{words[: console.width * 2 // 3 - 1]}\x1b[K\r")
        sys.stderr.flush()

    def hide(self) -> None:
        if self._drawn:
            sys.stderr.write("\x1b[K")
            sys.stderr.flush()
            self._drawn = False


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
