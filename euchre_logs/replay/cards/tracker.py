"""Follows the cards from hand to hand, within one stage of the replay."""

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.ranking import may_be


class HandTracker:
    """A stage's own copy of the hands, to change. `hands` is a read-only view that follows each change."""

    def __init__(
        self, setting: Setting, record: RecordedDeal, bidding: Bidding, start: Hands, log: FindingLog
    ) -> None:
        self.setting, self.record, self.bidding, self.log = setting, record, bidding, log
        self.known = [*map(list, start.known)]
        self.vague = [*map(list, start.vague)]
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
            self.lost,
            self.givers,
            self.doubts,
            self.free,
            self.doubted_listings,
            self.overfull,
        )

    def add(self, seat: int, card: str) -> None:
        """Put a card that lay face up into a hand."""
        if self.free.get(card):
            self.free[card] -= 1
            self.known[seat].append(card)
        else:
            self.vague[seat].append(UNKNOWN if is_known(card) else card)

    def take(self, seat: int, card: str, asked: tuple[int, ...] = ()) -> bool:
        """Take a known card from a hand, or from one that gave it an unknown card; False if none has it."""
        known = self.known[seat]
        if card in known:
            known.remove(card)
            return True
        vague = self.vague[seat]
        if vague and self.free.get(card):
            # Partly known places come first in the list, and are the better fit.
            for pattern in vague:
                if pattern == UNKNOWN or self._fits(card, pattern):
                    vague.remove(pattern)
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

    def _fits(self, card: str, pattern: str) -> bool:
        # A hand is listed before trump is made, so its "?D" may be the left bower of hearts.
        return may_be(card, pattern, self.bidding.trump) or may_be(card, pattern, "NT")
