"""Turn the statements of one deal into events, and work out what each unread line may have held."""

import re
from collections.abc import Iterator
from itertools import count, groupby
from typing import Final, cast

from euchre_logs.formats.eecs280.statements import BIDS, PLAYS, PrintedLine
from euchre_logs.formats.text_lines import joined
from euchre_logs.model.cards import UNKNOWN, Trump
from euchre_logs.model.events import (
    Bid,
    Dealer,
    Discard,
    Event,
    Figure,
    GameWinner,
    Holding,
    Outcome,
    Play,
    Score,
    Trick,
    TrickWinner,
    Unread,
    UnreadTopic,
    UpCard,
)
from euchre_logs.model.span import Span

_SEATS: Final = 4
_TRICKS: Final = 5
_UNREAD: Final = ("unread", "conflict", "stranger", "repeated")
_PLAY_WORD: Final = re.compile(r"\b(by|led|leads?|played|plays)\b", re.IGNORECASE)
_EXPLANATIONS: Final = {
    "unread": ("this is not a line that the simulator prints", "Remove a debug print, or correct a typo."),
    "conflict": ("this second side of a merge conflict is not read", "Resolve the conflict."),
    "stranger": ("this names somebody who is not one of the four players", "Correct the name."),
    "repeated": ("the deal already has such a line", "Keep the right one."),
}


def unread(statement: PrintedLine, about: UnreadTopic) -> Unread:
    reason, hint = _EXPLANATIONS[statement.kind]
    return Unread(statement.text, reason, about, hint=hint, span=statement.span)


def read_deal(statements: list[PrintedLine], players: tuple[str, ...]) -> tuple[Event, ...]:
    """An unread line casts doubt only on what the deal lacks there, so a debug print hides no mistake."""
    opening, *parts = _parts(list(_vetted(statements, players)))
    events = list(_events(opening, _doubts(opening, _opening_lacks(opening, players))))
    tricks, numbers = sum(map(_is_trick, parts)), count(1)
    for part in parts:
        if _is_trick(part):
            about = _doubts(part, ["play"] * (_SEATS - _count(part, PLAYS)))
            plays = [at for at, each in enumerate(part) if each.kind in PLAYS or each.span in about]
            start = Trick(next(numbers), joined(part[plays[0]].span, part[plays[-1]].span))
            events += [*_events(part[: plays[0]], about), start, *_events(part[plays[0] :], about)]
        else:
            hides_trick = tricks < _TRICKS and any(map(_may_be_play, part))
            events += _events(part, _doubts(part, ["deal"] * hides_trick))
    return tuple(events)


def _count(statements: list[PrintedLine], kinds: tuple[str, ...]) -> int:
    return sum(each.kind in kinds for each in statements)


def _vetted(statements: list[PrintedLine], players: tuple[str, ...]) -> Iterator[PrintedLine]:
    seats = {name.casefold(): name for name in players}
    seen = set()
    for each in statements:
        names = tuple(seats.get(name.casefold(), "") for name in each.names)
        if "" in names:
            yield each._replace(kind="stranger")
        elif each.kind in ("dealer", "up_card") and each.kind in seen:
            yield each._replace(kind="repeated")
        else:
            seen.add(each.kind)
            yield each if names == each.names else each._replace(names=names)


def _parts(statements: list[PrintedLine]) -> list[list[PrintedLine]]:
    """The opening with the bids, then each trick and whatever lies between and after them."""
    parts: list[list[PrintedLine]] = [[]]
    players: set[str] = set()
    plays = gap = 0
    for each in statements:
        if each.kind in PLAYS:
            # A misspelt line may be the winner of one trick, or the lead to the next.
            again = each.names[0] in players
            opens = (not plays or gap or again or plays >= _SEATS) if each.kind == "lead" else gap and again
            if opens or len(parts) == 1:
                lost_lead = each.kind == "follow" and gap and _may_be_play(parts[-1][-1])
                parts.append([parts[-1].pop()] if lost_lead else [])
                players, plays = set(), 0
            players.add(each.names[0])
            plays, gap = plays + 1, 0
        gap += each.kind in _UNREAD
        parts[-1].append(each)
        if each.kind == "trick_winner" or (each.kind == "orders" and len(parts) == 1):
            parts.append([])
            players, plays, gap = set(), 0, 0
    return parts


def _is_trick(part: list[PrintedLine]) -> bool:
    return bool(_count(part, PLAYS) or (_count(part, ("trick_winner",)) and any(map(_may_be_play, part))))


def _may_be_play(statement: PrintedLine) -> bool:
    return statement.kind in _UNREAD and bool(_PLAY_WORD.search(statement.text))


def _doubts(part: list[PrintedLine], lacking: list[UnreadTopic]) -> dict[Span, UnreadTopic]:
    """Share out what a part lacks among its unread lines, those that look like a play first."""
    suspects = [each for each in part if each.kind in _UNREAD]
    if "dealer" not in lacking:
        suspects.sort(key=lambda each: not _may_be_play(each))
    return {each.span: topic for each, topic in zip(suspects, lacking, strict=False)}


def _opening_lacks(opening: list[PrintedLine], players: tuple[str, ...]) -> list[UnreadTopic]:
    dealer = next((each.names[0] for each in opening if each.kind == "dealer"), None)
    bids = [each for each in opening if each.kind in BIDS]
    seats = [players.index(each.names[0]) for each in bids]
    first = players.index(dealer) + 1 if dealer else seats[0] if seats else 0
    in_turn = all(seat == (first + turn) % _SEATS for turn, seat in enumerate(seats))
    topics: list[UnreadTopic] = [] if dealer else ["dealer"]
    if not (in_turn and bids and bids[-1].kind == "orders"):
        topics += ["bids"] * len(opening)
    return topics


def _events(statements: list[PrintedLine], about: dict[Span, UnreadTopic]) -> Iterator[Event]:
    for _, run in groupby(enumerate(statements), _listing):
        group = [each for _, each in run]
        first, span = group[0], joined(group[0].span, group[-1].span)
        if first.kind in _UNREAD:
            yield unread(first, about.get(first.span, "other"))
        elif first.kind == "holding":
            yield Holding(first.names[0], tuple(each.value for each in group), span)
        elif first.kind == "score":
            yield Score(tuple(Figure(each.names, each.number) for each in group), span)
        elif event := _event(first):
            yield event


def _listing(entry: tuple[int, PrintedLine]) -> object:
    """The same for the lines of one listed hand, whose indexes count up, and for those of one score."""
    position, statement = entry
    if statement.kind == "holding":
        return statement.names, position - statement.number
    return "score" if statement.kind == "score" else position


def _event(statement: PrintedLine) -> Event | None:
    kind, names, value, _, _, span = statement
    match kind:
        case "dealer":
            return Dealer(names[0], span)
        case "up_card":
            return UpCard(value, span)
        case "passes":
            return Bid(names[0], "pass", span=span)
        case "orders":
            return Bid(names[0], "call", cast(Trump, value), span=span)
        case "discard_prompt":
            return Discard(UNKNOWN, span)
        case "lead" | "follow":
            return Play(names[0], value, span)
        case "trick_winner":
            return TrickWinner(names[0], span=span)
        case "hand_winner":
            return Outcome(names, span=span)
        case "euchred":
            return Outcome(euchred=True, span=span)
        case "march":
            # Only makers march here: defenders who take all five get "euchred!" alone.
            return Outcome(euchred=False, march=True, span=span)
        case "game_winner":
            return GameWinner(names, span)
    return None
