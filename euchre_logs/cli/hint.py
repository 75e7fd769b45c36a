"""The command `hint`. It imports its work only when it runs, which keeps start-up short."""

from typing import Annotated, Literal

import typer

from euchre_logs.api.commands.reviewing import HINT_WORLDS
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def hint(
    path: Annotated[
        str | None,
        typer.Argument(metavar="[PATH]", help="A record that stops at the turn; - is standard input."),
    ] = None,
    hand: Annotated[
        str | None,
        typer.Option("--hand", metavar="CARDS", help="Your five cards; with the up-card too, for a discard."),
    ] = None,
    up: Annotated[str | None, typer.Option("--up", metavar="CARD", help="The card turned up.")] = None,
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat",
            metavar="1|2|3|dealer",
            help="Your seat; 1 is left of the dealer.",
            autocompletion=lambda: ["1", "2", "3", "dealer"],
        ),
    ] = None,
    bidding_round: Annotated[
        int | None, typer.Option("--round", metavar="1|2", help="2 once the up-card is turned down.")
    ] = None,
    score: Annotated[
        str | None, typer.Option("--score", metavar="OURS-THEIRS", help="The score, if not 0-0.")
    ] = None,
    style: Annotated[Literal["full", "json"], typer.Option("--format", help="The kind of report.")] = "full",
    worlds: Annotated[
        int, typer.Option("--worlds", min=20, max=100_000, metavar="N", help="Layouts for every option.")
    ] = HINT_WORLDS,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The same seed gives the same hint.")] = 0,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
) -> None:
    """Say what to bid, discard or play next.

    Give a hand, an up-card and a seat, or a record that stops at the turn of a player whose hand it lists.
    The options are ranked by the chance of winning the game, from what that player can know.

    Needs the extra "review". Exits with 2 if the position cannot be valued.

    Example: euchre-logs hint --hand "JH JD AH KS 9C" --up 10H --seat 1
    """
    from euchre_logs.api.commands.hint import give_hint
    from euchre_logs.api.position import Position

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    give_hint(path, Position(hand, up, seat, bidding_round, score), settings, output, style, worlds, seed)
