"""Where a command writes: standard output, or a file that appears whole or not at all."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO, TextIO

from euchre_logs.api.commands.progress import hide_progress
from euchre_logs.api.inputs import STDIN, expand, skipped_sheets
from euchre_logs.api.settings import Settings
from euchre_logs.files.atomic import atomic_file
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.model.wording import count
from euchre_logs.report.text import FALLBACK, safe

if TYPE_CHECKING:
    from rich.console import Console


def prepare_streams() -> None:
    """A closed stream takes all and shows nothing; a console that lacks a character prints a stand-in."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=FALLBACK)


def complain(message: str) -> None:
    """One line on standard error."""
    hide_progress()
    print(f"euchre-logs: {safe(message)}", file=sys.stderr)


def make_console(out: TextIO) -> "Console":
    """A console that takes no text for markup. It is 80 columns wide where it is no terminal."""
    from rich.console import Console

    class PipeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    plain = bool(os.environ.get("NO_COLOR")) or (out is not sys.stdout and not out.isatty())
    return PipeConsole(
        file=out,
        width=_columns(out),
        height=25,  # unused, but without it every look at the width asks the terminal
        color_system=None if plain else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def _columns(out: TextIO) -> int:
    stated = os.environ.get("COLUMNS", "")
    columns = int(stated) if stated.isdecimal() else 0
    with suppress(OSError):
        columns = columns or os.get_terminal_size(out.fileno()).columns
    return columns or 80


def files_to_read(paths: Iterable[str], *, sheets: bool = False) -> Iterator[str]:
    """The files that the paths stand for, less one in a folder that the shell has made for our output."""
    output = _redirection()
    for given in paths:
        files = expand([given], sheets=sheets)
        if output and os.path.isdir(given):
            files = (path for path in files if not _is_same(output, path))
        yield next(files, given)
        yield from files


def files_of_command(paths: Sequence[str], settings: Settings) -> Iterator[str]:
    """The files to read, with a word about the sheets in folders that are passed over."""
    if not settings.wants_sheets and (passed := skipped_sheets(paths)):
        more = f" and {count(len(passed) - 1, 'more file')}" if len(passed) > 1 else ""
        complain(f"skipped {passed[0]}{more}; in a folder, .csv and .tsv are read only with --from sheet")
    return files_to_read(paths, sheets=settings.wants_sheets)


def input_paths(paths: Sequence[str], settings: Settings) -> list[str | None]:
    """All that a command reads, and so must not write over."""
    return [
        *paths,
        *(files_to_read(paths, sheets=True) if settings.wants_sheets else ()),
        settings.rules_file,
    ]


@contextmanager
def text_output(
    path: str | None, inputs: Iterable[str | None] = (), *, data: bool = False
) -> Iterator[TextIO]:
    """Files are UTF-8. Standard output is too for `data`, and otherwise has the console's encoding."""
    if path in (None, STDIN) and not data:
        _refuse_redirection(inputs)
        yield sys.stdout
        return
    with binary_output(path, inputs) as binary:
        text = io.TextIOWrapper(binary, encoding="utf-8", errors="backslashreplace", newline="")
        try:
            yield text
        finally:
            text.detach()


@contextmanager
def binary_output(path: str | None, inputs: Iterable[str | None] = ()) -> Iterator[BinaryIO]:
    """Refuses to write over one of the `inputs`, which are paths as the user gave them."""
    if path is None or path == STDIN:
        _refuse_redirection(inputs)
        sys.stdout.flush()
        yield sys.stdout.buffer
        return
    if os.path.isfile(path):
        _refuse_input(os.stat(path), expand(filter(None, inputs)))
    with atomic_file(path) as binary:
        yield binary


def _refuse_redirection(inputs: Iterable[str | None]) -> None:
    """After `>> input`, a command would read its own output without end."""
    if output := _redirection():
        paths = list(filter(None, inputs))
        _refuse_input(output, expand(paths) if output.st_size else files_to_read(paths))


def _redirection() -> os.stat_result | None:
    """The file that standard output goes to, if it goes to one."""
    try:
        output = os.fstat(sys.stdout.fileno())
    except OSError:
        return None
    return output if stat.S_ISREG(output.st_mode) else None


def _refuse_input(output: os.stat_result, files: Iterable[str]) -> None:
    for path in files:
        if _is_same(output, path):
            raise EuchreLogsError(f"the output would overwrite the input {path}; write it elsewhere")


def _is_same(file: os.stat_result, path: str) -> bool:
    try:
        return os.path.samestat(file, os.stat(0 if path == STDIN else path))
    except OSError:
        return False
