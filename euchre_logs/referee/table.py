"""The play of a deal, so far: whose card is next, and what is left in the hands."""

from collections import Counter
from typing import NamedTuple

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.referee.cards_left import CardsLeft, Hand
from euchre_logs.replay.cards.half_known import UNBOUND
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.rules.play import first_leaders, order_of_play
from euchre_logs.rules.ranking import suits_under, winning_index
from euchre_logs.rules.ruleset import Ruleset


class Table(NamedTuple):
    """`number` is the trick in hand, to which `seats` have played `cards`. Any of `leaders` may begin it.

    `has_heading` says that the record has opened that trick.
    """

    rules: Ruleset
    trump: str | None
    out: frozenset[int]
    left: CardsLeft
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

    @property
    def lead(self) -> str | None:
        return self.cards[0] if self.cards else None

    def after(self, seat: int, card: str) -> "Table":
        """The table after a playable card."""
        rules, trump, out, left, number, leaders = self[:6]
        left = left.after(seat, card, self.lead)
        seats, cards = (*self.seats, seat), (*self.cards, card)
        if len(cards) < rules.players - len(out):
            return Table(rules, trump, out, left, number, leaders, seats, cards, has_heading=True)
        return Table(rules, trump, out, left, number + 1, (seats[winning_index(cards, trump or "")],))


def table_of(deal: ReplayedDeal) -> Table:
    """The table as the replay leaves it."""
    rules, bidding = deal.setting.rules, deal.bidding
    out = bidding.sitting_out or frozenset()
    leaders = first_leaders(rules, out, bidding.dealer, bidding.maker, bidding.lone_defender)
    table = Table(rules, bidding.trump, out, _cards_left(deal), 1, leaders)
    for trick in (*deal.tricks, *deal.extra_tricks):
        if len(trick.plays) >= rules.players - len(out) or trick.claims:
            leaders = tuple(dict.fromkeys(trick.winners + trick.excused))
            table = Table(rules, bidding.trump, out, table.left, trick.number + 1, leaders)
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


def _cards_left(deal: ReplayedDeal) -> CardsLeft:
    hands, seats, suits = deal.hands, deal.setting.seats, suits_under(deal.bidding.trump)
    if hands is None or deal.bidding.trump is None or not is_plain(deal):
        return CardsLeft(suits, (None,) * len(seats))
    if not _only_voids_bind(deal, hands):
        is_open = [not (hands.vague[seat] or hands.givers[seat] or hands.lost[seat]) for seat in seats]
        return CardsLeft(suits, tuple(Hand(tuple(hands.known[at])) if is_open[at] else None for at in seats))
    left = [
        Hand(tuple(hands.known[seat]), len(hands.vague[seat]), len(hands.lost[seat]), _voids(deal, seat))
        for seat in seats
    ]
    return CardsLeft(suits, tuple(left), tuple(Counter(hands.free).elements()))


def _only_voids_bind(deal: ReplayedDeal, hands: Hands) -> bool:
    """Whether any unseen card may lie anywhere, but with a seat that has failed to follow its suit."""
    rules, bidding = deal.setting.rules, deal.bidding
    if not deal.record.dealer or bidding.sitting_out is None or bidding.picked_up is None:
        return False
    if rules.must_hold_trump or (rules.keep_upcard and any(hands.lost)):
        return False
    if any(hands.givers) or any(hands.doubts) or any(each != UNBOUND for each in hands.readings):
        return False
    ended = [trick for trick in deal.tricks if trick.claims or trick is not deal.tricks[-1]]
    lacks_plays = any(len(trick.plays) < rules.players - len(bidding.sitting_out) for trick in ended)
    return not lacks_plays and all(card == UNKNOWN for cards in hands.lost for card in cards)


def _voids(deal: ReplayedDeal, seat: int) -> frozenset[str]:
    suits = suits_under(deal.bidding.trump)
    plays = [(trick.cards[0], card) for trick in deal.tricks if (card := trick.card_of(seat))]
    return frozenset(suits[lead] for lead, card in plays if suits[card] != suits[lead])
