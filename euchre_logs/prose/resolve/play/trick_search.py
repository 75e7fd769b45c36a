"""Group mentions into tricks, by their shape alone: a lead, then one card from each player.

A beam search weighs what the wording says against gaps and repeats. It never asks whether a card
follows suit or who should have won, so it cannot prefer a reading for being legal.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from euchre_logs.model.cards import is_known
from euchre_logs.prose.resolve.play.claims import Claim
from euchre_logs.prose.resolve.play.cues import NEXT, Cue, Label
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.merging import merged, merging_cost
from euchre_logs.prose.resolve.scene import Scene

_BEAM = 24
_MOST_CLAIMS = 4
# What it costs to read a mention as no play, and as a play.
_PASSING = {Force.FIRM: 10.0, Force.LIKELY: 5.0, Force.OPEN: 2.4, Force.VAGUE: 1.0, Force.FAINT: 0.2}
_TAKING = {Force.FAINT: 1.0, Force.DOUBTFUL: 2.2}
# What a trick's first and further untold cards cost: in a text that names most cards, and in a sketch.
_FULL_GAPS, _SKETCH_GAPS = (3.6, 1.6), (1.3, 0.3)
_SUMMARY = 3.0  # the most that a trick costs which is told only by the card that won it
_TWICE, _LEAD_INSIDE, _REPLY_FIRST, _GUESS_TWICE = 7.0, 4.5, 2.0, 1.5
_REPEATED_CARD, _AFTER_CLAIM, _OUT_OF_ORDER, _NEW_PARAGRAPH = 2.5, 1.2, 0.3, 0.8
_UNHEEDED_HEADING, _UNHEEDED_LABEL, _SKIPPED_TRICK = 6.0, 1.0, 1.5


class Row(NamedTuple):
    """One trick as told. `rest` speaks for all who are not named."""

    number: int
    plays: tuple[Mention, ...] = ()
    claims: tuple[Claim, ...] = ()
    rest: Mention | None = None
    label: Label | None = None


class _Passed(NamedTuple):
    mention: Mention
    trick: int
    earlier: "_Passed | None"


class _Path(NamedTuple):
    cost: float
    rows: tuple[Row, ...]
    passed: _Passed | None = None

    def with_last(self, row: Row, cost: float) -> "_Path":
        return _Path(self.cost + cost, (*self.rows[:-1], row), self.passed)


@dataclass(frozen=True)
class Lineup:
    """`unused` are the mentions not taken as plays, each with the number of the trick being told.

    A `full` text names most cards, so that a gap in it is probably the reader's.
    """

    rows: list[Row]
    unused: list[tuple[Mention, int]]
    full: bool


def line_up(cues: list[Cue], scene: Scene, first_trick: int = 1) -> Lineup:
    told = sum(isinstance(cue, Mention) and cue.force >= Force.FAINT and cue.card[0] != "?" for cue in cues)
    full = told >= len(scene.active) * (scene.rules.tricks - first_trick + 1) * 0.8
    search = _TrickSearch(scene, _FULL_GAPS if full else _SKETCH_GAPS)
    paths = [_Path(0, (Row(first_trick),))]
    for cue in cues:
        paths = _best([after for path in paths for after in search.steps(path, cue)])
    best = min(paths, key=lambda path: path.cost + search.unfinished(path.rows[-1], full))
    unused: list[tuple[Mention, int]] = []
    passed = best.passed
    while passed:
        unused.append((passed.mention, passed.trick))
        passed = passed.earlier
    return Lineup([row for row in best.rows if row.plays or row.claims], unused[::-1], full)


def _best(paths: list[_Path]) -> list[_Path]:
    """The cheapest paths, but only one of those that stand at the same point."""
    kept: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda path: path.cost):
        row = path.rows[-1]
        plays = tuple((play.where.start, play.card) for play in row.plays)
        kept.setdefault((row.number, plays, bool(row.rest), bool(row.claims)), path)
        if len(kept) == _BEAM:
            break
    return list(kept.values())


class _TrickSearch:
    def __init__(self, scene: Scene, gap_costs: tuple[float, float]) -> None:
        self._scene = scene
        self._first_gap, self._further_gap = gap_costs
        self._size = len(scene.active)
        self._tricks = scene.rules.tricks
        self._next = {seat: scene.from_seat(seat + 1)[0] for seat in range(scene.size)}

    def unfinished(self, row: Row, full: bool) -> float:
        unkept = _SUMMARY + 1 if row.label and row.label.heads and not row.plays else 0
        return self._gaps(row) + unkept + self._first_gap * (row.number < self._tricks) * (1 if full else 0.5)

    def _gaps(self, row: Row) -> float:
        missing = self._size - len(row.plays)
        if not row.plays or missing <= 0:
            return 0.0
        if row.rest:
            return 0.3 * missing
        cost = self._first_gap + self._further_gap * (missing - 1)
        return (
            min(cost, _SUMMARY)
            if len(row.plays) == 1 and (row.claims or "wins" in row.plays[0].how)
            else cost
        )

    def steps(self, path: _Path, cue: Cue) -> Iterator[_Path]:
        row = path.rows[-1]
        if isinstance(cue, Label):
            yield from self._label(path, cue)
        elif isinstance(cue, Claim):
            fits = cue.numbered in (None, row.number) and bool(row.plays or cue.numbered)
            room = len(row.claims) < _MOST_CLAIMS
            yield path.with_last(row._replace(claims=(*row.claims, cue)), 0) if fits and room else path
        elif "others" in cue.how:
            wanted = 0 < len(row.plays) < self._size and not row.rest
            yield path.with_last(row._replace(rest=cue), 0) if wanted else path
        else:
            yield from self._mention(path, cue)

    def _label(self, path: _Path, label: Label) -> Iterator[_Path]:
        row = path.rows[-1]
        begun = bool(row.plays or row.claims)
        number = row.number + begun if label.number == NEXT else label.number
        if number == row.number:
            late = label.heads and len(row.plays) > 0
            yield path.with_last(row._replace(label=row.label or label), _UNHEEDED_HEADING if late else 0)
            return
        yield path._replace(cost=path.cost + _unheeded(label, row))
        if row.number < number <= self._tricks:
            skipped = min(number - row.number - begun, 2)
            cost = self._gaps(row) * (0.7 if label.heads else 0.9) + _SKIPPED_TRICK * skipped
            rows = path.rows if begun else path.rows[:-1]
            yield _Path(path.cost + cost, (*rows, Row(number, label=label)), path.passed)

    def _mention(self, path: _Path, mention: Mention) -> Iterator[_Path]:
        row = path.rows[-1]
        passing, taking = self._costs(path, mention)
        yield _Path(path.cost + passing, path.rows, _Passed(mention, row.number, path.passed))
        if mention.force == Force.NEVER:
            return
        yield from self._merges(path, mention)
        intruders = sum(play.seat in self._scene.sitting_out for play in (*row.plays[1:], mention))
        if len(row.plays) < self._size + (intruders > 0):
            yield path.with_last(
                row._replace(plays=(*row.plays, mention)), taking + self._joining(row, mention)
            )
        if row.plays and row.number < self._tricks:
            cost = taking + self._gaps(row) + self._joining(Row(0), mention)
            same_breath = row.plays[-1].clause.sentence is mention.clause.sentence
            cost += _REPLY_FIRST * same_breath * len(mention.how & {"reply", "sure"})
            yield _Path(path.cost + cost, (*path.rows, Row(row.number + 1, (mention,))), path.passed)

    def _costs(self, path: _Path, mention: Mention) -> tuple[float, float]:
        """Of passing a mention over, and of taking it. A card already played is likely just spoken of."""
        passing, taking = _PASSING.get(mention.force, 0), _TAKING.get(mention.force, 0)
        if not is_known(mention.card):
            echo = any(play.card[0] == mention.card[0] != "?" for play in path.rows[-1].plays)
            if echo and mention.force < Force.LIKELY:
                return 0.3, taking + 1
            return passing / 2 if mention.seat is None and "lead" not in mention.how else passing, taking
        twins = [play for row in path.rows for play in row.plays if play.card == mention.card]
        if len(twins) < self._scene.rules.copies:
            return passing, taking
        taking += _REPEATED_CARD * any(play.force < Force.OPEN for play in twins)
        another = mention.seat is not None and all(play.seat not in (None, mention.seat) for play in twins)
        if mention.force == Force.FIRM or (another and mention.force >= Force.OPEN):
            return (passing if another else 2.0), taking
        return 0.1, taking + _REPEATED_CARD

    def _merges(self, path: _Path, mention: Mention) -> Iterator[_Path]:
        """The same play told again, or more exactly."""
        row = path.rows[-1]
        for at, play in enumerate(row.plays):
            cost = merging_cost(play, mention, at == len(row.plays) - 1, self._scene.trump)
            if cost is None:
                continue
            if "lead" in mention.how and "lead" not in play.how and len(row.plays) > 1:
                cost += _LEAD_INSIDE
            if (
                row.claims
                and play.card != mention.card
                and play.clause.sentence is not mention.clause.sentence
            ):
                cost += 2 * _AFTER_CLAIM
            plays = (*row.plays[:at], merged(play, mention), *row.plays[at + 1 :])
            yield path.with_last(row._replace(plays=plays), cost)

    def _joining(self, row: Row, mention: Mention) -> float:
        """What it costs to take a mention as this trick's next card."""
        if not row.plays:
            return _REPLY_FIRST * len(mention.how & {"reply", "drawn"})
        last = row.plays[-1]
        cost = self._seat_cost(row, mention)
        if "lead" in mention.how:
            told_late = all("lead" not in play.how for play in row.plays) and "loose" in row.plays[0].how
            in_columns = mention.clause.sentence.tabular and mention.clause.sentence is last.clause.sentence
            cost += 0 if in_columns else 1.5 if told_late else _LEAD_INSIDE
        if (
            "wins" in mention.how
            and "but" not in mention.clause.links
            and any("wins" in play.how for play in row.plays)
        ):
            cost += _AFTER_CLAIM
        if last.clause.sentence is not mention.clause.sentence:
            closed = (row.rest is not None and row.rest.clause.start > last.clause.start) or any(
                claim.clause.start > last.clause.start for claim in row.claims
            )
            cost += _AFTER_CLAIM * closed
            cost += _NEW_PARAGRAPH * (last.clause.sentence.paragraph != mention.clause.sentence.paragraph)
        return cost

    def _seat_cost(self, row: Row, mention: Mention) -> float:
        seats = [play.seat for play in row.plays]
        carried = [play.guess for play in row.plays if play.seat is None and "carried" in play.how]
        if mention.seat is None:
            again = "carried" in mention.how and mention.guess in [play.guess for play in row.plays]
            stray = (
                mention.card[0] != "?"
                and not mention.how & {"reply", "listed", "target"}
                and len(seats) < self._size - 1
            )
            return _GUESS_TWICE * again + _OUT_OF_ORDER * stray
        if mention.seat in seats:
            misnamed = len(seats) == self._size - 1 and mention.force == Force.FIRM and "reply" in mention.how
            return _TWICE / 2 if misnamed else _TWICE if mention.force >= Force.LIKELY else 3 * _TWICE
        cost = _GUESS_TWICE * (mention.seat in carried) + _REPLY_FIRST * (
            mention.seat in self._scene.sitting_out
        )
        return cost + _OUT_OF_ORDER * (seats[-1] is not None and mention.seat != self._next[seats[-1]])


def _unheeded(label: Label, row: Row) -> float:
    """A label may look back or ahead, but hardly one that tells a card of the very next trick."""
    if label.heads:
        return _UNHEEDED_HEADING
    tells = label.clause.names_card or len(label.clause.parts) == 1 or label.clause.sentence.item is not None
    return _UNHEEDED_LABEL * (4 if tells and label.number in (row.number + 1, NEXT) else 1)
