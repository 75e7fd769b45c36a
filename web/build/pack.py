"""Compile and pack the Python that the site loads, so that no visitor's browser has to compile it.

It runs in Pyodide. Compiled modules are kept by their content, and an archive is packed only if it changed.
"""

import gzip
import io
import marshal
import tarfile
import zipfile
from collections.abc import Callable
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
WEB = CHECKOUT / "web"
CACHE = WEB / ".cache"
# Sources, stubs and code for another platform. MarkupSafe and RapidFuzz fall back on their pure Python.
UNUSED = (".pyc", ".pyi", ".pxd", ".c", ".h", ".hpp", ".typed", "-linux-gnu.so")

Files = dict[str, bytes]


def main() -> None:
    for folder in ("compiled", "packed"):
        (CACHE / folder).mkdir(exist_ok=True)
    pack("stdlib", standard_library(), as_zip)
    pack("libraries", libraries(), as_tar)
    pack("package", package(), as_tar)


def standard_library() -> Files:
    with zipfile.ZipFile(WEB / "node_modules/pyodide/python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def libraries() -> Files:
    files = read_folder(CACHE / "libraries")
    # pip's records and scripts hold paths of the building machine.
    return {
        name: data for name, data in files.items() if not name.startswith("bin/") and name[-7:] != "/RECORD"
    }


def package() -> Files:
    return {
        **read_folder(CHECKOUT / "euchre_logs", "euchre_logs/"),
        **read_folder(CHECKOUT / "grammar", "euchre_logs/_grammar/"),
        **read_folder(WEB / "python"),
    }


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = [path for path in folder.rglob("*") if not path.name.endswith(UNUSED) and path.is_file()]
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(paths)}


def pack(name: str, files: Files, as_archive: Callable[[Files], bytes]) -> None:
    archive, stamp = CACHE / "packed" / f"{name}.bin", CACHE / "packed" / f"{name}.sha256"
    digest = sha256(MAGIC_NUMBER + Path(__file__).read_bytes())
    for path, data in files.items():
        digest.update(path.encode() + data)
    if not (archive.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        print(f"Packing {name}")
        stamp.unlink(missing_ok=True)
        archive.write_bytes(as_archive(dict(map(compiled, files, files.values()))))
        stamp.write_text(digest.hexdigest())


def compiled(name: str, data: bytes) -> tuple[str, bytes]:
    """A module as a .pyc that stands in its place; any other file as it is."""
    if not name.endswith(".py"):
        return name, data
    kept = CACHE / "compiled" / sha256(MAGIC_NUMBER + name.encode() + data).hexdigest()
    if not kept.exists():
        code = compile(data, name, "exec", dont_inherit=True)
        partial = kept.with_suffix(".partial")
        partial.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        partial.replace(kept)
    return f"{name}c", kept.read_bytes()


def as_zip(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)


def as_tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)


if __name__ == "__main__":
    main()
