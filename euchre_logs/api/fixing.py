"""Apply repairs to a record's text, and check it again after each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, TypeAlias

from euchre_logs.api.annotating import Rewritten
from euchre_logs.api.arguments import FilePath, Rules, mark_of, settings_of, source_of
from euchre_logs.api.checking import check_source, format_of
from euchre_logs.api.passages import Passages
from euchre_logs.api.repair_edits import RepairWriter
from euchre_logs.api.settings import Settings
from euchre_logs.editing.agreement import key_of
from euchre_logs.editing.text import edited_lines, overlap
from euchre_logs.files.source import Source, source_from_text
from euchre_logs.formats.registry import FORMATS
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.findings import Edit, Finding, Repair
from euchre_logs.report.annotation.lines import split_lines

_NO_REPAIR: Final = "no small change mends it"


@dataclass(frozen=True)
class AppliedRepair:
    """The spans are those of the text as it was when the repair was made."""

    finding: Finding
    repair: Repair


@dataclass(frozen=True)
class Unmended:
    """An error that is still in the text, and why."""

    finding: Finding
    reason: str


@dataclass(frozen=True, kw_only=True)
class Fixed:
    """The outcome of `fix`: the mended `text`, with its own line ends, and what was done and left."""

    text: str
    applied: tuple[AppliedRepair, ...]
    left: tuple[Unmended, ...]


class Question(NamedTuple):
    """An error that awaits a choice, in the `source` as it now stands."""

    finding: Finding
    source: Source
    writer: RepairWriter

    def written(self, repair: Repair) -> Repair:
        return self.writer.written(self.finding, repair)


# Gives a repair with its edits, or the reason for leaving the error.
Chooser: TypeAlias = Callable[[Question], Repair | str]


def first_repair(error: Question) -> Repair | str:
    """Never a later one: a less likely repair would falsify the record only because it is easier to write."""
    if not error.finding.repairs:
        return _NO_REPAIR
    first = error.finding.repairs[0]
    if first.rules:
        return f"it is most likely a house rule: {first.message}"
    repair = error.written(first)
    return repair if repair.edits else f"this cannot be edited here, so do it by hand: {first.message}"


class Mending:
    """A record while it is being mended. Edits never add or remove a line."""

    def __init__(self, source: Source, settings: Settings) -> None:
        if source.workbook:
            raise UnreadableError("a workbook cannot be edited; mend its cells by hand, or save it as CSV")
        self._source, self._format = source, format_of(source, settings)
        self._settings = replace(settings, format=self._format)
        self.original = "".join(source.chunks(keep_line_ends=True))
        self._lines = split_lines(self.original)
        self._reasons: dict[object, str] = {}
        self.applied: list[AppliedRepair] = []
        self.left: list[Unmended] = []
        self.warnings = 0

    @property
    def log(self) -> Rewritten:
        return Rewritten(self._source, FORMATS[self._format], "".join(self._lines))

    def run(self, choose: Chooser, *, in_order: bool) -> None:
        """Games do not depend on each other, so unless `in_order` each gets a repair between two checks."""
        while True:
            edits: list[Edit] = []
            for made in self._a_repair_for_each_game(choose):
                if not overlap([*edits, *made.repair.edits]):
                    edits += made.repair.edits
                    self.applied.append(made)
                    self._reasons[_identity(made.finding)] = "it came back after its repair"
                if in_order:
                    break
            if not edits:
                break
            for number, line in edited_lines(lambda number: self._lines[number - 1], edits).items():
                self._lines[number - 1] = line
        self.applied.sort(key=lambda each: each.finding.game or 0)

    def _a_repair_for_each_game(self, choose: Chooser) -> Iterator[AppliedRepair]:
        source = source_from_text(self.log.text, self._source.name)
        passages = Passages(source, self._format, self._settings, most_bytes=source.size)
        self.left, self.warnings = [], 0
        for result in check_source(source, self._settings):
            passages.pass_by(result.game)
            self.warnings += sum(each.severity == "warning" for each in result.findings)
            writer = RepairWriter(result, passages)
            for finding in (each for each in result.findings if each.severity == "error"):
                choice = self._reasons.get(_identity(finding)) or choose(Question(finding, source, writer))
                if isinstance(choice, Repair):
                    yield AppliedRepair(finding, choice)
                    break
                self._reasons[_identity(finding)] = choice
                self.left.append(Unmended(finding, choice))


def _identity(finding: Finding) -> object:
    return finding.game, key_of(finding), finding.span and finding.span.line, finding.message


def fix(
    path: FilePath | None = None,
    *,
    text: str | None = None,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Fixed:
    """The record with each error's first repair applied, as by `fix --yes`. No file is changed."""
    settings = settings_of(rules, format, lang, columns)
    mending = Mending(source_of(path, text), settings)
    mending.run(first_repair, in_order=False)
    return Fixed(
        text=mark_of(text) + mending.log.text, applied=tuple(mending.applied), left=tuple(mending.left)
    )
