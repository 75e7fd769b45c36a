"""Group mentions into tricks, by their shape alone: a lead, then one card from each player.

A beam search weighs what the wording says against gaps and repeats. It never asks whether a card
follows suit or who should have won, so it cannot prefer a reading for being legal.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from euchre_logs.formats.prose.resolve.cues import NEXT, Claim, Cue, Label
from euchre_logs.formats.prose.resolve.mentions import FAINT, GAPPED, NEVER, OPEN, Mention
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.model.cards import is_known

_BEAM = 16
_FIRST_GAP, _FURTHER_GAP = 2.4, 0.5
_TWICE, _LEAD_INSIDE, _REPLY_FIRST = 7.0, 5.0, 2.0
_REPEATED_CARD, _AFTER_CLAIM, _OUT_OF_ORDER, _NEW_PARAGRAPH = 2.3, 1.2, 0.2, 0.8
_UNHEEDED_HEADING, _UNHEEDED_LABEL, _SKIPPED_TRICK = 6.0, 1.0, 1.5
_MOST_CLAIMS = 4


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
    """`unused` are the mentions not taken as plays, each with the number of the trick being told."""

    rows: list[Row]
    unused: list[tuple[Mention, int]]


def line_up(cues: list[Cue], scene: Scene, first_trick: int = 1) -> Lineup:
    search = _Search(scene)
    paths = [_Path(0, (Row(first_trick),))]
    for cue in cues:
        following = [after for path in paths for after in search.steps(path, cue)]
        paths = _best(following)
    best = min(paths, key=lambda path: path.cost + search.gaps(path.rows[-1]) * 0.8)
    unused: list[tuple[Mention, int]] = []
    passed = best.passed
    while passed:
        unused.append((passed.mention, passed.trick))
        passed = passed.earlier
    return Lineup([row for row in best.rows if row.plays or row.claims], unused[::-1])


def _best(paths: list[_Path]) -> list[_Path]:
    """The cheapest paths, but only one of those that stand at the same point."""
    kept: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda path: path.cost):
        row = path.rows[-1]
        kept.setdefault((row.number, tuple((play.where.start, play.card) for play in row.plays), bool(row.rest), bool(row.claims)), path)
        if len(kept) == _BEAM:
            break
    return list(kept.values())


def same_card(one: str, other: str) -> bool:
    """Whether two descriptions may be of one card."""
    return all(mine == theirs or "?" in (mine, theirs) for mine, theirs in zip(one, other, strict=False))


class _Search:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._size = len(scene.active)
        self._tricks = scene.rules.tricks
        self._next = {seat: scene.from_seat(seat + 1)[0] for seat in range(scene.size)}

    def gaps(self, row: Row) -> float:
        missing = self._size - len(row.plays)
        if not row.plays or row.rest or missing <= 0:
            return 0.0
        return _FIRST_GAP + _FURTHER_GAP * (missing - 1)

    def steps(self, path: _Path, cue: Cue) -> Iterator[_Path]:
        if isinstance(cue, Label):
            yield from self._label(path, cue)
        elif isinstance(cue, Claim):
            row = path.rows[-1]
            fits = cue.numbered in (None, row.number) and len(row.claims) < _MOST_CLAIMS
            yield path.with_last(row._replace(claims=(*row.claims, cue)), 0) if fits and (row.plays or cue.numbered) else path
        elif "others" in cue.how:
            row = path.rows[-1]
            yield path.with_last(row._replace(rest=cue), 0) if row.plays and not row.rest else path
        else:
            yield from self._mention(path, cue)

    def _label(self, path: _Path, label: Label) -> Iterator[_Path]:
        row = path.rows[-1]
        begun = bool(row.plays or row.claims)
        number = row.number + begun if label.number == NEXT else label.number
        if number == row.number:
            late = label.heads and len(row.plays) > 0
            yield path.with_last(row._replace(label=row.label or label), _UNHEEDED_LABEL if late else 0)
            return
        yield path._replace(cost=path.cost + (_UNHEEDED_HEADING if label.heads else _UNHEEDED_LABEL))
        if row.number < number <= self._tricks:
            cost = self.gaps(row) * 0.3 + _SKIPPED_TRICK * min(number - row.number - begun, 2)
            yield _Path(path.cost + cost, (*path.rows[: None if begun else -1], Row(number, label=label)), path.passed)

    def _mention(self, path: _Path, mention: Mention) -> Iterator[_Path]:
        row = path.rows[-1]
        twins = [play for each in path.rows for play in each.plays if play.card == mention.card and is_known(play.card)]
        twins = twins if len(twins) >= self._scene.rules.copies else []
        echoes = twins or [play for play in row.plays if not is_known(mention.card) and play.card[0] == mention.card[0] != "?"]
        own = any(play.seat == mention.seat or mention.seat is None for play in twins)
        skip = mention.weight if not echoes else 0.1 if mention.weight < GAPPED else 3.0 if own else mention.weight
        yield _Path(path.cost + skip, path.rows, _Passed(mention, row.number, path.passed))
        if mention.weight == NEVER:
            return
        yield from self._merges(path, mention)
        cost = (_REPEATED_CARD if echoes and mention.weight < GAPPED else 0) + (0.6 if mention.weight <= FAINT else 0)
        cost += 1.5 if any(play.weight < OPEN for play in twins) else 0
        if len(row.plays) < self._size:
            yield path.with_last(row._replace(plays=(*row.plays, mention)), cost + self._joining(row, mention))
        if row.plays and row.number < self._tricks:
            opened = Row(row.number + 1, (mention,))
            cost += self.gaps(row) + self._joining(Row(0), mention)
            yield _Path(path.cost + cost, (*path.rows, opened), path.passed)

    def _merges(self, path: _Path, mention: Mention) -> Iterator[_Path]:
        """The same play told again, or more exactly."""
        row = path.rows[-1]
        for at, play in enumerate(row.plays):
            if not same_card(play.card, mention.card) or "aside" in mention.how and play.card[0] != mention.card[0]:
                continue
            adjacent = play.clause.sentence is mention.clause.sentence and at == len(row.plays) - 1
            exact = play.card == mention.card and is_known(play.card)
            unnamed = None in (play.seat, mention.seat)
            if (play.seat == mention.seat and not unnamed) or (unnamed and (exact or adjacent and "listed" not in mention.how)):
                anew = "lead" in mention.how and (at > 0 or len(row.plays) > 1) and "lead" not in play.how or bool(row.claims) and not exact
                vague = "?" in (play.card[0], mention.card[0]) and not adjacent
                cost = 0.05 + (4 if anew else 0) + (1.0 if vague else 0) + (2 if play.clause is mention.clause else 0)
                plays = (*row.plays[:at], _merged(play, mention), *row.plays[at + 1 :])
                yield path.with_last(row._replace(plays=plays), cost)

    def _joining(self, row: Row, mention: Mention) -> float:
        """What it costs to take a mention as this trick's next card."""
        if not row.plays:
            return _REPLY_FIRST * ("reply" in mention.how) + _REPLY_FIRST * ("drawn" in mention.how)
        last = row.plays[-1]
        cost = 0.0
        if mention.seat is not None and any(play.seat == mention.seat for play in row.plays):
            cost += _TWICE if mention.weight >= GAPPED else 3 * _TWICE
        if "lead" in mention.how:
            cost += 0.5 if all("lead" not in play.how for play in row.plays) and "loose" in row.plays[0].how else _LEAD_INSIDE
        if last.seat is not None and mention.seat not in (None, self._next[last.seat]):
            cost += _OUT_OF_ORDER
        if mention.seat in self._scene.sitting_out:
            cost += _REPLY_FIRST
        if last.clause.sentence is not mention.clause.sentence:
            closed = any(claim.clause.start > last.clause.start for claim in row.claims) or row.rest is not None
            cost += _AFTER_CLAIM * closed + _NEW_PARAGRAPH * (last.clause.sentence.paragraph != mention.clause.sentence.paragraph)
            cost += _AFTER_CLAIM * 2 * ("drawn" in mention.how)
        return cost


def _merged(first: Mention, second: Mention) -> Mention:
    card = "".join(mine if mine != "?" else theirs for mine, theirs in zip(first.card, second.card, strict=False))
    if first.card.count("?") == 2:
        card = second.card
    keeps_place = first.card.count("?") <= second.card.count("?") and (first.weight >= OPEN or second.weight < OPEN)
    base = first if keeps_place else second
    how = first.how | (second.how - {"loose", "aside", "drawn"} if second.weight >= OPEN or "wins" in second.how else frozenset())
    seat = first.seat if first.seat is not None else second.seat
    return replace(base, seat=seat, card=card, how=how, weight=max(first.weight, second.weight))
