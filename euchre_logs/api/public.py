"""The three jobs as Python functions. Each takes the path of a file, or a record as `text`."""

import io
import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass

from euchre_logs.api.batch import Job, run_source, whole_result
from euchre_logs.api.settings import make_settings
from euchre_logs.files.source import Source, open_source, source_from_text
from euchre_logs.formats.refusal import RefusedError
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.report.summary import Tally, summarise


class ConversionWarning(UserWarning):
    """Part of a record was not understood, or does not fit the format that it is written in."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of `validate`.

    `scores` holds each game's true score by player, or None where that is not known. `problem` says why a
    record is unreadable.
    """

    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    format: str | None = None
    scores: tuple[dict[str, int] | None, ...] = ()
    plays_checked: int = 0
    plays_missing: int = 0
    unchecked: tuple[str, ...] = ()
    problem: str | None = None


def validate(
    path: str | os.PathLike[str] | None = None,
    *,
    text: str | None = None,
    rules: str | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Report:
    """Check a record. One that cannot be read raises nothing: its verdict is "unreadable"."""
    job = Job(make_settings(rules, None, format, lang, columns), whole_result)
    try:
        run = run_source(_source(path, text), job)
    except UnreadableError as error:
        return Report(verdict="unreadable", problem=str(error))
    file, findings, scores = Tally(run.path), [], []
    for result in run.games:
        file.add(summarise(result))
        findings += result.findings
        scores.append(result.score)
    file.problem = run.problem
    return Report(
        verdict=file.verdict,
        findings=tuple(findings),
        format=run.format,
        scores=tuple(scores),
        plays_checked=file.plays_checked,
        plays_missing=file.plays_missing,
        unchecked=tuple(file.unchecked),
        problem=run.problem,
    )


def annotate(
    path: str | os.PathLike[str] | None = None,
    *,
    text: str | None = None,
    strip: bool = False,
    rules: str | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> str:
    """The record with a note by each finding, or with `strip` without such notes. No file is changed."""
    from euchre_logs.api.annotating import annotate_source, strip_source

    rewrite = strip_source if strip else annotate_source
    mark = "\ufeff" if text and text.startswith("\ufeff") else ""
    return mark + rewrite(_source(path, text), make_settings(rules, None, format, lang, columns)).text


def convert(
    path: str | os.PathLike[str] | None = None,
    *,
    text: str | None = None,
    to: str,
    rows: str | None = None,
    rules: str | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> str:
    """The record in another format. What is not understood, or is lost, is a `ConversionWarning`.

    For "csv", `rows` says what a row stands for: "play", which is the default, "deal" or "game".
    """
    from euchre_logs.api.converting import conversion, output_form, write_runs

    form = output_form(to, rows)
    run = run_source(_source(path, text), conversion(make_settings(rules, None, format, lang, columns), form))
    out, messages = io.StringIO(newline=""), list[str]()
    try:
        write_runs([run], form, out, messages.append)
    except RefusedError as refusal:
        raise EuchreLogsError("\n".join([str(refusal), *messages])) from None
    if run.problem is not None:
        raise UnreadableError(run.problem)
    for message in messages:
        warnings.warn(message, ConversionWarning, stacklevel=2)
    return out.getvalue()


def _source(path: str | os.PathLike[str] | None, text: str | None) -> Source:
    if path is not None and text is None:
        return open_source(os.fspath(path))
    if text is not None and path is None:
        return source_from_text(text)
    raise TypeError("give either a path or text=")
