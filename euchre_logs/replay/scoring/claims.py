"""Compares the record's tally, points and outcome with the ways in which the deal may have ended."""

from collections.abc import Callable, Iterable
from typing import Any

from euchre_logs.model.events import Figure, Outcome, Points, TrickCount
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import count
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.penalties import settle_penalty
from euchre_logs.replay.scoring.settlements import (
    Settlement,
    excused_settlements,
    no_score,
    settlements,
    true_settlements,
)
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.scoring import TOKENS_PER_POINT

Fits = Callable[[Settlement], bool]


def stated_by_side(setting: Setting, figures: Iterable[Figure]) -> list[int | None]:
    stated: list[int | None] = [None] * setting.rules.sides
    for figure in figures:
        for player in figure.side:
            stated[setting.side_of(player)] = figure.value
    return stated


def agrees(stated: list[int | None], actual: tuple[int, ...]) -> bool:
    return tuple(stated) == actual or all(
        said is None or said == value for said, value in zip(stated, actual, strict=True)
    )


class Reckoning:
    """`true` are the settlements that fit the record; `excused` those that follow from `cause`."""

    def __init__(self, deal: ReplayedDeal, tokens: tuple[int, ...] | None, log: FindingLog) -> None:
        self.deal, self.tokens, self.log = deal, tokens, log
        self.excused: list[Settlement] = []
        self.cause = self.log.loose or next((t.cause for t in deal.tricks if t.cause and t.excused), None)
        ending = deal.record.ending
        if ending and ending.type == "penalty":
            self.true, self.excused, self.cause = settle_penalty(deal, ending, log)
        elif deal.bidding.ending == "played":
            self.true = self._with_tokens(true_settlements(deal))
            self.excused = self._with_tokens(excused_settlements(deal)) if self.cause else []
        else:
            self.true = [no_score(deal)]
            self.cause = self.cause or self.log.found("illegal-bid", "bid-out-of-turn")
            self.excused = settlements(deal, [], any_contract=True) if self.cause else []

    def _with_tokens(self, found: list[Settlement]) -> list[Settlement]:
        """Add the point that a fourth token brings; where the tokens are not known, it may or may not."""
        if not self.deal.setting.rules.four_trick_tokens:
            return found
        result = []
        for each in found:
            held = None if self.tokens is None or each.makers is None else self.tokens[each.makers]
            if each.token and held in (None, TOKENS_PER_POINT - 1):
                points = tuple(value + (side == each.makers) for side, value in enumerate(each.points))
                result.append(each._replace(points=points))
            if not each.token or held != TOKENS_PER_POINT - 1:
                result.append(each)
        return result

    def check_claims(self) -> None:
        claims = self.deal.record.claims
        for claim in claims:
            if claim.type == "trick-count":
                self._check_tally(claim)
        for claim in claims:
            if claim.type == "points":
                self._check_points(claim)
            elif claim.type == "outcome":
                self._check_outcome(claim)

    def _holds(self, fits: Fits) -> bool:
        kept = [each for each in self.true if fits(each)]
        if kept:
            self.true = kept
            self.excused = self.excused and [each for each in self.excused if fits(each)]
        return bool(kept)

    def _wrong(
        self, code: Code, claim: TrickCount | Points | Outcome, fits: Fits, message: str, **details: Any
    ) -> PendingFinding:
        following = [each for each in self.excused if fits(each)]
        cause = self.cause if following else None
        self.cause = self.log.report_or_follow(cause, code, message, claim.span, suspects=(claim,), **details)
        if following:
            self.excused = following
        return self.cause

    def _check_tally(self, claim: TrickCount) -> None:
        deal, stated = self.deal, stated_by_side(self.deal.setting, claim.figures)
        joint = [each for each in claim.figures if not deal.setting.rules.partners and len(each.side) > 1]
        if joint:  # defenders who score apart, counted together
            stated = stated_by_side(deal.setting, [each for each in claim.figures if each not in joint])

        def fits(each: Settlement) -> bool:
            if each.taken is None:
                return deal.bidding.ending in ("penalty", "misdeal") or not any(stated)
            sums = ((sum(each.taken[s] for s in deal.setting.sides_of(f.side)), f.value) for f in joint)
            return agrees(stated, each.taken) and all(taken == said for taken, said in sums)

        if self._holds(fits):
            return
        written = ", ".join(f"{' & '.join(each.side)} {each.value}" for each in claim.figures)
        tallies = {each.taken for each in self.true if each.taken}
        actual = figures_text(deal.setting, min(tallies)) if len(tallies) == 1 else None
        if actual or deal.tricks:
            but = f"the play gives {actual}" if actual else "the tricks that are recorded rule that out"
        else:
            but = f"a deal has {deal.setting.rules.tricks} tricks" if tallies else "no tricks were played"
        finding = self._wrong(
            "wrong-trick-count",
            claim,
            fits,
            f"The tricks are given as {written}, but {but}.",
            written=written,
            actual=actual,
            help="Count the tricks again from their winners.",
        )
        if finding.suspects[:1] == (claim,):
            any_play = self._with_tokens(settlements(deal, []))
            self.excused += [each for each in any_play if fits(each)] or any_play

    def _check_points(self, claim: Points) -> None:
        setting = self.deal.setting
        stated = tuple(value or 0 for value in stated_by_side(self.deal.setting, claim.figures))

        def fits(each: Settlement) -> bool:
            # A table may book the point for four tokens apart from the deal's own.
            return each.points == stated or (each.token and sum(stated) == stated[each.makers or 0] == 1)

        if self._holds(fits):
            return
        if self.log.loose and self.log.loose.code == "illegal-bid":  # a call that the rules do not price
            self.excused.append(Settlement(stated))
        written = figures_text(setting, stated, zeros=False)
        possible = sorted({each.points for each in self.true}, reverse=True)
        actual = "; or ".join(figures_text(setting, points, zeros=False) for points in possible[:4])
        but = f"the deal gives {actual}" if len(possible) <= 4 else "no deal gives that under these rules"
        self._wrong(
            "wrong-points",
            claim,
            fits,
            f"The points are given as {written}, but {but}{self._why()}.",
            written=written,
            actual=actual if len(possible) == 1 else None,
            help="This deal already has its points. If a new deal begins here, say so before it."
            if next(each for each in self.deal.record.claims if each.type == "points") is not claim
            else "Check the points against the tricks taken and who made trump.",
        )
        self.excused.append(Settlement(stated))

    def _check_outcome(self, claim: Outcome) -> None:
        deal = self.deal
        sides = deal.setting.sides_of(claim.side)

        def fits(each: Settlement) -> bool:
            if each.taken is None or each.makers is None:
                untricked = sides <= set(each.deal_winners) and not (claim.euchred or claim.march)
                return untricked or deal.bidding.ending == "penalty"
            swept = any(each.taken[side] == deal.setting.rules.tricks for side in sides or [each.makers])
            march_fits = claim.march is None or (swept if claim.march else not (swept and each.made))
            return sides <= set(each.deal_winners) and claim.euchred in (None, not each.made) and march_fits

        if self._holds(fits):
            return
        parts = [f"the deal goes to {' & '.join(claim.side)}"] if claim.side else []
        if claim.euchred or (claim.euchred is False and not claim.march):
            parts.append(f"the makers are {'' if claim.euchred else 'not '}euchred")
        parts += [f"it is {'a' if claim.march else 'no'} march"] * (claim.march is not None)
        written, actual = (
            " and ".join(parts),
            self._why().removeprefix(": ") or "the play does not allow that",
        )
        finding = self._wrong(
            "wrong-points",
            claim,
            fits,
            f"The record says that {written}, but {actual}.",
            written=written,
            actual=actual,
            help="Makers are euchred when they take too few tricks; a march is every trick.",
        )
        if finding.suspects[:1] == (claim,):
            self.excused += [each for each in settlements(deal, []) if fits(each)]

    def _why(self) -> str:
        deal = self.deal
        if deal.bidding.ending != "played":
            return {"passed": ": everybody passed", "misdeal": ": it was a misdeal"}.get(
                deal.bidding.ending, ""
            )
        counts = sorted({each.taken[each.makers or 0] for each in self.true if each.taken})
        if deal.bidding.maker is None or not counts or len(counts) > deal.setting.rules.tricks:
            return ""
        maker, alone = deal.setting.players[deal.bidding.maker], " alone" if deal.bidding.alone else ""
        made = f"bid {deal.bidding.tricks_bid}" if deal.bidding.tricks_bid else "made trump"
        took = count(counts[0], "trick") if len(counts) == 1 else f"{counts[0]} to {counts[-1]} tricks"
        who = "" if deal.bidding.alone or not deal.setting.rules.partners else " that side"
        euchred = not deal.setting.rules.auction and not any(each.made for each in self.true)
        return f": {maker} {made}{alone} and{who} took {took}{', which is a euchre' if euchred else ''}"
