"""Load the Lark grammars, from an installed package or a checkout, and cache their LALR tables."""

import io
import os
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import lark

_PACKAGE = Path(__file__).resolve().parent.parent


def grammar_path(name: str) -> Path:
    checkout = _PACKAGE.parent / "grammar"
    packaged = _PACKAGE / "_grammar"
    return (packaged if packaged.is_dir() else checkout) / name


@cache
def load_parser(name: str, **options: Any) -> lark.Lark:
    """The parser of a file such as "notation.lark". `options` are Lark's, hashable; LALR unless stated.

    Start rules are given as a tuple. A cache that is unwritable or corrupt costs time and nothing else.
    """
    options = {"parser": "lalr", **options}
    if isinstance(options.get("start"), tuple):
        options["start"] = list(options["start"])
    path = grammar_path(name)
    # Tables are saved with their options, so only plain values can be cached.
    plain = all(isinstance(value, str | int | list | None) for value in options.values())
    tables = _cache_file(path, options) if plain and options["parser"] == "lalr" else None
    if tables and (parser := _load(tables)):
        return parser
    parser = lark.Lark.open(str(path), **options)
    if tables:
        _save(parser, tables)
    return parser


def _cache_file(grammar: Path, options: dict[str, Any]) -> Path | None:
    try:
        folder = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    except RuntimeError:
        return None
    # A grammar may import its neighbours.
    texts = grammar.read_bytes()
    if b"%import ." in texts:
        texts = b"".join(each.read_bytes() for each in sorted(grammar.parent.glob("*.lark")))
    key = zlib.crc32(texts + repr((sorted(options.items()), lark.__version__, sys.version_info[:2])).encode())
    return Path(folder, "euchre-logs", f"{grammar.stem}-{key:08x}.tables")


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _load(tables: Path) -> lark.Lark | None:
    # Unpickling can fail in any way, and the answer is always to build the tables again.
    with suppress(Exception), tables.open("rb") as file:
        # Another user's pickle could run any code.
        if hasattr(os, "getuid") and os.fstat(file.fileno()).st_uid != os.getuid():
            return None
        checksum, data = file.read(4), file.read()
        if checksum == _checksum(data):
            return lark.Lark.load(io.BytesIO(data))
    return None


def _save(parser: lark.Lark, tables: Path) -> None:
    saved = io.BytesIO()
    parser.save(saved)
    draft = tables.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        tables.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            draft.write_bytes(_checksum(saved.getvalue()) + saved.getvalue())
            draft.replace(tables)
        finally:
            draft.unlink(missing_ok=True)
