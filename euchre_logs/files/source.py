"""A file's text, however it was saved, read a block at a time."""

import codecs
import io
import re
import weakref
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Final

from euchre_logs.files import limits
from euchre_logs.files.decoding import encoding_of
from euchre_logs.files.storage import Stored, spool, store
from euchre_logs.files.workbook import Workbook
from euchre_logs.model.errors import UnreadableError

NOTE_MARK: Final = "[euchre-logs]"
NOTE_LINE: Final = re.compile(rf"^[^\S\n]*(?:#|>>|%) {re.escape(NOTE_MARK)}(?: .*|$)", re.MULTILINE)
_HEAD: Final = 8192


class Source:
    """Every way of reading starts afresh, and raises UnreadableError past a limit. Only LF, CRLF and CR
    end a line.

    A piece of a file starts at `first_line`, and has `inherited` the earlier lines that its games need.
    The text of a `workbook` is that of its cells.
    """

    def __init__(
        self,
        name: str,
        stored: Stored,
        encoding: str,
        bom: bytes = b"",
        *,
        first_line: int = 1,
        inherited: tuple[tuple[int, str], ...] = (),
        workbook: Workbook | None = None,
    ) -> None:
        self.workbook = workbook
        self.first_line = first_line
        self.inherited = inherited
        self.name = name
        self.encoding = encoding
        self.bom = bom
        self.gzipped = stored.gzipped
        self._stored = stored

    @property
    def size(self) -> int:
        """Bytes, after gunzip."""
        return self._stored.size

    def raw(self) -> bytes:
        """The file's bytes, after gunzip, with the byte order mark."""
        return b"".join(self._stored.blocks())

    def chunks(self, keep_line_ends: bool = False) -> Iterator[str]:
        """The text in pieces that may end anywhere, with "\\n" line ends and our own note lines kept."""
        characters = codecs.getincrementaldecoder(self.encoding)()
        decoder = io.IncrementalNewlineDecoder(characters, translate=not keep_line_ends)
        skip, line = len(self.bom), self.first_line
        try:
            for block in self._stored.blocks():
                yield (chunk := decoder.decode(block[skip:]))
                skip, line = 0, line + chunk.count("\n")
            yield decoder.decode(b"", True)
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(self.encoding).count("\n")
            raise UnreadableError(
                f"line {line} is not in the encoding of the lines above; mend it and save the file as UTF-8"
            ) from None

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line's number and its text without the line end. Our own note lines are left out."""
        for first, block in self.line_blocks():
            numbered = enumerate(block.split("\n"), first)
            if NOTE_MARK in block:
                yield from (each for each in numbered if not NOTE_LINE.match(each[1]))
            else:
                yield from numbered

    def line_blocks(self) -> Iterator[tuple[int, str]]:
        """Runs of whole lines, less the last line end, each with the number of its first line."""
        number, unfinished, length = self.first_line, list[str](), 0
        for chunk in self.chunks():
            whole, line_end, rest = chunk.rpartition("\n")
            if length + (chunk.index("\n") if line_end else len(chunk)) > limits.MAX_LINE:
                raise limits.line_too_long(number, limits.MAX_LINE)
            if line_end:
                yield number, "".join([*unfinished, whole])
                number, unfinished, length = number + whole.count("\n") + 1, [], 0
            unfinished.append(rest)
            length += len(rest)
        if length:
            yield number, "".join(unfinished)

    def text(self) -> str:
        """All of it, with our own note lines blanked, so that line numbers hold."""
        return self._text

    def head(self) -> str:
        """The start of `text()`."""
        return self._head

    def line(self, number: int) -> str:
        """One line, for an excerpt; empty if there is none, or it is past the limit."""
        return dict(self.inherited).get(number) or self._index.line(number)

    @cached_property
    def _text(self) -> str:
        text = self._start(limits.MAX_TEXT)
        if len(text) > limits.MAX_TEXT:
            raise UnreadableError(
                f"the file is past the limit of {limits.MAX_TEXT:,} characters for its format; split it"
            )
        return _blank_notes(text)

    @cached_property
    def _head(self) -> str:
        return _blank_notes(self._start(_HEAD))[:_HEAD]

    @cached_property
    def _index(self) -> "_LineIndex":
        return _LineIndex(self.line_blocks(), self.first_line)

    def _start(self, length: int) -> str:
        """More than `length` characters, or all that there are."""
        pieces = []
        for chunk in self.chunks():
            pieces.append(chunk)
            length -= len(chunk)
            if length < 0:
                break
        return "".join(pieces)


class _LineIndex:
    """Lines in any order at steady memory: blocks already passed are kept in a spool."""

    def __init__(self, blocks: Iterator[tuple[int, str]], first_line: int) -> None:
        self._blocks = blocks
        self._spool = spool()
        weakref.finalize(self, self._spool.close)
        self._firsts = [first_line]
        self._offsets = [0]
        self._loaded: tuple[int, list[str]] = (-1, [])

    def line(self, number: int) -> str:
        try:
            while number >= self._firsts[-1]:
                first, block = next(self._blocks)
                self._offsets.append(self._spool.seek(0, io.SEEK_END) + self._spool.write(block.encode()))
                self._firsts.append(first + block.count("\n") + 1)
        except (StopIteration, UnreadableError):
            return ""
        if number < self._firsts[0]:
            return ""
        index = bisect_right(self._firsts, number) - 1
        if index != self._loaded[0]:
            start, end = self._offsets[index : index + 2]
            self._spool.seek(start)
            self._loaded = index, self._spool.read(end - start).decode().split("\n")
        return self._loaded[1][number - self._firsts[index]]


def _blank_notes(text: str) -> str:
    return NOTE_LINE.sub("", text) if NOTE_MARK in text else text


def open_source(path: str) -> Source:
    """Open a file, or standard input for "-". Raises UnreadableError for what is missing or is no text."""
    return source_from_stored(store(path), path)


def source_from_stored(stored: Stored, path: str) -> Source:
    """The text of what `store(path)` gave."""
    name = "<stdin>" if path == "-" else path
    # The first bytes tell a workbook from other archives only if its parts come in the usual order.
    if stored.kind == "xlsx" or (stored.kind == "zip" and path.lower().endswith((".xlsx", ".xlsm"))):
        from euchre_logs.files.xlsx import unpack

        text, workbook = unpack(stored)
        return Source(name, Stored(io.BytesIO(text.encode())), "utf-8", workbook=workbook)
    start = stored.start()
    if path.lower().removesuffix(".gz").endswith((".egnb", ".emnb")) and not start.lstrip().startswith(b"{"):
        raise UnreadableError("this is packed Euchre Game Notation; turn it into JSON with egn-convert")
    encoding = encoding_of(stored)
    bom = "\ufeff".encode(encoding, "ignore")
    source = Source(name, stored, encoding, bom if start.startswith(bom) else b"")
    if not any(chunk.strip() for chunk in source.chunks()):
        raise UnreadableError("standard input is empty" if path == "-" else "the file is empty")
    return source


def source_from_text(text: str, name: str = "<text>") -> Source:
    bom = codecs.BOM_UTF8 if text.startswith("\ufeff") else b""
    return Source(name, Stored(io.BytesIO(text.encode(errors="replace"))), "utf-8", bom)
