"""The commands gathered into one program, and the ways in which it ends."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Final, NoReturn

import typer

from euchre_logs import EuchreLogsError, __version__
from euchre_logs.api.commands.output import complain, prepare_streams
from euchre_logs.api.faults import fault_text
from euchre_logs.cli.fix import fix
from euchre_logs.cli.hint import hint
from euchre_logs.cli.records import annotate, convert, review, show, standings, stats, validate
from euchre_logs.cli.reference import explain, rules, schema

_ON_RECORDS: Final = (validate, annotate, fix, convert, show, review, hint, stats, standings)
COMMANDS: Final = {command.__name__: command for command in (*_ON_RECORDS, explain, rules, schema)}
EXIT_UNUSABLE: Final = 2
EXIT_INTERRUPTED: Final = 130
EXIT_CLOSED_PIPE: Final = 141


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"euchre-logs {__version__}")
        raise typer.Exit


def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Validate, annotate and convert written Euchre games.

    Example: euchre-logs validate friday.euchre
    """


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_program)
    for name in commands:
        app.command(name)(COMMANDS[name])
    return app


def run(arguments: Sequence[str]) -> NoReturn:
    prepare_streams()
    # Only the command that runs is built, which keeps start-up short.
    named = [name for name in arguments[:1] if name in COMMANDS]
    try:
        try:
            with _signals_as_exits():
                build_app(named or COMMANDS)(list(arguments), prog_name="euchre-logs")
        finally:
            sys.stdout.flush()
    except EuchreLogsError as error:
        complain(str(error))
        sys.exit(EXIT_UNUSABLE)
    except BrokenPipeError:
        _leave_closed_pipe()
    except SystemExit as ending:
        # Typer would end with 1, which here means that a record is invalid.
        if isinstance(ending.__context__, BrokenPipeError):
            _leave_closed_pipe()
        raise
    except OSError as error:
        complain(f"cannot go on: {error.strerror or error}")
        _silence_stdout()
        sys.exit(EXIT_UNUSABLE)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except Exception as error:
        # Python would end with 1, as if a record were invalid.
        complain(fault_text(error))
        sys.exit(EXIT_UNUSABLE)
    sys.exit(0)


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Leaving by an exception removes a half-written file and stops the workers. `nohup` is respected."""
    known = (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name))
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _leave_closed_pipe() -> NoReturn:
    _silence_stdout()
    sys.exit(EXIT_CLOSED_PIPE)


def _silence_stdout() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
