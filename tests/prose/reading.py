"""Reads a text as prose, and puts the result in a form that a test can state."""

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.replay.game import check_game
from euchre_logs.replay.guesses import withdraw_guesses
from euchre_logs.rules.stated import parse_rules


def check(text, rules="", lang=None):
    games = read_games(source_from_text(text), "prose", ReadOptions(parse_rules(rules), lang))
    return [check_game(withdraw_guesses(game), repairs=False) for game in games]


def deals(text, **options):
    return [deal for game in check(text, **options) for deal in game.deals]


def contract(deal):
    return f"{deal.dealer} deals, {deal.maker} makes {deal.trump}" + " alone" * deal.alone


def tricks(deal):
    return [
        ", ".join(f"{player} {play.card}" for player, play in zip(trick.players, trick.plays, strict=True))
        for trick in deal.tricks
    ]


def told(text):
    return [[contract(deal), *tricks(deal)] for deal in deals(text)]


def found(text, **options):
    """Each finding's code, with the words that it points at."""
    lines = text.split("\n")
    return [
        (each.code, lines[each.span.line - 1][each.span.column - 1 : each.span.end_column - 1])
        for game in check(text, **options)
        for each in game.findings
    ]
