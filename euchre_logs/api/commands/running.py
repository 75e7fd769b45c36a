"""Run a job over the files of a command line, with `--jobs` and a progress bar."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from euchre_logs.api.batch import FileRun, Job, Kept, run_files
from euchre_logs.api.commands.gauge import Gauge
from euchre_logs.api.commands.output import complain, files_of_command
from euchre_logs.api.commands.progress import progress_bar


@contextmanager
def running(
    paths: Sequence[str], job: Job[Kept], jobs: int = 1, *, progress: bool = True
) -> Iterator[Iterator[FileRun[Kept]]]:
    """The runs of `run_files`. Call `hide_progress` before printing to the terminal; `complain` does."""
    workers = jobs or _cores()
    with ExitStack() as stack:
        files = files_of_command(paths, job.settings)
        runs = run_files(files, job)
        if workers > 1:
            from euchre_logs.api.pool import run_in_pool

            runs = stack.enter_context(closing(run_in_pool(files, job, workers)))
        bar = stack.enter_context(progress_bar(progress))
        yield _watched(runs, Gauge(paths, bar)) if bar.active else runs


def tell_problem(run: FileRun[Kept]) -> int:
    """Say what stopped a finished run, if anything did. Returns the exit code."""
    if run.problem is None:
        return 0
    complain(f"{run.path}: {run.problem}")
    return 2


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _watched(runs: Iterable[FileRun[Kept]], gauge: Gauge) -> Iterator[FileRun[Kept]]:
    def counting(run: FileRun[Kept], games: Iterable[Kept]) -> Iterator[Kept]:
        for game in games:
            yield game
            gauge.game_done(run.source, run.line)

    for run in runs:
        run.games = counting(run, run.games)
        yield run
        gauge.file_done(run.path)
