"""A repair is written as the record writes, and nothing else changes."""

import random
from pathlib import Path

import pytest

import euchre_logs
from tests.support import jotted, manners
from tests.support.generate import generate_game
from tests.support.slips import applied, miswrite

SEATS = "Players: Nora, Ada, Bo, Cleo\n"
OPENING = SEATS + "Dealer: Cleo\nUp: 10♥\nBids: Nora orders\n"
PLAYED = jotted.tricks("Trick {n}: {plays} -> {winner}", card=manners.SYMBOLS)
DEAL = OPENING + PLAYED + "Points: Nora & Bo 1\nScore: 1-0\n"
SECOND_DEAL = "\nDealer: Nora\nUp: 9♠\nBids: Ada passes, Bo passes, Cleo orders\nTricks: Ada & Cleo 5\n"
TALLY = "Round,Table,Player,Partner,Hand 1,Hand 2,Hand 3,Hand 4,Total\n" + "".join(
    f"1,1,{pair},{figures}\n"
    for pairs, figures in [(("Nora,Bo", "Bo,Nora"), "1,X,2,X,3"), (("Ada,Cleo", "Cleo,Ada"), "X,1,X,1,2")]
    for pair in pairs
)
SHEET = "Deal,Dealer,Maker,Tricks,Nora & Bo,Ada & Cleo\n1,Nora,Bo,3,1,\n2,Ada,Cleo,5,,2\n3,Bo,Nora,4,1,\n"


def slipped(text, *pairs):
    for right, wrong in zip(pairs[::2], pairs[1::2], strict=True):
        assert right in text
        text = text.replace(right, wrong, 1)
    return text


def assert_restored(text, *pairs):
    fixed = euchre_logs.fix(text=slipped(text, *pairs))
    assert (fixed.text, len(fixed.applied), fixed.left) == (text, 1, ())


def rewritten(text, card):
    """The old and new words of the repair that gives `card` in the place of the first error."""
    finding = next(each for each in euchre_logs.validate(text=text).findings if each.severity == "error")
    lines = text.split("\n")
    repair = next(
        r for r in finding.repairs if r.card == card and r.span == finding.span and "not" in r.message
    )
    return [(lines[span.line - 1][span.column - 1 : span.end_column - 1], new) for span, new in repair.edits]


@pytest.mark.filterwarnings("ignore::euchre_logs.ConversionWarning")
@pytest.mark.parametrize("manner", manners.MANNERS)
def test_a_miswritten_play_is_restored_unless_another_repair_fits(manner):
    write, rng, restored = manners.MANNERS[manner], random.Random(3), 0
    for seed in range(12):
        game = generate_game(seed, deals=2)
        if slip := miswrite(rng, game, 0):
            fixed = euchre_logs.fix(text=write(slip.game))
            assert fixed.left == ()
            assert fixed.text == write(game) or len(fixed.applied[0].finding.repairs) > 1
            restored += fixed.text == write(game)
    assert restored >= 10


@pytest.mark.parametrize(
    "spell",
    [
        manners.SYMBOLS,
        manners.CAPITALS,
        manners.SMALL,
        manners.SWEDISH_SIGNS,
        manners.ENGLISH,
        manners.SWEDISH,
        manners.FINNISH,
        manners.speller("{rank}{suit}\ufe0f", "9 10 J Q K A", "♠ ♥ ♦ ♣"),
        manners.speller("{rank}_OF_{suit}", "NINE TEN JACK QUEEN KING ACE", "SPADES HEARTS DIAMONDS CLUBS"),
        manners.speller("Card(rank={rank}, suit={suit})", "9 10 11 12 13 14", "Spades Hearts Diamonds Clubs"),
        lambda card: chr(ord("🂡") + 16 * "SHDC".index(card[1]) + "A23456789TJ QK".index(card[0])),
    ],
)
@pytest.mark.parametrize(("right", "wrong"), [("TC", "KS"), ("QD", "9H"), ("JS", "AS")])
def test_each_way_of_writing_a_card(spell, right, wrong):
    def log(card):
        opening = f"{SEATS}Cleo deals\nUpcard {spell('TH')}\nNora orders up\n"
        return opening + jotted.tricks("{plays}\n{winner} wins", "{name} plays {card}", "\n", card)

    text = log(lambda card: spell(wrong if card == right else card))
    [finding] = euchre_logs.validate(text=text).findings
    mended = [applied(text, repair.edits) for repair in finding.repairs]
    assert log(spell) in mended


def test_a_jotting_with_habits_of_its_own():
    text = Path("samples/lines/kortkvall.txt").read_text(encoding="utf-8")
    for right, wrong in [("Tuva spader D", "Tuva hj kn"), ("Nils kl kn", "Nils ru 9")]:
        slip = slipped(text, right, wrong)
        repairs = [repair for each in euchre_logs.validate(text=slip).findings for repair in each.repairs]
        assert text in [applied(slip, repair.edits) for repair in repairs]


ENGLISH = """\
Nora, Ada, Bo and Cleo sat clockwise. Cleo dealt and turned up the ten of hearts. Nora ordered it up.

Nora led the jack of hearts, Ada played the nine of hearts,
Bo played the queen of hearts and Cleo played {}.
"""
SWEDISH = """\
Runt bordet satt Elsa, Olle, Maja och Rune. Rune gav och vände upp klöver tio, som Elsa beordrade upp.

Elsa inledde med klöver ess, Olle lade klöver kung, Maja lade klöver nio och Rune lade {}.
"""
FINNISH = """\
Myötäpäivään istuivat Aino, Eero, Liisa ja Matti. Aino jakoi ja käänsi herttarouvan. Eero hyväksyi kortin.

Eero aloitti pataässällä, Liisa pelasi pataysin, Matti pelasi patakympin ja Aino {}.
"""


@pytest.mark.parametrize(
    ("story", "told", "card", "old", "new"),
    [
        (ENGLISH, "the nine of hearts", "KH", "nine of hearts", "king of hearts"),
        (ENGLISH, "a nine of hearts", "AH", "a nine of hearts", "an ace of hearts"),
        (ENGLISH, "the Nine of Hearts", "TH", "Nine of Hearts", "Ten of Hearts"),
        (ENGLISH, "the nine of trumps", "KH", "nine of trumps", "king of hearts"),
        (ENGLISH, "the right bower", "KH", "right bower", "king of hearts"),
        (SWEDISH, "klöver nio", "TC", "klöver nio", "klöver tio"),
        (SWEDISH, "klövernian", "QC", "klövernian", "klöverdamen"),
        (FINNISH, "pelasi pataysin", "KS", "pataysin", "patakuninkaan"),
        (FINNISH, "vastasi pataysillä", "QS", "pataysillä", "patarouvalla"),
    ],
)
def test_cards_in_prose(story, told, card, old, new):
    assert rewritten(story.format(told), card) == [(old, new)]


@pytest.mark.parametrize(
    ("sample", "right", "wrong"),
    [
        ("prose/club-night.txt", "Bo one point", "Bo two points"),
        ("prose/lektion.md", "får en poäng", "får fyra poäng"),
        ("prose/peli-ilta.txt", "neljä pistettä", "kaksi pistettä"),
        ("lines/kortkvall.txt", "Saga & Tuva 1 poäng", "Nils & Olle 2 poäng"),
        ("lines/phone-note.txt", "us 1 them 2", "us 1 them 4"),
        ("lines/simulator.log", "Team 0 scores 1 point", "Team 0 scores 2 points"),
        ("lines/simulator.log", "Player 2 wins", "Player 3 wins"),
        ("formats/club-night.egn", "[11, 9]", "[11, 8]"),
        ("formats/club-night.egn", '"isAlone": false', '"isAlone": true'),
        ("formats/club-night.egn", '"dealer": 0', '"dealer": 2'),
    ],
)
def test_slips_in_the_samples(sample, right, wrong):
    legal = euchre_logs.fix(Path("samples", sample)).text
    assert_restored(legal, right, wrong)


def test_the_other_team_is_the_one_that_the_log_names():
    first = euchre_logs.fix("samples/lines/simulator.log").text
    second = first.replace("hand 1", "game 2 hand 1")
    wrong = second.replace("Team 0 scores 1 point", "Team 1 scores 2 points")
    assert euchre_logs.fix(text=first + wrong).text == first + second


def test_points_for_the_other_side():
    text = Path("samples/lines/phone-note.txt").read_text(encoding="utf-8")
    assert_restored(slipped(text, "us 1 them 0", "1 point for us"), "1 point for us", "2 points for them")


@pytest.mark.parametrize(
    "slip",
    [
        ("9♦, Nora Q♦ -> Bo", "9♦, Nora Q♦ -> Cleo"),
        ("Dealer: Cleo", "Dealer: Nora"),
        ("Ada 10♠, Bo Q♠", "Bo Q♠, Ada 10♠"),
        ("Ada 10♠", "Bo 10♠"),
        ("Score: 1-0", "Score: 1-1"),
        ("Points: Nora & Bo 1\nScore: 1-0", "Points: Nora & Bo 2\nScore: 2-0"),
        ("Points: Nora & Bo 1\nScore: 1-0", "Points: Ada & Cleo 2\nScore: 0-2"),
        ("Nora orders", "Nora orders alone"),
        ("Ada passes, Bo passes", "Ada passes"),
    ],
)
def test_slips_that_are_no_card(slip):
    assert_restored(DEAL + SECOND_DEAL, *slip)


def test_a_wrong_figure_is_corrected_wherever_it_was_carried():
    game = DEAL + SECOND_DEAL + "Score: 1-2\n"
    assert_restored(game, "Bo 1\nScore: 1-0", "Bo 2\nScore: 2-0", "Score: 1-2", "Score: 2-2")


def test_a_star_moves_to_the_winning_card():
    text = SEATS + "Cleo deals, 10h up\nNora orders\n" + jotted.tricks(play="{initial} {card}{star}")
    assert_restored(text, "A JD*", "A JD", "N AH", "N AH*")


def test_the_order_of_a_hand_tells_which_copy_is_the_slip():
    for hand in ("A♥ J♥ A♠ Q♦ Q♣", "Q♣ Q♦ A♠ J♥ A♥"):
        text = OPENING.replace("Bids", f"Hand Nora: {hand}\nBids") + PLAYED
        assert_restored(text, hand, hand.replace("A♥", "Q♣"))


@pytest.mark.parametrize(
    ("sheet", "slip"),
    [
        (SHEET, ("5,,2", "5,,1")),
        (SHEET, ("4,1,\n", "4,,1\n")),
        (SHEET.replace(",", "\t"), ("5\t\t2", "5\t\t1")),
        (TALLY, ("Bo,Nora,1,X,2,X,3", "Bo,Nora,1,X,2,X,4")),
        (TALLY, ("Nora,Bo,1,X,2,X,3", "Nora,Bo,1,X,2,X,5", "Bo,Nora,1,X,2,X,3", "Bo,Nora,1,X,2,X,5")),
        (TALLY, ("Nora,Bo,1,X,2,X,3", "Nora,Bo,1,X,3,X,4")),
    ],
)
def test_sheets(sheet, slip):
    assert_restored(sheet, *slip)
