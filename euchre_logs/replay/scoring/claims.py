"""Compares the record's tally, points and outcome with the ways in which the deal may have ended."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from euchre_logs.model.events import Outcome, Points, TrickCount
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import count
from euchre_logs.replay.game_state import SideFigures, Uneven
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.figures import agrees, as_written, readings, spread, unevenness, with_zeros
from euchre_logs.replay.scoring.penalties import settle_penalty
from euchre_logs.replay.scoring.settlements import Settlement, excused_settlements, no_score, settlements
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.scoring import TOKENS_PER_POINT

Fits = Callable[[Settlement], bool]


class PossibleEndings(NamedTuple):
    """`true` are the settlements that fit the record; each of `excused` follows from a finding."""

    true: Sequence[Settlement]
    excused: Mapping[Settlement, PendingFinding]
    uneven: Uneven | None


def check_claims(deal: ReplayedDeal, tokens: SideFigures | None, log: FindingLog) -> PossibleEndings:
    check = _ClaimCheck(deal, tokens, log)
    for claim in deal.record.claims:
        if claim.type == "trick-count":
            check.tally(claim)
    for claim in deal.record.claims:
        if claim.type == "points":
            check.points(claim)
        elif claim.type == "outcome":
            check.outcome(claim)
    return PossibleEndings(check.true, check.excused, check.uneven)


class _ClaimCheck:
    """Narrows the possible endings claim by claim."""

    def __init__(self, deal: ReplayedDeal, tokens: SideFigures | None, log: FindingLog) -> None:
        self.deal, self.tokens, self.log = deal, tokens, log
        self.setting, self.rules, self.ending = deal.setting, deal.setting.rules, deal.bidding.ending
        self.excused: dict[Settlement, PendingFinding] = {}
        self.uneven: Uneven | None = None
        if deal.record.ending and deal.record.ending.type == "penalty":
            self.true, self.excused = settle_penalty(deal, deal.record.ending, log)
        elif self.ending == "played":
            self.true = self._with_tokens(settlements(deal, [trick.winners for trick in deal.tricks]))
            for cause, following in excused_settlements(deal):
                self._excuse(self._with_tokens(following), cause)
        else:
            self.true = [no_score(deal)]
            if bad_bid := log.loose or log.found("illegal-bid", "bid-out-of-turn"):
                self._excuse(settlements(deal, [], any_contract=True), bad_bid)

    def _excuse(self, following: Iterable[Settlement], cause: PendingFinding) -> None:
        for each in following:
            self.excused.setdefault(each, cause)

    def _with_tokens(self, found: list[Settlement]) -> list[Settlement]:
        """Add the point that a fourth token brings; where the tokens are not known, it may or may not."""
        if not self.rules.four_trick_tokens:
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

    def _excused_that(self, fits: Fits) -> dict[Settlement, PendingFinding]:
        return {each: cause for each, cause in self.excused.items() if fits(each)}

    def _holds(self, fits: Fits) -> bool:
        if kept := [each for each in self.true if fits(each)]:
            self.true, self.excused = kept, self.excused and self._excused_that(fits)
        return bool(kept)

    def _wrong(
        self, code: Code, claim: TrickCount | Points | Outcome, fits: Fits, message: str, **details: Any
    ) -> PendingFinding:
        """Report a false claim, or list it under the earlier finding that accounts for it."""
        following = self._excused_that(fits)
        self.excused = following or self.excused
        cause = next(iter(following.values()), None)
        return self.log.report_or_follow(cause, code, message, claim.span, suspects=(claim,), **details)

    def tally(self, claim: TrickCount) -> None:
        deal, setting = self.deal, self.setting
        # Defenders who score apart may be counted together, and partners may each be given their own tricks.
        joint = [each for each in claim.figures if not self.rules.partners and len(each.side) > 1]
        apart = [each for each in claim.figures if each not in joint]
        stated, *others = readings(setting, apart)
        counts = [] if others else [stated]
        if len(apart) > self.rules.sides or others:
            own = [
                [each.value for each in apart if side in setting.sides_of(each.side)]
                for side in range(len(stated))
            ]
            counts.append(tuple(sum(values) if values else None for values in own))

        def fits(each: Settlement) -> bool:
            if each.taken is None:
                return self.ending in ("penalty", "misdeal") or not any(counts[0])
            sums = ((sum(each.taken[s] for s in setting.sides_of(f.side)), f.value) for f in joint)
            return any(agrees(said, each.taken) for said in counts) and all(
                taken == said for taken, said in sums
            )

        if self._holds(fits):
            return
        written = as_written(claim.figures)
        tallies = {each.taken for each in self.true if each.taken}
        actual = figures_text(setting, min(tallies)) if len(tallies) == 1 else None
        if actual or deal.tricks:
            but = f"the play gives {actual}" if actual else "the tricks that are recorded rule that out"
        else:
            but = f"a deal has {self.rules.tricks} tricks" if tallies else "no tricks were played"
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
            self._excuse([each for each in any_play if fits(each)] or any_play, finding)

    def points(self, claim: Points) -> None:
        every = readings(self.setting, claim.figures)
        stated = [*map(with_zeros, every)]

        def fits(each: Settlement) -> bool:
            # A table may book the point for four tokens apart from the deal's own.
            return each.points in stated or (
                each.token and sum(stated[0]) == stated[0][each.makers or 0] == 1
            )

        holds = self._holds(fits)
        if len(stated) > 1:
            written = as_written(claim.figures)
            finding = self.log.report(
                "wrong-points",
                f"The points are given as {written}, but {unevenness(self.setting, every)}.",
                claim.span,
                written=written,
                help="Check the figures, and who sat opposite whom.",
                suspects=(claim,),
            )
            self.uneven = Uneven(finding, spread(every))
        elif holds:
            return
        else:
            if self.log.loose and self.log.loose.code == "illegal-bid":  # a call that the rules do not price
                self._excuse(map(Settlement, stated), self.log.loose)
            finding = self._wrong_points(claim, stated[0], fits)
        self.excused = {**dict.fromkeys(map(Settlement, stated), finding), **self.excused}

    def _wrong_points(self, claim: Points, stated: SideFigures, fits: Fits) -> PendingFinding:
        written = figures_text(self.setting, stated, zeros=False)
        possible = sorted({each.points for each in self.true}, reverse=True)
        actual = "; or ".join(figures_text(self.setting, points, zeros=False) for points in possible[:4])
        but = f"the deal gives {actual}" if len(possible) <= 4 else "no deal gives that under these rules"
        stuck = self.rules.stick_the_dealer and not any(stated) and self.deal.bidding.maker is None
        why = ": the dealer may not pass, so somebody made trump" if stuck else self._why()
        return self._wrong(
            "wrong-points",
            claim,
            fits,
            f"The points are given as {written}, but {but}{why}.",
            written=written,
            actual=actual if len(possible) == 1 else None,
            help="This deal already has its points. If a new deal begins here, say so before it."
            if next(each for each in self.deal.record.claims if each.type == "points") is not claim
            else "Check the points against the tricks taken and who made trump.",
        )

    def outcome(self, claim: Outcome) -> None:
        sides = self.setting.sides_of(claim.side)

        def fits(each: Settlement) -> bool:
            if each.taken is None or each.makers is None:
                untricked = sides <= set(each.deal_winners) and not (claim.euchred or claim.march)
                return untricked or self.ending == "penalty"
            swept = any(each.taken[side] == self.rules.tricks for side in sides or [each.makers])
            march_fits = claim.march is None or (swept if claim.march else not (swept and each.made))
            return sides <= set(each.deal_winners) and claim.euchred in (None, not each.made) and march_fits

        if self._holds(fits):
            return
        parts = [f"the deal goes to {' & '.join(claim.side)}"] if claim.side else []
        if claim.euchred or (claim.euchred is False and not claim.march):
            parts.append(f"the makers are {'' if claim.euchred else 'not '}euchred")
        parts += [f"it is {'a' if claim.march else 'no'} march"] * (claim.march is not None)
        written = " and ".join(parts)
        actual = self._why().removeprefix(": ") or "the play does not allow that"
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
            self._excuse(filter(fits, settlements(self.deal, [])), finding)

    def _why(self) -> str:
        rules, bidding = self.rules, self.deal.bidding
        if self.ending != "played":
            return {"passed": ": everybody passed", "misdeal": ": it was a misdeal"}.get(self.ending, "")
        counts = sorted({each.taken[each.makers or 0] for each in self.true if each.taken})
        if bidding.maker is None or not counts or len(counts) > rules.tricks:
            return ""
        maker, alone = self.setting.players[bidding.maker], " alone" if bidding.alone else ""
        made = f"bid {bidding.tricks_bid}" if bidding.tricks_bid else "made trump"
        took = count(counts[0], "trick") if len(counts) == 1 else f"{counts[0]} to {counts[-1]} tricks"
        who = "" if bidding.alone or not rules.partners else " that side"
        euchred = not rules.auction and not any(each.made for each in self.true)
        return f": {maker} {made}{alone} and{who} took {took}{', which is a euchre' if euchred else ''}"
