"""Many files in turn, where one that fails never loses the others."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from euchre_logs.api.checking import check_source, format_of, open_record
from euchre_logs.api.faults import fault_text
from euchre_logs.api.inputs import display_name, expand
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.model.results import GameResult

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Job(Generic[Kept]):
    """`keep` makes of each game what the caller needs. To run in a pool, it and its result must pickle.

    `task_size` is the bytes of input that are worth sending to another process at once. With `edits`,
    repairs get their edits of the text, which costs a reading of the game for each.
    """

    settings: Settings
    keep: Callable[[Source, GameResult], Kept]
    repairs: bool = True
    task_size: int = 1 << 16
    edits: bool = False

    def reading(self, format_name: str | None) -> "Job[Kept]":
        return replace(self, settings=replace(self.settings, format=format_name))


@dataclass
class FileRun(Generic[Kept]):
    """Use up `games` first: only then does `problem` say whether the file was read to its end.

    `line` is how far into the `source` the games have come.
    """

    path: str
    games: Iterable[Kept] = ()
    format: str | None = None
    problem: str | None = None
    source: Source | None = None
    line: int = 0


def whole_result(source: Source, result: GameResult) -> GameResult:
    return result


def run_files(paths: Iterable[str], job: Job[Kept]) -> Iterator[FileRun[Kept]]:
    """Each file and each record under a folder, in order."""
    return (run_file(path, job) for path in expand(paths))


def run_file(path: str, job: Job[Kept]) -> FileRun[Kept]:
    failed: FileRun[Kept] = FileRun(display_name(path))
    with noting_problem(failed):
        return run_source(open_record(path), job)
    return failed


def run_source(source: Source, job: Job[Kept], first_game: int = 1) -> FileRun[Kept]:
    run: FileRun[Kept] = FileRun(source.name, source=source)

    def games(settings: Settings) -> Iterator[Kept]:
        with noting_problem(run):
            results = check_source(source, settings, repairs=job.repairs, first_game=first_game)
            if job.edits:
                from euchre_logs.api.repair_edits import with_edits  # other jobs start sooner without it

                results = with_edits(results, source, settings)
            for result in results:
                run.line = result.game.span.line if result.game.span else run.line
                yield job.keep(source, result)

    with noting_problem(run):
        run.format = format_of(source, job.settings)
        run.games = games(job.reading(run.format).settings)
    return run


@contextmanager
def noting_problem(run: FileRun[Kept]) -> Iterator[None]:
    try:
        yield
    except EuchreLogsError as error:
        run.problem = str(error)
    except Exception as error:
        run.problem = fault_text(error)
