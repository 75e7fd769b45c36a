"""`stats` as a function, and its results."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from euchre_logs.analysis.decisions import DEFAULT_WORLDS, GameReview
from euchre_logs.api.arguments import Rules, settings_of
from euchre_logs.api.records import Records, results_of
from euchre_logs.api.reviews import reviewer
from euchre_logs.model.arguments import expect
from euchre_logs.model.results import GameResult
from euchre_logs.report.stats_data import ratio_names
from euchre_logs.report.summary import side_name
from euchre_logs.season.figures import Ratio, Statistics, statistics_of, statistics_of_review


@dataclass(frozen=True, kw_only=True)
class PlayerStats:
    """Of one player, or of a partnership. `figures` has the names that the command's JSON has."""

    name: str
    players: tuple[str, ...]
    games: int
    deals: int
    figures: Mapping[str, Ratio]


@dataclass(frozen=True, kw_only=True)
class Stats:
    """`players` and `partnerships` are by name. `not_reviewed` counts games by why a review left them out."""

    games: int
    deals: int
    players: Mapping[str, PlayerStats]
    partnerships: Mapping[str, PlayerStats]
    not_reviewed: Mapping[str, int]


def stats(
    records: Records | None = None,
    *,
    text: str | None = None,
    review: bool = False,
    worlds: int = DEFAULT_WORLDS,
    seed: int = 0,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Stats:
    """Figures by player and partnership. `review` adds the loss a decision, and the marks."""
    settings = settings_of(rules, format, lang, columns)
    expect("review", review, bool, "a bool")
    reviewed = reviewer(worlds, seed) if review else None
    totals = Statistics()
    for _, result in results_of(records, text, settings):
        totals.add(game_statistics(result, reviewed))
    return Stats(
        games=totals.games,
        deals=totals.deals,
        players=_by_name(totals, partnerships=False, reviewed=review),
        partnerships=_by_name(totals, partnerships=True, reviewed=review),
        not_reviewed=dict(totals.refusals),
    )


def game_statistics(result: GameResult, reviewed: Callable[[GameResult], GameReview] | None) -> Statistics:
    statistics = statistics_of(result)
    if reviewed:
        statistics.add(statistics_of_review(reviewed(result)))
    return statistics


def _by_name(totals: Statistics, *, partnerships: bool, reviewed: bool) -> dict[str, PlayerStats]:
    return {
        side_name(names): PlayerStats(
            name=side_name(names),
            players=names,
            games=figures.games,
            deals=figures.deals,
            figures={name: figures[name] for name in ratio_names(reviewed)},
        )
        for names, figures in totals.sorted(partnerships)
    }
