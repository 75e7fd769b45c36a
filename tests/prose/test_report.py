"""What the report says of a text: its frame, its talk, its letters, and one warning for an open frame."""

import json
from dataclasses import replace

import pytest

from euchre_logs.model.events import Unread
from euchre_logs.model.span import Span
from euchre_logs.prose.text.lexicon import load_lexicon
from euchre_logs.replay.game import check_game
from euchre_logs.report.frame import fold_under_open_frame, frame_phrases
from tests.support.cli import run
from tests.support.replay import check

SEATS = "Clockwise: Ada, Bo, Cleo, Dan.\nIt was raining.\nDan deals and turns up the nine of spades.\n"
CALL = "Ada orders it up.\n"
TRICK = "Ada leads the ace of hearts. Bo plays the king of hearts.\n"
SWEDISH = (
    "Medsols: Ada, Bo, Cleo, Dan. Dan ger och vänder upp spader nio. Ada beordrar upp kortet.\n"
    "Ada spelar ut hjärter ess. Bo lägger {}. Cleo lägger hjärter nio. Dan lägger hjärter tio.\n"
    "Ada spelar ut hjärter kung. Bo lägger {}.\n"
)
JOTTED = (
    "Ada Bo Cleo Dan\nDan deals, spades by Ada\nAda E♥ Bo {} Cleo 9♥ Dan 10♥\nAda K♥ Bo {} Cleo 9♦ Dan 10♦\n"
)


@pytest.fixture
def validate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def validate(text, *options):
        (tmp_path / "deal.txt").write_text(text, encoding="utf-8")
        out = run("validate", "deal.txt", *options).out
        return json.loads(out)["files"][0] if "json" in options else out

    return validate


def test_the_report_opens_with_the_frame_and_counts_the_talk(validate):
    lines = validate(SEATS + CALL + TRICK).splitlines()
    assert lines[:3] == [
        "deal.txt",
        "  Read as        seats: Ada, Bo, Cleo, Dan, clockwise",
        "                 deal 1: Dan deals, trump is spades, made by Ada",
    ]
    assert "  Passed over    2 of 6 sentences, as talk; see them with show --reading" in lines


def test_json_says_what_stayed_open(validate):
    file = validate(SEATS + TRICK, "--format", "json")
    assert file["frames"] == [
        ["seats: Ada, Bo, Cleo, Dan, clockwise", "deal 1: Dan deals; trump and maker not known"]
    ]
    assert file["sentences"] == {"all": 5, "talk": 2}
    (warning,) = file["findings"]
    assert (warning["code"], warning["line"], warning["column"]) == ("unread", 3, 15)
    assert '"Contract: spades by Ada"' in warning["help"]


def test_of_many_deals_the_frame_shows_three():
    dealers = ("South", "West", "North", "East", "South")
    result = check("".join(f"Deal {at}\nDealer: {who}\nUp: 9♠\n" for at, who in enumerate(dealers, 1)))
    assert list(frame_phrases(result))[3:] == [
        "deal 3: North deals; trump and maker not known",
        "and 2 more deals, 2 with the dealer, trump or maker not known",
    ]


@pytest.mark.parametrize(
    ("text", "cards", "written"),
    [
        (SWEDISH, ("klöver dam", "hjärter knekt"), ("D♣", "Kn♥")),
        (SWEDISH, ("D♣", "J♥"), ("D♣", "J♥")),
        (SWEDISH, ("Q♣", "hjärter knekt"), ("Q♣", "J♥")),
        (JOTTED, ("D♣", "Kn♥"), ("D♣", "Kn♥")),
        (JOTTED, ("Q♣", "J♥"), ("Q♣", "J♥")),
    ],
)
def test_findings_write_cards_as_the_record_does(validate, text, cards, written):
    (renege,) = validate(text.format(*cards), "--format", "json")["findings"]
    message = "Bo plays {} on a lead of hearts, but could follow: Bo plays {} in trick 2."
    assert renege["message"] == message.format(*written)
    assert renege["related"][0]["message"] == f"Bo plays {written[1]} in trick 2."
    repair = next(each for each in renege["repairs"] if each["card"] == "JD")
    assert f"not {written[1]}" in repair["message"]


@pytest.mark.parametrize("language", ["en", "sv", "fi"])
@pytest.mark.parametrize(
    ("opening", "about", "hint", "expected"),
    [
        ("", "bids", "bids", [(1, [2, 4]), (3, [])]),
        ("Contract: hearts by West", "game", "seats", [(1, [2, 4]), (3, [])]),
        ("Contract: hearts by West", "bids", "bids", [(1, []), (2, []), (3, []), (4, [])]),
    ],
)
def test_an_open_frame_is_one_warning(language, opening, about, hint, expected):
    hints = load_lexicon(language).hints
    doubts = [(about, hint), ("play", "play"), ("score", "score"), ("other", "play")]
    unread = [
        Unread("", "not clear", topic, hint=hints[name], span=Span(line, 1, line, 2))
        for line, (topic, name) in enumerate(doubts, 1)
    ]
    game = check(f"Dealer: South\n{opening}").game
    deal = replace(game.deals[0], events=(*game.deals[0].events, *unread))
    result = fold_under_open_frame(check_game(replace(game, deals=(deal,), sentences=(Span(1, 1, 5, 1),))))
    places = [(each.span.line, [also.span.line for also in each.related]) for each in result.findings]
    assert (places, result.verdict) == (expected, "incomplete")
