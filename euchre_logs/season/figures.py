"""Figures by player and partnership, added up over games. Needs no numba."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from euchre_logs.analysis.decisions import GRADE_NAMES, GameReview
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset

# These findings may name a player, but the slip is the writer's.
_OF_THE_RECORD: Final = ("syntax", "wrong-trick-winner", "wrong-trick-count", "wrong-points", "false-remark")


class Ratio(NamedTuple):
    """A `total` over `of` occasions: those on which the record settles the matter."""

    total: float = 0
    of: int = 0

    @property
    def rate(self) -> float | None:
        return self.total / self.of if self.of else None


@dataclass
class Figures:
    games: int = 0
    deals: int = 0
    ratios: dict[str, Ratio] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Ratio:
        return self.ratios.get(name, Ratio())

    def note(self, name: str, value: float | None, occasions: int = 1) -> None:
        """None is what the record does not settle, and counts neither way."""
        if value is not None:
            self.ratios[name] = Ratio(self[name].total + value, self[name].of + occasions)

    def add(self, other: "Figures") -> None:
        self.games += other.games
        self.deals += other.deals
        for name, ratio in other.ratios.items():
            self.note(name, *ratio)


@dataclass
class Statistics:
    """`figures` is by the sorted names of one player or of a partnership. `refusals` counts games by why
    they were not reviewed.
    """

    games: int = 0
    deals: int = 0
    figures: dict[tuple[str, ...], Figures] = field(default_factory=dict)
    refusals: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Statistics") -> None:
        self.games += other.games
        self.deals += other.deals
        self.refusals += other.refusals
        for names, figures in other.figures.items():
            self.figures.setdefault(names, Figures()).add(figures)

    def sorted(self, partnerships: bool) -> list[tuple[tuple[str, ...], Figures]]:
        chosen = (each for each in self.figures.items() if (len(each[0]) > 1) == partnerships)
        return sorted(chosen, key=lambda each: ([name.casefold() for name in each[0]], each[0]))


def seat_calls(bidding_round: int, seat: str) -> str:
    """The name of the figure for calls from one seat: "1" is left of the dealer, and the last is "dealer"."""
    return f"calls_round_{bidding_round}_seat_{seat}"


def statistics_of(result: GameResult) -> Statistics:
    rules, players = build_ruleset(result.game.rules), result.game.players
    sides = [tuple(sorted(players[side :: rules.sides])) for side in range(rules.sides) if rules.partners]
    statistics = Statistics(1, len(result.deals))
    for names in filter(None, (*zip(players), *sides)):
        figures = statistics.figures[names] = Figures(1, len(result.deals))
        figures.note("games_won", names[0] in result.winners if result.winners else None)
        errors = sum(each.player in names and _breaks_a_rule(each) for each in result.findings)
        figures.note("rule_errors", errors, len(result.deals))
        for deal in result.deals:
            _note_deal(figures, names, deal, rules)
    return statistics


def statistics_of_review(review: GameReview) -> Statistics:
    """Only what a review adds: the loss a decision, and the marks."""
    statistics = Statistics(refusals=Counter(filter(None, [review.refusal])))
    for decision in review.decisions:
        side = next(tuple(sorted(side)) for side in review.sides if decision.player in side)
        for names in {(decision.player,), side}:
            figures = statistics.figures.setdefault(names, Figures())
            figures.note("loss", decision.loss)
            for mark, name in GRADE_NAMES.items():
                figures.note(name, decision.mark == mark)
    return statistics


def _breaks_a_rule(finding: Finding) -> bool:
    """A renege that the table penalised is only a warning, and still a renege."""
    return finding.code == "renege" or (finding.severity == "error" and finding.code not in _OF_THE_RECORD)


def _note_deal(figures: Figures, names: tuple[str, ...], deal: DealResult, rules: Ruleset) -> None:
    if deal.ending == "misdeal":
        return
    side = deal.players[rules.side_of(deal.players.index(names[0])) :: rules.sides]
    if deal.points:
        figures.note("points", deal.points[names[0]])
        figures.note("points_against", max(deal.points[other] for other in deal.players if other not in side))
    if deal.maker or deal.ending == "passed":
        figures.note("calls", deal.maker in names)
    for player, bidding_round, seat, called in _turns(deal, rules):
        if player in names:
            figures.note(seat_calls(bidding_round, seat), called)
    if deal.maker in names:
        march = _march(deal, rules)
        figures.note("made", None if deal.euchred is None else not deal.euchred)
        figures.note("euchred", deal.euchred)
        figures.note("marches", march)
        figures.note("loners", bool(deal.alone))
        figures.note("lone_marches", march if deal.alone else None)
    elif deal.maker and deal.maker not in side:
        figures.note("euchres", deal.euchred)


def _march(deal: DealResult, rules: Ruleset) -> bool | None:
    if deal.makers_tricks is not None:
        return deal.makers_tricks == rules.tricks
    if deal.euchred:
        return False
    if deal.points and deal.maker and deal.ending == "played" and not rules.auction:
        prize = rules.loner_march if deal.alone else rules.march
        return None if prize == 1 else deal.points[deal.maker] == prize
    return None


def _turns(deal: DealResult, rules: Ruleset) -> Iterator[tuple[str, int, str, bool]]:
    """Who had a turn to call, written or implied; in which round and seat; and whether they made trump."""
    if not deal.dealer:
        return
    first = deal.players.index(deal.dealer) + 1
    order = deal.players[first:] + deal.players[:first]
    last_round = 1 if rules.auction else 2 if deal.ending == "passed" else deal.call_round
    if not (last_round and (deal.maker or deal.ending == "passed")):
        return
    # After a take-over the maker is not the caller, and both had their turn.
    caller = next((turn.player for turn in deal.turns if turn.bid.action in ("order", "call")), deal.maker)
    reached = order if rules.auction or not caller else order[: order.index(caller) + 1]
    for bidding_round in range(1, last_round + 1):
        for position, player in enumerate(order, 1):
            called = bidding_round == last_round and player == deal.maker
            if bidding_round < last_round or player in reached or called:
                yield player, bidding_round, "dealer" if player == deal.dealer else str(position), called
