"""A record as the page holds it: opened from a file, and turned into what the package reads."""

import io
from base64 import b64decode, b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from euchre_logs.api.settings import Settings, make_settings
from euchre_logs.files.limits import MAX_TEXT
from euchre_logs.files.source import Source, source_from_stored, source_from_text
from euchre_logs.files.storage import Stored, store
from euchre_logs.model.errors import UnreadableError


class Choices(TypedDict):
    """`--rules` as a table, `--from`, `--lang`, and a `--column` to a line. What is empty is not chosen."""

    rules: dict[str, str]
    format: str
    lang: str
    columns: str


class Record(TypedDict):
    """`workbook` is an .xlsx file in base64, or empty. If there is one, `text` only shows its cells."""

    name: str
    text: str
    workbook: str
    choices: Choices


def open_file(name: str, content: str) -> dict[str, str]:
    """The `text` and `workbook` of a file that is given in base64. Raises UnreadableError."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "opened")
        path.write_bytes(b64decode(content))
        return _opened(source_from_stored(store(str(path)), f"./{name}"))


def _opened(source: Source) -> dict[str, str]:
    if source.size > MAX_TEXT:
        raise UnreadableError(
            f"it is past this page's limit of {MAX_TEXT:,} bytes; split it, or check it with the command"
        )
    workbook = b"".join(source.workbook.stored.blocks()) if source.workbook else b""
    return {"text": "".join(source.chunks()), "workbook": b64encode(workbook).decode()}


def source_of(record: Record) -> Source:
    name = record["name"].strip() or "game"
    if not record["workbook"]:
        return source_from_text(record["text"], name)
    source = source_from_stored(Stored(io.BytesIO(b64decode(record["workbook"]))), "workbook.xlsx")
    source.name = name
    return source


def settings_for(record: Record) -> Settings:
    """Raises EuchreLogsError for choices that are unknown, or contradict each other."""
    choices = record["choices"]
    columns = [line for line in choices["columns"].splitlines() if line.strip()]
    rules = [f"{name}={value}" for name, value in choices["rules"].items()]
    return make_settings(", ".join(rules), None, choices["format"] or None, choices["lang"] or None, columns)
