"""The Python side of tapping, which needs no browser."""

import json
import random
from pathlib import Path

import pytest
import tapping

from euchre_logs import check, convert, read, validate
from euchre_logs.rules.presets import PRESETS

SAMPLES = Path(__file__).parents[2] / "samples"
NAMES = ["Nora", "Ada", "Bo", "Cleo", "Dev", "Elsa"]
HEADING = "Game:\nRules: standard\nPlayers: Nora, Ada, Bo, Cleo\n"
CALLED = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10H\nBids: Nora orders\n"
FOUR_TRICKS = "JH 9H QH TH  JD 9C KH TC  AH QC KC AC  AS 9S TS QS"


class Keeper:
    """Taps as the page does: on the text and the page of the last answer."""

    def __init__(self, text=None, rules=None):
        rules = rules or {}
        players = NAMES[: len(tapping.form(rules)["seats"])]
        self._take(
            tapping.start("", players, rules, len(players) - 1) if text is None else tapping.look(text)
        )

    def _take(self, answer):
        self.answer = json.loads(json.dumps(answer))
        self.text, self.view = answer["text"], self.answer["view"]

    @property
    def keys(self):
        return [key for row in self.view["rows"] for key in row["keys"]] + self.view["extras"]

    def key(self, name):
        return next(key for key in self.keys if name in (key["id"], key["spoken"] or key["label"]))

    def tap(self, *names):
        for name in names:
            self._take(tapping.tap(self.text, self.answer["page"], self.key(name)["id"]))
            assert self.answer["refusal"] is None
        return self

    def play(self, cards):
        return self.tap(*cards.split())

    def offered(self):
        return [
            key["id"] for key in self.keys if key["isLive"] and not {"barred", "spent"} & set(key["looks"])
        ]

    @property
    def score(self):
        return [side["score"] for side in self.view["sides"]]


def test_a_deal_takes_a_tap_for_the_up_card_one_for_the_call_and_one_a_card():
    keeper = Keeper().tap("TH", "Bo: Order up").play(f"{FOUR_TRICKS} AD 9D TD QD")
    assert keeper.text == HEADING + (
        "\nDeal 1\nDealer: Cleo\nUp: 10♥\nBids: Nora passes, Ada passes, Bo orders\nDiscard: ?\n"
        "Trick 1: Nora J♥, Ada 9♥, Bo Q♥, Cleo 10♥ -> Nora\n"
        "Trick 2: Nora J♦, Ada 9♣, Bo K♥, Cleo 10♣ -> Nora\n"
        "Trick 3: Nora A♥, Ada Q♣, Bo K♣, Cleo A♣ -> Nora\n"
        "Trick 4: Nora A♠, Ada 9♠, Bo 10♠, Cleo Q♠ -> Nora\n"
        "Trick 5: Nora A♦, Ada 9♦, Bo 10♦, Cleo Q♦ -> Nora\n"
        "Points: Nora & Bo 2\nScore: 2-0\n"
    )
    assert validate(text=keeper.text).verdict == "valid"
    assert (keeper.score, keeper.view["facts"]) == ([2, 0], "Deal 1: Nora & Bo +2")
    assert keeper.view["prompt"] == "Nora deals. Which card is up?"
    assert keeper.tap("9S").text.endswith("Score: 2-0\n\nDeal 2\nDealer: Nora\nUp: 9♠\n")


def test_the_second_round_offers_the_other_suits_and_a_loner_by_a_switch():
    keeper = Keeper().tap("TH", "All pass")
    assert [key["label"] for key in keeper.view["rows"][1]["keys"]] == ["Pass", "♠", "♦", "♣"]
    keeper.tap("alone", "Ada: clubs alone")
    assert keeper.text.endswith("Cleo passes, Nora passes, Ada calls clubs alone\n")
    assert keeper.play("9C TC QC").view["prompt"] == "Bo leads"


def test_a_stuck_dealer_is_offered_no_pass():
    keeper = Keeper(rules={"stick-the-dealer": True}).tap("TH", "All pass")
    assert [key["label"] for key in keeper.view["rows"][3]["keys"]] == ["♠", "♦", "♣"]
    assert not keeper.key("All pass")["isLive"]


def test_a_pass_that_comes_twice_is_not_taken_for_the_next_round():
    keeper = Keeper().tap("TH")
    key = keeper.key("Cleo: Pass")["id"]
    text = keeper.tap(key).text
    answer = tapping.tap(text, "main", key)
    assert (answer["text"], answer["refusal"]) == (text, "It is not on offer at this point.")


def test_cards_keep_their_places_and_only_what_the_referee_allows_is_offered():
    keeper = Keeper(CALLED + "Hand Ada: JD AS QS KC 9C\n")
    places = [key["id"] for key in keeper.keys]
    keeper.play("AH")
    assert [key["id"] for key in keeper.keys] == places
    assert keeper.offered() == ["JD", "undo", "more", "unseen"]
    assert keeper.key("JD")["looks"] == ["face", "red", "trump"]
    assert keeper.key("AH")["spoken"] == "ace of hearts, already played"


def test_a_renege_is_entered_and_flagged_and_the_table_may_call_it():
    keeper = Keeper(CALLED).play("AH 9C KH QH  AS")
    assert keeper.key("9H")["spoken"] == "9 of hearts, against the rules"
    keeper.play("9H")
    (finding,) = validate(text=keeper.text).findings
    assert (finding.code, finding.player, finding.trick) == ("renege", "Ada", 1)
    assert keeper.view["flags"] == [finding.message]
    keeper.tap("more", "renege:Ada & Cleo")
    assert keeper.text.endswith("Penalty: Nora & Bo 2 renege\nScore: 2-0\n")
    assert (keeper.score, keeper.view["flags"]) == ([2, 0], [])


def test_a_renege_that_the_last_card_shows_can_be_called_even_if_the_game_had_ended():
    keeper = Keeper("Score: 3-8\n" + CALLED).play(
        "AS 9C KS QS  9H JH TC TH  JD QC QH KH  AH KC AC 9D  TS AD KD QD"
    )
    assert (keeper.score, keeper.view["winners"]) == ([3, 10], "Ada & Cleo win the game")
    played_out = keeper.text
    keeper.tap("more", "renege:Ada & Cleo")
    assert keeper.text == played_out.partition("Points:")[0] + "Penalty: Nora & Bo 2 renege\nScore: 5-8\n"
    assert [(each.code, each.severity) for each in validate(text=keeper.text).findings] == [
        ("renege", "warning")
    ]


def test_an_auction_keeps_each_bid_in_its_place_and_a_shooters_cards_go_unseen():
    keeper = Keeper(rules={"preset": "double-deck"})
    places = [key["id"] for key in keeper.keys]
    keeper.tap("11 hearts")
    assert [key["id"] for key in keeper.keys] == places
    assert [key["label"] for key in keeper.view["rows"][0]["keys"] if key["isLive"]] == ["12"]
    keeper.tap("For all", "Shoot clubs", "Pass", "Pass", "JC")
    assert keeper.text.endswith(
        "Bids: Nora bids 11 hearts, Ada shoots clubs, Bo passes, Cleo passes\n"
        + 2 * "Exchange: Cleo gives ? to Ada\n"
        + 2 * "Exchange: Ada gives ? to kitty\n"
        + "Trick 1: Ada J♣\n"
    )


def test_a_lead_out_of_turn_is_entered_and_flagged():
    keeper = Keeper(CALLED).tap("more", "by:Bo", "AS")
    assert [(each.code, each.player) for each in validate(text=keeper.text).findings] == [
        ("wrong-leader", "Bo")
    ]
    assert keeper.view["prompt"] == "Cleo plays"


def test_the_winner_is_asked_for_only_if_a_card_not_seen_leaves_it_open():
    assert Keeper(CALLED).play("JH unseen unseen unseen").view["prompt"] == "Nora leads"
    keeper = Keeper(CALLED).play("AS unseen 9S TS")
    assert keeper.view["prompt"] == "Who took the trick?"
    assert keeper.offered() == ["trick-winner:Nora", "trick-winner:Ada", "undo", "more"]
    asked = keeper.text
    assert keeper.tap("Ada").text.endswith("Nora A♠, Ada ?, Bo 9♠, Cleo 10♠ -> Ada\n")
    assert keeper.view["prompt"] == "Ada leads"
    assert keeper.tap("undo").text == asked


def test_the_winner_of_the_last_trick_is_asked_for_before_the_next_deal():
    keeper = Keeper(CALLED).play(f"{FOUR_TRICKS} 9D TD unseen QD")
    assert [key["label"] for key in keeper.view["rows"][0]["keys"]] == ["Bo", "Cleo"]
    assert keeper.tap("Cleo").text.endswith("Cleo Q♦ -> Cleo\nPoints: Nora & Bo 1\nScore: 1-0\n")


def test_a_discard_that_was_seen_can_be_entered():
    keeper = Keeper(CALLED).tap("more", "seen")
    assert keeper.view["prompt"] == "Cleo's discard"
    assert keeper.play("9C AS").text == CALLED + "Discard: 9♣\nTrick 1: Nora A♠\n"


def test_a_deal_ends_early_with_a_count_of_tricks_that_fits_the_cards():
    keeper = Keeper(CALLED).play("JH 9H QH TH").tap("more")
    assert [key for key in keeper.offered() if "tricks" in key] == [f"tricks:{n}" for n in range(1, 6)]
    assert keeper.tap("tricks:2").view["facts"] == "Deal 1: euchred, Ada & Cleo +2"


def test_after_the_game_one_tap_opens_the_next_and_one_takes_it_back():
    keeper = Keeper("Score: 9-4\n" + CALLED).tap("more", "tricks:3")
    ended = keeper.text
    assert ended.endswith("Score: 10-4\nWinner: Nora & Bo\n")
    assert keeper.view["winners"] == "Nora & Bo win the game"
    assert keeper.tap("Ada").text == f"{ended}\n{HEADING}\nDeal 1\nDealer: Ada\n"
    assert keeper.score == [0, 0]
    assert keeper.tap("undo").text == ended


HOUSE_RULES = [
    {"go-under": True, "farmers-hand": True, "partners-best": True},
    {"joker": True, "notrump": True, "defend-alone": True, "keep-upcard": True, "deals": 2},
    {"preset": "bid", "kitty": 4, "timed": True},
]


@pytest.mark.parametrize("rules", [{"preset": name} for name in PRESETS] + HOUSE_RULES, ids=str)
def test_offered_keys_give_no_error_and_undo_leads_back_to_nothing(rules):
    choose, keeper = random.Random(1).choice, Keeper(rules=rules)
    for _ in range(40):
        before, key = keeper.text, choose([key for key in keeper.offered() if key != "undo"])
        if not key.startswith(("by:", "renege:")):
            keeper.tap(key)
        assert keeper.text.startswith(before.rstrip("\n"))
    assert [each.message for each in validate(text=keeper.text).findings if each.severity == "error"] == []
    while keeper.view:
        before = keeper.text
        assert before.startswith(keeper.tap("undo").text.rstrip("\n"))
        assert len(keeper.text) < len(before)
    assert keeper.text == ""


@pytest.mark.parametrize(
    ("typed", "tapped"),
    [
        ("trick 1: jh 9h  # slowly", "trick 1: jh 9h Bo Q♥  # slowly"),
        ("Trick: JH {what a lead} 9H {sigh}\n# tea\n", "Trick: JH {what a lead} 9H {sigh} Bo Q♥\n# tea\n"),
        ("- Trick 1: JH 9H.\n", "- Trick 1: JH 9H. Bo Q♥\n"),
        ("Trick: JH 9H\nHolding Bo: QH\n", "Trick: JH 9H\nHolding Bo: QH\nPlays: Bo Q♥\n"),
        ("Trick: JH 9H {🙂}\n", "Trick: JH 9H {🙂} Bo Q♥\n"),
    ],
)
def test_a_card_goes_on_from_typed_text_and_undo_restores_it(typed, tapped):
    above = (SAMPLES / "renege.euchre").read_text() + "\n# The second game\nGame 2\n" + CALLED
    keeper = Keeper(above + typed).play("QH")
    assert keeper.text == above + tapped
    assert keeper.tap("undo").text == above + typed


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Trick 1: Nora JH {bold} # really\n", "{bold} # really\n"),
        ("Trick: JH 9H QH TH won by Nora\n", "Trick: JH 9H QH\n"),
        ("Trick: JH 9H QH TH -> Ada\n", "Trick: JH 9H QH # -> Ada\n"),
        ("Trick: JH\nHand Bo: QH AS KS QS JS\n", "Hand Bo: QH AS KS QS JS\n"),
        ("Trick: JH 9H\nPoints: Nora 1\n", "Trick: JH\n# Points: Nora 1\n"),
    ],
)
def test_undo_takes_only_the_action_out_of_typed_text(typed, left):
    assert Keeper(CALLED + typed).tap("undo").text == CALLED + left


def test_deals_are_numbered_on_from_the_last_number_written():
    keeper = Keeper("Players: Nora, Ada, Bo, Cleo\nScore: 3-3\nDeal 5\nDealer: Bo\nPoints: Ada 1").tap("9S")
    assert keeper.text.endswith("Points: Ada 1\n\nDeal 6\nDealer: Cleo\nUp: 9♠\n")


@pytest.mark.parametrize("heading", ["", "Deal 1\n"])
def test_typed_players_are_enough_to_begin(heading):
    keeper = Keeper(f"Rules: cutthroat\nPlayers: Nora, Ada, Bo\n{heading}").tap("Ada")
    assert keeper.text.replace("\n\n", "\n").endswith("Bo\nDeal 1\nDealer: Ada\n")


@pytest.mark.parametrize("to", ["json", "jsonl", "csv"])
def test_a_record_in_another_format_goes_on_as_a_copy(to):
    text = convert(SAMPLES / "renege.euchre", to=to)
    seen = tapping.look(text)
    assert (seen["text"], seen["view"], seen["canConvert"]) == (text, None, True)
    copy = tapping.convert(text)
    assert copy["isNew"]
    keeper = Keeper(copy["text"]).tap("9S")
    assert [each.code for each in validate(text=keeper.text).findings] == ["renege"]
    assert keeper.score == [2, 0]


@pytest.mark.parametrize(
    "path", [*sorted(SAMPLES.glob("*.*")), *sorted(SAMPLES.glob("lines/*"))], ids=lambda path: path.name
)
def test_a_new_game_goes_below_the_notation_and_beside_any_other_record(path):
    text, game = path.read_text(), HEADING + "\nDeal 1\nDealer: Nora\n"
    answer = tapping.start(text, NAMES[:4], {}, 0)
    is_notation = validate(path).format == "notation"
    assert (answer["text"], answer["isNew"]) == ((f"{text}\n{game}", False) if is_notation else (game, True))


def test_rules_that_the_user_chose_win_over_those_of_the_text():
    answer = tapping.tap(CALLED, "more", "tricks:5", chosen="march=3")
    assert answer["text"].endswith("Points: Nora & Bo 3\nScore: 3-0\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rules: stick-the-deeler\n" + CALLED, 'unknown rule "stick-the-deeler"'),
        ("Players: Nora, Ada, Bo\nDealer: Bo\n", "these rules seat 4 players, but 3 are named"),
        ("Players: Nora, Ada, Bo, Cleo\nUp: 9S\n", '"Dealer:" line'),
    ],
)
def test_a_game_that_cannot_go_on_says_why_and_is_left_alone(text, cause):
    answer = tapping.tap(text, "main", "undo")
    assert (answer["text"], answer["view"]) == (text, None)
    assert cause in answer["obstacle"]


def test_any_names_can_be_tapped_with():
    text = tapping.start("", ["JD", ' Lee,  "Jr." ', "", "jd"], {}, 0)["text"]
    (game,) = read(text=Keeper(text).tap("TH", "South: Order up", "AS").text)
    assert game.players == ("JD (North)", 'Lee, "Jr."', "South", "jd (West)")
    assert check(game).findings == ()


def test_starting_again_replaces_a_game_that_has_only_its_dealer():
    misspelt = tapping.start("# Friday\n", ["Nroa", *NAMES[1:4]], {}, 0)["text"]
    assert (
        tapping.start(misspelt, NAMES[:4], {}, 1)["text"] == f"# Friday\n\n{HEADING}\nDeal 1\nDealer: Ada\n"
    )


def test_the_form_states_only_the_rules_that_make_a_difference():
    form = tapping.form({"preset": "british", "joker": True, "target": "7", "stick-the-dealer": False})
    assert form["rules"] == {"preset": "british", "target": 7}
