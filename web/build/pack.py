"""Pack the Python that the site loads, so that no visitor's browser compiles a module or a grammar.

It runs in Pyodide. Compiled modules are kept by their content, and an archive is packed only if it changed.
"""

import gzip
import io
import marshal
import os
import re
import sysconfig
import tarfile
import zipfile
from collections.abc import Callable
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PYODIDE = CHECKOUT / "web/node_modules/pyodide"
CACHE = CHECKOUT / "web/.cache"
PACKED = CACHE / "packed"
SITE_PACKAGES = Path(sysconfig.get_path("purelib")).resolve()
USER_CACHE = Path("/cache")  # as in worker.ts

# Tools, servers and mail, which nothing here imports.
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|pydoc|smtplib|unittest|wsgiref|xmlrpc)[./]"
)
# Stubs, code for Linux or for pydantic 1, and what only pip needs.
UNUSED_IN_LIBRARIES = re.compile(r"\.pyi$|-linux-gnu\.so$|^pydantic/v1/|^bin/|/RECORD$|/sboms/")
# Between them, these need every grammar.
REHEARSED = ("samples/renege.euchre", "samples/formats/*", "samples/prose/*")

Files = dict[str, bytes]


def main() -> None:
    for folder in (CACHE / "compiled", PACKED):
        folder.mkdir(exist_ok=True)
    libraries, package = read_libraries(), read_package()
    grammars = {name: data for name, data in package.items() if ".lark" in name or b"load_parser(" in data}
    pack("interpreter", {"wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}, lambda files: files["wasm"])
    pack("stdlib", read_stdlib(), lambda files: as_zip(compiled(files, keeps_docs=False)))
    pack("libraries", libraries, lambda files: as_tar(compiled(files, keeps_docs=False), SITE_PACKAGES))
    # The package's docstrings are part of its JSON schema.
    pack("package", package, lambda files: as_tar(compiled(files, keeps_docs=True), SITE_PACKAGES))
    pack("parsers", libraries | grammars, lambda _: parser_tables())


def read_stdlib() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not UNUSED_STDLIB.match(name)}


def read_libraries() -> Files:
    files = read_folder(CACHE / "libraries")
    return {name: data for name, data in files.items() if not UNUSED_IN_LIBRARIES.search(name)}


def read_package() -> Files:
    return {
        **read_folder(CHECKOUT / "euchre_logs", "euchre_logs/"),
        **read_folder(CHECKOUT / "grammar", "euchre_logs/_grammar/"),
        **read_folder(CHECKOUT / "web/python"),
    }


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = [path for path in folder.rglob("*") if "__pycache__" not in path.parts and path.is_file()]
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(paths)}


def pack(name: str, sources: Files, make: Callable[[Files], bytes]) -> None:
    # Not ".gz", which some hosts would have the browser unpack.
    archive, stamp = PACKED / f"{name}.bin", PACKED / f"{name}.sha256"
    digest = sha256(MAGIC_NUMBER + Path(__file__).read_bytes())
    for path, data in sources.items():
        digest.update(path.encode() + data)
    if not (archive.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        print(f"Packing {archive.name}")
        stamp.unlink(missing_ok=True)
        archive.write_bytes(gzip.compress(make(sources), compresslevel=6, mtime=0))
        stamp.write_text(digest.hexdigest())


def compiled(files: Files, *, keeps_docs: bool) -> Files:
    """Each module is replaced by its .pyc."""
    modules = {name: source for name, source in files.items() if name.endswith(".py")}
    others = {name: data for name, data in files.items() if name not in modules}
    return others | {f"{name}c": bytecode(name, modules[name], 0 if keeps_docs else 2) for name in modules}


def bytecode(name: str, source: bytes, optimize: int) -> bytes:
    kept = CACHE / "compiled" / sha256(MAGIC_NUMBER + f"{optimize} {name}".encode() + source).hexdigest()
    if not kept.exists():
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        partial = kept.with_suffix(".partial")
        partial.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        partial.replace(kept)
    return kept.read_bytes()


def parser_tables() -> bytes:
    """What Lark leaves in the user's cache, once the packed package has read a sample of each format."""
    for name in ("libraries", "package"):
        with tarfile.open(PACKED / f"{name}.bin") as archive:
            archive.extractall("/", filter="data")
    os.environ["XDG_CACHE_HOME"] = str(USER_CACHE)
    import euchre_logs

    for pattern in REHEARSED:
        for sample in sorted(CHECKOUT.glob(pattern)):
            euchre_logs.validate(sample)
    return as_tar(read_folder(USER_CACHE), USER_CACHE)


def as_zip(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def as_tar(files: Files, folder: Path) -> bytes:
    """An archive to be unpacked at the root."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(str(folder.relative_to("/") / name))
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


if __name__ == "__main__":
    main()
