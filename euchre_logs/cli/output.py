"""Where a command writes: standard output, or a file that appears whole or not at all."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO, TextIO

from euchre_logs.api.inputs import STDIN, expand
from euchre_logs.cli.progress import hide_progress
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.report.text import FALLBACK, safe

if TYPE_CHECKING:
    from rich.console import Console


def prepare_streams() -> None:
    """Let a console that lacks a character print a stand-in for it."""
    for stream in (sys.stdout, sys.stderr):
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

    width = None if out.isatty() or "COLUMNS" in os.environ else 80
    plain = bool(os.environ.get("NO_COLOR")) or (out is not sys.stdout and not out.isatty())
    return PipeConsole(
        file=out,
        width=width,
        color_system=None if plain else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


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
    with suppress(OSError):
        _refuse_input(os.stat(path), inputs)
    with atomic_file(path) as binary:
        yield binary


@contextmanager
def atomic_file(path: str) -> Iterator[BinaryIO]:
    """Replace a file once all is written, keeping its mode and any link to it."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe cannot be replaced.
            with open(path, "wb") as device:
                yield device
        else:
            yield from _write_beside(os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise EuchreLogsError(f"cannot write {path}: {error.strerror or error}") from None


def _write_beside(target: str) -> Iterator[BinaryIO]:
    draft = os.path.join(os.path.dirname(target), f".euchre-logs-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as binary:
            if os.path.exists(target):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield binary
            binary.flush()
            os.fsync(binary.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def _refuse_redirection(inputs: Iterable[str | None]) -> None:
    """After `>> input`, a command would read its own output without end."""
    with suppress(OSError):
        _refuse_input(os.fstat(sys.stdout.fileno()), inputs)


def _refuse_input(output: os.stat_result, inputs: Iterable[str | None]) -> None:
    if not stat.S_ISREG(output.st_mode):
        return
    for path in expand(filter(None, inputs)):
        with suppress(OSError):
            if os.path.samestat(output, os.stat(0 if path == STDIN else path)):
                raise EuchreLogsError(f"the output would overwrite the input {path}; write it elsewhere")
