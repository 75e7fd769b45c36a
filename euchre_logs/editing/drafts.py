"""The edits that may write a repair's changes into a record, the likeliest first."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from euchre_logs.editing.cards import CardWriter, cards_of
from euchre_logs.editing.figures import figure_drafts, on_every_card, side_drafts
from euchre_logs.editing.repeated_cells import in_every_row, lines_that_repeat
from euchre_logs.editing.spellings import spellings_of, tables
from euchre_logs.editing.text import Draft, LineAt, combined, insertion, mentions, text_at, whole_word
from euchre_logs.editing.values import name_spellings, opposites, renumbered, respelt
from euchre_logs.model import events as e
from euchre_logs.model.cells import Row
from euchre_logs.model.findings import Change, Edit
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span

_Figures = e.Points | e.Score | e.TrickCount
_STAR: Final = "[*!🏆👑⭐★✓✔✅]"
_SEPARATORS: Final = (", ", " ")


class Drafter:
    """For one game. In prose only values are replaced, since other edits would break its sentences."""

    def __init__(self, result: GameResult, line_at: LineAt) -> None:
        self._result, self._line_at = result, line_at
        self._cards = CardWriter(result.game, line_at)
        self._names = name_spellings(result.game.players)
        self._is_prose = bool(result.game.sentences)

    def drafts(self, changes: Sequence[Change], rows: Sequence[Row] = ()) -> Iterator[Draft]:
        """In a sheet, `rows` are those of the finding."""
        drafts = combined(self._of_change(old, new, rows) for old, new in changes)
        return (draft for draft in drafts if draft and all(span.line == span.end_line for span, _ in draft))

    def _of_change(self, old: e.Event, new: Sequence[e.Event], rows: Sequence[Row]) -> Iterator[Draft]:
        if old.span is None:
            return
        if len(new) == 1:
            lines = lines_that_repeat(self._result, old) if rows else []
            for draft in self._replacements(old.span, old, new[0], rows):
                yield in_every_row(self._line_at, draft, lines) if lines[1:] else draft
        elif not self._is_prose:
            yield from self._additions(old.span, *new) if new else self._cuts(old.span)

    def _replacements(self, span: Span, old: e.Event, new: e.Event, rows: Sequence[Row]) -> Iterator[Draft]:
        line_at, names = self._line_at, self._names
        if isinstance(old, _Figures) and isinstance(new, _Figures):
            in_place = figure_drafts(line_at, span, names, old.figures, new.figures)
            return chain(
                on_every_card(span, self._of_one_deal(rows, span), old.figures, new.figures), in_place
            )
        if old.type == "game-winner" and new.type == "game-winner":
            return side_drafts(line_at, span, names, old.side, new.side)
        if old.type == "penalty" and new.type == "penalty":
            return renumbered(line_at, span, old.points, new.points)
        if new.type == "bid" and new.span and new.span != span and not self._is_prose:
            return iter([(Edit(span, text_at(line_at, new.span)),)])  # two bids change places
        starred = self._moved_star(span, new.player) if new.type == "trick-winner" else ()
        return chain(starred, combined(self._values(span, old, new)))

    def _of_one_deal(self, rows: Sequence[Row], span: Span) -> list[Row]:
        """Without the rows of other deals, where an equal figure is no copy of the one at `span`."""
        spans = [deal.span for deal in self._result.game.deals if deal.span]
        deals = [range(each.line, each.end_line + 1) for each in spans]
        return [
            row
            for row in rows
            if not (around := [lines for lines in deals if row.span.line in lines])
            or any(span.line in lines for lines in around)
        ]

    def _values(self, span: Span, old: e.Event, new: e.Event) -> Iterator[Iterator[Draft]]:
        """The drafts for each value that differs."""
        for field, spellings in (("player", self._names), ("trump", spellings_of("suits"))):
            before, after = getattr(old, field, None), getattr(new, field, None)
            if before and after and before != after:
                yield respelt(self._line_at, span, spellings, before, after)
        if isinstance(old, e.Bid) and isinstance(new, e.Bid) and old.alone != new.alone:
            yield self._going_alone(span, new.alone)
        held, meant = cards_of(old), cards_of(new)
        for at, card in enumerate(held):
            if meant[at : at + 1] == (card,):
                continue
            if len(meant) < len(held):
                found = self._cards.whole_mentions(span, card)
                yield chain.from_iterable(self._cuts(each.span) for each in found)
                return
            yield self._cards.drafts(span, card, meant[at], held[:at].count(card))

    def _going_alone(self, span: Span, alone: bool) -> Iterator[Draft]:
        words = tables()["words"]["alone"]
        if not alone:
            pattern = rf",? (?:and )?(?:goes |went |going )?{whole_word('|'.join(words))}"
            yield from ((each.written_as(""),) for each in mentions(self._line_at, span, pattern))
        # A switch, as in EGN, stands on a line below the call.
        yield from opposites(self._line_at, span._replace(end_line=span.end_line + 2), "switches")
        if alone and not self._is_prose:
            yield (insertion(span.end_line, span.end_column, f" {words[0]}"),)

    def _moved_star(self, span: Span, winner: str) -> Iterator[Draft]:
        """A jotting marks the winning card with a star."""
        winning = [
            play.span
            for deal in self._result.deals
            for trick in deal.tricks
            if any(play.span == span for play in trick.plays)
            for play, player in zip(trick.plays, trick.players, strict=True)
            if player == winner and play.span
        ]
        for card, star in zip(winning, mentions(self._line_at, span, f" ?{_STAR}"), strict=False):
            place = card[:2] if star.span.column < span.column else card[2:]
            yield star.written_as(""), insertion(*place, star.text)

    def _cuts(self, span: Span) -> Iterator[Draft]:
        """With the separator before it, or else the one after it."""
        line = self._line_at(span.line)
        start, end = span.column - 1, span.end_column - 1
        before, after = line[:start], line[end:]
        if separator := re.search(r"(?<=[^\s:])[,;]? *$", before[-8:]):
            yield (Edit(span._replace(column=span.column - len(separator[0])), ""),)
        yield (Edit(span._replace(end_column=span.end_column + len(after) - len(after.lstrip(",; "))), ""),)

    def _additions(self, span: Span, first: e.Event, second: e.Event) -> Iterator[Draft]:
        """An unknown card after a play, or before a bid a pass in the words of the record's other passes."""
        for separator in _SEPARATORS:
            if isinstance(second, e.Play):
                yield (insertion(span.end_line, span.end_column, f"{separator}?"),)
            elif isinstance(first, e.Bid) and first.player:
                yield (insertion(span.line, span.column, self._pass_by(first.player) + separator),)

    def _pass_by(self, player: str) -> str:
        for turn in (turn for deal in self._result.deals for turn in deal.turns):
            bid = turn.bid
            text = text_at(self._line_at, bid.span) if bid.span and bid.action == "pass" else ""
            if (
                bid.player
                and text.startswith(f"{bid.player} ")
                and len(text.removeprefix(bid.player).split()) == 1
            ):
                return player + text.removeprefix(bid.player)
        return f"{player} passes"
