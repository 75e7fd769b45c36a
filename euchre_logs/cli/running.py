"""Run a job over the files of a command line, with `--jobs` and a progress bar."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property

from euchre_logs.api.batch import FileRun, Job, Kept, run_files
from euchre_logs.api.inputs import expand, size_of
from euchre_logs.cli.progress import ProgressBar, progress_bar
from euchre_logs.model.errors import UnreadableError
from euchre_logs.report.text import counted


@contextmanager
def running(
    paths: Sequence[str], job: Job[Kept], jobs: int = 1, *, progress: bool = True
) -> Iterator[Iterator[FileRun[Kept]]]:
    """The runs of `run_files`. Call `hide_progress` before printing to the terminal; `complain` does."""
    workers = jobs or _cores()
    with ExitStack() as stack:
        runs = run_files(paths, job)
        if workers > 1:
            from euchre_logs.api.pool import run_in_pool

            runs = stack.enter_context(closing(run_in_pool(paths, job, workers)))
        bar = stack.enter_context(progress_bar(progress))
        yield _Gauge(paths, bar).watch(runs) if bar.active else runs


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Gauge:
    """Measures progress in bytes: whole files, and of the open one the share of its lines."""

    def __init__(self, paths: Sequence[str], bar: ProgressBar) -> None:
        self._paths = paths
        self._bar = bar
        self._bytes_done = 0
        self._games = 0
        self._lines: int | None = None

    def watch(self, runs: Iterable[FileRun[Kept]]) -> Iterator[FileRun[Kept]]:
        for run in runs:
            run.games, self._lines = self._counting(run, run.games), None
            yield run
            self._bytes_done += size_of(run.path)

    def _counting(self, run: FileRun[Kept], games: Iterable[Kept]) -> Iterator[Kept]:
        for game in games:
            yield game
            self._games += 1
            self._bar.update(lambda: (self._share(run), counted(self._games, "game")))

    @cached_property
    def _bytes(self) -> int:
        return sum(map(size_of, expand(self._paths)))

    def _share(self, run: FileRun[Kept]) -> float | None:
        if self._lines is None:
            try:
                self._lines = sum(chunk.count("\n") for chunk in run.source.chunks()) if run.source else 0
            except UnreadableError:
                self._lines = 0
        in_file = run.line / (self._lines + 1) if self._lines else 0
        if len(self._paths) == 1 and not os.path.isdir(self._paths[0]):
            return in_file or None
        return min(1, (self._bytes_done + in_file * size_of(run.path)) / self._bytes) if self._bytes else None
