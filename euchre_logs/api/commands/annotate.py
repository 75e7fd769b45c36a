"""Write a log back with its notes, or rewrite many in place."""

import sys
from collections.abc import Iterable

from euchre_logs.api.annotating import Rewritten, annotate_source, annotate_workbook, strip_source
from euchre_logs.api.checking import open_record
from euchre_logs.api.commands.gauge import Gauge
from euchre_logs.api.commands.output import (
    binary_output,
    complain,
    files_of_command,
    input_paths,
)
from euchre_logs.api.commands.progress import hide_progress, progress_bar
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.commands.rewriting import Rewrite, rewrite_in_place, write_out
from euchre_logs.api.faults import fault_text
from euchre_logs.api.inputs import display_name
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.wording import count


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
                write_out(rewrite(source), output, inputs)
        except UnreadableError as error:
            raise EuchreLogsError(f"{display_name(paths[0])}: {error}") from None
    return 0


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
            if (log := rewrite_in_place(path, rewrite)) and sys.stderr.isatty():
                complain(f"{path}: rewritten with {count(log.notes, 'note')}")
        except EuchreLogsError as error:
            complain(f"{path}: {error}" if isinstance(error, UnreadableError) else str(error))
            status = 2
        except Exception as error:
            complain(f"{path}: {fault_text(error)}")
            status = 2
        gauge.file_done(path)
    return status
