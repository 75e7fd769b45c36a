"""The public API is promised for good: a change to the first two tests breaks somebody's program."""

import dataclasses
import inspect
import json
from pathlib import Path

import pytest

import euchre_logs
from tests.cli.records import LEGAL, RENEGE, UNFINISHED, saved
from tests.support.cli import run

READING = "rules=None, format=None, lang=None, columns=None"
SHAPES = {
    "validate": f"(path=None, *, text=None, {READING})",
    "annotate": f"(path=None, *, text=None, strip=False, {READING})",
    "convert": f"(path=None, *, text=None, to, rows=None, {READING})",
    "read": f"(path=None, *, text=None, {READING})",
    "check": "(game, *, rules=None, repairs=True)",
    "write": "(games, to='notation', *, rows=None)",
    "Game": "players deals rules tags events span used inferred sentences rank_letters",
    "Deal": "events span guesses",
    "CheckedGame": "verdict findings deals score winners plays_checked plays_missing unchecked",
    "CheckedDeal": "number dealer up_card hands bids trump maker alone discard tricks ending makers_tricks "
    "euchred points score findings",
    "CheckedTrick": "number plays winner",
    "review": f"(records=None, *, text=None, player=None, worlds=500, seed=0, {READING})",
    "stats": f"(records=None, *, text=None, review=False, worlds=500, seed=0, {READING})",
    "standings": f"(records=None, *, text=None, by=None, {READING})",
    "GameReview": "game sides decisions skipped standings assumptions",
    "Decision": "game deal trick player kind chosen options mark reason better loss loss_error worlds span "
    "situation tip possible_discards",
    "Alternative": "action hindsight expected error win_chance",
    "Tip": "better reason",
    "Stats": "games deals players partnerships not_reviewed",
    "PlayerStats": "name players games deals figures",
    "Ratio": "total of",
    "Hint": "player kind options close reason worlds round trick situation assumptions",
    "HintOption": "action expected error win_chance",
    "IllegalActionError": "EuchreLogsError",
    "PositionError": "EuchreLogsError",
    "Referee": "awaited deal from_game game is_over legal_actions pop push score turn",
    "hint": "(path=None, *, text=None, hand=None, up=None, seat=None, round=None, score=None, worlds=5000, "
    f"seed=0, {READING})",
    "Standings": "by rows games nights errors notes",
    "Standing": "rank name points against games wins unresolved nights",
    "Report": "verdict findings format scores plays_checked plays_missing unchecked problem",
    "Finding": "code message span severity game deal trick player help written actual related repairs "
    "suspects sheet cell rows",
    "Related": "message span card",
    "Repair": "message trick player card rules span edits changes",
    "Edit": "span text",
    "fix": f"(path=None, *, text=None, {READING})",
    "Fixed": "text applied left",
    "AppliedRepair": "finding repair",
    "Unmended": "finding reason",
    "Span": "line column end_line end_column",
    "EuchreLogsError": "Exception",
    "RulesError": "EuchreLogsError",
    "UnreadableError": "EuchreLogsError",
    "ConversionWarning": "UserWarning",
}


def shape_of(thing):
    if inspect.isfunction(thing):
        bare = [each.replace(annotation=each.empty) for each in inspect.signature(thing).parameters.values()]
        return str(inspect.Signature(bare))
    if dataclasses.is_dataclass(thing):
        return " ".join(field.name for field in dataclasses.fields(thing))
    if issubclass(thing, Exception):
        return thing.__base__.__name__
    return " ".join(getattr(thing, "_fields", None) or (name for name in dir(thing) if name[0] != "_"))


def test_the_public_names():
    assert sorted(euchre_logs.__all__) == sorted([*SHAPES, "__version__", "events"])
    assert set(euchre_logs.__all__) <= set(dir(euchre_logs))


def test_their_shapes():
    assert {name: shape_of(getattr(euchre_logs, name)) for name in SHAPES} == SHAPES


def test_validate_takes_a_path_or_text():
    report = euchre_logs.validate(Path(saved(RENEGE)))
    assert report == euchre_logs.validate(text=RENEGE)
    assert (report.verdict, report.format, report.plays_checked) == ("invalid", "notation", 20)
    assert [(each.code, each.player, each.span) for each in report.findings] == [
        ("renege", "Cleo", (6, 26, 6, 33))
    ]
    assert report.scores == ({"Nora": 1, "Ada": 0, "Bo": 1, "Cleo": 0},)


def test_validate_says_what_is_missing():
    report = euchre_logs.validate(text=UNFINISHED)
    assert (report.verdict, report.plays_checked, report.plays_missing) == ("incomplete", 8, 12)


@pytest.mark.parametrize("record", [{"path": "missing"}, {"text": ""}, {"text": "Nothing happened."}])
def test_an_unreadable_record_is_a_verdict_for_validate_and_an_error_for_convert(record):
    report = euchre_logs.validate(**record)
    assert report.verdict == "unreadable"
    with pytest.raises(euchre_logs.UnreadableError) as raised:
        euchre_logs.convert(**record, to="json")
    assert str(raised.value) == report.problem


@pytest.mark.parametrize("record", [{}, {"path": "log.euchre", "text": LEGAL}])
def test_exactly_one_record_is_given(record):
    with pytest.raises(TypeError, match="either a path or text"):
        euchre_logs.validate(**record)


def test_bad_rules_raise():
    with pytest.raises(euchre_logs.RulesError, match="nearest"):
        euchre_logs.validate(text=LEGAL, rules="beny")


def test_annotate_and_convert_give_what_the_commands_give():
    noted = euchre_logs.annotate(saved(RENEGE))
    assert noted == run("annotate", "log.euchre").out != RENEGE
    assert euchre_logs.annotate(text=noted, strip=True) == RENEGE
    assert euchre_logs.convert("log.euchre", to="csv") == run("convert", "log.euchre", "--to", "csv").out


def test_convert_warns_of_what_was_not_understood():
    with pytest.warns(euchre_logs.ConversionWarning, match="<text>:10:1: not understood"):
        converted = euchre_logs.convert(text=LEGAL.replace("Score", "Scorr"), to="jsonl")
    assert json.loads(converted)["players"] == ["Nora", "Ada", "Bo", "Cleo"]


@pytest.mark.parametrize("text", ["\ufeff" + RENEGE, RENEGE.replace("\n", "\r\n").rstrip()])
def test_annotated_text_strips_to_what_was_given(text):
    noted = euchre_logs.annotate(text=text)
    assert "error[renege]" in noted
    assert euchre_logs.annotate(text=noted, strip=True) == text


def test_a_game_that_egn_would_change_is_refused_with_the_reason():
    with pytest.raises(euchre_logs.EuchreLogsError, match="a card, a bid or the dealer") as refusal:
        euchre_logs.convert(text="Dealer: South\nUp: 9♠\nUp: 9♥\nBids: West orders", to="egn")
    assert refusal.type is euchre_logs.EuchreLogsError


def test_json_lines_may_be_named_as_the_format():
    assert (
        euchre_logs.validate(text=euchre_logs.convert(text=LEGAL, to="jsonl"), format="jsonl").verdict
        == "valid"
    )


def test_a_repeated_name_is_placed_by_its_column_in_a_document_on_one_line():
    game = '{"players":["a","b","c","d"],"deals":[],"deals":[]}'
    report = euchre_logs.validate(text=f'{{"format":"euchre-logs","version":1,"games":[{game}]}}')
    assert report.problem == 'broken JSON at line 1, column 86: "deals" is given twice; keep one'
