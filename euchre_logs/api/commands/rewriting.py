"""Where a rewritten log goes: to the terminal, to a file, or in the place of the old one."""

import gzip
import os
import sys
from collections.abc import Callable

from euchre_logs.api.annotating import Rewritten
from euchre_logs.api.checking import open_record
from euchre_logs.api.commands.output import binary_output, make_console
from euchre_logs.api.commands.progress import hide_progress
from euchre_logs.api.inputs import STDIN
from euchre_logs.files.atomic import atomic_file, refuse_read_only
from euchre_logs.files.source import Source
from euchre_logs.model.errors import UnreadableError

Rewrite = Callable[[Source], Rewritten]


def write_out(log: Rewritten, output: str | None, inputs: list[str | None]) -> None:
    hide_progress()
    if output in (None, STDIN) and sys.stdout.isatty():
        from euchre_logs.report.annotation.terminal import coloured_lines

        console = make_console(sys.stdout)
        for line in coloured_lines(log.text, log.form):
            console.print(line, soft_wrap=True)
        return
    with binary_output(output, inputs) as out:
        out.write(_saved(log, packed=(output or "").lower().endswith(".gz")))


def rewrite_in_place(path: str, rewrite: Rewrite) -> Rewritten | None:
    """Returns the new log, or None if the file needs no change."""
    if path == STDIN or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)):
        raise UnreadableError("only a file can be rewritten in place")
    version = _version_of(path)
    log = rewrite(open_record(path))
    if _version_of(path) != version:
        raise UnreadableError("it was changed while it was being checked, and is left as it is; try again")
    if log.encoded() == log.source.raw():
        return None
    refuse_read_only(path)
    with atomic_file(path) as out:
        out.write(_saved(log, packed=log.source.gzipped))
    return log


def _version_of(path: str) -> tuple[int, int] | None:
    return (os.stat(path).st_mtime_ns, os.path.getsize(path)) if os.path.exists(path) else None


def _saved(log: Rewritten, packed: bool) -> bytes:
    # Without a time in the header, the same text always gives the same bytes.
    return gzip.compress(log.encoded(), mtime=0) if packed else log.encoded()
