"""Checks a record typed in the notation."""

from textwrap import dedent

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.replay.game import check_game
from euchre_logs.rules.stated import parse_rules


def check(text, rules="", repairs=True):
    source = source_from_text(dedent(text).lstrip("\n"))
    (game,) = read_games(source, "notation", ReadOptions(parse_rules(rules)))
    return check_game(game, repairs=repairs)


def found(text, rules=""):
    """Each finding as (code, line, column, player)."""
    return [(each.code, *each.span[:2], each.player) for each in check(text, rules).findings]


def errors(result):
    return [finding for finding in result.findings if finding.severity == "error"]
