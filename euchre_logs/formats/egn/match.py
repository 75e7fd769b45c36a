"""Read an EMN match: EGN games, each seated from the match's list of players."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.egn.fields import Fields, check_file_type, is_kind, place, quoted, refusal
from euchre_logs.formats.egn.reader import player_name, read_game
from euchre_logs.formats.json_positions import Node, parse_json
from euchre_logs.formats.options import ReadOptions
from euchre_logs.model.events import Event, Unread
from euchre_logs.model.records import Game

FILE_TYPE: Final = "Euchre Match Notation"
NEWEST: Final = (1, 0)
_TAGS: Final = {"title": "event", "date": "date", "matchId": "match id"}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    root = parse_json(source.text())
    if not is_kind(root, dict):
        raise refusal(root, f"a file of {FILE_TYPE} must hold one object, not {quoted(root)}")
    problems: list[Event] = []
    top = Fields(root, "the match", problems)
    check_file_type(top, FILE_TYPE, NEWEST)
    metadata = Fields(top.need("metadata", dict), "the metadata", problems)
    names = _names_by_id(metadata.need("players", list))
    tags = {_TAGS.get(name, f"match {name}"): text for name, text in metadata.texts().items()}
    tags |= _standing(metadata, names)
    entries = top.need("games", list).items()
    metadata.warn_of_unknown()
    top.warn_of_unknown()
    for entry in entries:
        game = _read_entry(entry, names, options, problems)
        yield replace(game, tags={**tags, **game.tags}, events=(*problems, *game.events))
        problems.clear()


def _names_by_id(players: Node) -> dict[str, str]:
    names: dict[str, str] = {}
    for player in players.items():
        identity = Fields(player, "a player", []).need("id", str)
        if identity.value in names:
            raise refusal(identity, f"two players have the id {quoted(identity)}")
        names[identity.value] = player_name(player)
    return names


def _standing(metadata: Fields, names: dict[str, str]) -> dict[str, str]:
    """The match's format and result. They are kept as tags, since only games are checked."""

    def words(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{names.get(key, key)} {words(each)}" for key, each in value.items())
        return " & ".join(map(words, value)) if isinstance(value, list) else names.get(str(value), str(value))

    parts = {"match format": metadata.raw("matchFormat"), "match result": metadata.raw("result")}
    return {tag: words(part.value) for tag, part in parts.items() if part and part.value}


def _read_entry(entry: Node, names: dict[str, str], options: ReadOptions, problems: list[Event]) -> Game:
    fields = Fields(entry, "a game of the match", problems)
    fields.raw("gameIndex")
    ids, data = fields.need("players", list), fields.need("gameData", dict)
    fields.warn_of_unknown()
    for identity in ids.items():
        if not is_kind(identity, str) or identity.value not in names:
            raise refusal(identity, f"{quoted(identity)} is not the id of a player of the match")
    seated = [names[identity] for identity in ids.value]
    game = read_game(data, options, seated)
    own = Fields(data, "the game", []).need("metadata", dict).members().get("players")
    listed = [player_name(each) for each in own.items()] if own else []
    if listed != seated and sorted(listed) == sorted(seated):
        reason = "the match and the game seat these players differently; the match's seats are used"
        problems.append(Unread(quoted(ids), reason, hint="Give both lists the same order.", span=place(ids)))
    return game
