"""What our own CSV of plays tells beyond its columns: partners, penalties and passed deals."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from euchre_logs.formats.sheet.cards import number_in
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.deal_seating import Lineup
from euchre_logs.formats.sheet.grid import Row
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.events import Penalty
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.ruleset import Ruleset

_HEADERS: Final = frozenset(
    ["trick", "trick_winner", "player", "card", "score_before", "points", "note", "findings"]
)
_OTHER_CARD: Final = re.compile(r"(?i)[2-8][SHDC]|joker|JK")


class OwnPlays:
    """Tells nothing of any other sheet."""

    def __init__(self, block: Block) -> None:
        columns = {column.header.text: column for column in block.columns}
        self._columns = columns if columns.keys() >= _HEADERS else {}

    def require_rules(self, deals: Sequence[Sequence[Row]], told: StatedRules) -> None:
        """Raises UnreadableError where a file without a column of rules needs some, and none are `told`."""
        for row, sign in self._signs_of_a_variant(deals) if self._columns and not told else ():
            raise UnreadableError(
                f"row {row.number} has {sign}, so this is not the standard game, and the file does not "
                "hold its rules; give them with --rules, as in --rules benny or --rules bid"
            )

    def seat(self, lineup: Lineup, deals: Sequence[Sequence[Row]], rules: Ruleset) -> None:
        """By the teams, who sit in turn. A stored file may lack them, and a name may hold "&"."""
        if not self._columns:
            return
        one, other = (
            self._text(header, deals[0][0]).split(" & ") if header in self._columns else []
            for header in ("team_1", "team_2")
        )
        if 2 * len(one) == 2 * len(other) == rules.players and all(one + other):
            lineup.teams = one, other
            lineup.seats = lineup.named
        else:
            lineup.teams = self._partners(deals, rules) or ([], [])

    def _partners(self, deals: Sequence[Sequence[Row]], rules: Ruleset) -> tuple[list[str], list[str]] | None:
        """The sides by their points, where no deal has all playing, and so the turns cannot seat them."""
        if not rules.partners:
            return None
        points = [{self._text("player", row): self._text("points", row) for row in rows} for rows in deals]
        if max(map(len, points)) >= rules.players:
            return None
        parted = max((deal for deal in points if len(set(deal.values())) == 2), key=len, default={})
        lowest = min(parted.values(), default="")
        one = [name for name in parted if parted[name] == lowest]
        return (one, [name for name in parted if name not in one]) if parted else None

    def is_score_carried(self, earlier: Sequence[Row], later: Sequence[Row]) -> bool:
        """Whether nobody scored between two deals."""
        if not self._columns:
            return False
        before, points, after = (
            {self._text("player", row): number_in(self._text(header, row)) for row in rows}
            for header, rows in (("score_before", earlier), ("points", earlier), ("score_before", later))
        )
        steps = [(before[name], points[name], after[name]) for name in before if name in after]
        return len(steps) > 1 and all(a is not None and b is not None and a + b == c for a, b, c in steps)

    def penalty(self, rows: Sequence[Row], lineup: Lineup, rules: Ruleset) -> Penalty | None:
        """The ruling, where a deal has a finding and points for a side that did not take most tricks."""
        if not self._columns or rules.auction or not rules.partners:
            return None
        offence = next(filter(None, (self._text("findings", row) for row in rows)), None)
        if not offence:
            return None
        scored = {
            player: (points, self._columns["points"].cell(row).span)
            for row in rows
            if (points := number_in(self._text("points", row)))
            and (player := lineup.player(self._text("player", row)))
        }
        winners = {self._text("trick", row): lineup.player(self._text("trick_winner", row)) for row in rows}
        if not scored or 2 * sum(winner in scored for winner in winners.values()) > rules.tricks:
            return None
        points, span = next(iter(scored.values()))
        return Penalty(tuple(scored), points, offence.split()[0], span)

    def _text(self, header: str, row: Row) -> str:
        return self._columns[header].text(row)

    def _signs_of_a_variant(self, deals: Sequence[Sequence[Row]]) -> Iterator[tuple[Row, str]]:
        """What the standard game forbids, though it drew no finding when the file was written."""
        for rows in deals:
            if any(self._text("findings", row) for row in rows):
                continue
            if (number_in(self._text("trick", rows[-1])) or 0) > Ruleset().tricks:
                yield rows[-1], f"trick {self._text('trick', rows[-1])}"
            if rows[2:] and len({self._text("player", row) for row in rows}) == 2:
                yield rows[0], "a deal that only two play"
            for row in rows:
                if _OTHER_CARD.fullmatch(card := self._text("card", row)):
                    yield row, f"the card {card}"
