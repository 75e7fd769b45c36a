"""Takes the last action out of the text, with what tapping wrote for it. Comments and notes stay."""

import re
from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs import Deal, Game, Referee, Span
from euchre_logs import events as e
from euchre_logs.model.cards import UNKNOWN
from tapping.record import Record, TapError
from tapping.steps import Events, events_of, next_dealer, results
from tapping.writing import heading_of

_ACTIONS: Final = (
    e.Dealer | e.UpCard | e.Bid | e.Discard | e.Exchange | e.Play | e.Penalty | e.Misdeal | e.FarmersHand
)
_RESULTS: Final = e.TrickWinner | e.TrickCount | e.Points | e.Score | e.GameWinner | e.Outcome
_BARE_KEY: Final = re.compile(r"\b(bids|plays|exchange)\s*:$", re.IGNORECASE)
_BARE_DEAL: Final = re.compile(r"Deal \d+")
_SEPARATORS: Final = " \t,;"


class Step(NamedTuple):
    """An `action`, and all the events that go with it. Of those, `typed` are results in somebody's words."""

    action: e.Event
    events: Events
    typed: Events


def last_action(game: Game) -> e.Event | None:
    """What undo takes back. A winner is an action only after a card that was not seen."""
    events = game.deals[-1].events if game.deals else ()
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, _ACTIONS | e.TrickCount):
            return event
        if isinstance(event, e.TrickWinner) and _was_asked(game, at):
            return event
    return None


def without_last_step(record: Record) -> Record:
    step = _last_step(record.game)
    lines = record.text.split("\n")
    for event in reversed(step.events):
        assert event.span  # it was read from this text
        _cut(lines, event.span, keep=event in step.typed)
    left = tuple(each for each in events_of(record.game) if not any(each is gone for gone in step.events))
    draft = record.rewritten("\n".join(lines))
    if not draft.games or events_of(draft.game) != left:
        raise TapError("This cannot be taken back without harm to the text. Delete it in the editor.")
    return record.rewritten(_without_bare_headings(draft))


def _up_to(game: Game, count: int) -> Referee:
    """A referee after so many events of the last deal."""
    return Referee.from_game(replace(game, deals=(*game.deals[:-1], Deal(game.deals[-1].events[:count]))))


def _was_asked(game: Game, at: int) -> bool:
    plays = [each for each in game.deals[-1].events[:at] if isinstance(each, e.Play)]
    return bool(plays) and any(isinstance(each, e.TrickWinner) for each in _up_to(game, at).awaited())


def _last_step(game: Game) -> Step:
    action = last_action(game)
    if action is None:
        raise TapError("There is nothing to take back.")
    events = game.deals[-1].events
    at = next(at for at, event in enumerate(events) if event is action)
    start = at
    while start and _goes_without_saying(game, events[start - 1], action):
        start -= 1
    after = tuple(each for each in events[at + 1 :] if isinstance(each, _RESULTS | e.Trick))
    ours = results(_up_to(game, at + 1), action) if after else ()
    return Step(action, events[start : at + 1] + after, tuple(each for each in after if each not in ours))


def _goes_without_saying(game: Game, event: e.Event, action: e.Event) -> bool:
    """Whether tapping writes the event by itself, just before such an action."""
    match event:
        case e.Dealer():
            return (event,) == next_dealer(_up_to(game, 0))
        case e.Trick():
            return isinstance(action, e.Play)
        case e.Discard(card):
            return isinstance(action, e.Play | e.TrickCount) and card == UNKNOWN
        case e.Exchange(cards=cards):
            return isinstance(action, e.Play | e.TrickCount) and cards == (UNKNOWN,)
    return False


def _cut(lines: list[str], span: Span, *, keep: bool) -> None:
    """Cut an event out of its line. With `keep`, it stays there as a comment."""
    line = lines[span.line - 1]
    start, end = span.column - 1, span.end_column - 1
    before = _BARE_KEY.sub("", line[:start].rstrip(_SEPARATORS))
    rest = (before + line[end:].lstrip(",;.")).strip()
    if keep:
        lines[span.line - 1] = f"{rest} # {line[start:end]}".lstrip()
    elif rest.strip("-*•> "):
        lines[span.line - 1] = rest
    else:
        del lines[span.line - 1]


def _without_bare_headings(record: Record) -> str:
    """The text less the line of a deal that is now empty, and the heading of a game that was only that."""
    game, lines = record.game, record.text.split("\n")
    deal = game.deals[-1] if game.deals else None
    if not (deal and deal.span and not deal.events and _BARE_DEAL.fullmatch(lines[deal.span.line - 1])):
        return record.text
    del lines[deal.span.line - 1]
    text = "\n".join(lines).rstrip("\n") + "\n"
    if text.endswith(heading_of(game)):
        text = text.removesuffix(heading_of(game)).rstrip("\n") + "\n"
    return text if text.strip() else ""
