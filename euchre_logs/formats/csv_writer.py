"""Write CSV: a row for each play, for each deal or for each game."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final, TypeAlias

from euchre_logs.formats.writing import GameByGame, Warn
from euchre_logs.model.events import Note, Play
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.stated import build_ruleset, rules_text

_Rows: TypeAlias = Iterator[tuple[object, ...]]
_Teams: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]

_GAME: Final = ("source", "game", "title", "date")
_CONTRACT: Final = ("deal", "dealer", "up_card", "trump", "maker", "alone")
_PLAY_COLUMNS: Final = (
    *_CONTRACT,
    *("trick", "position", "player", "card", "trick_winner"),
    *("score_before", "points", "mark", "note", "findings", "rules", "team_1", "team_2"),
)
_DEAL_COLUMNS: Final = (
    *("team_1", "team_2", *_CONTRACT, "maker_tricks"),
    *("team_1_points", "team_2_points", "team_1_total", "team_2_total"),
    *("solo_points", "solo_totals", "findings", "team_1_before", "team_2_before", "rules"),
)
_GAME_COLUMNS: Final = (
    *("team_1", "team_2", "team_1_score", "team_2_score", "solo_scores"),
    *("winners", "verdict", "findings", "rules"),
)
# A spreadsheet may also start a cell after a semicolon, tab or line end, depending on its language.
_FORMULA: Final = re.compile(r'(?:^|(?<=[;\t\n]))(?=[ "\xa0]{0,99}[=+\-@＝＋－＠]|[ "\xa0]{100})|^(?=\s)')
_CONTROL: Final = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def text_cell(text: str | None) -> str:
    """Text that no spreadsheet takes for a formula, and no terminal for a command."""
    if not text or text.isalnum():
        return text or ""
    return _FORMULA.sub("'", _CONTROL.sub("\ufffd", re.sub("\r\n?", "\n", text)))


def _render(rows: Callable[[GameResult], _Rows], name: str, result: GameResult, warn: Warn) -> str:
    out, tags = io.StringIO(), result.game.tags
    game = (text_cell(name), result.number, text_cell(tags.get("title")), text_cell(tags.get("date")))
    csv.writer(out, lineterminator="\n").writerows((*game, *row) for row in rows(result))
    if not out.tell():
        has, rows_that_hold_it = ("no play", "deal") if result.deals else ("no deal", "game")
        warn(f"game {result.number} has {has}, and so no row; --rows {rows_that_hold_it} gives it one")
    return out.getvalue()


def _game_rows(result: GameResult) -> _Rows:
    teams = _teams(result)
    yield (
        *map(_names, teams),
        *_by_team(result.score, teams),
        _solo(result.score, teams),
        *(_names(result.winners), result.verdict, _codes(result.findings)),
        rules_text(result.game.rules),
    )


def _deal_rows(result: GameResult) -> _Rows:
    teams = _teams(result)
    for deal in result.deals:
        yield (
            *(*map(_names, teams), *_contract(deal), deal.makers_tricks),
            *(*_by_team(deal.points, teams), *_by_team(deal.score, teams)),
            *(_solo(deal.points, teams), _solo(deal.score, teams), _codes(deal.findings)),
            *(*_by_team(deal.score_before, teams), rules_text(result.game.rules)),
        )


def _teams(result: GameResult) -> _Teams:
    """Both are empty where there are more than two sides."""
    players = result.game.players
    return (players[::2], players[1::2]) if build_ruleset(result.game.rules).sides == 2 else ((), ())


def _by_team(figures: dict[str, int] | None, teams: _Teams) -> list[int | None]:
    return [figures.get(team[0]) if figures and team else None for team in teams]


def _solo(figures: dict[str, int] | None, teams: _Teams) -> str:
    if not figures or any(teams):
        return ""
    return text_cell(", ".join(f"{player} {figure}" for player, figure in figures.items()))


def _names(players: Iterable[str]) -> str:
    return text_cell(" & ".join(players))


def _codes(findings: Iterable[Finding]) -> str:
    return " ".join(finding.code for finding in findings)


def _contract(deal: DealResult) -> tuple[object, ...]:
    return deal.number, text_cell(deal.dealer), deal.up_card, deal.trump, text_cell(deal.maker), deal.alone


def _play_rows(result: GameResult) -> _Rows:
    """The teams name and seat a player who sits out, and so has no row."""
    table = rules_text(result.game.rules), *map(_names, _teams(result))
    for deal in result.deals:
        yield from ((*row, *table) for row in _plays_of(deal))


def _plays_of(deal: DealResult) -> _Rows:
    context = _contract(deal)
    notes = _notes_by_play(deal)
    codes: dict[object, list[str]] = {}
    for finding in deal.findings:
        codes.setdefault(finding.span, []).append(finding.code)
    for trick in deal.tricks:
        for position, (play, player) in enumerate(zip(trick.plays, trick.players, strict=True), 1):
            said = notes.get(id(play), ())
            yield (
                *context,
                *(trick.number, position, text_cell(player), play.card, text_cell(trick.winner)),
                *(
                    figures.get(player) if figures and player is not None else None
                    for figures in (deal.score_before, deal.points)
                ),
                next((note.mark for note in said if note.mark), None),
                text_cell(" ".join(note.text for note in said if note.text)),
                " ".join(codes.get(play.span, ()) if play.span else ()),
            )


def _notes_by_play(deal: DealResult) -> dict[int, list[Note]]:
    """By identity: equal plays may stand twice in a deal."""
    notes: dict[int, list[Note]] = {}
    subject = None
    for event in deal.deal.events:
        if not isinstance(event, Note):
            subject = event
        elif isinstance(subject, Play):
            notes.setdefault(id(subject), []).append(event)
    return notes


def _writer(rows: Callable[[GameResult], _Rows], columns: tuple[str, ...]) -> GameByGame:
    return GameByGame(partial(_render, rows), head=",".join((*_GAME, *columns)) + "\n")


write_plays: Final = _writer(_play_rows, _PLAY_COLUMNS)
write_deals: Final = _writer(_deal_rows, _DEAL_COLUMNS)
write_games: Final = _writer(_game_rows, _GAME_COLUMNS)
