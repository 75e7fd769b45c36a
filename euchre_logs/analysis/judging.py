"""Turn the choices of one deal into judged decisions."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from euchre_logs.analysis.choices import Choice, Choices, Unjudged
from euchre_logs.analysis.compiling import Floats
from euchre_logs.analysis.decisions import Alternative, Decision, Situation, Skipped, Tip
from euchre_logs.analysis.hindsight import Hindsight
from euchre_logs.analysis.prospects import Prospects, State
from euchre_logs.analysis.sentences import explain
from euchre_logs.analysis.table import Progress, RuleTables
from euchre_logs.analysis.valuing import run_trial, true_endings
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.results import DealResult


@dataclass(frozen=True)
class Judge:
    """For the deals of one game. With a `player`, the others' choices are passed over."""

    table: RuleTables
    prospects: Prospects
    game: int
    worlds: int
    seed: int
    player: str | None

    def deal(self, deal: DealResult, state: State) -> Iterator[Decision | Skipped]:
        choices, hindsight = Choices(self.table, deal, state.score), Hindsight(self.table, state.tokens)
        for each in choices:
            seat = each.seat if isinstance(each, Unjudged) else each.view.seat
            player = None if seat is None else deal.players[seat]
            if self.player and player not in (None, self.player):
                continue
            if isinstance(each, Unjudged):
                yield Skipped(self.game, deal.number, player, each.reason)
            elif not each.view.layouts.count:
                yield Skipped(self.game, deal.number, player, "no layout of the unseen cards fits the play")
            else:
                yield self._decision(each, deal, state, true_endings(each, choices, hindsight))

    def stakes(self, choice: Choice, state: State) -> tuple[Floats, Floats]:
        """By ending: the points of the player's side less the other's, and its chance of winning."""
        endings, side = self.table.endings, self.table.rules.side_of(choice.view.seat)
        margins = np.array([endings.margin(ending, side, state.tokens) for ending in endings.all], float)
        return margins, np.array(self.prospects.after_each_ending(state))[:, side]

    def _decision(self, choice: Choice, deal: DealResult, state: State, truths: list[int | None]) -> Decision:
        margins, win_chances = self.stakes(choice, state)
        # A stream of its own for each choice, so that its values do not depend on what else is judged.
        rng = np.random.default_rng((self.seed % 2**64, deal.number, choice.moment))
        trial = run_trial(choice, win_chances, self.worlds, rng)
        options = tuple(
            Alternative(
                action, None if truth is None else int(margins[truth]), *trial.estimate(margins[row]), chance
            )
            for action, truth, row, chance in zip(
                choice.actions, truths, trial.endings, trial.option_chances, strict=True
            )
        )
        return Decision(
            self.game,
            deal.number,
            choice.trick,
            deal.players[choice.view.seat],
            choice.kind,
            choice.chosen,
            options,
            mark=trial.mark,
            reason=explain(choice, trial) if trial.mark else None,
            better=options[trial.best].action if trial.mark else None,
            loss=max(trial.loss.mean, 0.0),
            loss_error=trial.loss.error,
            worlds=len(trial.weights),
            span=choice.span,
            situation=self.situation(choice, deal, state),
            tip=Tip(options[trial.best].action, explain(choice, trial)) if trial.earns_tip else None,
            possible_discards=tuple(each.discard for each in choice.suppositions),
        )

    def situation(self, choice: Choice, deal: DealResult, state: State) -> Situation:
        deck, seat, sequel = self.table.deck, choice.view.seat, choice.actions[choice.chosen]
        gone, on_table = (sequel.gone, sequel.on_table[:-1]) if isinstance(sequel, Progress) else ((), ())
        side = self.table.rules.side_of(seat)
        called = choice.answering or choice.view.history.call
        hand = deck.cards_in(choice.view.known[seat] & ~deck.mask(gone))
        if len(choice.suppositions) > 1:
            hand = [*(card for card in hand if card != choice.suppositions[0].discard), UNKNOWN]
        return Situation(
            hand=tuple(hand),
            score=state.score[side:] + state.score[:side] if deal.score_before else None,
            dealer=deal.dealer,
            up_card=deal.up_card if choice.view.history.bidding else None,
            trump=called.trump if called else None,
            maker=deal.players[called.maker] if called else None,
            alone=bool(called and called.alone),
            on_table=on_table,
        )
