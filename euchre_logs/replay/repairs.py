from euchre_logs.model.records import Game
from euchre_logs.replay.walk import Walk


def suggest_repairs(game: Game, walk: Walk) -> None:
    return
