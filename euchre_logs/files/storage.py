"""Bytes that can be read more than once: a file, a copy of a pipe, or either one gunzipped."""

import gzip
import os
import sys
import weakref
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from tempfile import SpooledTemporaryFile
from typing import IO, Final

import filetype

from euchre_logs.files import limits
from euchre_logs.model.errors import UnreadableError

BLOCK: Final = 1 << 16
_IN_MEMORY: Final = 1 << 19


class Stored:
    """The bytes of a regular file at a path, or of an open file, which is closed with this object."""

    def __init__(self, content: str | IO[bytes], gzipped: bool = False) -> None:
        self._content = content
        self.gzipped = gzipped
        if not isinstance(content, str):
            weakref.finalize(self, content.close)
        with self.open() as file:
            self.size = file.seek(0, os.SEEK_END)

    @cached_property
    def kind(self) -> str | None:
        """The extension that the first bytes suggest, such as "xlsx". Text has none, as a rule."""
        extension: str | None = filetype.guess_extension(self.start())
        return extension

    def open(self) -> AbstractContextManager[IO[bytes]]:
        """A file to read from its start."""
        if isinstance(self._content, str):
            return open(self._content, "rb")
        self._content.seek(0)
        return nullcontext(self._content)

    def start(self) -> bytes:
        return next(self.blocks(), b"")

    def blocks(self) -> Iterator[bytes]:
        """Several of these may be under way at once."""
        try:
            with self.open() as file:
                for offset in range(0, self.size, BLOCK):
                    file.seek(offset)
                    yield file.read(BLOCK)
        except OSError as error:
            raise _cannot_read(error) from None


def spool() -> IO[bytes]:
    """A temporary file that stays in memory while it is small."""
    return SpooledTemporaryFile(_IN_MEMORY)


def store(path: str) -> Stored:
    """The content of a path, or of standard input for "-", whether it is text or not."""
    try:
        stored = _as_saved(path)
        return _gunzip(stored) if stored.kind == "gz" else stored
    except OSError as error:
        raise _cannot_read(error) from None
    except ValueError:
        raise UnreadableError("no such file") from None


def _as_saved(path: str) -> Stored:
    if path == "-":
        if sys.stdin is None:
            raise UnreadableError("standard input is closed")
        return _copy(sys.stdin.buffer)
    if os.path.isfile(path) and os.path.getsize(path) > _IN_MEMORY:
        return Stored(path)
    with open(path, "rb") as file:
        return _copy(file)


def _copy(file: IO[bytes]) -> Stored:
    copy = spool()
    while block := file.read(BLOCK):
        # A device such as /dev/zero never ends.
        if block.count(0) == BLOCK:
            copy.close()
            raise UnreadableError("this is a binary file, not text; save the game as plain text")
        copy.write(block)
    return Stored(copy)


def _gunzip(packed: Stored) -> Stored:
    limit = max(limits.FREE_EXPANSION, packed.size * limits.MAX_EXPANSION)
    copy = spool()
    try:
        with packed.open() as file, gzip.open(file) as unpacked:
            while block := unpacked.read(BLOCK):
                copy.write(block)
                if copy.tell() > limit:
                    raise limits.expands_too_far()
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise UnreadableError("the gzip file is damaged or cut short; copy or pack it again") from None
    return Stored(copy, gzipped=True)


def _cannot_read(error: OSError) -> UnreadableError:
    if isinstance(error, FileNotFoundError):
        return UnreadableError("no such file")
    return UnreadableError(f"the file cannot be read: {(error.strerror or str(error)).lower()}")
