"""Follows the cards from hand to hand, within one stage of the replay."""

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.half_known import (
    UNBOUND,
    Readings,
    accounting_for,
    hidden_bower,
    is_half_known,
    surely_left,
)
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting


class HandTracker:
    """A stage's own copy of the hands, to change. `hands` is a read-only view that follows each change."""

    def __init__(
        self, setting: Setting, record: RecordedDeal, bidding: Bidding, start: Hands, log: FindingLog
    ) -> None:
        self.setting, self.record, self.bidding, self.log = setting, record, bidding, log
        self.known = [*map(list, start.known)]
        self.vague = [*map(list, start.vague)]
        self.readings = list(start.readings)
        self.lost = [*map(list, start.lost)]
        self.givers = [*map(list, start.givers)]
        self.doubts = list(start.doubts)
        self.free = dict(start.free)
        self.doubted_listings = dict(start.doubted_listings)
        self.overfull = list(start.overfull)
        self.hands = Hands(
            start.trump,
            self.known,
            self.vague,
            self.readings,
            self.lost,
            self.givers,
            self.doubts,
            self.free,
            self.doubted_listings,
            self.overfull,
        )

    def add(self, seat: int, card: str) -> None:
        """Put a card that lay face up, or one that is not fully known, into a hand."""
        if self.free.get(card):
            self.free[card] -= 1
            self.known[seat].append(card)
        else:
            self.vague[seat].append(UNKNOWN)
            if is_half_known(card):
                self.read_as(seat, frozenset(tuple(sorted((*left, card))) for left in self.readings[seat]))

    def take(self, seat: int, card: str, asked: tuple[int, ...] = ()) -> bool:
        """Take a known card from a hand, or from one that gave it an unknown card; False if none has it."""
        known = self.known[seat]
        if card in known:
            known.remove(card)
            return True
        if self.free.get(card) and self._fill_place(seat, card):
            self.free[card] -= 1
            return True
        givers = self.givers[seat]
        for giver in dict.fromkeys(givers):
            if giver not in (seat, *asked) and self.take(giver, card, (seat, *asked)):
                givers.remove(giver)
                return True
        return False

    def reveal(self, seat: int, card: str) -> bool:
        """Learn that a hand holds a card; False if it cannot."""
        held = self.take(seat, card)
        if held:
            self.known[seat].append(card)
        return held

    def doubt(self, card: str) -> None:
        """Forget where a card was placed: a finding rests on that, so it is no longer evidence."""
        for known, vague in zip(self.known, self.vague, strict=True):
            if card in known:
                known.remove(card)
                vague.append(UNKNOWN)
                self.free[card] += 1

    def give_unseen(self, giver: int, taker: int, number: int = 1) -> None:
        """Pass on cards that are not known. Any of the giver's half-known cards may be among them."""
        if number > 0:
            self.givers[taker] += [giver] * number
            self.read_as(giver, UNBOUND)

    def read_as(self, seat: int, readings: Readings) -> None:
        """Set a hand's readings, and its `vague` cards to what they all agree on."""
        self.readings[seat], sure = readings, surely_left(readings)
        for written in set(sure):
            bowers_unseen = self.free.get(hidden_bower(written, self.bidding.trump), 0)
            for _ in range(min(bowers_unseen, sure.count(written))):
                sure.remove(written)
        self.vague[seat] = sure + [UNKNOWN] * (len(self.vague[seat]) - len(sure))

    def reread(self) -> None:
        """Bring `vague` up to date in every hand: once the left bower is placed, no other card hides it."""
        for seat, readings in enumerate(self.readings):
            if readings != UNBOUND:
                self.read_as(seat, readings)

    def lose(self, seat: int, card: str) -> None:
        """Give up a card that is not known, or is in doubt."""
        bower = hidden_bower(card, self.bidding.trump)
        may_be_bower = self.free.get(bower) or bower in self.known[seat]
        self.lost[seat].append(UNKNOWN if is_known(card) or may_be_bower else card)

    def _fill_place(self, seat: int, card: str) -> bool:
        """Use up one of a hand's unseen cards for this one; False if none can be it."""
        vague, readings = self.vague[seat], self.readings[seat]
        if not vague:
            return False
        if readings != UNBOUND:
            readings = frozenset(
                left for left in accounting_for(readings, card, self.bidding.trump) if len(left) < len(vague)
            )
            if not readings:
                return False
        vague.pop()
        if self.readings[seat] != UNBOUND:
            self.read_as(seat, readings)
        return True
