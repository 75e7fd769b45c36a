"""Bytes that can be read more than once: a file, a copy of a pipe, or either one gunzipped."""

import io
import os
import stat
import sys
import weakref
import zlib
from collections.abc import Iterator
from typing import IO, Final

from euchre_logs.files import limits
from euchre_logs.model.errors import UnreadableError

BLOCK: Final = 1 << 16
_IN_MEMORY: Final = 1 << 19
_GZIP: Final = b"\x1f\x8b"


class Spool:
    """Bytes kept in memory while they are few, and after that in a temporary file."""

    def __init__(self) -> None:
        self._file: IO[bytes] = io.BytesIO()
        self.size = 0

    def append(self, data: bytes) -> int:
        """Returns the new size."""
        if self.size + len(data) > _IN_MEMORY and isinstance(self._file, io.BytesIO):
            import tempfile

            held, self._file = self._file.getvalue(), tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, self._file.close)
            self._file.write(held)
        self._file.seek(self.size)
        self.size += self._file.write(data)
        return self.size

    def read(self, offset: int, length: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(length)


class Stored:
    """Bytes, a spool, or the path of a regular file."""

    def __init__(self, content: bytes | Spool | str, gzipped: bool = False) -> None:
        self._content = content
        self.gzipped = gzipped
        self.size = (
            len(content)
            if isinstance(content, bytes)
            else (content.size if isinstance(content, Spool) else os.path.getsize(content))
        )

    def blocks(self) -> Iterator[bytes]:
        content = self._content
        if isinstance(content, str):
            try:
                with open(content, "rb") as file:
                    yield from iter(lambda: file.read(BLOCK), b"")
            except OSError as error:
                raise _cannot_read(error) from None
            return
        for at in range(0, self.size, BLOCK):
            yield content[at : at + BLOCK] if isinstance(content, bytes) else content.read(at, BLOCK)


def store(path: str) -> Stored:
    """The content of a path, or of standard input for "-"."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise UnreadableError("standard input is closed")
            stored = _copy(sys.stdin.buffer)
        else:
            with open(path, "rb") as file:
                status = os.fstat(file.fileno())
                is_large_file = stat.S_ISREG(status.st_mode) and status.st_size > _IN_MEMORY
                stored = Stored(path) if is_large_file else _copy(file)
        return _gunzip(stored) if next(stored.blocks(), b"").startswith(_GZIP) else stored
    except OSError as error:
        raise _cannot_read(error) from None
    except ValueError:
        raise UnreadableError("no such file") from None


def _copy(file: IO[bytes]) -> Stored:
    spool = Spool()
    while block := file.read(BLOCK):
        spool.append(block)
        # A device may never end; a block of zeros is enough to refuse it as binary.
        if not block.strip(b"\0"):
            break
    return Stored(spool)


def _gunzip(packed: Stored) -> Stored:
    limit = max(limits.FREE_EXPANSION, packed.size * limits.MAX_EXPANSION)
    spool, member = Spool(), zlib.decompressobj(wbits=31)
    try:
        for block in packed.blocks():
            # Members may follow each other, and zeros may pad the last.
            while block := block.lstrip(b"\0") if member.eof else block:
                member = zlib.decompressobj(wbits=31) if member.eof else member
                if spool.append(member.decompress(block, BLOCK)) > limit:
                    raise UnreadableError(
                        f"the gzip file unpacks to more than {limits.MAX_EXPANSION} times its size, "
                        "which is past the limit; if it is a log, gunzip it first"
                    )
                block = member.unused_data if member.eof else member.unconsumed_tail
    except zlib.error:
        raise UnreadableError("the gzip file is damaged; pack it again") from None
    if not member.eof:
        raise UnreadableError("the gzip file is cut short; copy or pack it again")
    return Stored(spool, gzipped=True)


def _cannot_read(error: OSError) -> UnreadableError:
    if isinstance(error, FileNotFoundError):
        return UnreadableError("no such file")
    return UnreadableError(f"the file cannot be read: {(error.strerror or str(error)).lower()}")
