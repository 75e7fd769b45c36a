"""The three jobs as Python functions. Each takes the path of a file, or a record as `text`."""

from collections.abc import Mapping
from dataclasses import dataclass

from euchre_logs.api.arguments import FilePath, Rules, mark_of, settings_of, source_of
from euchre_logs.api.batch import Job, run_source, whole_result
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.report.summary import Tally, summarise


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
    path: FilePath | None = None,
    *,
    text: str | None = None,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Report:
    """Check a record. One that cannot be read raises nothing: its verdict is "unreadable"."""
    job = Job(settings_of(rules, format, lang, columns), whole_result, edits=True)
    try:
        run = run_source(source_of(path, text), job)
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
    path: FilePath | None = None,
    *,
    text: str | None = None,
    strip: bool = False,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> str:
    """The record with a note by each finding, or with `strip` without such notes. No file is changed."""
    from euchre_logs.api.annotating import annotate_source, strip_source

    settings, source = settings_of(rules, format, lang, columns), source_of(path, text)
    rewrite = strip_source if strip else annotate_source
    return mark_of(text) + rewrite(source, settings).text


def convert(
    path: FilePath | None = None,
    *,
    text: str | None = None,
    to: str,
    rows: str | None = None,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> str:
    """The record in another format. What is not understood, or is lost, is a `ConversionWarning`.

    For "csv", `rows` says what a row stands for: "play", which is the default, "deal" or "game".
    """
    from euchre_logs.api.converting import conversion, output_form, text_of

    form = output_form(to, rows)
    run = run_source(source_of(path, text), conversion(settings_of(rules, format, lang, columns), form))
    return text_of(run, form)
