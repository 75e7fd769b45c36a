"""Give repairs their edits of the text. Each is confirmed by reading the edited text again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Final

from euchre_logs.api.passages import Passage, Passages
from euchre_logs.api.settings import Settings
from euchre_logs.editing.agreement import error_keys, key_of, moved_to, reads_as
from euchre_logs.editing.drafts import Drafter
from euchre_logs.editing.figures import shifts
from euchre_logs.editing.text import Draft, overlap
from euchre_logs.files.source import Source
from euchre_logs.model.findings import Change, Finding, Repair
from euchre_logs.model.results import GameResult

_MOST_DRAFTS: Final = 6
_FIGURES: Final = ("wrong-trick-count", "wrong-points", "wrong-score", "wrong-game-winner")
# What a report may read again: characters for one game, and the size of a file that cannot be cut into games.
_REPORT_EFFORT: Final = 400_000
_REPORT_FILE_SIZE: Final = 100_000


class RepairWriter:
    """For the game that `passages` was shown last. It gives up once it has read `effort` characters."""

    def __init__(self, result: GameResult, passages: Passages, effort: float = float("inf")) -> None:
        self._result, self._passages, self._effort = result, passages, effort
        self._errors = error_keys(result)

    def written(self, finding: Finding, repair: Repair) -> Repair:
        """The repair with its edits; with none if no edit was found that mends the finding."""
        return replace(repair, edits=self._edits(finding, repair.changes)) if repair.changes else repair

    @cached_property
    def _passage(self) -> Passage | None:
        return self._passages.of(self._result.game)

    @cached_property
    def _drafter(self) -> Drafter:
        lines = self._passage.lines if self._passage else {}
        return Drafter(self._result, lambda number: lines.get(number, ""))

    def _edits(self, finding: Finding, changes: Sequence[Change]) -> Draft:
        """A wrong figure may have been carried on. Those that then stand out are corrected with it."""
        carries = finding.code in (*_FIGURES, "wrong-trick-winner")
        edits: Draft = ()
        made: list[Change] = []
        while changes:
            made += changes
            for draft, after in self._mending(finding, edits, changes, made):
                new_keys = error_keys(after) - self._errors
                fresh = [each for each in after.findings if key_of(each) in new_keys]
                if not fresh:
                    return draft
                if carries and all(each.code in _FIGURES for each in fresh):
                    edits, finding = draft, replace(fresh[0], rows=finding.rows)
                    changes = self._correction(edits, finding, changes)
                    break
            else:
                break
        return ()

    def _mending(
        self, finding: Finding, earlier: Draft, changes: Sequence[Change], made: Sequence[Change]
    ) -> Iterator[tuple[Draft, GameResult]]:
        """The drafts after which the text says what the changes mean, and the finding is gone."""
        for draft in islice(self._drafter.drafts(changes, finding.rows), _MOST_DRAFTS):
            edits = tuple(sorted((*earlier, *draft)))
            after = None if overlap(edits) else self._read(edits)
            if (
                after
                and not _stands(finding, after, by_line=bool(earlier))
                and reads_as(after, self._result, made)
            ):
                yield edits, after

    def _correction(self, edits: Draft, figure: Finding, last: Sequence[Change]) -> Sequence[Change]:
        """The change that puts right a figure which is wrong after the edits.

        Of several scores, only one that moves as the `last` figure did keeps its deal's written points.
        """
        after = self._read(edits, repairs=True)
        fitting = [
            repair.changes
            for finding in (after.findings if after else ())
            for repair in finding.repairs
            if key_of(finding) == key_of(figure) and repair.changes and repair.span == finding.span
        ]
        if figure.code == "wrong-score" and len(scores := [*filter(_sets_a_score, fitting)]) > 1:
            fitting = [each for each in scores if shifts(each) == shifts(last)]
        return moved_to(self._result.game, after.game, fitting[0]) if after and fitting else ()

    def _read(self, edits: Draft, *, repairs: bool = False) -> GameResult | None:
        if self._passage is None or self._effort < 0:
            return None
        self._effort -= self._passage.size
        return self._passage.checked(edits, repairs=repairs)


def _sets_a_score(changes: Sequence[Change]) -> bool:
    return all(old.type == "score" for old, _ in changes)


def _stands(error: Finding, after: GameResult, *, by_line: bool) -> bool:
    """`by_line` tells a deal's score from the total under it. The lines are then the passage's."""
    alike = [each for each in after.findings if each.severity == "error" and key_of(each) == key_of(error)]
    if by_line and error.span:
        return any(each.span and each.span.line == error.span.line for each in alike)
    return bool(alike)


def with_edits(results: Iterable[GameResult], source: Source, settings: Settings) -> Iterator[GameResult]:
    """The games of a source whose format is settled, with the edits of their repairs."""
    assert settings.format
    passages = Passages(source, settings.format, settings, _REPORT_FILE_SIZE)
    for result in results:
        passages.pass_by(result.game)
        if source.workbook or not any(finding.repairs for finding in result.findings):
            yield result
        else:
            yield _with_edits(result, RepairWriter(result, passages, _REPORT_EFFORT))


def _with_edits(result: GameResult, writer: RepairWriter) -> GameResult:
    repairs = {id(finding): list(finding.repairs) for finding in result.findings}
    # Every finding's first repair comes before any second, in case the effort runs out.
    for rank in range(max(map(len, repairs.values()))):
        for finding in (each for each in result.findings if rank < len(each.repairs)):
            repairs[id(finding)][rank] = writer.written(finding, finding.repairs[rank])
    written = {id(each): replace(each, repairs=tuple(repairs[id(each)])) for each in result.findings}
    deals = [
        replace(deal, findings=[written.get(id(each), each) for each in deal.findings])
        for deal in result.deals
    ]
    return replace(result, deals=deals, findings=list(written.values()))
