"""Write the games of files in another format."""

from collections.abc import Iterator

from euchre_logs.api.batch import FileRun
from euchre_logs.api.commands.output import complain, input_paths, text_output
from euchre_logs.api.commands.running import running, tell_problem
from euchre_logs.api.converting import Converted, OutputForm, conversion, write_runs
from euchre_logs.api.settings import Settings
from euchre_logs.formats.refusal import PartlyRefusedError


class _NoGameError(Exception):
    """Raised inside the output's context, it keeps an earlier output file as it was."""


def convert_files(paths: list[str], settings: Settings, output: str | None, to: OutputForm, jobs: int) -> int:
    status = 0

    def reporting(runs: Iterator[FileRun[Converted]]) -> Iterator[FileRun[Converted]]:
        nonlocal status
        for run in runs:
            yield run
            status = max(status, tell_problem(run))

    try:
        with (
            text_output(output, input_paths(paths, settings), data=True) as out,
            running(paths, conversion(settings, to), jobs, progress=not out.isatty()) as runs,
        ):
            try:
                if not write_runs(reporting(runs), to, out, complain):
                    raise _NoGameError
            except PartlyRefusedError as refusal:
                complain(str(refusal))
                status = 2
    except _NoGameError:
        status = 2
    return status
