"""Adds to the text, and leaves what is there as it was typed. A draft counts only if it reads back right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs import Deal, Game
from euchre_logs import events as e
from euchre_logs.formats.notation.keys import keyed_line
from euchre_logs.formats.notation.numbering import deal_number
from euchre_logs.formats.notation.writer import notation_text
from tapping.record import Record, TapError
from tapping.steps import Events, events_of


def with_events(record: Record, events: Events) -> Record:
    """The events go on with the last deal, or open a new one with their dealer."""
    for draft in map(record.rewritten, _drafts(record, events)):
        if _ends_with(draft, len(record.games), events_of(record.game) + events):
            return draft
    raise TapError("It cannot be added to the text as it stands. Mend the last lines in the editor.")


def with_games(record: Record, games: Sequence[Game]) -> Record:
    draft = record.rewritten(_below(record.text, "\n".join(map(notation_text, games)), gap=True))
    if not (games and _ends_with(draft, len(record.games) + len(games), events_of(games[-1]))):
        raise TapError("It cannot be added to the text as it stands. Begin a new record for it.")
    return draft


def heading_of(game: Game) -> str:
    """The lines with which tapping opens a game."""
    return notation_text(Game(game.players, (), game.rules))


def _ends_with(draft: Record, games: int, events: Events) -> bool:
    return not draft.is_foreign and len(draft.games) == games and events_of(draft.game) == events


def _drafts(record: Record, events: Events) -> Iterator[str]:
    game, text = record.game, record.text
    so_far = game.deals[-1].events if game.deals else None
    if so_far is None or (so_far and isinstance(events[0], e.Dealer)):
        yield _below(text, f"Deal {_next_number(record)}\n{_lines(game, events)}", gap=True)
        return
    if so_far and (end := so_far[-1].span):
        # A bid or a card goes on with its line, before any comment there.
        added = _lines(game, so_far + events).removeprefix(_lines(game, so_far).rstrip("\n"))
        same_line, _, rest = added.partition("\n")
        lines = text.split("\n")
        line, at = lines[end.end_line - 1], end.end_column - 1
        lines[end.end_line - 1] = line[:at] + same_line + line[at:]
        yield _below("\n".join(lines), rest)
    yield _below(text, _lines(game, events))


def _lines(game: Game, events: Events) -> str:
    one_deal = replace(game, deals=(Deal(events),), events=(), tags={})
    return notation_text(one_deal).partition("\nDeal 1\n")[2]


def _next_number(record: Record) -> int:
    """One more than the last that is written, since a record may begin at any deal."""
    deals = record.game.deals
    if deals and (span := deals[-1].span):
        line = keyed_line(span.line, record.text.split("\n")[span.line - 1])
        if line and (number := deal_number(line)):
            return number + 1
    return len(deals) + 1


def _below(text: str, lines: str, *, gap: bool = False) -> str:
    if not text.strip() or not lines:
        return text + lines
    ending = "\n\n" if gap else "\n"
    while not text.endswith(ending):
        text += "\n"
    return text + lines
