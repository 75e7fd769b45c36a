"""Write CSV: a row for each play, with the context of its deal."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final

from euchre_logs.formats.writing import GameByGame, Warn
from euchre_logs.model.events import Note, Play
from euchre_logs.model.results import DealResult, GameResult

COLUMNS: Final = (
    *("source", "game", "title", "date"),
    *("deal", "dealer", "up_card", "trump", "maker", "alone"),
    *("trick", "position", "player", "card", "trick_winner"),
    *("score_before", "points", "mark", "note", "findings"),
)
# A spreadsheet may also start a cell after a semicolon, tab or line end, depending on its language.
_FORMULA: Final = re.compile(r'(?:^|(?<=[;\t\n]))(?=[ "\xa0]{0,99}[=+\-@＝＋－＠]|[ "\xa0]{100})|^(?=\s)')
_CONTROL: Final = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def text_cell(text: str | None) -> str:
    """Text that no spreadsheet takes for a formula, and no terminal for a command."""
    if not text or text.isalnum():
        return text or ""
    return _FORMULA.sub("'", _CONTROL.sub("\ufffd", re.sub("\r\n?", "\n", text)))


def _render(name: str, result: GameResult, _: Warn) -> str:
    out, tags = io.StringIO(), result.game.tags
    game = (text_cell(name), result.number, text_cell(tags.get("title")), text_cell(tags.get("date")))
    csv.writer(out, lineterminator="\n").writerows(
        (*game, *row) for deal in result.deals for row in _rows(deal)
    )
    return out.getvalue()


def _rows(deal: DealResult) -> Iterator[tuple[object, ...]]:
    context = (
        deal.number,
        text_cell(deal.dealer),
        deal.up_card,
        deal.trump,
        text_cell(deal.maker),
        deal.alone,
    )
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


write: Final = GameByGame(_render, head=",".join(COLUMNS) + "\n")
