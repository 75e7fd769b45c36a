"""The runs of `batch.run_files`, in the same order, from a pool of processes.

Small files travel in batches and a large one in pieces. Only a few tasks are under way at once, so memory
stays steady however long the input is.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Final, Generic

from euchre_logs.api.batch import FileRun, Job, Kept, noting_problem, run_file, run_source
from euchre_logs.api.checking import open_record
from euchre_logs.api.inputs import STDIN, display_name, expand, size_of
from euchre_logs.formats.pieces import Piece
from euchre_logs.formats.registry import split_source
from euchre_logs.model.errors import EuchreLogsError

# With fewer tasks than this, a pool would cost more than it saves.
_FEWEST_TASKS: Final = 4
_TASKS_A_WORKER: Final = 4
# Opening a file costs about as much as checking this many bytes.
_FILE_WEIGHT: Final = 500
# A larger file that cannot be split stays in this process, where its games can stream.
_LARGEST_SENT: Final = 1 << 22


@dataclass
class _Task(Generic[Kept]):
    """`work` gives runs. A piece's run is not `last`: it is continued by the next task's."""

    work: Callable[[], list[FileRun[Kept]]]
    local: bool = False
    last: bool = True


def run_in_pool(paths: Iterable[str], job: Job[Kept], workers: int) -> Generator[FileRun[Kept], None, None]:
    """Close the generator to stop the workers."""
    tasks = _tasks(paths, job)
    first = list(islice(tasks, _FEWEST_TASKS))
    if len(first) < _FEWEST_TASKS:
        yield from _join((task.last, run) for task in first for run in task.work())
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker)

    def parts() -> Iterator[tuple[bool, FileRun[Kept]]]:
        started = (
            (task.last, task.work if task.local else pool.submit(task.work).result)
            for task in chain(first, tasks)
        )
        try:
            pending = deque(islice(started, workers * _TASKS_A_WORKER))
            while pending:
                last, result = pending.popleft()
                pending.extend(islice(started, 1))
                yield from ((last, run) for run in result())
        except BrokenProcessPool:
            raise EuchreLogsError("a worker process was ended from outside; try fewer --jobs") from None

    try:
        yield from _join(parts())
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Leave signals to the parent, and end with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _tasks(paths: Iterable[str], job: Job[Kept]) -> Iterator[_Task[Kept]]:
    batch: list[str] = []
    weight = 0
    for path in expand(paths):
        size = size_of(path)
        # A pipe can be read only here, and a packed file's size says little.
        small = path != STDIN and os.path.isfile(path) and size <= job.task_size and not path.endswith(".gz")
        if small:
            batch.append(path)
            weight += size + _FILE_WEIGHT
        if batch and (not small or weight >= job.task_size):
            yield _Task(partial(_run_paths, batch, job))
            batch, weight = [], 0
        if not small:
            yield from _tasks_of_file(path, job)
    if batch:
        yield _Task(partial(_run_paths, batch, job))


def _tasks_of_file(path: str, job: Job[Kept]) -> Iterator[_Task[Kept]]:
    ending: FileRun[Kept] = FileRun(display_name(path))
    with noting_problem(ending):
        source = open_record(path)
        whole = run_source(source, job)
        pieces = split_source(source, whole.format, job.task_size) if whole.format else None
        if pieces is None or source.size <= job.task_size:
            sendable = path != STDIN and os.path.isfile(path) and source.size <= _LARGEST_SENT
            yield _Task(partial(_run_paths, [path], job)) if sendable else _Task(lambda: [whole], local=True)
            return
        opening: FileRun[Kept] = FileRun(source.name, format=whole.format, source=source)
        yield _Task(lambda: [opening], local=True, last=False)
        for piece in pieces:
            yield _Task(partial(_run_piece, piece, job.reading(whole.format)), last=False)
    yield _Task(lambda: [ending], local=True)


def _run_paths(paths: list[str], job: Job[Kept]) -> list[FileRun[Kept]]:
    return [_finished(run_file(path, job)) for path in paths]


def _run_piece(piece: Piece, job: Job[Kept]) -> list[FileRun[Kept]]:
    return [_finished(run_source(piece.source, job, piece.first_game))]


def _finished(run: FileRun[Kept]) -> FileRun[Kept]:
    run.games, run.source = list(run.games), None
    return run


def _join(parts: Iterator[tuple[bool, FileRun[Kept]]]) -> Iterator[FileRun[Kept]]:
    """Make one run of the parts of a split file."""
    for last, run in parts:
        if not last:
            run.games = _games_of_pieces(run, parts)
        yield run


def _games_of_pieces(run: FileRun[Kept], parts: Iterator[tuple[bool, FileRun[Kept]]]) -> Iterator[Kept]:
    for last, part in parts:
        # One process would have stopped at the first problem.
        if run.problem is None:
            run.line = max(run.line, part.line)
            yield from part.games
            run.problem = part.problem
        if last:
            return
