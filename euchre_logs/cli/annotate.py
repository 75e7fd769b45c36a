"""The `annotate` command."""

import gzip
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from euchre_logs.api.faults import fault_text
from euchre_logs.api.inputs import STDIN, display_name
from euchre_logs.api.settings import Settings, make_settings
from euchre_logs.cli import options
from euchre_logs.cli.gauge import Gauge
from euchre_logs.cli.output import binary_output, complain, files_to_read, make_console
from euchre_logs.cli.progress import hide_progress, progress_bar
from euchre_logs.cli.review import Reviewing, Seed
from euchre_logs.files.atomic import atomic_file
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.wording import count

if TYPE_CHECKING:
    from euchre_logs.api.annotating import Rewritten

Rewrite = Callable[[str], "Rewritten"]


def annotate(
    paths: options.Paths,
    in_place: Annotated[
        bool, typer.Option("--in-place", "-i", help="Rewrite the files, which may be several, or folders.")
    ] = False,
    strip: Annotated[bool, typer.Option("--strip", help="Take the notes out again.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Also mark poor decisions: ?!, ? and ??.")] = False,
    seed: Seed = 0,
    output: options.Output = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
) -> None:
    """Give a log back with each mistake noted where it stands.

    Your own text is not changed, and notes from an earlier run are replaced. The exit code is 0 whatever
    the log holds, and 2 if a file could not be read or written.

    Example: euchre-logs annotate --in-place friday.euchre
    """
    if strip and review:
        raise EuchreLogsError("--strip takes notes out and --review puts them in; choose one")
    if in_place and output is not None:
        raise EuchreLogsError("--in-place and --output both say where to write; choose one")
    if not in_place and (len(paths) > 1 or (paths[0] != STDIN and os.path.isdir(paths[0]))):
        raise EuchreLogsError("one file is annotated at a time; add --in-place to rewrite several")
    settings = make_settings(rules, rules_file, format_name, lang)
    reviewer = Reviewing(seed=seed) if review else None
    # A review draws a bar of its own.
    with progress_bar(not review) as bar:
        gauge = Gauge(paths, bar)
        rewrite = _rewriter(settings, strip, reviewer, gauge)
        if in_place:
            raise typer.Exit(_rewrite_each(paths, rewrite, gauge))
        try:
            _write_out(rewrite(paths[0]), output, [*paths, rules_file])
        except UnreadableError as error:
            raise EuchreLogsError(f"{display_name(paths[0])}: {error}") from None


def _rewriter(settings: Settings, strip: bool, reviewer: Reviewing | None, gauge: Gauge) -> Rewrite:
    from euchre_logs.api.annotating import annotate_source, strip_source
    from euchre_logs.api.checking import open_record

    if strip:
        return lambda path: strip_source(open_record(path), settings)
    return lambda path: annotate_source(open_record(path), settings, reviewer, gauge.game_done)


def _write_out(log: "Rewritten", output: str | None, inputs: list[str | None]) -> None:
    hide_progress()
    if output in (None, STDIN) and sys.stdout.isatty():
        from euchre_logs.report.annotation.terminal import coloured_lines

        console = make_console(sys.stdout)
        for line in coloured_lines(log.text, log.form):
            console.print(line, soft_wrap=True)
        return
    with binary_output(output, inputs) as out:
        out.write(_saved(log, packed=(output or "").lower().endswith(".gz")))


def _rewrite_each(paths: list[str], rewrite: Rewrite, gauge: Gauge) -> int:
    """Returns the exit code. A file that fails, for whatever reason, does not stop the others."""
    status = 0
    for path in files_to_read(paths):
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
    log = rewrite(path)
    if _version_of(path) != version:
        raise UnreadableError("it was changed while it was being checked, and is left as it is; try again")
    if log.encoded() != log.source.raw():
        with atomic_file(path) as out:
            out.write(_saved(log, packed=log.source.gzipped))
        if sys.stderr.isatty():
            complain(f"{path}: rewritten with {count(log.notes, 'note')}")


def _version_of(path: str) -> tuple[int, int] | None:
    return (os.stat(path).st_mtime_ns, os.path.getsize(path)) if os.path.exists(path) else None


def _saved(log: "Rewritten", packed: bool) -> bytes:
    # Without a time in the header, the same text always gives the same bytes.
    return gzip.compress(log.encoded(), mtime=0) if packed else log.encoded()
