"""Match the name that a user types to a player of a record."""

import unicodedata


def name_as_written(name: str, players: tuple[str, ...]) -> str:
    """The player's name in the record, where it differs from the typed one only in case or accents' form."""
    typed = unicodedata.normalize("NFC", name.strip())
    alike = (player for player in players if player.casefold() == typed.casefold())
    return typed if typed in players else next(alike, name)


def absent_player(player: str, players: set[str]) -> str | None:
    """What to say if there are games, and none of them has the player."""
    if not players or name_as_written(player, tuple(players)) in players:
        return None
    return f'no game has a player "{player}"; the players are {", ".join(sorted(players)[:20])}'
