"""A hand on the card table. It stays as the record writes it: play only turns up cards that lie face down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.model.events import Hand, Holding, Play
from euchre_logs.model.results import DealResult
from euchre_logs.replay.cards.half_known import may_be_same
from euchre_logs.report.descriptions import held_order
from euchre_logs.rules.ruleset import Ruleset

_WRONG_CARD_CODES: Final = ("card-not-held", "duplicate-card", "card-not-in-deck")


@dataclass(eq=False)
class _Slot:
    """The place of one card, and the play by which it leaves the hand."""

    card: str
    play: Play | None = None


class TableHand:
    """`dealt` and `in_play`, the hand at the first lead, are sorted as a player holds them.

    `unseen_discards` is how many cards of `in_play` were in fact put away, where nothing tells which.
    """

    def __init__(self, deal: DealResult, player: str, rules: Ruleset) -> None:
        self._deal, self._player = deal, player
        written = deal.dealt.get(player) or (UNKNOWN,) * deal.hand_size
        dealt = [_Slot(card) for card in written]
        received = deal.received.get(player, [])
        self._slots = [*dealt, *map(_Slot, received)]
        self.unseen_discards = 0
        self._add_holdings()
        for card in deal.given_up.get(player, ()):
            self._give_up(card)
        self._add_plays(may_have_swapped=player == deal.maker and _swaps_unwritten(deal, rules))
        self._drop_discards()
        self._slots = self._sorted(self._slots)
        self.in_play = [slot.card for slot in self._slots]
        # After an unknown card is received, any card that is played may be that one.
        as_dealt = [slot.card for slot in dealt] if all(map(is_known, received)) else written
        self.dealt = held_order(as_dealt, deal.trump)

    def slot_of(self, play: Play) -> int | None:
        return next((index for index, slot in enumerate(self._slots) if slot.play is play), None)

    def lacks(self, play: Play) -> bool:
        return is_known(play.card) and self.slot_of(play) is None

    def _add_holdings(self) -> None:
        disputed = {finding.span for finding in self._deal.findings}
        for event in self._deal.deal.events:
            if isinstance(event, Holding) and event.player == self._player and event.span not in disputed:
                free = list(self._slots)
                for card in filter(is_known, event.cards):
                    if slot := self._turn_up(card, free):
                        free.remove(slot)

    def _give_up(self, card: str) -> None:
        if is_known(card) and (slot := self._turn_up(card, self._slots)):
            self._slots.remove(slot)
        elif self._is_fully_listed() and (slot := self._turn_up(UNKNOWN, self._slots, exact=True)):
            self._slots.remove(slot)  # the hand is listed as it was kept
        else:
            self.unseen_discards += 1

    def _add_plays(self, may_have_swapped: bool) -> None:
        # Known cards choose first, since an unknown one fits anywhere.
        for play in sorted(self._plays(), key=lambda play: play.card.count("?")):
            faults = self._faults_of(play)
            free = [slot for slot in self._slots if slot.play is None]
            if not is_known(play.card):
                free = [slot for slot in free if not is_known(slot.card)]
            if slot := self._turn_up(play.card, free, exact="card-not-held" in faults):
                slot.play = play
            elif may_have_swapped and is_known(play.card) and not faults:
                self._slots.append(_Slot(play.card, play))
                self.unseen_discards += 1

    def _drop_discards(self) -> None:
        """Take out the cards that were never played, if they must be the discards; else face-down ones."""
        unplayed = [slot for slot in self._slots if slot.play is None]
        if len(unplayed) > self.unseen_discards:
            unplayed = [slot for slot in unplayed if slot.card == UNKNOWN][: self.unseen_discards]
        self._slots = [slot for slot in self._slots if slot not in unplayed]
        self.unseen_discards -= len(unplayed)

    def _turn_up(self, card: str, slots: Sequence[_Slot], exact: bool = False) -> _Slot | None:
        """The slot that holds the card; or else the likeliest that may, which now shows it."""
        fitting = (
            slot
            for slot in slots
            if slot.card == card or (not exact and may_be_same(slot.card, card, self._deal.trump))
        )
        slot = min(fitting, key=lambda slot: slot.card.count("?"), default=None)
        if slot and is_known(card):
            slot.card = card
        return slot

    def _plays(self) -> Iterator[Play]:
        for trick in self._deal.tricks:
            for play, player in zip(trick.plays, trick.players, strict=True):
                if player == self._player:
                    yield play

    def _faults_of(self, play: Play) -> set[str]:
        return {
            finding.code
            for finding in self._deal.findings
            if finding.code in _WRONG_CARD_CODES
            and (finding.span, finding.player) == (play.span, self._player)
        }

    def _is_fully_listed(self) -> bool:
        hands = (event for event in self._deal.deal.events if isinstance(event, Hand))
        return any(hand.player == self._player and UNKNOWN not in hand.cards for hand in hands)

    def _sorted(self, slots: Sequence[_Slot]) -> list[_Slot]:
        order = held_order((slot.card for slot in slots), self._deal.trump)
        return sorted(slots, key=lambda slot: order.index(slot.card))


def _swaps_unwritten(deal: DealResult, rules: Ruleset) -> bool:
    """Whether the maker gets cards even if the record does not say so."""
    return bool(rules.kitty or (deal.alone and (rules.partners_best or rules.shoot_cards)))
