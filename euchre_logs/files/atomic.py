"""Write a file so that it appears whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from euchre_logs.model.errors import EuchreLogsError

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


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


def refuse_read_only(path: str) -> None:
    """A rename would replace such a file all the same. The mode counts for the superuser too."""
    if os.path.isfile(path) and not (os.stat(path).st_mode & _WRITABLE and os.access(path, os.W_OK)):
        raise EuchreLogsError(f"{path} is read-only, and is left as it is")


def _write_beside(target: str) -> Iterator[BinaryIO]:
    draft = os.path.join(os.path.dirname(target), f".euchre-logs-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as binary:
            if os.path.exists(target):
                _inherit(draft, os.stat(target))
            yield binary
            binary.flush()
            os.fsync(binary.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def _inherit(draft: str, old: os.stat_result) -> None:
    """The mode; and the owner and group, where the system allows it, so that a shared log stays shared."""
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    os.chmod(draft, stat.S_IMODE(old.st_mode))
