import re

import pytest

from euchre_logs.model import events as e
from euchre_logs.replay.game import check_game
from tests.support.foreign import as_transcript, changed, check, findings, of_type, play_of, read, sample
from tests.support.generate import generate_game

RULES = "stick-the-dealer, no-loners"
HUMAN = sample("eecs280-human.txt")
FAULTY = sample("eecs280-left-bower.txt")
LEGAL = re.sub(r"(?m)^(Human|Discard).*\n", "", HUMAN)
LONG = as_transcript(generate_game(1, RULES, deals=3))


def test_the_faulty_sample_forgets_the_left_bower():
    assert findings(FAULTY) == [("wrong-trick-winner", 24, "Milo takes the trick")]


def test_a_humans_listed_hands_are_evidence():
    (result,) = check(HUMAN)
    assert (result.verdict, result.findings, result.winners) == ("valid", [], ("Theo", "Milo"))
    assert of_type(result.game.deals[0], "holding")[0] == e.Holding("Theo", ("JS", "QH", "QC", "KH", "KD"))
    kept_a_club = changed(
        HUMAN,
        "Ten of Hearts\n" + "Human player Theo's hand: [1] Queen of Hearts",
        "Ten of Hearts\nHuman player Theo's hand: [1] Queen of Clubs",
    )
    assert ("renege", 35, "Ten of Hearts played by Theo") in findings(kept_a_club)


@pytest.mark.parametrize("seed", range(4))
def test_generated_games_are_read_with_or_without_the_command(seed):
    game = generate_game(seed, RULES, players=("Jack", "Hand", "Human", "Åsa-Li"))
    command, body = as_transcript(game).split("\n", 1)
    for text in (f"{command}\n{body}", f"$ {command.replace(' Simple', '')}> out.txt\n{body}", body):
        (result,) = check(text)
        assert (result.findings, play_of(result)) == ([], play_of(check_game(game)))
        assert result.game.rules["target"] == (0 if text is body else 10)


def test_seats_without_a_command_survive_a_turn_out_of_order():
    text = changed(
        LEGAL,
        "Ten of Spades played by Milo\nNine of Spades played by Saga",
        "Nine of Spades played by Saga\nTen of Spades played by Milo",
    )
    assert findings(text.split("\n", 1)[1]) == [("play-out-of-turn", 8, "Nine of Spades played by Saga")]


def test_answers_typed_at_a_prompt_are_skipped():
    assert read(HUMAN.replace("a card:\n", "a card:\n0\n")) == read(HUMAN)
    assert findings(changed(HUMAN, "passes\n", "passes\n0\n")) == [("unread", 6, "0")]


def test_a_start_with_few_names_gets_seat_names():
    (game,) = read("Hand 0\nTheo deals\nTen of Hearts turned up\nVera passes\n")
    assert game.players == ("Theo", "Vera", "South", "West")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Theo and Milo win the hand", "Vera and Saga win the hand", ("wrong-points", 38)),
        ("win the hand\n", "win the hand\nmarch!\n", ("wrong-points", 39)),
        ("win the hand\n", "win the hand\neuchred!\n", ("wrong-points", 39)),
        ("have 1 points", "have 2 points", ("wrong-score", 39)),
        ("Theo and Milo win!", "Vera and Saga win!", ("wrong-game-winner", 42)),
        ("Ten of Hearts turned", "Nine of Diamonds turned", ("illegal-bid", 6)),
        ("Nine of Spades played", "Two of Spades played", ("card-not-in-deck", 10)),
        ("Nine of Spades played by Saga\n", "", ("trick-size", 8)),
    ],
)
def test_one_slip_gives_one_finding_at_its_line(old, new, expected):
    assert [found[:2] for found in findings(changed(LEGAL, old, new))] == [expected]


def test_defenders_who_take_all_five_do_not_march():
    deals = (as_transcript(generate_game(seed, RULES, deals=1)) for seed in range(200))
    swept = next(text for text in deals if check(text)[0].deals[0].makers_tricks == 0)
    assert [(code, text) for code, _, text in findings(changed(swept, "euchred!", "march!"))] == [
        ("wrong-points", "march!")
    ]


def test_a_typo_in_any_line_is_one_warning_and_no_error():
    lines = LONG.split("\n")
    for index, line in enumerate(lines[: lines.index("Hand 2")]):
        if line:
            typo = line[:-3] + "x" + line[-2:] if index else line.replace("shuffle", "shufle")
            text = "\n".join([*lines[:index], typo, *lines[index + 1 :]])
            assert findings(text) == [("unread", index + 1, typo.strip())]
            assert check(text)[0].verdict == "incomplete"


@pytest.mark.parametrize(
    ("old", "new"), [("led by", "lead by"), ("played by", "by"), ("takes", "wins"), (" of ", " ")]
)
def test_a_typo_made_throughout_accuses_nobody(old, new):
    assert {code for code, *_ in findings(LONG.replace(old, new))} == {"unread"}


def test_debug_prints_hide_no_mistake():
    noisy = FAULTY.replace("\n", "\nDEBUG played by me\n")
    errors = [found for found in findings(noisy) if found[0] != "unread"]
    assert errors == [("wrong-trick-winner", 47, "Milo takes the trick")]


def test_of_a_merge_conflict_the_first_side_is_read():
    line = "King of Clubs played by Milo\n"
    text = changed(
        LEGAL, line, f"<<<<<<< HEAD\n{line}=======\nQueen of Clubs played by Milo\n>>>>>>> topic\n"
    )
    assert findings(text) == [("unread", 15, "<<<<<<< HEAD"), ("unread", 17, "=======")]
    assert play_of(check(text)[0]) == play_of(check(LEGAL)[0])


def test_runs_joined_without_a_line_end_are_separate_games():
    text = LEGAL.rstrip() + FAULTY.rstrip() + LEGAL.split("\n", 1)[1]
    assert [result.verdict for result in check(text)] == ["valid", "invalid", "valid"]


@pytest.mark.parametrize(
    "text",
    [
        LEGAL.replace("\n\n", "\n"),
        LEGAL.replace(" ", "\xa0 "),
        LEGAL.replace("1 points", "1 point"),
        LEGAL.replace("played", "led"),
    ],
    ids=["no blank lines", "spacing", "singular", "every card led"],
)
def test_harmless_differences_read_the_same(text):
    assert read(text) == read(LEGAL)
