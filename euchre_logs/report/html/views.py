"""Games and deals as the page's templates and its script take them, with findings and marks tied to steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Final, NamedTuple

from euchre_logs.analysis.decisions import Decision, GameReview
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.model.wording import whom
from euchre_logs.report.html.chart import chart_of
from euchre_logs.report.html.steps import DealSteps, TableStep, trump_text
from euchre_logs.report.summary import Tally, sides_of, summarise

_SHORT_HAND: Final = 6


class DealView:
    """`key` is the game's number and the deal's, as they stand in the page's links."""

    def __init__(self, game: int, result: DealResult, sides: Sequence[tuple[str, ...]]) -> None:
        self.result = result
        self.players = result.players
        self.key = f"{game}-{result.number}"
        self.replay = DealSteps(result, sides)
        self.findings: list[Pinned] = []
        self.faulty_tricks: set[int] = set()

    def anchor(self, step: TableStep) -> str:
        return f"play-{self.key}-{step.index}"

    def tricks(self) -> Iterator[tuple[list[TableStep], bool]]:
        """The steps of each trick, and whether they fit under the seats, one card to each."""
        for steps in self.replay.tricks.values():
            yield steps, len({step.seat for step in steps} - {None}) == len(steps)

    def for_script(self) -> dict[str, object]:
        deal = self.result
        return {
            "key": self.key,
            "players": self.players,
            "whom": [whom(player) for player in self.players],
            "dealer": self.players.index(deal.dealer) if deal.dealer in self.players else None,
            "up": deal.up_card,
            "trump": trump_text(deal),
            "roles": [self._roles(player) for player in self.players],
            "out": [seat for seat, player in enumerate(self.players) if player in deal.sitting_out],
            "long": any(len(hand) > _SHORT_HAND for hand in deal.hands.values()),
            "steps": [step.for_script() for step in self.replay.steps],
        }

    def _roles(self, player: str) -> list[str]:
        deal = self.result
        roles = {
            "maker": player == deal.maker,
            "alone": player == deal.lone_defender or (deal.alone and player == deal.maker),
            "sits out": player in deal.sitting_out,
        }
        return [role for role, holds in roles.items() if holds]


class Pinned(NamedTuple):
    """A finding, a mark or a tip, its number on the page, and where on the table it belongs."""

    number: int
    subject: Finding | Decision
    deal: DealView | None
    anchor: str | None


class GameView:
    def __init__(self, result: GameResult, review: GameReview | None) -> None:
        self.result = result
        self.review = review
        self.tags = {name: value for name, value in result.game.tags.items() if value}
        self.title = self.tags.pop("title", "")
        self.summary = summarise(result)
        self.tally = Tally("")
        self.tally.add(self.summary)
        self.sides = sides_of(result)
        self.chart = chart_of(review) if review else None
        self.deals = {deal.number: DealView(result.number, deal, self.sides) for deal in result.deals}
        self.findings: list[Pinned] = []
        self.marks: list[Pinned] = []
        self.tips: list[Pinned] = []

    def pin_finding(self, number: int, finding: Finding) -> None:
        deal = self.deals.get(finding.deal or 0)
        if deal is None:
            self.findings.append(Pinned(number, finding, None, None))
            return
        step = deal.replay.step_of_finding(finding)
        step.notes.append(f"finding-{number}")
        if finding.severity == "error":
            # A bid or a card is not blamed for a mistake that merely stands near it.
            if step.event is None or step.span == finding.span:
                step.flagged = True
            elif step.trick:
                deal.faulty_tricks.add(step.trick)
        self.findings.append(Pinned(number, finding, deal, deal.anchor(step)))
        deal.findings.append(self.findings[-1])

    def pin_advice(self, number: int, decision: Decision) -> None:
        deal = self.deals[decision.deal]
        step = deal.replay.step_of_decision(decision)
        step.notes.append(f"{'mark' if decision.mark else 'tip'}-{number}")
        step.mark = decision.mark or step.mark or "tip"
        (self.marks if decision.mark else self.tips).append(Pinned(number, decision, deal, deal.anchor(step)))


def game_views(results: Sequence[GameResult], reviews: Sequence[GameReview]) -> list[GameView]:
    review_of = {review.game: review for review in reviews}
    games = [GameView(result, review_of.get(result.number)) for result in results]
    finding_numbers, mark_numbers, tip_numbers = count(1), count(1), count(1)
    for game in games:
        for finding in game.result.findings:
            game.pin_finding(next(finding_numbers), finding)
        for decision in game.review.decisions if game.review else ():
            if decision.advice:
                game.pin_advice(next(mark_numbers if decision.mark else tip_numbers), decision)
    return games
