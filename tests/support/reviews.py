"""Rules and records for the tests of the review."""

from euchre_logs.analysis.game import review_game
from tests.support.replay import check

# Between them, every preset and option that the review covers.
RULESETS = [
    "standard",
    "benny",
    "british",
    "cutthroat",
    "two-handed",
    "cutthroat, joker, notrump, fast-break, super-euchre=3, stick-the-dealer",
    "two-handed, lowest=6, joker, notrump-low, win-by-two",
    "lowest=8, stick-the-dealer, keep-upcard, target=5",
    "lowest=7, joker-suit=spades, must-hold-trump, farmers-hand",
    "notrump, notrump-low, joker, deals=8",
    "defend-alone, loner-lead=left-of-loner, loner-march=5, loner-euchred=3",
    "canadian-loner, partners-best, alone-must-march",
    "go-under, no-loners, super-euchre=4, march=3, timed",
    "fast-break, four-trick-tokens, target=0",
]

# Ada holds the four best trumps and an ace, and does not go alone.
MISSED_LONER = """\
Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: 9H
Hand Nora: AS KS 9C 10C 9D
Hand Ada: JH JD AH KH AC
Hand Bo: QS 10S QC AD KD
Hand Cleo: 9S JS KC QD 10D
Bids: Nora passes, Ada orders
Discard: KC
Trick 1: Nora AS, Ada KH, Bo 10S, Cleo 9S
Trick 2: Ada AC, Bo QC, Cleo 9H, Nora 9C
Trick 3: Cleo QD, Nora 9D, Ada AH, Bo KD
Trick 4: Ada JH, Bo QS, Cleo 10D, Nora 10C
Trick 5: Ada JD, Bo AD, Cleo JS, Nora KS
"""


def reviewed(text, rules="", **options):
    return review_game(check(text, rules), **options)


def decision_of(review, player, trick=None):
    """The player's choice in a trick, or else the last before the play."""
    return [each for each in review.decisions if (each.player, each.trick) == (player, trick)][-1]


def first_seat(hand, bids, *, up="9H", score="0-0", rules="", **options):
    """The last bid of Nora, who sits left of the dealer. Hers is the only hand that is known."""
    table = f"Players: Nora, Ada, Bo, Cleo\nScore: {score}\nDealer: Cleo\nUp: {up}\n"
    return decision_of(reviewed(f"{table}Hand Nora: {hand}\nBids: {bids}\n", rules, **options), "Nora")


def ideas_in(advice):
    ideas = ("draw trumps", "next", "donate", "keep the guard", "partner has the trick")
    return [idea for idea in ideas if idea in (advice or "").lower()]
