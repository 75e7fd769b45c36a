"""Write a log back with its notes, or rewrite many in place."""

import gzip
import os
import sys
from collections.abc import Callable, Iterable

from euchre_logs.api.annotating import Rewritten, annotate_source, annotate_workbook, strip_source
from euchre_logs.api.checking import open_record
from euchre_logs.api.commands.gauge import Gauge
from euchre_logs.api.commands.output import (
    binary_output,
    complain,
    files_of_command,
    input_paths,
    make_console,
)
from euchre_logs.api.commands.progress import hide_progress, progress_bar
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.faults import fault_text
from euchre_logs.api.inputs import STDIN, display_name
from euchre_logs.api.settings import Settings
from euchre_logs.files.atomic import atomic_file
from euchre_logs.files.source import Source
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.wording import count

Rewrite = Callable[[Source], Rewritten]


def annotate_files(
    paths: list[str],
    settings: Settings,
    output: str | None,
    in_place: bool,
    strip: bool,
    reviewer: Reviewing | None,
) -> int:
    # A review draws a bar of its own.
    with progress_bar(reviewer is None) as bar:
        gauge = Gauge(paths, bar)

        def rewrite(source: Source) -> Rewritten:
            if strip:
                return strip_source(source, settings)
            return annotate_source(source, settings, reviewer, gauge.game_done)

        if in_place:
            return _rewrite_each(files_of_command(paths, settings), rewrite, gauge)
        try:
            source, inputs = open_record(paths[0]), input_paths(paths, settings)
            if source.workbook and output is not None:
                _write_workbook(annotate_workbook(source, settings, reviewer, strip), output, inputs)
            else:
                _write_out(rewrite(source), output, inputs)
        except UnreadableError as error:
            raise EuchreLogsError(f"{display_name(paths[0])}: {error}") from None
    return 0


def _write_out(log: Rewritten, output: str | None, inputs: list[str | None]) -> None:
    hide_progress()
    if output in (None, STDIN) and sys.stdout.isatty():
        from euchre_logs.report.annotation.terminal import coloured_lines

        console = make_console(sys.stdout)
        for line in coloured_lines(log.text, log.form):
            console.print(line, soft_wrap=True)
        return
    with binary_output(output, inputs) as out:
        out.write(_saved(log, packed=(output or "").lower().endswith(".gz")))


def _write_workbook(copy: bytes, output: str, inputs: list[str | None]) -> None:
    hide_progress()
    if not output.lower().endswith(".xlsx"):
        raise UnreadableError("the copy of a workbook is a workbook; give -o a name that ends in .xlsx")
    with binary_output(output, inputs) as out:
        out.write(copy)


def _rewrite_each(files: Iterable[str], rewrite: Rewrite, gauge: Gauge) -> int:
    """Returns the exit code. A file that fails, for whatever reason, does not stop the others."""
    status = 0
    for path in files:
        try:
            _rewrite_in_place(path, rewrite)
        except EuchreLogsError as error:
            complain(f"{path}: {error}" if isinstance(error, UnreadableError) else str(error))
            status = 2
        except Exception as error:
            complain(f"{path}: {fault_text(error)}")
            status = 2
        gauge.file_done(path)
    return status


def _rewrite_in_place(path: str, rewrite: Rewrite) -> None:
    if path == STDIN or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)):
        raise UnreadableError("only a file can be rewritten in place")
    version = _version_of(path)
    log = rewrite(open_record(path))
    if _version_of(path) != version:
        raise UnreadableError("it was changed while it was being checked, and is left as it is; try again")
    if log.encoded() != log.source.raw():
        with atomic_file(path) as out:
            out.write(_saved(log, packed=log.source.gzipped))
        if sys.stderr.isatty():
            complain(f"{path}: rewritten with {count(log.notes, 'note')}")


def _version_of(path: str) -> tuple[int, int] | None:
    return (os.stat(path).st_mtime_ns, os.path.getsize(path)) if os.path.exists(path) else None


def _saved(log: Rewritten, packed: bool) -> bytes:
    # Without a time in the header, the same text always gives the same bytes.
    return gzip.compress(log.encoded(), mtime=0) if packed else log.encoded()
