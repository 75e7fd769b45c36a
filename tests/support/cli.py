"""Run the command line inside the test's own process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from euchre_logs.cli import app


class Ran(NamedTuple):
    status: int
    out: str
    err: str
    raw: bytes


def run(*arguments, encoding="utf-8", merged=False):
    """`encoding` is that of the console. If `merged`, `out` holds standard error too, as a terminal would."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(out if merged else err):
        try:
            app.run([str(argument) for argument in arguments])
        except SystemExit as ending:
            status = ending.code
    raw = out.buffer.getvalue()
    return Ran(status, raw.decode(encoding, "replace"), err.buffer.getvalue().decode(encoding), raw)
