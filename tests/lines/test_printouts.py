import pytest

from tests.support.jotted import NAMES, findings, reading, the_deal, tricks, turns

NUMBERED = tuple(f"Player {seat}" for seat in range(4))
RANKS = dict(zip("9TJQKA", ["NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"], strict=True))
SUITS = dict(zip("SHDC", ["SPADES", "HEARTS", "DIAMONDS", "CLUBS"], strict=True))


def printout(play="{name} plays {card}", won="{winner} wins trick {n}", card=str, names=NAMES):
    head = f"Dealer: {names[3]}\nUpcard: {card('TH')}\n{names[0]} orders up\n"
    return head + tricks("{plays}\n" + won, play, "\n", card, names)


def prefixed(prefix):
    return "".join(f"{prefix.format(at)}{line}\n" for at, line in enumerate(printout().splitlines()))


def with_hands_reprinted():
    plays = [play for _, trick, _ in turns() for play in trick]
    text = printout()
    for at, (name, card) in enumerate(plays):
        hand = ", ".join(sorted(held for holder, held in plays[at:] if holder == name))
        text = text.replace(f"{name} plays {card}", f"{name}'s hand: [{hand}]\n{name} plays {card}")
    return text


MANNERS = {
    "plain": printout(),
    "time stamps": prefixed("2025-03-14T20:15:{:02}.120Z "),
    "levels": prefixed("INFO:euchre.engine:"),
    "emoji": prefixed("🃏 "),
    "tags": prefixed("[20:15:{:02}] [table] "),
    "key=value": printout(
        "event=play player={name} card={card}", "event=trick_won trick={n} winner={winner}"
    ),
    "reprs": printout(card=lambda code: f"Card(rank='{code[0]}', suit='{SUITS[code[1]].lower()}')"),
    "enums": printout(card=lambda code: f"Card(Rank.{RANKS[code[0]]}, Suit.{SUITS[code[1]]})"),
    "reprinted hands": with_hands_reprinted(),
    "trump after the play": "Dealer: Cleo\n"
    + printout().split("up\n")[1]
    + "Trump was hearts, called by Nora\n",
}


@pytest.mark.parametrize("manner", MANNERS)
def test_a_deal_is_read_the_same_in_every_manner(manner):
    assert reading(MANNERS[manner]) == [the_deal()]
    assert findings(MANNERS[manner]) == ("valid", [])


@pytest.mark.parametrize("manner", MANNERS)
def test_a_left_bower_bug_is_found_in_every_manner(manner):
    lines = MANNERS[manner].splitlines()
    at = max(at for at, line in enumerate(lines) if "Ada" in line)
    lines[at] = lines[at].replace("Ada", "Nora")
    verdict, found = findings("\n".join(lines))
    assert (verdict, [each[:2] for each in found]) == ("invalid", [("wrong-trick-winner", at + 1)])


@pytest.mark.parametrize(
    ("points", "expected"), [(1, ("valid", [])), (2, ("invalid", [("wrong-points", 29, 1)]))]
)
def test_numbered_players_and_teams(points, expected):
    text = printout(names=NUMBERED) + f"Team 0 scores {points} points\n"
    assert reading(text) == [the_deal(NUMBERED)]
    assert findings(text) == expected


def test_a_reprinted_hand_proves_a_renege():
    text = with_hands_reprinted().replace("Ada plays 9H", "Ada plays AC").split("Bo's hand")[0]
    text += "Bo plays QH\nCleo plays TH\n"
    assert findings(text) == ("invalid", [("renege", 7, 11)])


def test_a_line_that_is_not_understood_is_unread():
    assert findings(printout() + "Bo frobnicates KH 7 9S\n") == ("incomplete", [("unread", 29, 1)])


DEAL = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10h\nNora orders\n"


@pytest.mark.parametrize(
    "play",
    [
        tricks("{plays}\n[room 12] trick ends, taken by {winner}", "[room 12] {name} plays {card}", "\n"),
        tricks("{plays}\n(h1 t{n}) trick to {winner}", "{name} plays {card}", "\n"),
        tricks("Round {n}:\n{plays}\n{winner} won round {n}", "{name} throws {card}", "\n"),
        tricks() + "_Nora/Bo +1_\n",
    ],
    ids=["a number in a tag", "a trick in a tag", "rounds of thrown cards", "emphasis"],
)
def test_tags_and_other_wordings_change_nothing(play):
    assert (reading(DEAL + play), findings(DEAL + play)) == ([the_deal()], ("valid", []))


@pytest.mark.parametrize(
    ("names", "line"),
    [
        ([f"Player {n}" for n in range(4)], "Team 0 (Players 0, 2) tricks: {}"),
        (["North", "East", "South", "West"], "ns_tricks={} ew_tricks=2 ns_score=1 ew_score=0"),
    ],
)
def test_the_tricks_of_a_side_are_checked(names, line):
    text = f"Dealer: {names[3]}\nTrump: hearts ({names[0]})\n{tricks(names=names)}{line}\n"
    assert findings(text.format(3)) == ("valid", [])
    assert [each[:2] for each in findings(text.format(4))[1]] == [("wrong-trick-count", 8)]
