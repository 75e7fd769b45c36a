"""The records that the benchmarks of the review are given as arguments."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from euchre_logs.analysis.coverage import why_not_covered
from euchre_logs.api.batch import Job, run_files, whole_result
from euchre_logs.api.settings import make_settings
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.stated import build_ruleset

SAMPLE = str(Path(__file__).parents[1] / "samples" / "friday-league.euchre")


def games_in(paths: Sequence[str]) -> list[GameResult]:
    return [result for _, result in _games(paths)]


def files_with_games(paths: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(path for path, _ in _games(paths)))


def is_whole(deal: DealResult) -> bool:
    """Played to its end, with every card written and no error."""
    return bool(deal.tricks) and deal.complete and all(each.severity != "error" for each in deal.findings)


def _games(paths: Sequence[str]) -> Iterator[tuple[str, GameResult]]:
    """Those with a whole deal that the review covers, less any that repeats an earlier one's deal."""
    seen: set[tuple[str, ...]] = set()
    for run in run_files(paths, Job(make_settings(None, None, None, None), whole_result, repairs=False)):
        for result in run.games:
            played = filter(is_whole, result.deals)
            deals = {tuple(play.card for trick in deal.tricks for play in trick.plays) for deal in played}
            if deals and not deals & seen and not why_not_covered(build_ruleset(result.game.rules)):
                seen |= deals
                yield run.path, result
    if paths and not seen:
        raise SystemExit(f"no game that can be reviewed in {', '.join(paths)}")
