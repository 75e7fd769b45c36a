"""Write one game as EGN 1.4, or several as an EMN match."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Final, TextIO

from euchre_logs.formats.egn import match, reader
from euchre_logs.formats.egn.deal_writer import Json, write_deal
from euchre_logs.formats.egn.fidelity import check_deal, check_rules, lost_options
from euchre_logs.formats.egn.ruleset import rules_as_read, write_ruleset
from euchre_logs.formats.refusal import PartlyRefusedError, RefusedError
from euchre_logs.formats.writing import Warn, safe_json
from euchre_logs.model.errors import RulesError
from euchre_logs.model.events import Bid, GameWinner, Note, Play, Score, Unread
from euchre_logs.model.results import GameResult
from euchre_logs.model.wording import count, plural
from euchre_logs.rules.stated import build_ruleset

_MAX_DEALS: Final = 100
_MAX_NAME: Final = 64
_MATCH_SEATS: Final = 4
# The field for each of our tags, with its greatest length.
_TEXTS: Final = {"title": ("title", 128), "description": ("description", 1024), "id": ("gameId", 64)}
_DATE: Final = re.compile(
    r"([0-9]{4})[-.]([0-9]{2})[-.]([0-9]{2})"
    r"([T ][0-9]{2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,9})?)?"
    r"|T[0-9:]{8}(?:\.[0-9]{1,9})?(?:Z|[+-][0-9]{2}:[0-9]{2}))?"
)
_FLAT_LIST: Final = re.compile(r'\[\n((?: *(?:"\w{1,5}"|-?\d+),?\n)+) *\]')


def write(games: Iterable[tuple[str, GameResult]], out: TextIO, warn: Warn) -> None:
    """A game that EGN would change is left out with the reason, and RefusedError is raised at the end."""
    refused: list[str] = []

    def refuse(label: str, reason: object) -> None:
        warn(f"{label} is not written, since EGN would change it: {reason}")
        refused.append(label)

    def documents() -> Iterator[tuple[str, Json]]:
        for name, result in games:
            label, lost = f"{name}: game {result.number}", list[str]()
            try:
                document = _game(result, lost)
            except RefusedError as reason:
                refuse(label, reason)
                continue
            if lost:
                warn(f"{label}: EGN has no place for {'; '.join(dict.fromkeys(lost))}")
            yield label, document

    def at_four_seats(candidates: Iterable[tuple[str, Json]]) -> Iterator[Json]:
        for label, document in candidates:
            if len(document["metadata"]["players"]) == _MATCH_SEATS:
                yield document
            else:
                refuse(label, "a match holds only games of four players, so convert this one by itself")

    rest = documents()
    first = list(islice(rest, 2))
    if len(first) == 1:
        out.write(_text(first[0][1]) + "\n")
    elif first:
        warn("an EGN file holds one game, so these games are written as an EMN match")
    written = len(first) == 1 or (bool(first) and _write_match(at_four_seats(chain(first, rest)), out))
    if refused:
        how_many = count(len(refused), "game")
        raise (PartlyRefusedError if written else RefusedError)(
            f"{how_many} could not be written as EGN; --to json and --to notation hold any game"
        )


def _write_match(documents: Iterator[Json], out: TextIO) -> bool:
    """The players come last, so that no game need be kept. Returns whether there was a game."""
    ids: dict[str, str] = {}
    for index, document in enumerate(documents):
        seats = [ids.setdefault(name, f"p-{len(ids) + 1:02}") for name in document["metadata"]["players"]]
        head = f'{{\n  "fileType": "{match.FILE_TYPE}",\n  "version": "1.0",\n  "games": [\n'
        out.write(",\n" if index else head)
        out.write(_nested({"gameIndex": index, "players": seats, "gameData": document}, "    "))
    if ids:
        metadata = {"players": [{"id": identity, "name": name} for name, identity in ids.items()]}
        out.write(f'\n  ],\n  "metadata": {_nested(metadata, "  ").lstrip()}\n}}\n')
    return bool(ids)


def _text(value: Json) -> str:
    """A trick, a hand or the calls go on one line."""
    text = safe_json(json.dumps(value, indent=2, ensure_ascii=False))
    return _FLAT_LIST.sub(lambda items: f"[{' '.join(items[1].split())}]", text)


def _nested(value: Json, margin: str) -> str:
    return margin + _text(value).replace("\n", "\n" + margin)


def _game(result: GameResult, lost: list[str]) -> Json:
    game = result.game
    rules = build_ruleset(game.rules)
    fields = write_ruleset(rules)
    if not rules.target and not rules.deals:
        fields["num_deals"] = max(len(result.deals), 1)
        lost.append(f"a game without a target, so it is written as one of {fields['num_deals']} deal(s)")
    try:
        as_read = rules_as_read(fields)
    except RulesError:
        as_read = rules_as_read({})
    check_rules(rules, as_read)
    lost += lost_options(rules, as_read)
    if len(result.deals) > _MAX_DEALS or max(map(len, game.players)) > _MAX_NAME:
        raise RefusedError(f"EGN holds at most {_MAX_DEALS} deals, and names of {_MAX_NAME} characters")
    if any(isinstance(each, Unread) and each.about == "game" for each in game.events):
        raise RefusedError("its rules or players were not understood")
    lost += ["text that was not understood" for each in game.events if isinstance(each, Unread)]
    lost += ["claims of the winner" for each in game.events if isinstance(each, GameWinner)]

    metadata = _tags(result, lost) | {"players": list(game.players), "initialScore": _initial_score(result)}
    final = _final_score(result)
    if final:
        metadata["finalScore"] = final[1]
    deals: list[Json] = []
    notes = [each for each in game.events if isinstance(each, Note)]
    for deal, following in zip(result.deals, [*result.deals[1:], None], strict=False):
        try:
            if check_deal(deal, following, game.players, rules, as_read):
                events = [*notes, *(each for each in deal.deal.events if not final or each is not final[0])]
                deals.append({"dealNumber": len(deals), **write_deal(deal, events, game.players, lost)})
                notes = []
            else:
                lost.append("a misdeal, which is left out")
        except RefusedError as reason:
            raise RefusedError(f"in deal {deal.number}, {reason}") from None
    if not deals:
        raise RefusedError("it has no deal that EGN can hold")
    version = ".".join(map(str, reader.NEWEST))
    return {
        "fileType": reader.FILE_TYPE,
        "version": version,
        "metadata": metadata | {"ruleset": fields},
        "deals": deals,
    }


def _tags(result: GameResult, lost: list[str]) -> Json:
    metadata, others = {}, []
    for name, text in result.game.tags.items():
        if name.lower() in _TEXTS:
            field, longest = _TEXTS[name.lower()]
            metadata[field] = text[:longest]
            if len(text) > longest:
                lost.append(f"the {name} beyond {longest} characters")
        elif name.lower() == "date" and (date := _DATE.fullmatch(text)):
            metadata["date"] = "-".join(date.groups()[:3]) + (date[4] or "T00:00")
        else:
            others.append(name)
    if others:
        lost.append(f"the {plural(len(others), 'tag')} {', '.join(others)}")
    return metadata


def _initial_score(result: GameResult) -> list[int]:
    """Empty if it is not known."""
    players, start = result.game.players, result.deals[0].score_before if result.deals else None
    if start and len(players) == 3 and any(start.values()):
        raise RefusedError("EGN has no starting score for a third side")
    return [start[name] for name in players[:2]] if start else []


def _final_score(result: GameResult) -> tuple[Score, list[int]] | None:
    """The score as claimed after the last deal, right or wrong."""
    players, events = result.game.players, result.deals[-1].deal.events if result.deals else ()
    # A score above the bids and plays is the one that the deal starts from.
    claim = next((each for each in reversed(events) if isinstance(each, Score | Bid | Play)), None)
    if not isinstance(claim, Score) or len(players) == 3:
        return None
    by_side = {
        players.index(name) % 2: each.value for each in claim.figures for name in each.side if name in players
    }
    return (claim, [by_side[0], by_side[1]]) if len(by_side) == 2 else None
