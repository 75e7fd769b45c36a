"""Games and deals as the page's templates and its script take them, with findings and marks tied to steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from euchre_logs.analysis.decisions import Decision, GameReview
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.report.html.chart import chart_of
from euchre_logs.report.html.notes import advice_note, finding_note
from euchre_logs.report.html.steps import DealSteps, TableStep
from euchre_logs.report.summary import Tally, sides_of, summarise


class DealView:
    """`key` is the game's number and the deal's, as they stand in the page's links."""

    def __init__(
        self, game: GameResult, result: DealResult, sides: Sequence[tuple[str, ...]], several: bool
    ) -> None:
        self.result = result
        self.players = result.players
        self.key = f"{game.number}-{result.number}"
        self.name = f"Game {game.number}, deal {result.number}" if several else f"Deal {result.number}"
        self.title = f"{self.name} of {len(game.deals)}"
        self.replay = DealSteps(result, sides)
        self.findings: list[Pinned] = []
        self.faulty_tricks: set[int] = set()

    def anchor(self, step: TableStep) -> str:
        return f"play-{self.key}-{step.index}"

    def tricks(self) -> Iterator[tuple[list[TableStep], bool]]:
        """The steps of each trick, and whether they fit under the seats, one card to each."""
        for steps in self.replay.tricks.values():
            yield steps, len({step.seat for step in steps} - {None}) == len(steps)


class Pinned(NamedTuple):
    """A finding, a mark or a tip, its number on the page, and where on the table it belongs."""

    number: int
    subject: Finding | Decision
    deal: DealView | None
    anchor: str | None


class GameView:
    def __init__(self, result: GameResult, review: GameReview | None, several: bool) -> None:
        self.result = result
        self.review = review
        self.tags = {name: value for name, value in result.game.tags.items() if value}
        self.title = self.tags.pop("title", "")
        self.summary = summarise(result)
        self.tally = Tally("")
        self.tally.add(self.summary)
        self.sides = sides_of(result)
        self.chart = chart_of(review) if review else None
        self.deals = {deal.number: DealView(result, deal, self.sides, several) for deal in result.deals}
        self.findings: list[Pinned] = []
        self.marks: list[Pinned] = []
        self.tips: list[Pinned] = []

    def pin_finding(self, number: int, finding: Finding) -> None:
        deal = self.deals.get(finding.deal or 0)
        if deal is None:
            self.findings.append(Pinned(number, finding, None, None))
            return
        step = deal.replay.step_of_finding(finding)
        step.notes.append(finding_note(finding))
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
        step.notes.append(advice_note(decision))
        step.mark = decision.mark or step.mark or "tip"
        (self.marks if decision.mark else self.tips).append(Pinned(number, decision, deal, deal.anchor(step)))


def game_views(results: Sequence[GameResult], reviews: Sequence[GameReview]) -> list[GameView]:
    review_of = {review.game: review for review in reviews}
    games = [GameView(result, review_of.get(result.number), len(results) > 1) for result in results]
    finding_numbers, mark_numbers, tip_numbers = count(1), count(1), count(1)
    for game in games:
        for finding in game.result.findings:
            game.pin_finding(next(finding_numbers), finding)
        for decision in game.review.decisions if game.review else ():
            if decision.advice:
                game.pin_advice(next(mark_numbers if decision.mark else tip_numbers), decision)
    return games
