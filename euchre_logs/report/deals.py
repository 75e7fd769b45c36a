"""A replay drawn on a terminal: hands, bids, tricks and the score sheet."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Final

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from euchre_logs.model.cards import SUITS, card_text, cards_text, is_known
from euchre_logs.model.events import Exchange, Note, Play
from euchre_logs.model.results import DealResult, GameResult, TrickResult
from euchre_logs.model.wording import does
from euchre_logs.report.descriptions import (
    contract_text,
    exchange_text,
    held_order,
    outcome_text,
    starting_score,
    turn_text,
)
from euchre_logs.report.layout import Row, field, hanging, print_lines, table_lines
from euchre_logs.report.names import short_names
from euchre_logs.report.styles import SEVERITY_STYLES, styled
from euchre_logs.report.summary import side_name, sides_of
from euchre_logs.report.text import safe

_LABEL_WIDTH: Final = 9
_NARROWEST_NAME: Final = 6
_LEGEND: Final = "> leads the trick, * takes it, ! has a finding, ? is not recorded"


def print_game(console: Console, result: GameResult) -> None:
    game, sides = result.game, sides_of(result)
    tags = dict(game.tags)
    title = next((f": {tags.pop(name)}" for name in list(tags) if name.lower() in ("game", "title")), "")
    lines = hanging(console, Text(), styled(f"Game {result.number}{title}", "bold underline"))
    lines += _field(console, "Players", " against ".join(map(side_name, sides)))
    lines += _field(console, "Tags", *(f"{name}: {value}" for name, value in tags.items()))
    lines += _field(console, "Notes", *(event.text for event in game.events if isinstance(event, Note)))
    if any(deal.tricks for deal in result.deals):
        lines += _field(console, "Key", Text(_LEGEND, "dim"))
    print_lines(console, [*lines, Text()])
    names = short_names(game.players, _name_width(console, len(game.players)))
    for deal in result.deals:
        lines = list(_before_play(console, deal, game.players))
        if deal.tricks:
            lines += [Text(), *table_lines(console, _trick_rows(deal, names)), Text()]
        lines += _field(console, "Result", outcome_text(deal, sides))
        lines += _field(console, "Notes", *_notes(deal))
        print_lines(console, [*lines, Text()])
    if result.deals:
        sheet = table_lines(console, _score_rows(result.deals, sides, names))
        print_lines(console, [Text("Score sheet", "bold"), *sheet, Text()])


def _name_width(console: Console, seats: int) -> int:
    """What is left for a name in the widest table, which has one for each seat and one for the winner."""
    return max(_NARROWEST_NAME, (console.width - len("  Trick") + 1) // (seats + 1) - len("   "))


def _field(console: Console, name: str, *values: Text | str) -> list[Text]:
    return field(console, name, *values, width=_LABEL_WIDTH)


def _before_play(console: Console, deal: DealResult, players: Sequence[str]) -> Iterator[Text]:
    facts = [
        does(deal.dealer, "deal") if deal.dealer else "",
        f"{card_text(deal.up_card)} is turned up" if deal.up_card else "",
    ]
    known = ", ".join(filter(None, facts))
    yield from hanging(console, Text(f"Deal {deal.number}", "bold"), f": {known}" if known else "", indent=2)
    yield from _field(console, "Hands", *_hand_rows(deal, players))
    rounds = groupby(deal.turns, lambda turn: turn.round)
    yield from _field(console, "Bids", *(", ".join(map(turn_text, turns)) for _, turns in rounds))
    yield from _field(console, "Trump", *filter(None, [contract_text(deal)]))
    yield from _field(console, "Discard", *([card_text(deal.discard)] if deal.discard else []))
    yield from _field(
        console, "Swaps", *(exchange_text(e) for e in deal.deal.events if isinstance(e, Exchange))
    )


def _hand_rows(deal: DealResult, players: Sequence[str]) -> list[Text]:
    hands = deal.hands
    if not any(is_known(card) for hand in hands.values() for card in hand):
        return []
    width = min(20, max(cell_len(safe(player)) for player in players))
    rows = []
    for player in players:
        name = styled(player)
        name.truncate(width, overflow="ellipsis", pad=True)
        cards = held_order(hands.get(player, ()), deal.trump)
        out = "  (sits out)" if player in deal.sitting_out else ""
        rows.append(Text.assemble(name, "  ", styled(cards_text(cards)), (out, "dim")))
    return rows


def _trick_rows(deal: DealResult, names: Mapping[str, str]) -> Iterator[Row]:
    """A column a player; or, where the record does not say who played what, a column a turn."""
    seated = all(
        None not in trick.players and len(set(trick.players)) == len(trick.players) for trick in deal.tricks
    )
    yield "Trick", *([f" {name}" for name in names.values()] if seated else [" Cards"]), "Won by"
    for trick in deal.tricks:
        cells = [_play_cell(deal, trick, index) for index in range(len(trick.plays))]
        if seated:
            by_player = dict(zip(trick.players, cells, strict=True))
            cells = [by_player.get(player, Text()) for player in names]
        else:
            named = zip(trick.players, cells, strict=True)
            cells = [
                Text(" ").join(Text.assemble(cell, styled(f" ({who})" if who else "")) for who, cell in named)
            ]
        # What is wrong with no one card of the trick, such as its winner, is marked at its number.
        places = {play.span for play in trick.plays}
        faulted = any(each.trick == trick.number and each.span not in places for each in deal.findings)
        number = Text.assemble(str(trick.number), ("!" * faulted, SEVERITY_STYLES["error"]))
        yield number, *cells, names.get(trick.winner or "", "?")


def _play_cell(deal: DealResult, trick: TrickResult, index: int) -> Text:
    play, player = trick.plays[index], trick.players[index]
    wins = player is not None and player == trick.winner
    faulted = play.span is not None and any(finding.span == play.span for finding in deal.findings)
    return _card_cell(play.card, index == 0, wins, faulted)


@cache
def _card_cell(card: str, leads: bool, wins: bool, faulted: bool) -> Text:
    return Text.assemble(
        (">" if leads else " ", "dim"),
        styled(card_text(card) + "*" * wins, "bold" if wins else ""),
        ("!" * faulted, SEVERITY_STYLES["error"]),
    )


def _notes(deal: DealResult) -> Iterator[str]:
    """The record's own notes, each after the card that it is about, if it is about one."""
    subject = ""
    for event in deal.deal.events:
        if isinstance(event, Note):
            yield " ".join(filter(None, [subject, event.mark and f"[{event.mark}]", event.text]))
        else:
            subject = f"On {card_text(event.card)}:" if isinstance(event, Play) else ""


def _score_rows(
    deals: Sequence[DealResult], sides: Sequence[tuple[str, ...]], names: Mapping[str, str]
) -> Iterator[Row]:
    """Each side's running score, and in brackets what the deal gave it."""
    headers = (side_name([names[player] for player in side]) for side in sides)
    yield "Deal", "Dealer", "Maker", "Trump", "Took", *headers
    if start := starting_score(deals):
        yield "Start", "", "", "", "", *(f"{start[side[0]]:>2}" for side in sides)
    for deal in deals:
        maker = names.get(deal.maker or "", "?") + " alone" * deal.alone
        tricks = "?" if deal.makers_tricks is None else str(deal.makers_tricks)
        call = [
            maker,
            _trump_sign(deal.trump),
            f"{tricks} (bid {deal.tricks_bid})" if deal.tricks_bid else tricks,
        ]
        if deal.ending in ("passed", "misdeal"):
            call = [f"({deal.ending})", "", ""]
        elif deal.ending == "penalty":
            call[-1] = "penalty"
        scores = (_score_cell(deal, side[0]) for side in sides)
        yield str(deal.number), names.get(deal.dealer or "", "?"), *call, *scores


def _trump_sign(trump: str | None) -> str:
    return card_text(f"?{trump}")[1:] if trump in SUITS else trump or "?"


def _score_cell(deal: DealResult, player: str) -> str:
    gain = f" ({deal.points[player]:+})" if deal.points and deal.points[player] else ""
    return f"{deal.score[player] if deal.score else '?':>2}{gain}"
