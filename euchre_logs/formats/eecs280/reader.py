"""Read EECS 280 transcripts: a game for each run of the simulator."""

from collections.abc import Iterator

from euchre_logs.files.source import Source
from euchre_logs.formats.eecs280.deal import read_deal, unread
from euchre_logs.formats.eecs280.seating import infer_seats
from euchre_logs.formats.eecs280.statements import Transcript, transcripts
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.text_lines import joined
from euchre_logs.model.events import Unread
from euchre_logs.model.records import Deal, Game
from euchre_logs.rules.ruleset import OPTIONS, Value


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    return map(_game, transcripts(source))


def _game(run: Transcript) -> Game:
    events = [unread(each, "other") for each in run.preamble]
    command = run.command
    rules: dict[str, Value] = {"stick-the-dealer": True, "loners": False, "target": 0}
    if command and command.number in OPTIONS["target"].values:
        rules["target"] = command.number
    players: tuple[str, ...]
    if command and len(command.names) == len({name.casefold() for name in command.names}) == 4:
        players = command.names
    else:
        players = infer_seats(run.deals)
        if command:
            reason = "the command does not name four different players, so seats are taken from the play"
            events.append(Unread(command.text, reason, span=command.span))
    deals = tuple(Deal(read_deal(each, players), joined(each[0].span, each[-1].span)) for each in run.deals)
    first = min(each.span for each in (command, *run.preamble[:1], run.deals[0][0]) if each)
    span = joined(first, run.deals[-1][-1].span)
    return Game(players, deals, rules, {}, tuple(events), span, used=(span,))
