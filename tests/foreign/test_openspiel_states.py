import random

import pyspiel
import pytest

from euchre_logs.formats.seats import COMPASS
from euchre_logs.model.errors import UnreadableError
from tests.support.foreign import changed, check, findings, read, sample

STATE = sample("openspiel-state.txt")


def random_state(seed, parameters, actions=None):
    game, rng = pyspiel.load_game("euchre", parameters), random.Random(seed)
    state = game.new_initial_state()
    while not state.is_terminal() and len(state.history()) != actions:
        legal = state.legal_actions()
        state.apply_action(24 if 24 in legal and rng.random() < 0.6 else rng.choice(legal))
    return state, pyspiel.serialize_game_and_state(game, state)


def with_line(number, text):
    lines = STATE.split("\n")
    return "\n".join([*lines[: number - 1], text, *lines[number:]])


def test_the_sample_is_valid():
    (result,) = check(STATE)
    assert (result.verdict, result.deals[0].maker, result.deals[0].discard) == ("valid", "East", "QC")
    assert result.score == {"North": 0, "East": 1, "South": 0, "West": 1}


@pytest.mark.parametrize(
    "parameters", [{}, {"stick_the_dealer": False}, {"allow_lone_defender": True}], ids=str
)
def test_states_of_openspiel_itself_give_its_players_and_returns(parameters):
    states, texts = zip(*(random_state(seed, parameters) for seed in range(60)), strict=True)
    for state, result in zip(states, check("".join(texts)), strict=True):
        (deal,) = result.deals
        assert (result.verdict, result.findings) == ("valid", [])
        assert [deal.points[name] for name in COMPASS] == [max(each, 0) for each in state.returns()]
        players = [name for trick in deal.tricks for name in trick.players]
        assert players == [COMPASS[each.player] for each in state.full_history()[::-1][: len(players)]][::-1]


def test_a_state_may_stop_after_any_action():
    parameters = {"allow_lone_defender": True}
    for actions in range(1, len(random_state(5, parameters)[0].history())):
        (result,) = check(random_state(5, parameters, actions)[1])
        assert (result.verdict, result.findings) == ("incomplete", [])


@pytest.mark.parametrize(
    ("number", "text", "code"),
    [
        (31, "28", "illegal-bid"),
        (30, "7", "syntax"),
        (40, "24", "syntax"),
        (12, "ace", "syntax"),
        (8, "4", "syntax"),
    ],
)
def test_a_wrong_action_is_found_at_its_line(number, text, code):
    assert findings(with_line(number, text))[0] == (code, number, text)


def test_an_unknown_parameter_is_a_warning():
    assert findings(with_line(6, "euchre(jokers=1)")) == [("unread", 6, "euchre(jokers=1)")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_line(6, "hearts(pass_cards=True)"), 'OpenSpiel\'s game "hearts"'),
        (changed(STATE, "Version: 1", "Version: 2"), "serialisation 2 is newer than 1"),
        (str(random_state(1, {})[0]), "a printed one can leave out trump; .*serialize_game_and_state"),
        (random_state(1, {}, 0)[1], "holds no action"),
    ],
    ids=["game", "version", "printed", "empty"],
)
def test_other_games_and_forms_are_refused_by_name(text, message):
    with pytest.raises(UnreadableError, match=message):
        read(text)
