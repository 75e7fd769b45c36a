"""Edits that take one card for another, or put two cards in each other's place."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.model import events as e
from euchre_logs.model.cards import RANKS, card_text, is_known
from euchre_logs.model.findings import Repair
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.repairs.edit import Edit
from euchre_logs.replay.repairs.likelihood import disorder, likeness
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.rules.ranking import suits_under, winning_index

_MISREAD_PLAY = 0.3
# Hands are written at leisure, and plays in haste.
_MISREAD_LISTING = 0.07
_TWO_TRICKS_MIXED = 0.7
_BOTH_THEN_FOLLOW = 1.5  # too much of a coincidence for one misread card
_NEIGHBOURS_MIXED = 0.4
_UNSUSPECTED = 0.4
_OUT_OF_ORDER = 10
# The odds that a dealer kept such a card rather than a low one.
_KEEPS_UP_CARD, _KEEPS_TRUMP, _KEEPS_ACE = 50, 15, 4


class Misreadings:
    """Finds the edits of one deal's cards.

    Only cards that the record leaves unaccounted for are tried, which keeps the search small.
    """

    def __init__(self, deal: ReplayedDeal) -> None:
        self.deal, record = deal, deal.record
        self.places = {
            id(play): (trick, at) for trick in self.deal.tricks for at, play in enumerate(trick.plays)
        }
        self.deck = Counter(deal.setting.rules.deck)
        self.played = Counter(play.card for trick in self.deal.tricks for play in trick.plays)
        self.listed = Counter(
            card
            for each in record.listings
            for card in ((each.card,) if each.type == "up-card" else each.cards)
        )
        self.unplayed = self.deck - self.played

    def edits(self, finding: PendingFinding) -> Iterator[Edit]:
        for rank, suspect in enumerate(finding.suspects):
            trust = 1 - min(rank, 9) / 100  # the place of the finding is the first suspect
            if suspect.type == "play" and id(suspect) in self.places:
                yield from self._other_cards(suspect, trust)
                if rank < 2 and finding.code != "duplicate-card":
                    yield from self._swaps(suspect, trust)
            elif suspect.type == "hand" or suspect.type == "kitty":
                yield from self._relistings(suspect)
            elif suspect.type == "up-card" or suspect.type == "discard":
                yield from self._dealers_cards(suspect)
        if finding.code not in ("duplicate-card", "card-not-in-deck", "hand-size", "wrong-dealer"):
            yield from self._distant_causes(finding)

    def _distant_causes(self, finding: PendingFinding) -> Iterator[Edit]:
        """A card that changes an earlier winner reseats unnamed plays, and changes the tally."""
        record = self.deal.record
        if finding.inferred or finding.code in ("wrong-trick-count", "wrong-points", "wrong-score"):
            for trick in self.deal.tricks:
                if not trick.claims:
                    for play in trick.plays:
                        yield from self._other_cards(play, _UNSUSPECTED, new_winner=True)
        if record.up and finding.code in ("renege", "wrong-trick-winner", "wrong-leader", "impossible-deal"):
            edits = self._dealers_cards(record.up)
            yield from (each._replace(weight=each.weight * _UNSUSPECTED) for each in edits)

    def _player(self, play: e.Play) -> str | None:
        trick, at = self.places[id(play)]
        return play.player or (self.deal.setting.name(trick.seats[at]) if trick.seats else None)

    def _spare_cards(self, play: e.Play) -> list[str]:
        record = self.deal.record
        spare = self.unplayed - Counter([record.discard.card] if record.discard else [])
        hand = record.hands.get(play.player or "")
        if hand and all(map(is_known, hand.cards)) and not record.exchanges:
            return [card for card in spare if card in hand.cards or card == self.deal.bidding.up_card]
        return list(spare)

    def _other_cards(self, play: e.Play, trust: float, new_winner: bool = False) -> Iterator[Edit]:
        trick, at = self.places[id(play)]
        player, written = self._player(play), card_text(play.card)
        for card in self._spare_cards(play) if is_known(play.card) else ():
            if card == play.card or (new_winner and not self._changes_winner(trick, at, card)):
                continue
            message = (
                f"{player or 'The player'} played {card_text(card)}, not {written}, in trick {trick.number}"
            )
            weight = _MISREAD_PLAY * trust * likeness(play.card, card) * self._worth_keeping(player, card)
            repair = Repair(message, trick.number, player, card, span=play.span)
            yield Edit(weight, repair, [(play, [e.Play(play.player, card, play.span)])])

    def _worth_keeping(self, player: str | None, card: str) -> float:
        """Of two cards that the dealer may have played, the worse one was more likely the discard."""
        deal = self.deal
        is_dealer = player == deal.setting.name(deal.bidding.dealer)
        if not (is_dealer and player in deal.record.hands and deal.bidding.picked_up) or deal.record.discard:
            return 1
        if card == deal.bidding.up_card:
            return _KEEPS_UP_CARD
        if suits_under(deal.bidding.trump).get(card) == deal.bidding.trump:
            return _KEEPS_TRUMP
        return _KEEPS_ACE if card[0] == "A" else 1 + RANKS.find(card[0]) / 100

    def _changes_winner(self, trick: PlayedTrick, at: int, card: str) -> bool:
        cards, trump = [play.card for play in trick.plays], self.deal.bidding.trump
        if trump is None or not all(map(is_known, cards)):
            return False
        return winning_index([*cards[:at], card, *cards[at + 1 :]], trump) != winning_index(cards, trump)

    def _swaps(self, play: e.Play, trust: float) -> Iterator[Edit]:
        trick, at = self.places[id(play)]
        player = self._player(play)
        for other_trick in self.deal.tricks:
            for index, other in enumerate(other_trick.plays):
                partner = self._player(other)
                if other.card == play.card or (other_trick is not trick and partner != player):
                    continue
                ours, theirs = card_text(other.card), card_text(play.card)
                if other_trick is trick:
                    weight = _NEIGHBOURS_MIXED / abs(index - at)
                    message = f"{player} played {ours} and {partner} {theirs} in trick {trick.number}"
                else:
                    weight = _TWO_TRICKS_MIXED - abs(other_trick.number - trick.number) / 50
                    if self._follows(trick, other.card) and self._follows(other_trick, play.card):
                        weight *= _BOTH_THEN_FOLLOW
                    message = f"{player} played {ours} in trick {trick.number}"
                    message += f" and {theirs} in trick {other_trick.number}"
                changes = [
                    (play, [replace(play, card=other.card)]),
                    (other, [replace(other, card=play.card)]),
                ]
                if player and partner:
                    repair = Repair(message, trick.number, player, other.card, span=play.span)
                    yield Edit(weight * trust, repair, changes)

    def _follows(self, trick: PlayedTrick, card: str) -> bool:
        suits = suits_under(self.deal.bidding.trump)
        return card in suits and suits[card] == suits.get(trick.plays[0].card)

    def _played_by(self, player: str | None) -> Counter[str]:
        tricks = self.deal.tricks
        return Counter(play.card for trick in tricks for play in trick.plays if self._player(play) == player)

    def _relistings(self, listing: e.Hand | e.Kitty) -> Iterator[Edit]:
        player = listing.player if listing.type == "hand" else None
        shown = self._played_by(player) if player else Counter()
        if self.deal.record.discard and player == self.deal.setting.name(self.deal.bidding.dealer):
            shown[self.deal.record.discard.card] += 1
        held, unlisted = Counter(listing.cards), self.deck - self.listed
        meant = [card for card in shown - held if card in unlisted] or [*(unlisted - self.played)]
        owner = player or "The kitty"
        for written in filter(is_known, held - shown):
            places = [at for at, card in enumerate(listing.cards) if card == written]
            if len(listing.cards) > self.deal.setting.rules.tricks:
                repair = Repair(
                    f"{owner} did not hold {card_text(written)}", player=player, span=listing.span
                )
                kept = listing.cards[: places[0]] + listing.cards[places[0] + 1 :]
                yield Edit(_MISREAD_LISTING, repair, [(listing, [replace(listing, cards=kept)])])
                continue
            for card in meant:
                message = f"{owner} held {card_text(card)}, not {card_text(written)}"
                repair = Repair(message, player=player, card=card, span=listing.span)
                cards = min(
                    ((*listing.cards[:at], card, *listing.cards[at + 1 :]) for at in places), key=disorder
                )
                weight = _MISREAD_LISTING * likeness(written, card) * self._tidying(listing, cards)
                yield Edit(weight, repair, [(listing, [replace(listing, cards=cards)])])

    def _tidying(self, listing: e.Hand | e.Kitty, cards: tuple[str, ...]) -> float:
        """Where hands are listed in order, a card that stands out of it is the likely slip."""
        others = [hand.cards for hand in self.deal.record.hands.values() if hand is not listing]
        in_order = others and not any(map(disorder, (*others, cards)))
        return _OUT_OF_ORDER if in_order and disorder(listing.cards) else 1

    def _dealers_cards(self, event: e.UpCard | e.Discard) -> Iterator[Edit]:
        dealer = self.deal.setting.name(self.deal.bidding.dealer)
        hand = self.deal.record.hands.get(dealer or "")
        if event.type == "discard":
            cards = [
                c for c in self.unplayed if hand is None or c in hand.cards or c == self.deal.bidding.up_card
            ]
        else:
            own = self._played_by(dealer)
            cards = [card for card in self.deck - self.listed if card in self.unplayed or card in own]
        for card in cards:
            if card != event.card:
                message = f"The {event.type} was {card_text(card)}, not {card_text(event.card)}"
                repair = Repair(message, player=dealer, card=card, span=event.span)
                weight = _MISREAD_LISTING * likeness(event.card, card)
                yield Edit(weight, repair, [(event, [replace(event, card=card)])])
