"""The play of a deal, so far: whose card is next, and what the hands that lie open hold."""

from typing import NamedTuple

from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.rules.play import first_leaders, may_play, order_of_play
from euchre_logs.rules.ranking import winning_index
from euchre_logs.rules.ruleset import Ruleset


class Table(NamedTuple):
    """`number` is the trick in hand, to which `seats` have played `cards`. Any of `leaders` may begin it.

    `has_heading` says that the record has opened that trick. `open_hands` has each seat's cards, or None
    where they alone do not settle what it may play.
    """

    rules: Ruleset
    trump: str | None
    out: frozenset[int]
    open_hands: tuple[tuple[str, ...] | None, ...]
    number: int
    leaders: tuple[int, ...]
    seats: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    has_heading: bool = False

    @property
    def is_finished(self) -> bool:
        return self.number > self.rules.tricks

    @property
    def due(self) -> tuple[int, ...]:
        if self.is_finished:
            return ()
        if not self.seats:
            return self.leaders
        order = order_of_play(self.rules.players, self.out, self.seats[0])
        return tuple([seat for seat in order if seat not in self.seats][:1])

    def playable(self, hand: tuple[str, ...]) -> list[str]:
        lead = self.cards[0] if self.cards else None
        return [card for card in dict.fromkeys(hand) if may_play(card, hand, lead, self.trump)]

    def after(self, seat: int, card: str) -> "Table":
        """The table after a card from an open hand."""
        rules, trump, out, hands, number, leaders = self[:6]
        left = list(hands[seat] or ())
        left.remove(card)
        hands = (*hands[:seat], tuple(left), *hands[seat + 1 :])
        seats, cards = (*self.seats, seat), (*self.cards, card)
        if len(cards) < rules.players - len(out):
            return Table(rules, trump, out, hands, number, leaders, seats, cards, has_heading=True)
        return Table(rules, trump, out, hands, number + 1, (seats[winning_index(cards, trump or "")],))


def table_of(deal: ReplayedDeal) -> Table:
    """The table as the replay leaves it."""
    rules, bidding = deal.setting.rules, deal.bidding
    out = bidding.sitting_out or frozenset()
    leaders = first_leaders(rules, out, bidding.dealer, bidding.maker, bidding.lone_defender)
    table = Table(rules, bidding.trump, out, _open_hands(deal), 1, leaders)
    for trick in (*deal.tricks, *deal.extra_tricks):
        if len(trick.plays) >= rules.players - len(out) or trick.claims:
            leaders = tuple(dict.fromkeys(trick.winners + trick.excused))
            table = Table(rules, bidding.trump, out, table.open_hands, trick.number + 1, leaders)
        else:
            seats = tuple(seat for seat in trick.seats if seat is not None)
            table = table._replace(number=trick.number, seats=seats, cards=trick.cards, has_heading=True)
    return table


def is_plain(deal: ReplayedDeal) -> bool:
    """Whether only the rules bind the next action, and no error, statement or unseen play does."""
    record = deal.record
    if deal.findings.pending or record.contracts or record.holdings or record.remarks:
        return False
    return all(
        trick.sure and trick.number == number and "?" not in "".join(trick.cards)
        for number, trick in enumerate(deal.tricks, 1)
    )


def _open_hands(deal: ReplayedDeal) -> tuple[tuple[str, ...] | None, ...]:
    hands, seats = deal.hands, deal.setting.seats
    if hands is None or deal.bidding.trump is None or not is_plain(deal):
        return (None,) * len(seats)
    return tuple(
        None if hands.vague[seat] or hands.givers[seat] or hands.lost[seat] else tuple(hands.known[seat])
        for seat in seats
    )
