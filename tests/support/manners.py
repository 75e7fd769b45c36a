"""A game with listed hands, written in many manners by code that shares nothing with the editing."""

import re
from functools import partial

import euchre_logs
from euchre_logs.formats.notation.writer import notation_text
from euchre_logs.model.cards import TRUMP_NAMES

_SYMBOL_CARD = re.compile(r"(10|[9JQKA])([♠♥♦♣])")


def speller(shape, ranks, suits):
    """`ranks` run from nine to ace, and `suits` are spades, hearts, diamonds and clubs."""
    words = dict(zip("9TJQKASHDC", f"{ranks} {suits}".split(), strict=True))
    return lambda card: shape.format(rank=words[card[0]], suit=words[card[1]])


SYMBOLS = speller("{rank}{suit}", "9 10 J Q K A", "♠ ♥ ♦ ♣")
CAPITALS = speller("{rank}{suit}", "9 T J Q K A", "S H D C")
SMALL = speller("{rank}{suit}", "9 10 j q k a", "s h d c")
MIXED = speller("{rank}{suit}", "9 10 J Q K A", "s h d c")
SWEDISH_SIGNS = speller("{suit}{rank}", "9 10 Kn D K E", "♠ ♥ ♦ ♣")
ENGLISH = speller("{rank} of {suit}", "nine ten jack queen king ace", "spades hearts diamonds clubs")
TITLED = speller("{rank} of {suit}", "Nine Ten Jack Queen King Ace", "Spades Hearts Diamonds Clubs")
SWEDISH = speller("{suit} {rank}", "nio tio knekt dam kung ess", "spader hjärter ruter klöver")
FINNISH = speller("{suit}{rank}", "ysi kymppi jätkä rouva kuningas ässä", "pata hertta ruutu risti")


def notation(game, spell):
    def respelt(card):
        return spell(card[1].replace("10", "T") + "SHDC"["♠♥♦♣".index(card[2])])

    return _SYMBOL_CARD.sub(respelt, notation_text(game))


def printout(game, spell):
    """One statement to a line, as a program prints it. The game names its players."""
    lines = [f"Players: {', '.join(game.players)}"]
    for number, deal in enumerate(game.deals, 1):
        lines.append(f"=== Hand {number} ===")
        lines += filter(None, (_statement(event, spell) for event in deal.events))
    return "\n".join(lines) + "\n"


def _statement(event, spell):
    match event.type:
        case "dealer":
            return f"{event.player} deals"
        case "hand":
            return f"{event.player} holds {', '.join(map(spell, event.cards))}"
        case "up-card":
            return f"Upcard is {spell(event.card)}"
        case "bid":
            said = {"pass": "passes", "order": "orders up"}.get(event.action)
            return f"{event.player} {said or 'calls ' + TRUMP_NAMES[event.trump]}{' alone' * event.alone}"
        case "discard":
            return f"Dealer discards {spell(event.card)}"
        case "play":
            return f"{event.player} plays {spell(event.card)}"
        case "trick-winner":
            return f"{event.player} wins the trick"
    return None


MANNERS = {
    "notation, 10♥": partial(notation, spell=SYMBOLS),
    "notation, TH": partial(notation, spell=CAPITALS),
    "notation, jh": partial(notation, spell=SMALL),
    "notation, ♥Kn": partial(notation, spell=SWEDISH_SIGNS),
    "lines, Jh": partial(printout, spell=MIXED),
    "lines, Ten of Hearts": partial(printout, spell=TITLED),
    "EGN": partial(euchre_logs.write, to="egn"),
}
