"""Keeps the score from deal to deal, and checks the scores that the record states."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from operator import add, sub
from typing import Final

from euchre_logs.model import events as e
from euchre_logs.replay.game_state import GameState, SideFigures, Uneven
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.claims import PossibleEndings
from euchre_logs.replay.scoring.figures import (
    Stated,
    agrees,
    as_written,
    readings,
    spread,
    unevenness,
    with_zeros,
)
from euchre_logs.replay.scoring.game_end import note_game_over, winner_if_stopped
from euchre_logs.replay.scoring.reachable import why_unreachable
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.scoring import TOKENS_PER_POINT

# Past this many possible scores, the score is taken as unknown.
_MOST_SCORES: Final = 120


class Scorekeeper:
    """The working state of one stage of scoring: `state` moves on, and findings go to `log`."""

    def __init__(self, setting: Setting, state: GameState, log: FindingLog) -> None:
        self.setting, self.rules, self.state, self.log = setting, setting.rules, state, log

    def start_at(self, claim: e.Score) -> None:
        stated = readings(self.setting, claim.figures)
        scores = tuple(map(with_zeros, stated)) if claim.figures else ()
        fresh = len(scores) == 1 and not any(scores[0])
        self.state = self.state._replace(
            scores=scores, tokens=scores[0] if fresh else None, from_the_start=fresh
        )
        if len(stated) > 1:
            self._report_uneven(claim, stated)

    def end_at(self, claim: e.Score) -> None:
        """Take the final score of a game whose deals are not recorded."""
        self.start_at(claim)
        rules, score = self.rules, self.state.score
        if score is None or None in readings(self.setting, claim.figures)[0]:
            self.state = self.state._replace(scores=())
        elif any(score) and not self._is_unreachable(claim, score, rules.deals, exactly=not rules.timed):
            ended = note_game_over(
                rules, self.state._replace(deals_played=rules.deals), rules.deals, claim.span
            )
            self.state = ended._replace(winner=winner_if_stopped(rules, ended, score))

    def add_deal(self, deal: ReplayedDeal, endings: PossibleEndings) -> Sequence[Settlement]:
        """Add the deal's points, and check its scores. Returns the settlements that those leave possible."""
        before, true = self.state, endings.true
        scores = _sums(before.scores, true)
        excused, adrift = before.excused, before.adrift
        if excused or endings.excused:
            excused = _excused_after(before, endings, scores)
            if len(excused) > _MOST_SCORES:
                excused, adrift = _first_few(excused), adrift or [*excused.values()][-1]
        if lost := [each.span for each in deal.record.unread if each.about in ("score", "deal")]:
            unread = (each for each in self.log.pending if each.code in ("syntax", "unread"))
            adrift = next(each for each in unread if each.span in lost)
        self.state = before._replace(
            scores=() if "deal" in deal.record.unread_about else scores,
            excused=excused,
            adrift=adrift,
            uneven=endings.uneven or before.uneven,
            deals_played=before.deals_played + (deal.bidding.ending != "misdeal"),
            from_the_start=before.from_the_start and not lost,
        )
        for claim in deal.record.scores:
            self.check_score(claim, before.score)
        if len(self.state.scores) > _MOST_SCORES:
            self.state = self.state._replace(scores=())
        if len(true) > 1 and before.scores and (after := set(self.state.scores)):
            true = [each for each in true if not after.isdisjoint(_sums(before.scores, [each]))] or true
        if self.rules.auction or self.rules.four_trick_tokens:
            self._note_tokens_and_deal_winners(true)
        return true

    def _note_tokens_and_deal_winners(self, true: Sequence[Settlement]) -> None:
        earners = {each.makers if each.token else None for each in true}
        winners = {tuple(each.deal_winners) for each in true}
        tokens = self.state.tokens if len(earners) == 1 and not self.state.excused else None
        if tokens:
            tokens = tuple((held + (side in earners)) % TOKENS_PER_POINT for side, held in enumerate(tokens))
        self.state = self.state._replace(
            tokens=tokens, deal_winners=winners.pop() if len(winners) == 1 else None
        )

    def check_score(self, claim: e.Score, before: SideFigures | None = None) -> None:
        """`before` is the score before the deal, for a claim that follows one."""
        state, every = self.state, readings(self.setting, claim.figures)
        if len(every) > 1:
            self._report_uneven(claim, every)
            return
        stated, whole = every[0], None not in every[0]
        fitting = tuple(score for score in state.scores if agrees(stated, score))
        if state.scores and not fitting:
            self._report_wrong(claim, stated, before)
        elif not whole:
            self.state = state._replace(scores=fitting)
        elif fitting != state.scores or not fitting or state.excused or state.adrift or state.uneven:
            score = with_zeros(stated)
            self.state = state._replace(scores=(score,), excused={}, adrift=None, uneven=None)
            if not fitting and state.from_the_start and not (state.excused or state.adrift):
                self._is_unreachable(claim, score, state.deals_played, exactly=False)

    def _report_score(
        self,
        cause: PendingFinding | None,
        claim: e.Score,
        written: str,
        but: str,
        actual: str | None,
        help: str,
    ) -> PendingFinding:
        message = f"The score is given as {written}, but {but}."
        return self.log.report_or_follow(
            cause,
            "wrong-score",
            message,
            claim.span,
            written=written,
            actual=actual,
            help=help,
            suspects=(claim,),
        )

    def _is_unreachable(self, claim: e.Score, score: SideFigures, deals: int, *, exactly: bool) -> bool:
        """Reports a score that no deals lead to, after which the score is unknown."""
        if why := why_unreachable(self.rules, score, deals, exactly=exactly):
            help_text = "Check the figures, and the target or the number of deals that the table played to."
            finding = self._report_score(None, claim, figures_text(self.setting, score), why, None, help_text)
            self.state = self.state._replace(scores=(), adrift=finding)
        return why is not None

    def _report_uneven(self, claim: e.Score, stated: Sequence[Stated]) -> None:
        but, help_text = unevenness(self.setting, stated), "Check the figures, and who sat opposite whom."
        earlier, apart = self.state.uneven, spread(stated)
        cause = earlier.finding if earlier and earlier.apart == apart else None
        cause = self._report_score(cause, claim, as_written(claim.figures), but, None, help_text)
        excused = {**dict.fromkeys(map(with_zeros, stated), cause), **self.state.excused}
        self.state = self.state._replace(uneven=Uneven(cause, apart), excused=_first_few(excused))

    def _report_wrong(self, claim: e.Score, stated: Stated, before: SideFigures | None) -> None:
        state, setting = self.state, self.setting
        following = {score: cause for score, cause in state.excused.items() if agrees(stated, score)}
        cause = next(iter(following.values()), state.adrift)
        actual = "; or ".join(figures_text(setting, score) for score in state.scores[:3])
        but = f"it is {actual}" if len(state.scores) <= 3 else "no result of the deals so far gives that"
        if before and state.score and not cause:
            gained = figures_text(setting, [*map(sub, state.score, before)], zeros=False)
            but += f": it was {'–'.join(map(str, before))}, and this deal gives {gained}"
        help_text = "Add this deal's points to the score before it, and check which side is written first."
        written = figures_text(setting, stated)
        cause = self._report_score(cause, claim, written, but, actual if state.score else None, help_text)
        written_scores = [
            tuple(true if said is None else said for said, true in zip(stated, score, strict=True))
            for score in state.scores
        ]
        if cause is state.adrift and cause.code in ("syntax", "unread"):  # what was not read may have set it
            excused = dict.fromkeys(state.scores, cause)
            self.state = state._replace(scores=(written_scores[0],), excused=excused, adrift=None)
        else:
            excused = following or {**dict.fromkeys(written_scores, cause), **state.excused}
            self.state = state._replace(excused=_first_few(excused), adrift=None)


def _sums(scores: Sequence[SideFigures], settlements: Iterable[Settlement]) -> tuple[SideFigures, ...]:
    gains = {each.points: None for each in settlements}
    return tuple({tuple(map(add, score, gained)): None for score in scores for gained in gains})


def _excused_after(
    before: GameState, endings: PossibleEndings, true: Sequence[SideFigures]
) -> dict[SideFigures, PendingFinding]:
    """The false scores after a deal. One that a single finding explains goes to it, and else to the later."""
    excused: dict[SideFigures, PendingFinding] = {}
    ways = [
        *(([score], endings.true, cause) for score, cause in before.excused.items()),
        *(
            (scores, [each], cause)
            for scores in (before.scores, [*before.excused])
            for each, cause in endings.excused.items()
        ),
    ]
    for scores, settlements, cause in ways:
        for score in _sums(scores, settlements):
            excused.setdefault(score, cause)
    return {score: cause for score, cause in excused.items() if score not in true}


def _first_few(excused: Mapping[SideFigures, PendingFinding]) -> dict[SideFigures, PendingFinding]:
    return dict(islice(excused.items(), _MOST_SCORES))
