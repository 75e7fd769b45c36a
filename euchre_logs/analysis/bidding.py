"""The bidding of one deal as a tree: whose turn it is, what they may say, and where that leads."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.rules.play import order_of_play, seats_out
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import Stake

PASS: Final = "pass"
ORDER: Final = "order"
STAY: Final = "with partner"
TAKE_OVER: Final = "take over"
DEFEND_ALONE: Final = "defend alone"


class TrumpCall(NamedTuple):
    """A contract. It is `ordered` if the dealer is due the up-card."""

    maker: int
    trump: str
    ordered: bool
    alone: bool = False
    lone_defender: int | None = None

    @property
    def stake(self) -> Stake:
        return Stake(self.maker, self.alone, self.lone_defender is not None)

    def sitting_out(self, rules: Ruleset) -> frozenset[int]:
        return seats_out(rules, (self.maker if self.alone else None, self.lone_defender))

    def order_of_play(self, rules: Ruleset, start: int) -> tuple[int, ...]:
        return order_of_play(rules.players, self.sitting_out(rules), start)


class Stage(NamedTuple):
    """After so many `passes`, perhaps a `call`, and the seats `waiting` to say if they answer it alone."""

    passes: int
    call: TrumpCall | None = None
    waiting: tuple[int, ...] = ()


@dataclass(frozen=True)
class BiddingModel:
    """`turned` is the suit that the up-card proposes or, if `blind`, that the dealer named for a joker.

    `score` is by side. It changes how people bid, not what they may.
    """

    rules: Ruleset
    dealer: int
    up_card: str
    turned: str
    trumps: tuple[str, ...]
    score: tuple[int, ...]
    blind: bool = False

    @property
    def start(self) -> Stage:
        return Stage(self.rules.players - 1 if self.blind else 0)

    def speaker(self, stage: Stage) -> int | None:
        """None when the bidding is over."""
        if stage.call:
            return stage.waiting[0] if stage.waiting else None
        players = self.rules.players
        return (self.dealer + 1 + stage.passes) % players if stage.passes < 2 * players else None

    def round(self, stage: Stage) -> int:
        return 1 + stage.passes // self.rules.players

    def moves(self, stage: Stage, seat: int) -> dict[str, Stage]:
        """All that the speaker may say with some hand; `must-hold-trump` is left to the caller."""
        if stage.call:
            return self._answers(stage, stage.call, seat)
        rules, ordered = self.rules, self.round(stage) == 1
        stuck = seat == self.dealer and (self.blind if ordered else rules.stick_the_dealer)
        moves = {} if stuck else {PASS: Stage(stage.passes + 1)}
        must_go_alone = ordered and rules.canadian_loner and self.dealer in rules.partners_of(seat)
        for trump in self.trumps:
            if (trump == self.turned) != ordered:
                continue
            words = ORDER if ordered and not self.blind else TRUMP_NAMES[trump]
            if not must_go_alone:
                moves[words] = self._called(stage, TrumpCall(seat, trump, ordered), rules.take_over)
            if rules.loners:
                moves[f"{words} alone"] = self._called(stage, TrumpCall(seat, trump, ordered, True), False)
        return moves

    def _called(self, stage: Stage, call: TrumpCall, partner_answers: bool) -> Stage:
        rules = self.rules
        if partner_answers:
            return Stage(stage.passes, call, rules.partners_of(call.maker))
        if rules.defend_alone == "any" or (rules.defend_alone and call.alone):
            return Stage(
                stage.passes, call, ((call.maker + 1) % rules.players, (call.maker - 1) % rules.players)
            )
        return Stage(stage.passes, call)

    def _answers(self, stage: Stage, call: TrumpCall, seat: int) -> dict[str, Stage]:
        if seat in self.rules.partners_of(call.maker):
            taken_over = call._replace(maker=seat, alone=True)
            return {STAY: self._called(stage, call, False), TAKE_OVER: self._called(stage, taken_over, False)}
        return {
            STAY: stage._replace(waiting=stage.waiting[1:]),
            DEFEND_ALONE: Stage(stage.passes, call._replace(lone_defender=seat)),
        }
