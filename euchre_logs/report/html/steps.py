"""A deal as the steps that the page's card table goes through, and the step that a place in the log is."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from euchre_logs.analysis.decisions import Decision
from euchre_logs.model import events as e
from euchre_logs.model.cards import SUIT_SYMBOLS, TRUMP_NAMES, UNKNOWN, card_text, is_known
from euchre_logs.model.findings import Finding, Related
from euchre_logs.model.results import DealResult, TrickResult
from euchre_logs.model.span import Span
from euchre_logs.model.wording import count, does, verb_for, whom
from euchre_logs.report import descriptions
from euchre_logs.report.html.hands import TableHand
from euchre_logs.report.html.notes import StepNote
from euchre_logs.rules.ruleset import Ruleset

_CLOSING_EVENTS: Final = (e.TrickCount, e.Points, e.Outcome, e.Score, e.GameWinner, e.Penalty, e.Misdeal)
_CLOSING_CODES: Final = ("wrong-trick-count", "wrong-points", "wrong-score", "wrong-game-winner")


@dataclass(eq=False)
class TableStep:
    """What changes on the table. Seats count from 0; `slot` is the place in its hand of the `card` played.
    A card that is `outside` was not in the hand.

    `settles` ends the bidding, and `down` shows the up-card turned down. `notes` are the findings and
    advice on the step, `comments` the record's own notes. `proofs` are the cards to point out at this step,
    by seat, and `proves` says that the step's own card is one.
    """

    text: str
    event: e.Bid | e.Play | None = None
    span: Span | None = None
    seat: int | None = None
    index: int = 0
    hands: list[list[str]] | None = None
    said: str | None = None
    down: bool = False
    settles: bool = False
    banner: str | None = None
    trick: int | None = None
    card: str | None = None
    slot: int | None = None
    outside: bool = False
    winner: int | None = None
    flagged: bool = False
    proves: bool = False
    proofs: list[tuple[int | None, str]] = field(default_factory=list)
    mark: str | None = None
    notes: list[StepNote] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


def trump_text(deal: DealResult) -> str:
    if deal.trump is None:
        return "Trump not known" if deal.ending == "played" else ""
    name = TRUMP_NAMES[deal.trump].capitalize()
    return f"{SUIT_SYMBOLS[deal.trump]} {name} are trump" if deal.trump in SUIT_SYMBOLS else name


class DealSteps:
    """The first step is the deal as dealt, and the last is its result."""

    def __init__(self, deal: DealResult, sides: Sequence[tuple[str, ...]], rules: Ruleset) -> None:
        self._deal = deal
        self._seats: dict[str | None, int] = {player: seat for seat, player in enumerate(deal.players)}
        self._hands = [TableHand(deal, player, rules) for player in deal.players]
        closing = next((each.span for each in deal.deal.events if isinstance(each, _CLOSING_EVENTS)), None)
        self.steps = [
            TableStep(self._dealing_text(), hands=[hand.dealt for hand in self._hands]),
            *self._bids(),
            *self._contract(),
            *(step for trick in deal.tricks for step in self._plays(trick)),
            TableStep(
                descriptions.outcome_text(deal, sides),
                span=closing,
                banner="Deal over",
                settles=True,
            ),
        ]
        self._placed = sorted((step.span[:2], index) for index, step in enumerate(self.steps) if step.span)
        self.tricks: dict[int | None, list[TableStep]] = {}
        for index, step in enumerate(self.steps):
            step.index = index
            if step.trick:
                self.tricks.setdefault(step.trick, []).append(step)
        self._add_comments()

    def step_at(self, span: Span | None) -> TableStep:
        """The last step that is written at or before a place."""
        before = bisect_right(self._placed, (span[:2], len(self.steps))) if span else 0
        return self.steps[self._placed[before - 1][1] if before else 0]

    def step_of_finding(self, finding: Finding) -> TableStep:
        by_place = self.step_at(finding.span)
        in_trick = self.tricks.get(finding.trick)
        if not in_trick:
            return self.steps[-1] if finding.code in _CLOSING_CODES else by_place
        if finding.code in ("wrong-trick-winner", "trick-size"):
            return in_trick[-1]
        own = self._of_player(in_trick, finding.player)
        # One phrase of prose may tell several plays.
        if by_place.trick == finding.trick and not (own and own.span == finding.span):
            return by_place
        return own or in_trick[0]

    def step_of_decision(self, decision: Decision) -> TableStep:
        """A discard, and a pass that was not written, belong to the step that ends the bidding."""
        if decision.kind == "play":
            steps = self.tricks.get(decision.trick, [])
        elif decision.kind == "discard":
            steps = []
        else:
            steps = [step for step in self.steps if step.said and step.span == decision.span]
        return self._of_player(steps, decision.player) or next(step for step in self.steps if step.settles)

    def step_of_proof(self, proof: Related) -> TableStep | None:
        """None for a card that is shown in another way than by being played."""
        plays = (step for step in self.steps if step.card == proof.card and step.span == proof.span)
        return next(plays, None)

    def holder_of_proof(self, proof: Related) -> int | None:
        """The seat of whoever plays the card, or is said to have it."""
        if step := self.step_of_proof(proof):
            return step.seat
        for event in self._deal.deal.events:
            if event.span != proof.span:
                continue
            if isinstance(event, e.Hand | e.Holding | e.Exchange) and proof.card in event.cards:
                return self._seats.get(event.taker if isinstance(event, e.Exchange) else event.player)
            if isinstance(event, e.UpCard | e.Discard):
                return self._seats.get(self._deal.dealer)
        return None

    def _of_player(self, steps: Sequence[TableStep], player: str | None) -> TableStep | None:
        return next((step for step in steps if step.seat == self._seats.get(player)), None)

    def _dealing_text(self) -> str:
        deal = self._deal
        dealt = does(deal.dealer, "deal") if deal.dealer else "The cards are dealt"
        turned = deal.up_card and is_known(deal.up_card)
        return f"{dealt}, and {card_text(str(deal.up_card))} is turned up." if turned else f"{dealt}."

    def _bids(self) -> Iterator[TableStep]:
        for turn in self._deal.turns:
            yield TableStep(
                f"{descriptions.turn_text(turn)}.",
                turn.bid,
                turn.bid.span,
                self._seats.get(turn.player),
                said=verb_for(turn.player, descriptions.bid_text(turn.bid)),
                down=turn.round > 1,
            )

    def _contract(self) -> Iterator[TableStep]:
        deal = self._deal
        if not (deal.trump or deal.maker or deal.tricks):
            return
        discard = next((each for each in deal.deal.events if isinstance(each, e.Discard)), None)
        text = f"Trump: {descriptions.contract_text(deal) or 'not known'}."
        if deal.picked_up:
            known = deal.discard and is_known(deal.discard)
            discarded = f" and discards {card_text(str(deal.discard))}" if known else ""
            text += f" The dealer takes the up-card{discarded}."
        if swaps := [
            descriptions.exchange_text(each) for each in deal.deal.events if isinstance(each, e.Exchange)
        ]:
            text += f" Swaps: {'; '.join(swaps)}."
        for player, hand in zip(deal.players, self._hands, strict=True):
            if hand.unseen_discards:
                cards = count(hand.unseen_discards, "card")
                text += f" {does(player, f'put away {cards}')}, and the record does not say which."
        yield TableStep(
            text,
            span=discard.span if discard else None,
            hands=[hand.in_play for hand in self._hands],
            settles=True,
            banner=trump_text(deal) or "Trump not known",
        )

    def _plays(self, trick: TrickResult) -> Iterator[TableStep]:
        for position, (play, player) in enumerate(zip(trick.plays, trick.players, strict=True)):
            seat = self._seats.get(player)
            card = "an unknown card" if play.card == UNKNOWN else card_text(play.card)
            text = f"Trick {trick.number}: {card} {'played' if position else 'led'}"
            text += f" by {whom(player)}." if player else "."
            winner = trick.winner if position == len(trick.plays) - 1 else None
            hand = None if seat is None else self._hands[seat]
            yield TableStep(
                f"{text} The trick goes to {whom(winner)}." if winner else text,
                play,
                play.span,
                seat,
                trick=trick.number,
                card=play.card,
                slot=hand.slot_of(play) if hand else None,
                outside=bool(hand and hand.lacks(play)),
                winner=self._seats.get(winner),
            )
        if not trick.plays:
            taken = f" It goes to {whom(trick.winner)}." if trick.winner else ""
            text = f"Trick {trick.number}: no card is recorded.{taken}"
            yield TableStep(text, span=trick.span, trick=trick.number, winner=self._seats.get(trick.winner))

    def _add_comments(self) -> None:
        by_event = {id(step.event): step for step in self.steps if step.event}
        step = self.steps[0]
        for event in self._deal.deal.events:
            step = self.steps[-1] if isinstance(event, _CLOSING_EVENTS) else by_event.get(id(event), step)
            if isinstance(event, e.Note):
                step.comments.append(f"[{event.mark}] {event.text}" if event.mark else event.text)
