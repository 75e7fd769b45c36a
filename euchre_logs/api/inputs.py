"""From the paths that a user names to the files that they stand for."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import Final

STDIN: Final = "-"
# A folder's files are passed over only if they are surely no records: a log under any odd name is checked.
_NO_RECORD: Final = re.compile(
    r"""^[.~] | ~$ | ^(readme|licen[cs]e|changelog)(\.\w+)?$
    | ^(thumbs\.db|desktop\.ini|makefile|__pycache__)$
    | \.(toml|ya?ml|ini|html?|css|js|py|sh|png|jpe?g|gif|svg|webp|heic|bak|orig|tmp|swp)$""",
    re.IGNORECASE | re.VERBOSE,
)
_TEXT_SHEETS: Final = (".csv", ".tsv")


def expand(paths: Iterable[str], *, sheets: bool = False) -> Iterator[str]:
    """Files as named, and the records under each folder by name: `.csv` and `.tsv` only with `sheets`.

    A folder that holds none, or cannot be listed, stands for itself, so that it is reported.
    """
    for path in paths:
        if is_folder(path):
            files = (file for file, is_record in _walk(path, sheets) if is_record)
            yield next(files, path)
            yield from files
        else:
            yield path


def skipped(paths: Iterable[str], *, sheets: bool = False) -> Iterator[str]:
    """What `expand` passes over under each folder. A folder among them stands for all that it holds."""
    folders = (path for path in paths if is_folder(path))
    return (file for folder in folders for file, is_record in _walk(folder, sheets) if not is_record)


def skipped_sheets(paths: Iterable[str]) -> list[str]:
    """What `expand` passes over only for want of `sheets`."""
    folders = [path for path in paths if is_folder(path)]
    return sorted(set(skipped(folders)) - set(skipped(folders, sheets=True)))


def is_folder(path: str) -> bool:
    return path != STDIN and os.path.isdir(path)


def display_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def size_of(path: str) -> int:
    """Bytes on disk; 0 where that is not known."""
    try:
        return os.stat(0 if path == STDIN else path).st_size
    except (OSError, ValueError):
        return 0


def _walk(folder: str, sheets: bool) -> Iterator[tuple[str, bool]]:
    """Each path, and whether it may be a record."""
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        yield folder, True
        return
    for name in names:
        path = os.path.join(folder, name)
        if _NO_RECORD.search(name) or (not sheets and name.lower().endswith(_TEXT_SHEETS)):
            yield path, False
        elif os.path.isdir(path) and not os.path.islink(path):
            yield from _walk(path, sheets)
        else:
            # A pipe or a socket would block; a broken link is reported.
            yield path, os.path.isfile(path) or not os.path.exists(path)
