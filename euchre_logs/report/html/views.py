"""Games and deals as the page's templates and its script take them, with findings and marks tied to steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from euchre_logs.analysis.decisions import Decision, GameReview
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.report.html.chart import chart_of
from euchre_logs.report.html.notes import advice_note, finding_note, proof_note, proofs_of
from euchre_logs.report.html.steps import DealSteps, TableStep
from euchre_logs.report.summary import Tally, sides_of, summarise
from euchre_logs.rules.stated import build_ruleset


class DealView:
    """`key` is the game's number and the deal's, as they stand in the page's links.

    `proofs` are the cards that prove its findings, by seat, where they are listed and not played.
    """

    def __init__(self, game: "GameView", result: DealResult) -> None:
        self.result = result
        self.players = result.players
        self.key = f"{game.result.number}-{result.number}"
        self.name = f"Deal {result.number}"
        if game.is_one_of_several:
            self.name = f"Game {game.result.number}, {self.name.lower()}"
        self.replay = DealSteps(result, game.sides, game.rules)
        self.findings: list[Pinned] = []
        self.faulty_tricks: set[int] = set()
        self.proofs: set[tuple[int | None, str]] = set()

    @property
    def has_cards(self) -> bool:
        """Whether there is anything to see on the card table but the backs of cards."""
        steps = self.replay.steps
        held = (card for step in steps[:1] for hand in step.hands or () for card in hand)
        return any(card and card != UNKNOWN for card in (*held, *(step.card for step in steps)))

    @property
    def is_only_a_score(self) -> bool:
        """Whether its row of the score sheet says all that is known."""
        deal, comments = self.result, any(step.comments for step in self.replay.steps)
        return not (self.has_cards or deal.tricks or deal.up_card or len(deal.turns) > 1 or comments)

    def anchor(self, step: TableStep) -> str:
        return f"play-{self.key}-{step.index}"

    def show_proofs(self, finding: Finding, step: TableStep) -> None:
        """Point out the cards at the finding's step, and again where they are played."""
        for proof in proofs_of(finding):
            held = [(self.replay.holder_of_proof(proof), str(proof.card))]
            if step.hands and finding.code == "duplicate-card" and finding.player in self.players:
                held.append((self.players.index(finding.player), str(proof.card)))  # the other listed copy
            step.proofs += held
            if (played := self.replay.step_of_proof(proof)) is None:
                self.proofs.update(held)
            elif played is not step:
                played.proves = True
                played.notes.append(proof_note(finding))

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
    def __init__(self, result: GameResult, review: GameReview | None, is_one_of_several: bool) -> None:
        self.result = result
        self.review = review
        self.is_one_of_several = is_one_of_several
        self.tags = {name: value for name, value in result.game.tags.items() if value}
        self.title = self.tags.pop("title", "")
        self.summary = summarise(result)
        self.tally = Tally("")
        self.tally.add(self.summary)
        self.sides = sides_of(result)
        self.rules = build_ruleset(result.game.rules)
        self.chart = chart_of(review) if review else None
        self.deals = {deal.number: DealView(self, deal) for deal in result.deals}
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
        deal.show_proofs(finding, step)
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
    several = any(result.number > 1 for result in results)
    games = [GameView(result, review_of.get(result.number), several) for result in results]
    finding_numbers, mark_numbers, tip_numbers = count(1), count(1), count(1)
    for game in games:
        for finding in game.result.findings:
            game.pin_finding(next(finding_numbers), finding)
        for decision in game.review.decisions if game.review else ():
            if decision.advice:
                game.pin_advice(next(mark_numbers if decision.mark else tip_numbers), decision)
    return games
