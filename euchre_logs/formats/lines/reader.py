"""Read jottings and programs' output."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.lines.cast import listed_names
from euchre_logs.formats.lines.deals import DealWriter, Followed, Legend, follow
from euchre_logs.formats.lines.figures import settle_labels, settle_meanings
from euchre_logs.formats.lines.games import into_games
from euchre_logs.formats.lines.guesses import with_guesses
from euchre_logs.formats.lines.log import SAMPLE, Log, read_log, with_head
from euchre_logs.formats.lines.notes import DealNotes, sort_into_deals
from euchre_logs.formats.lines.seating import seat_players
from euchre_logs.formats.lines.tokens import KIND, Line, scan
from euchre_logs.formats.lines.vocabulary import vocabulary_for
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.shapes import NEXT_STEP
from euchre_logs.formats.text_lines import plain_lines
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span

_DEALS_SAMPLED: Final = 100
# "(! = took the trick)" makes a star of another mark.
_LEGEND: Final = re.compile(r"(?:^|\(|\s\s)([!^'°•@~])\s?=\s?[^\W\d]", re.MULTILINE)
_LINES_TRIED: Final = 60
_LONGEST_HEADING: Final = 7  # words
_ASIDES: Final = {"listing": "a list of cards that nobody plays here", "aside": "says nothing to check"}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    for lines in _by_table(source):
        yield from _games(read_log(lines, options.rules))


def passed_over(source: Source, options: ReadOptions) -> Iterator[tuple[Span, str]]:
    """Each place that names cards, and what it is if they are not taken to be dealt or played there."""
    for lines in _by_table(source):
        for each in chain.from_iterable(read_log(lines, options.rules).lines):
            if each.cards:
                yield each.span, _ASIDES.get(each.kind, "told already")


def share_read(source: Source) -> float:
    """The share of words that the reader knows at the start of a file, where they speak of players or cards.

    A line that is not understood, or that tells play after play by verbs, counts as unknown. A text
    that gives cards by their rank alone is for the prose reader.
    """
    read = total = 0
    for line in filter(None, read_log(islice(_scanned(source), _LINES_TRIED), {}).head):
        if any(each.cards or each.sides for each in line):
            kinds = Counter(token.kind for token in line[0].line.tokens if token.kind != "SEP")
            if kinds["RANK"]:
                return 0
            narrates = kinds["PLAY"] + kinds["LEAD"] > 1 and line[0].line.text.rstrip().endswith(".")
            total += kinds.total()
            if not narrates and all(each.kind != "unread" for each in line):
                read += kinds.total() - kinds["WORD"]
    return read / total if total else 0


def _scanned(source: Source) -> Iterator[Line]:
    """A line that starts with "# " is a comment, unless it is as short as a heading."""
    words = vocabulary_for(source.head())
    legend = _LEGEND.search(source.head())
    for number, written in plain_lines(source):
        text = written.replace(legend[1], "*") if legend else written
        if not (text.lstrip().startswith("# ") and len(text.split()) > _LONGEST_HEADING):
            yield scan(number, text, words)


def _by_table(source: Source) -> Iterator[Iterator[Line]]:
    """The runs of lines that have the same players: a list of others, after some play, starts the next."""
    table, players, played = 0, list[str](), False

    def table_of(line: Line) -> int:
        nonlocal table, players, played
        keyed = not {"PLAYERS", "VERSUS"}.isdisjoint(map(KIND, line.tokens))
        names = [token.value for token in listed_names(line)] if keyed else []
        if len(names) > 3 and names != players:
            table, players, played = table + played, names, False
        played = played or (
            bool(table or players)
            and not names
            and any(token.kind in ("CARD", "POINTS", "SUIT") for token in line.tokens)
        )
        return table

    return (lines for _, lines in groupby(_scanned(source), table_of))


def _games(log: Log) -> Iterator[Game]:
    head, rest = with_head(
        sort_into_deals(log.lines, log.habits, log.rules, _told_after(log), log.account), _DEALS_SAMPLED
    )
    if sum(deal.plays + len(deal.told) for deal in head if deal.is_garbled) * 2 > sum(
        deal.plays + len(deal.told) for deal in head
    ):
        raise UnreadableError(
            "this looks like a program's output or a picture of the table, but its cards could not be sorted "
            f"into tricks; {NEXT_STEP}"
        )
    seating = seat_players(log.cast, head, log.partners, log.rules)
    sampled, later = with_head(_followed(chain(head, rest), seating.players), _DEALS_SAMPLED)
    figures = [told for deal in sampled for told in deal.figures]
    meanings, guessed = settle_meanings(figures)
    known = {
        label: log.rules.side_of(seating.players.index(members[0]))
        for label, members in log.cast.sides.items()
        if members
    }
    legend = Legend(
        seating.players,
        log.habits.first_trick,
        meanings,
        guessed,
        settle_labels(figures, meanings, known, seating.has_a_first),
    )
    deals = (
        (deal, with_guesses(DealWriter(deal, legend).written(), deal, legend, log.account))
        for deal in chain(sampled, later)
    )
    return into_games(deals, log, seating, legend, set(known))


def _told_after(log: Log) -> set[str]:
    """The kinds of statement that never come before the first play, and do come after the last."""
    kinds = [each.kind for line in log.head for each in line]
    rows = [at for at, kind in enumerate(kinds) if kind == "row"]
    if not rows:
        return set()
    return set(kinds[rows[0] if len(log.head) >= SAMPLE * 0.9 else rows[-1] :]) - set(kinds[: rows[0]])


def _followed(deals: Iterable[DealNotes], players: tuple[str, ...]) -> Iterator[Followed]:
    due = None
    for notes in deals:
        deal = follow(notes, players, due)
        due = players[(players.index(deal.terms.dealer) + 1) % len(players)] if deal.terms.dealer else None
        yield deal
