"""The records that the benchmarks of the review are given as arguments."""

from collections.abc import Sequence

from euchre_logs.api.batch import Job, run_files, whole_result
from euchre_logs.api.settings import make_settings
from euchre_logs.model.results import GameResult


def games_in(paths: Sequence[str]) -> list[GameResult]:
    job = Job(make_settings(None, None, None, None), whole_result, repairs=False)
    return [result for run in run_files(paths, job) for result in run.games]
