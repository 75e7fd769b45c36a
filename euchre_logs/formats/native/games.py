"""Turn the JSON of one game into events. A part that does not fit becomes an `Unread` where it stands."""

import difflib
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, Final, get_args

from pydantic import ValidationError

from euchre_logs.files import limits
from euchre_logs.files.source import NOTE_MARK
from euchre_logs.formats.json_positions import Node
from euchre_logs.formats.native.meaning import GAME_EVENTS, TOPICS, nonsense
from euchre_logs.formats.notation.setup import MOST_PLAYERS
from euchre_logs.formats.seats import COMPASS
from euchre_logs.model import events as e
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.model.shape import adapter
from euchre_logs.model.span import Span
from euchre_logs.rules.stated import build_ruleset, merge_rules, rules_from_table

_GAME_MEMBERS: Final = ("format", "version", "source", "players", "rules", "tags", "events", "deals", "score")
_CLASSES: Final = {
    str(field.default): cls
    for cls in get_args(e.Action | e.Claim | e.Aside)
    for field in fields(cls)
    if field.name == "type"
}
_HINT: Final = 'The command "euchre-logs schema" prints what this JSON may hold.'
_KEPT_TEXT: Final = 500


def unreadable_game(text: str, reason: str, span: Span) -> Game:
    return Game(COMPASS, (), events=(_unread(text, reason, "game", span),), span=span)


def read_game(node: Node, overrides: StatedRules) -> Game:
    return _JsonGameReader().game(node, overrides)


def _unread(text: str, reason: str, about: e.UnreadTopic, span: Span) -> e.Unread:
    return e.Unread(" ".join(text[:_KEPT_TEXT].split()), reason, about, True, _HINT, span)


def _nearest(word: str, known: Any) -> str:
    return f'"{word[:40]}"; the nearest is "{difflib.get_close_matches(word[:40].lower(), known, 1, 0)[0]}"'


class _JsonGameReader:
    def __init__(self) -> None:
        self._players: tuple[str, ...] = COMPASS
        self._faults: list[e.Event] = []

    def game(self, node: Node, overrides: StatedRules) -> Game:
        members, span = node.members(), node.opening
        players = members["players"].value if "players" in members else None
        if not _are_names(players) or not isinstance(node.value.get("deals"), list):
            reason = 'a game needs "players", a list of different names, and "deals", a list'
            return Game(COMPASS, (), events=(self._fault(node, reason, "game"),), span=span)
        self._players = tuple(node.value["players"])
        listed = [deal.get("events") for deal in node.value["deals"] if isinstance(deal, dict)]
        count = sum(len(each) for each in (*listed, node.value.get("events")) if isinstance(each, list))
        limits.check_game_size(span.line, deals=len(node.value["deals"]), events=count)
        faults = self._faults
        faults += self._strays(members, _GAME_MEMBERS, "game")
        events = list(self._events(members.get("events"), GAME_EVENTS))
        already_doubted = any(isinstance(each, e.Unread) and each.about == "game" for each in events)
        rules = self._rules(members.get("rules"), overrides, None if already_doubted else members["players"])
        tags = self._tags(members.get("tags"))
        deals = tuple(map(self._deal, members["deals"].items()))
        return Game(self._players, deals, rules, tags, (*faults, *events), span)

    def _fault(self, node: Node, reason: str, about: e.UnreadTopic) -> e.Unread:
        span = node.span if node.end - node.start < _KEPT_TEXT else node.opening
        return _unread(node.written, reason, about, span)

    def _strays(
        self, members: dict[str, Node], known: tuple[str, ...], about: e.UnreadTopic
    ) -> list[e.Event]:
        strays = (name for name in members if name not in known)
        return [
            self._fault(members[name].key or members[name], f"unknown key {_nearest(name, known)}", about)
            for name in strays
        ]

    def _rules(self, node: Node | None, overrides: StatedRules, players: Node | None) -> StatedRules:
        try:
            if node and not isinstance(node.value, dict | None):
                raise RulesError('"rules" must be an object')
            rules = rules_from_table((node and node.value) or {})
            seats = build_ruleset(merge_rules(rules, overrides)).players
        except RulesError as error:
            if node is None:
                raise
            self._faults.append(self._fault(node, str(error), "game"))
            return {}
        if players and seats != len(self._players):
            reason = f"these rules seat {seats} players, not {len(self._players)}"
            self._faults.append(self._fault(players, reason, "game"))
        return rules

    def _tags(self, node: Node | None) -> dict[str, str]:
        if node is None or node.value is None:
            return {}
        tags = {name: each.value for name, each in node.members().items() if isinstance(each.value, str)}
        if tags != node.value:
            self._faults.append(self._fault(node, '"tags" must be an object of strings', "other"))
        return tags

    def _deal(self, node: Node) -> Deal:
        members, span = node.members(), node.opening
        if "events" not in members:
            return Deal((self._fault(node, 'a deal must be an object with "events"', "deal"),), span)
        return Deal(
            (*self._strays(members, ("events", "result"), "other"), *self._events(members["events"])), span
        )

    def _events(self, node: Node | None, allowed: Any = _CLASSES) -> Iterator[e.Event]:
        if node is None:
            return
        if not isinstance(node.value, list):
            yield self._fault(node, '"events" must be a list', "deal")
        for item in node.items():
            if is_own_note(item.value):
                continue
            kind = str(item.value.get("type")) if isinstance(item.value, dict) else None
            try:
                yield self._event(item, kind, allowed)
            except ValueError as error:
                if kind == "trick" and kind in allowed:
                    yield e.Trick(None, item.span)
                yield self._fault(item, _reason(error), TOPICS.get(kind or "", "deal"))

    def _event(self, node: Node, kind: str | None, allowed: Any) -> e.Event:
        if kind is None or "type" not in node.value:
            raise ValueError('an event must be an object with a "type"')
        if kind not in _CLASSES:
            raise ValueError(f"unknown type of event {_nearest(kind, _CLASSES)}")
        if kind not in allowed:
            raise ValueError(f'a "{kind}" event belongs in a deal')
        event: e.Event = adapter(_CLASSES[kind]).validate_python(self._placed(node))
        if reason := nonsense(event, self._players):
            raise ValueError(reason)
        return event

    def _placed(self, node: Node) -> Any:
        if not isinstance(node.value, dict):
            return node.value
        if node.written.count(":") > len(node.value):
            node.members()  # Refuses a repeated name, of which the value shows only the last.
        value = {**node.value, "span": node.span}
        if value.get("type") == "what-if" and isinstance(value.get("events"), list):
            inner = node.members()["events"].items()
            value["events"] = [self._placed(each) for each in inner if not is_own_note(each.value)]
        return value


def _are_names(value: Any) -> bool:
    is_list = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return is_list and 0 < len(value) == len(set(value)) <= MOST_PLAYERS


def is_own_note(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.get("type") == "note"
        and str(value.get("text")).startswith(NOTE_MARK)
    )


def _reason(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    name = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "event")[:40]
    if first["type"] == "string_pattern_mismatch":
        return f'expected a card such as "TH", "joker" or "??" in "{name}", but found "{first["input"][:20]}"'
    if first["type"] == "missing":
        return f'"{name}" is missing'
    if first["type"] == "unexpected_keyword_argument":
        return f'unknown key "{name}"'
    return f'"{name}" {first["msg"].removeprefix("Input ")[:200].replace("tuple", "list")}'
