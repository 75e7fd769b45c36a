import pytest

from euchre_logs.model.errors import RulesError
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules, rules_text


def test_rules_are_read_as_people_type_them():
    assert parse_rules("Benny; Stick the dealer, no-trump, no-loners, TARGET = 7") == {
        "preset": "benny",
        "stick-the-dealer": True,
        "notrump": True,
        "loners": False,
        "target": 7,
    }


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_survive_being_written_out(preset):
    stated = {"preset": preset, **PRESETS[preset].options}
    assert parse_rules(rules_text(stated)) == stated


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("stick-the-deeler", "stick-the-dealer"),
        ("stik", "stick-the-dealer"),
        ("canadian", "canadian-loner"),
        ("loner", '"loners"'),
        ("target=many", "a number"),
        ("no-loners, canadian-loner", "needs loners"),
        ("no-joker, joker-suit=spades", "needs joker"),
        ("target=7, deals=8", "contradict"),
        ("bid, keep-upcard", "turned card"),
        ("min-bid=3", "no auction"),
        ("hand-size=7", "too small"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(text, reason):
    with pytest.raises(RulesError, match=reason):
        build_ruleset(parse_rules(text))


def test_no_trump_is_a_call_unless_it_switches_an_option_off():
    assert parse_rules("no-trump-low, no-trump-after-auction") == {
        "notrump-low": True,
        "trump-after-auction": False,
    }


def test_later_rules_win_option_by_option():
    rules = build_ruleset(merge_rules(parse_rules("benny, target=7, timed"), parse_rules("deals=8")))
    assert (rules.joker, rules.timed, rules.target, rules.deals) == (True, True, 0, 8)


def test_switching_an_option_off_drops_those_of_the_preset_that_need_it():
    rules = build_ruleset(parse_rules("british, no-loners"))
    assert (rules.canadian_loner, rules.take_over, rules.joker) == (False, False, True)
