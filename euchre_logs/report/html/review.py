"""What the reviews of a file's games add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from euchre_logs.analysis.decisions import Decision, GameReview
from euchre_logs.report.skipped import skipped_lines


class PlayerReview(NamedTuple):
    """`loss` is the mean chance of winning that a decision gave up. `marks` counts each grade."""

    name: str
    decisions: int
    loss: float
    marks: Counter[str]
    tips: int


class ReviewSummary(NamedTuple):
    players: list[PlayerReview]
    assumptions: list[str]
    skipped: list[str]


def review_summary(reviews: Sequence[GameReview]) -> ReviewSummary:
    by_player: dict[str, list[Decision]] = {}
    for review in reviews:
        for decision in review.decisions:
            by_player.setdefault(decision.player, []).append(decision)
    players = [_player_review(name, decisions) for name, decisions in by_player.items()]
    return ReviewSummary(
        sorted(players, key=lambda player: player.loss),
        list(dict.fromkeys(each for review in reviews for each in review.assumptions)),
        skipped_lines([each for review in reviews for each in review.skipped], name_games=len(reviews) > 1),
    )


def _player_review(name: str, decisions: Sequence[Decision]) -> PlayerReview:
    loss = sum(decision.loss for decision in decisions) / len(decisions)
    marks = Counter[str](decision.mark for decision in decisions if decision.mark)
    return PlayerReview(name, len(decisions), loss, marks, sum(bool(decision.tip) for decision in decisions))
