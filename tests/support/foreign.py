"""Generated games as other programs would write them, and short ways to read and check a text."""

import json
from pathlib import Path

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.model.cards import JOKER, SUIT_SYMBOLS, SUITS, TRUMP_NAMES
from euchre_logs.replay.game import check_game

SAMPLES = Path(__file__).parents[2] / "samples" / "formats"
_RANK_WORDS = dict(zip("9TJQKA", ("Nine", "Ten", "Jack", "Queen", "King", "Ace"), strict=True))


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def changed(text, old, new):
    """The text with the first `old` replaced; it must be there."""
    assert old in text
    return text.replace(old, new, 1)


def read(text, format_name=None):
    source = source_from_text(text)
    return list(read_games(source, format_name or detect_format(source), ReadOptions()))


def check(text):
    return [check_game(game, number, repairs=False) for number, game in enumerate(read(text), 1)]


def findings(text):
    """Each finding's code, its line, and the text that it points at on that line."""
    lines = text.split("\n")
    return [
        (each.code, line, lines[line - 1][column - 1 : end - 1 if line == last else None])
        for result in check(text)
        for each in result.findings
        for line, column, last, end in [each.span]
    ]


def of_type(deal, kind):
    return [event for event in deal.events if event.type == kind]


def play_of(result):
    """All that a replay made of the cards, for comparing two records of one game."""
    return [
        (
            deal.dealer,
            deal.trump,
            deal.maker,
            deal.alone,
            deal.lone_defender,
            deal.points,
            [(trick.players, [play.card for play in trick.plays], trick.winner) for trick in deal.tricks],
        )
        for deal in result.deals
    ]


def as_transcript(game):
    """The output of an EECS 280 simulator for a generated game with names and claims."""
    seats = " ".join(f"{name} Simple" for name in game.players)
    lines = [f"./euchre.exe pack.in shuffle {game.rules.get('target', 10)} {seats} "]
    for number, deal in enumerate(game.deals):
        lines.append(f"Hand {number}")
        lines += _transcript_lines(deal)
    return "\n".join(lines) + "\n"


def _transcript_lines(deal):
    def words(card):
        return f"{_RANK_WORDS[card[0]]} of {TRUMP_NAMES[card[1]].title()}"

    up = of_type(deal, "up-card")[0].card
    yield from (f"{of_type(deal, 'dealer')[0].player} deals", f"{words(up)} turned up")
    for bid in of_type(deal, "bid"):
        suit = TRUMP_NAMES[bid.trump or up[1]].title()
        yield f"{bid.player} passes" if bid.action == "pass" else f"{bid.player} orders up {suit}\n"
    for index, play in enumerate(of_type(deal, "play")):
        yield f"{words(play.card)} {'played' if index % 4 else 'led'} by {play.player}"
        if index % 4 == 3:
            yield f"{of_type(deal, 'trick-winner')[index // 4].player} takes the trick\n"
    best = max(of_type(deal, "points")[0].figures, key=lambda figure: figure.value)
    yield f"{' and '.join(best.side)} win the hand"
    if best.value == 2:
        yield "march!" if of_type(deal, "bid")[-1].player in best.side else "euchred!"
    for figure in of_type(deal, "score")[0].figures:
        yield f"{' and '.join(figure.side)} have {figure.value} points"
    yield ""
    yield from (f"{' and '.join(winner.side)} win!" for winner in of_type(deal, "game-winner"))


def as_trickster(game, options):
    """The record of the first deal of a generated game with hands, names and claims, in plain Euchre."""
    deal, players = game.deals[0], game.players
    seat = dict(zip(players, "NESW", strict=True))
    hands = {hand.player: hand.cards for hand in of_type(deal, "hand")}
    dealer, up = of_type(deal, "dealer")[0].player, of_type(deal, "up-card")[0].card
    score = [figure.value for figure in of_type(deal, "score")[0].figures] * 2
    lines = [
        "% PTN ---------------------------",
        '[GameCode "Euchre"]',
        f"[GameOptionsJson {json.dumps(json.dumps(options, separators=(',', ':')))}]",
        f'[GameScores "N:{" ".join(map(str, score))}"]',
        *(
            f'[{side} "{name}"]'
            for side, name in zip(("North", "East", "South", "West"), players, strict=True)
        ),
        f'[Dealer "{seat[dealer]}"]',
        f'[Deal "N:{" ".join(_pbn_hand(hands[name]) for name in players)}"]',
        f'[Undealt "{_pbn_cards([up])}"]',
        f'[Auction "{seat[of_type(deal, "bid")[0].player]}"]',
        *_rows([_pbn_bid(bid, up) for bid in of_type(deal, "bid")]),
    ]
    for discard in of_type(deal, "discard"):
        lines.append(f'[CardsAdded "{seat[dealer]}:{_pbn_cards([up])}"]')
        lines.append(f'[CardsRemoved "{seat[dealer]}:{_pbn_cards([discard.card])}"]')
    if plays := of_type(deal, "play"):
        first, size = players.index(plays[0].player), len(plays) // 5
        lines.append(f'[Play "{seat[plays[0].player]}"]')
        for start in range(0, len(plays), size):
            cells = {play.player: _pbn_cards([play.card]) for play in plays[start : start + size]}
            lines += _rows([cells.get(name, "-") for name in players[first:] + players[:first]])
    return "\n".join(lines) + "\n"


def _pbn_cards(cards):
    return "".join("JH" if card == JOKER else card[::-1] for card in cards)


def _pbn_hand(cards):
    suits = ("".join(card[0] for card in cards if card[1] == suit) for suit in SUITS)
    return ".".join(suits) + ".H" * (JOKER in cards)


def _pbn_bid(bid, up):
    trump = bid.trump or ("S" if up == JOKER else up[1])
    return "Pass" if bid.action == "pass" else SUIT_SYMBOLS.get(trump, trump) + "alone" * bid.alone


def _rows(cells):
    cells = cells + ["-"] * (-len(cells) % 4)
    return [" ".join(cells[start : start + 4]) for start in range(0, len(cells), 4)]
