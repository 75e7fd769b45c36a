"""The files that the page offers, made as the command makes them."""

import io
import json
import re
from base64 import b64encode
from collections.abc import Callable
from typing import Any, Final

from ranking import standings_in
from records import Record, settings_for, source_of

from euchre_logs.api.annotating import annotate_source, annotate_workbook
from euchre_logs.api.batch import run_source
from euchre_logs.api.checking import check_source
from euchre_logs.api.converting import OutputForm, conversion, write_runs
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.formats.egn.match import FILE_TYPE as MATCH_TYPE
from euchre_logs.formats.refusal import PartlyRefusedError
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.report.html.page import render_page
from euchre_logs.report.html.standings_page import render_standings
from euchre_logs.report.text import safe

_CONVERSIONS: Final = {
    "json": (OutputForm("json", None), ".json"),
    "notation": (OutputForm("notation", None), ".euchre"),
    "egn": (OutputForm("egn", None), ".egn"),
    "csv-play": (OutputForm("csv", "play"), "-plays.csv"),
    "csv-deal": (OutputForm("csv", "deal"), "-deals.csv"),
    "csv-game": (OutputForm("csv", "game"), "-games.csv"),
}
# A name may be a title, such as "St. Paul 31.12", whose full stops start no extension.
_EXTENSION: Final = re.compile(r"\.[A-Za-z][A-Za-z0-9]*$")


def download(record: Record, kind: str) -> dict[str, Any]:
    """The `file`, with its content in base64, and `notes` on what it lacks, or on why there is none."""
    source, notes = source_of(record), list[str]()
    try:
        ending, content = _made(kind, source, settings_for(record), notes.append)
        stem, _ = _stem_and_extension(source.name)
        file = {"name": stem + ending, "content": b64encode(content).decode()}
    except EuchreLogsError as error:
        file, notes = None, [str(error), *notes]
    return {"file": file, "notes": [safe(note) for note in notes]}


def _stem_and_extension(name: str) -> tuple[str, str]:
    plain = name.removesuffix(".gz").replace("/", "-")
    extension = _EXTENSION.search(plain)
    return (plain[: extension.start()], extension[0]) if extension else (plain, ".txt")


def _made(kind: str, source: Source, settings: Settings, note: Callable[[str], None]) -> tuple[str, bytes]:
    """What the file's name ends in, and its content."""
    if kind == "annotated" and source.workbook:
        return "-annotated.xlsx", annotate_workbook(source, settings, reviewer=None, strip=False)
    _, suffix = _stem_and_extension(source.name)
    if kind == "text":
        return suffix, source.raw()
    if kind == "annotated":
        return f"-annotated{suffix}", annotate_source(source, settings).encoded()
    if kind == "page":
        return ".html", _page(source, settings).encode()
    if kind == "standings":
        return "-standings.html", render_standings(standings_in(source, settings)).encode()
    form, ending = _CONVERSIONS[kind]
    text = _converted(source, settings, form, note)
    is_match = kind == "egn" and json.loads(text)["fileType"] == MATCH_TYPE
    return ".emn" if is_match else ending, text.encode()


def _converted(source: Source, settings: Settings, form: OutputForm, note: Callable[[str], None]) -> str:
    run, out = run_source(source, conversion(settings, form)), io.StringIO(newline="")
    try:
        write_runs([run], form, out, note)
    except PartlyRefusedError as refusal:
        note(str(refusal))
    if run.problem is not None:
        raise UnreadableError(run.problem)
    return out.getvalue()


def _page(source: Source, settings: Settings) -> str:
    return render_page(source, list(check_source(source, settings)))
