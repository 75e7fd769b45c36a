"""The `review` command, and what other commands need to review games."""

import sys
import threading
import time
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Final, TextIO

import typer

from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options
from euchre_logs.cli.output import complain, make_console, text_output
from euchre_logs.cli.progress import hide_progress, progress_bar
from euchre_logs.review.decisions import DEFAULT_WORLDS, GameReview

if TYPE_CHECKING:
    from euchre_logs.files.source import Source
    from euchre_logs.model.results import GameResult
    from euchre_logs.report.review_json import JsonReview
    from euchre_logs.report.review_terminal import FullReview

# Seconds after which loading the solver must be compiling it.
_LOADING_TIME: Final = 3.0
# Seconds that one game may take before it gets a bar of its own, where another bar counts the games.
_LONG_GAME: Final = 4.0

Worlds = Annotated[
    int,
    typer.Option(
        "--worlds", min=20, max=100_000, metavar="N", help="Layouts for each decision; close calls get more."
    ),
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="The same seed gives the same review.")]


class Style(StrEnum):
    full = "full"
    json = "json"


@dataclass(frozen=True)
class Reviewing:
    """Reviews games, with a progress bar after `patience` seconds, or never if that is None.

    Making one raises MissingExtraError where the extra is not installed.
    """

    worlds: int = DEFAULT_WORLDS
    seed: int = 0
    player: str | None = None
    patience: float | None = 0.0

    def __post_init__(self) -> None:
        from euchre_logs.review.loading import load_reviewer

        notice = threading.Timer(_LOADING_TIME, complain, ["compiling the solver, which is done only once"])
        if sys.stderr.isatty():
            notice.start()
        try:
            load_reviewer()
        finally:
            notice.cancel()

    def __call__(self, result: "GameResult") -> GameReview:
        """For output that has only the marks, where a game that was not reviewed would look faultless."""
        review = self.quietly(result)
        if review.refusal:
            complain(f"game {review.game} is not reviewed: {review.refusal}")
        return review

    def quietly(self, result: "GameResult") -> GameReview:
        from euchre_logs.review.loading import load_reviewer

        shown_from = time.monotonic() + (self.patience or 0)
        with progress_bar(self.patience is not None) as bar:

            def progress(share: float) -> None:
                if time.monotonic() >= shown_from:
                    bar.update(lambda: (share, f"of game {result.number}"))

            player = self.player and _as_written(self.player, result.game.players)
            return load_reviewer()(
                result, worlds=self.worlds, seed=self.seed, player=player, progress=progress
            )

    def keep(self, source: "Source", result: "GameResult") -> GameReview:
        return self.quietly(result)


def for_many_games(worlds: int, seed: int, jobs: int, player: str | None = None) -> Reviewing:
    return Reviewing(worlds, seed, player, _LONG_GAME if jobs == 1 else None)


def review(
    paths: options.Paths,
    style: Annotated[Style, typer.Option("--format", help="The kind of report.")] = Style.full,
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Judge only this player.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show the decisions without a mark too.")] = False,
    worlds: Worlds = DEFAULT_WORLDS,
    seed: Seed = 0,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Judge each bid, discard and card, and mark the poor ones.

    A decision is judged by what its player could know, and by the chance of winning the game.

    Needs the extra "review". Exits with 0 whatever the marks, and with 2 if a file cannot be read.

    Example: euchre-logs review friday.euchre --player Ada
    """
    from euchre_logs.api.batch import Job
    from euchre_logs.cli.running import running

    settings = make_settings(rules, rules_file, format_name, lang)
    job = Job(settings, for_many_games(worlds, seed, jobs, player).keep, repairs=False, task_size=1)
    status, players = 0, set[str]()
    with text_output(output, [*paths, rules_file], data=style == Style.json) as out:
        report = _report(style, out, everything)
        with running(paths, job, jobs, progress=not (out.isatty() and style == Style.json)) as runs:
            for run in runs:
                report.begin_file(run.path)
                for game in run.games:
                    players.update(*game.sides)
                    hide_progress()
                    if player is None or any(_as_written(player, side) in side for side in game.sides):
                        report.game(game)
                report.end_file(run.problem)
                if run.problem is not None:
                    complain(f"{run.path}: {run.problem}")
                    status = 2
        report.end()
    if player is not None and players and _as_written(player, tuple(players)) not in players:
        complain(f'no game has a player "{player}"; the players are {", ".join(sorted(players)[:20])}')
        status = 2
    raise typer.Exit(status)


def _as_written(name: str, players: tuple[str, ...]) -> str:
    """The player's name in the record, where it differs from the typed one only in case or accents' form."""
    typed = unicodedata.normalize("NFC", name.strip())
    alike = (player for player in players if player.casefold() == typed.casefold())
    return typed if typed in players else next(alike, name)


def _report(style: Style, out: TextIO, everything: bool) -> "FullReview | JsonReview":
    if style == Style.json:
        from euchre_logs.report.review_json import JsonReview

        return JsonReview(out)
    from euchre_logs.report.review_terminal import FullReview

    return FullReview(make_console(out), everything)
