"""The `annotate` command."""

import gzip
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from euchre_logs.api.inputs import STDIN, expand
from euchre_logs.api.settings import Settings, make_settings
from euchre_logs.cli import options
from euchre_logs.cli.output import atomic_file, binary_output, complain, make_console
from euchre_logs.cli.review import Reviewing, Seed
from euchre_logs.model.errors import EuchreLogsError, UnreadableError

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
    rewrite = _rewriter(make_settings(rules, rules_file, format_name, lang), strip, review, seed)
    job = _rewrite_in_place if in_place else partial(_write_out, output=output)
    status = 0
    for path in expand(paths):
        try:
            job(path, rewrite)
        except EuchreLogsError as error:
            complain(f"{path}: {error}" if isinstance(error, UnreadableError) else str(error))
            status = 2
    raise typer.Exit(status)


def _rewriter(settings: Settings, strip: bool, review: bool, seed: int) -> Rewrite:
    from euchre_logs.api.annotating import annotate_source, strip_source
    from euchre_logs.api.checking import open_record

    if strip:
        return lambda path: strip_source(open_record(path), settings)
    reviewer = Reviewing(seed=seed) if review else None
    return lambda path: annotate_source(open_record(path), settings, reviewer)


def _write_out(path: str, rewrite: Rewrite, output: str | None) -> None:
    log = rewrite(path)
    if output in (None, STDIN) and sys.stdout.isatty():
        from euchre_logs.report.annotation.terminal import coloured_lines

        console = make_console(sys.stdout)
        for line in coloured_lines(log.text, log.form):
            console.print(line, soft_wrap=True)
        return
    with binary_output(output, [path]) as out:
        out.write(_saved(log, packed=(output or "").lower().endswith(".gz")))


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


def _version_of(path: str) -> tuple[int, int] | None:
    return (os.stat(path).st_mtime_ns, os.path.getsize(path)) if os.path.exists(path) else None


def _saved(log: "Rewritten", packed: bool) -> bytes:
    # Without a time in the header, the same text always gives the same bytes.
    return gzip.compress(log.encoded(), mtime=0) if packed else log.encoded()
