"""Read a text in any format, and write games in any."""

import io
from pathlib import Path

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import load_writer, read_games
from euchre_logs.model.events import Unread
from euchre_logs.replay.game import check_game

STORED = Path(__file__).parents[1] / "stored"
PLAYERS = "Players: Nora, Ada, Mary Ann, Bo\n"


def read(text, format_name="notation", **options):
    source = source_from_text(text)
    return list(read_games(source, format_name or detect_format(source), ReadOptions(**options)))


def events_of(lines, header=PLAYERS):
    """The events of one deal, whose first line is line 3."""
    (game,) = read(f"{header}Deal 1\n{lines}")
    assert game.events == ()
    (deal,) = game.deals
    return list(deal.events)


def all_events(games):
    return [event for game in games for part in (game, *game.deals) for event in part.events]


def unread(games):
    return [event for event in all_events(games) if isinstance(event, Unread)]


def written(games, format_name, name="log"):
    out, warnings = io.StringIO(), []
    results = ((name, check_game(game, number, repairs=False)) for number, game in enumerate(games, 1))
    load_writer(format_name)(results, out, warnings.append)
    assert warnings == []
    return out.getvalue()
