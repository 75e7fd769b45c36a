"""The tricks of one deal, whether the sheet has a row a play, a row a trick, or all of them in one row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from euchre_logs.formats.lines.contract import meant_card
from euchre_logs.formats.sheet.cards import card_of, cards_in, is_blank, number_in, says, yes_or_no
from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.deal_layout import mostly, spot_of
from euchre_logs.formats.sheet.deal_seating import Lineup
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.model import events as e
from euchre_logs.model.cards import is_known
from euchre_logs.model.span import Span
from euchre_logs.rules.play import first_leaders, order_of_play, seats_out
from euchre_logs.rules.ranking import winning_index
from euchre_logs.rules.ruleset import Ruleset


class CardCell(NamedTuple):
    """A card and its player as written. `card` is None if `cell` was not understood. `won` is its mark."""

    name: str
    card: str | None
    cell: Cell
    won: Span | None = None
    held: Cell | None = None
    note: Cell | None = None


@dataclass(slots=True)
class TrickCells:
    """`by_seat`: the cards stand under their players, and not in the order of play."""

    number: int | None
    cards: list[CardCell] = field(default_factory=list)
    by_seat: bool = False
    leader: Cell | None = None
    winner: Cell | None = None

    def turns(self, seats: int) -> Iterator[tuple[str, str]]:
        """Who sits to the right of whom, by this trick. A short one may skip a seat."""
        names = [each.name for each in self.cards]
        return pairwise([*names, *names[:1]] if len(names) == seats else ())


class TrickReader:
    """Finds the tricks in a deal's rows."""

    def __init__(self, block: Block) -> None:
        self._card, self._suit = block.one("rank") or block.one("card"), block.one("suit")
        if self._card and self._card.field == "rank" and not self._suit:
            raise block.refusal(
                f'"{self._card.header.text}" has ranks, but no column has their suits', "suit"
            )
        self._player, self._trick = block.one("player") if self._card else None, block.one("trick")
        self._order, self._held = next(iter(block.all("position")), None), block.all("holding")[:1]
        self._note, self._phase = block.all("note")[:1], block.all("phase")[:1]
        self._spread = [(column, spot_of(column)) for column in block.all("cards")]
        self._spread.sort(key=lambda each: (each[1].trick or 0, each[1].turn or 0))
        self._leaders = {each.number: each for each in block.all("leader")}
        self._winners = {each.number: each for each in block.all("winner")}
        self._marks = bool(self._card) and any(_holds_marks(block, each) for each in self._winners.values())
        self._from_zero = bool(self._trick and 0 in map(number_in, block.sample(self._trick)))
        self.has_rows = bool(self._card or any(spot.trick is None for _, spot in self._spread))

    def read(self, rows: Sequence[Row], size: int) -> list[TrickCells]:
        """`size` is the cards to a trick, for a sheet that does not number them."""
        tricks = self._play_rows(self._card, rows, size) if self._card else self._wide_rows(rows)
        return [trick for trick in tricks if trick.cards or trick.winner]

    def _number(self, row: Row) -> int | None:
        number = number_in(self._trick.text(row)) if self._trick else None
        return None if number is None else number + self._from_zero

    def _play_rows(self, cards: Column, rows: Sequence[Row], size: int) -> Iterator[TrickCells]:
        groups: list[tuple[int | None, list[Row]]] = []
        for row in rows:
            number = self._number(row)
            if not groups or (
                number not in (None, groups[-1][0]) if self._trick else len(groups[-1][1]) == size
            ):
                groups.append((number, []))
            groups[-1][1].append(row)
        for number, group in groups:
            if order := self._order:
                turns = [number_in(order.text(row)) for row in group]
                if None not in turns and len(set(turns)) == len(turns):
                    group[:] = [row for _, row in sorted(zip(turns, group, strict=True))]
            winner = None if self._marks else last_filled(self._winners.get(None), group)
            plays = [self._play(cards, row) for row in group if not is_blank(cards.text(row))]
            yield TrickCells(number, plays, False, last_filled(self._leaders.get(None), group), winner)

    def _play(self, cards: Column, row: Row) -> CardCell:
        cell = cards.cell(row)
        if self._suit and cards.field == "rank":
            suit = self._suit.cell(row)
            card, (first, last) = card_of(cell.text, suit.text), sorted((cell.span, suit.span))
            cell = Cell(f"{cell.text} {suit.text}", Span(*first[:2], *last[2:]))
        else:
            found = cards_in(cell.text)
            card = found[0].card if len(found) == 1 else None
        if self._phase and any(not says(each.text(row) or "play", "playing") for each in self._phase):
            card = None
        mark = self._winners[None].cell(row) if self._marks and None in self._winners else None
        return CardCell(
            self._player.text(row) if self._player else "",
            card,
            cell,
            mark.span if mark and yes_or_no(mark.text) else None,
            self._held[0].cell(row) if self._held else None,
            self._note[0].cell(row) if self._note and self._note[0].text(row) else None,
        )

    def _wide_rows(self, rows: Sequence[Row]) -> Iterator[TrickCells]:
        for row in rows:
            tricks: dict[int | None, TrickCells] = {}
            for column, spot in self._spread:
                number = self._number(row) if spot.trick is None else len(tricks) + 1
                trick = tricks.setdefault(spot.trick, TrickCells(number, by_seat=bool(spot.seat)))
                trick.cards += _cards_of(column.cell(row), spot.seat)
            for key in self._winners.keys() - {None} if not self._spread else ():
                tricks[key] = TrickCells(len(tricks) + 1)
            for key, trick in tricks.items():
                trick.leader = last_filled(self._leaders.get(key), [row])
                trick.winner = last_filled(self._winners.get(key), [row])
                yield trick


def _holds_marks(block: Block, column: Column) -> bool:
    """Whether winners are ticked and not named. Players may be numbers, but then more than 0 and 1."""
    return all(yes_or_no(text) is not None for text in block.sample(column)) or (
        mostly(block, column, lambda text: not text.isdecimal() and yes_or_no(text) is not None)
    )


def _cards_of(cell: Cell, seat: str) -> Iterator[CardCell]:
    found, (line, column, end_line, end_column) = cards_in(cell.text), cell.span
    if not found and not is_blank(cell.text) and not (seat and says(cell.text, "absent")):
        yield CardCell(seat, None, cell)
    quotes = end_column - column - len(cell.text)
    for each in found:
        start = column + quotes // 2
        exact = line == end_line and quotes in (0, 2)
        span = Span(line, start + each.start, line, start + each.end) if exact else cell.span
        yield CardCell(each.name or seat, each.card, Cell(cell.text, span), span if each.starred else None)


def last_filled(column: Column | None, rows: Sequence[Row]) -> Cell | None:
    if column:
        for row in reversed(rows):
            if not is_blank(column.text(row)):
                return column.cell(row)
    return None


def unread(cell: Cell, expected: str, about: e.UnreadTopic) -> e.Unread:
    return e.Unread(cell.text, f"this is not {expected}", about, span=cell.span)


def trick_events(
    tricks: Sequence[TrickCells], lineup: Lineup, rules: Ruleset, dealer: str | None, contract: e.Contract
) -> Iterator[e.Event]:
    """Follows the lead round the table, on which the order of cards that stand by seat depends."""
    players, shown = lineup.players, set[str]()
    seat_of = {name: seat for seat, name in enumerate(players)}
    maker = seat_of.get(contract.maker or "")
    out = seats_out(rules, [maker] if contract.alone else [])
    leader = next(iter(first_leaders(rules, out, seat_of.get(dealer or ""), maker)), None)
    counted_in_deal = all((trick.number or 0) <= rules.tricks + 1 for trick in tricks)
    for trick in tricks:
        cards, start = (
            trick.cards,
            trick.cards[0].cell if trick.cards else trick.winner or Cell("", Span(0, 0, 0, 0)),
        )
        named = lineup.player(trick.leader.text) if trick.leader else None
        if trick.by_seat:
            leader = seat_of[named] if named else leader
            if leader is None:
                yield e.Unread("", "nothing settles who led this trick", "deal", span=start.span)
                return
            order = [players[seat] for seat in order_of_play(len(players), frozenset(), leader)]
            turn_of: dict[str | None, int] = {name: turn for turn, name in enumerate(order)}
            cards = sorted(cards, key=lambda each: turn_of.get(lineup.player(each.name), 0))
        elif named and cards and not cards[0].name:
            cards = [cards[0]._replace(name=named), *cards[1:]]
        yield e.Trick(trick.number if counted_in_deal else None, start.span)
        plays, claims = [], list(_claims(trick, lineup))
        for each in cards:
            player = lineup.player(each.name) if each.name else None
            if each.card is None or (each.name and not player):
                yield unread(each.cell, "a card played by one of the players", "play")
                continue
            if player and each.held and (held := _held(player, each.held, rules, shown)):
                yield held
            plays.append(e.Play(player, meant_card(each.card, contract.trump), each.cell.span))
            yield plays[-1]
            if each.note and each.note.text:
                yield e.Note(each.note.text, span=each.note.span)
        yield from claims
        if trick.by_seat:
            leader = seat_of.get(_next_leader(plays, len(players) - len(out), claims, contract.trump) or "")


def _claims(trick: TrickCells, lineup: Lineup) -> Iterator[e.Event]:
    for each in trick.cards:
        if each.won:
            player, mark = lineup.player(each.name), Cell(each.cell.text, each.won)
            yield (
                e.TrickWinner(player, span=each.won) if player else unread(mark, "a named player's", "other")
            )
    if cell := trick.winner:
        if player := lineup.player(cell.text):
            yield e.TrickWinner(player, False, cell.span)
        elif side := lineup.side(cell.text):
            yield e.TrickWinner(side[0], True, cell.span)
        else:
            yield unread(cell, "one of the players", "other")


def _held(player: str, cell: Cell, rules: Ruleset, shown: set[str]) -> e.Event | None:
    """A whole hand counts once: some sheets repeat the hand as dealt beside each play."""
    cards, is_first = tuple(each.card for each in cards_in(cell.text)), player not in shown
    shown.add(player)
    if not cards:
        return None if is_blank(cell.text) else unread(cell, "a list of cards", "cards")
    if len(cards) < rules.tricks:
        return e.Holding(player, cards, cell.span)
    return e.Hand(player, cards, cell.span) if is_first else None


def _next_leader(plays: list[e.Play], size: int, claims: list[e.Event], trump: str | None) -> str | None:
    """None where the cards and the sheet disagree, since the table may have gone by either."""
    cards = [play.card for play in plays]
    winners: set[str | None] = {
        each.player for each in claims if each.type == "trick-winner" and not each.side
    }
    if trump and len(cards) >= size and all(map(is_known, cards)):
        winners.add(plays[winning_index(cards, trump)].player)
    return winners.pop() if len(winners) == 1 else None
