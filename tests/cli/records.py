"""Small records for the tests of the command line."""

import io
from pathlib import Path

from euchre_logs.formats.registry import load_writer
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game

OPENING = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10♥\nBids: Nora orders\n"
LEGAL = f"""{OPENING}\
Trick 1: Nora A♣, Ada 9♥, Bo 9♣, Cleo Q♣ -> Ada
Trick 2: Ada 10♠, Bo A♠, Cleo 9♠, Nora K♠
Trick 3: Bo Q♥, Cleo 10♥, Nora J♥, Ada K♥
Trick 4: Nora J♦, Ada 10♦, Bo K♣, Cleo 9♦
Trick 5: Nora Q♦, Ada A♦, Bo 10♣, Cleo Q♠
Score: 1-0
"""
RENEGE = LEGAL.replace("Cleo 9♠", "Cleo J♣")
WRONG_WINNER = LEGAL.replace("-> Ada", "-> Bo")
WRONG_SCORE = LEGAL.replace("1-0", "2-0")
UNFINISHED = LEGAL.partition("Trick 3")[0]
# The dealer takes up a card and never plays it, which is a warning.
BURIED = LEGAL.replace("Up: 10♥", "Up: A♥")


def saved(text, name="log.euchre"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def generated(seed, rules="standard", **written):
    out = io.StringIO()
    load_writer("notation")([("game", check_game(generate_game(seed, rules, **written)))], out, print)
    return out.getvalue()
