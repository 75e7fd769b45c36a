"""Judge the decisions in files, and report the poor ones."""

from euchre_logs.api.batch import Job
from euchre_logs.api.commands.output import complain, input_paths, make_console, text_output
from euchre_logs.api.commands.progress import hide_progress
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.commands.running import running, tell_problem
from euchre_logs.api.names import absent_player, name_as_written
from euchre_logs.api.settings import Settings
from euchre_logs.report.review_json import JsonReview
from euchre_logs.report.review_terminal import FullReview


def review_files(
    paths: list[str],
    settings: Settings,
    output: str | None,
    style: str,
    reviewing: Reviewing,
    everything: bool,
    jobs: int,
) -> int:
    player = reviewing.player
    job = Job(settings, reviewing.keep, repairs=False, task_size=1)
    status, players = 0, set[str]()
    with text_output(output, input_paths(paths, settings), data=style == "json") as out:
        report = JsonReview(out) if style == "json" else FullReview(make_console(out), everything)
        with running(paths, job, jobs, progress=not (out.isatty() and style == "json")) as runs:
            for run in runs:
                report.begin_file(run.path)
                for game in run.games:
                    players.update(*game.sides)
                    hide_progress()
                    if player is None or any(name_as_written(player, side) in side for side in game.sides):
                        report.game(game)
                report.end_file(run.problem)
                status = max(status, tell_problem(run))
        report.end()
    if player is not None and (complaint := absent_player(player, players)):
        complain(complaint)
        status = 2
    return status
