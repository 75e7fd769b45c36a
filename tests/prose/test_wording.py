"""One way of putting a thing at a time. Dan deals to Ada, Bo and Cleo, and hearts are trump."""

import pytest

from tests.prose.reading import contract, deals, found, tricks

SEATS = {
    "en": "Clockwise they sat Ada, Bo, Cleo and Dan.",
    "sv": "Medsols satt Ada, Bo, Cleo och Dan.",
    "fi": "Myötäpäivään istuivat Ada, Bo, Cleo ja Dan.",
}
DEALING = {
    "en": "Dan dealt and turned up the ten of hearts.",
    "sv": "Dan gav och vände upp hjärter tio.",
    "fi": "Dan jakoi ja käänsi herttakympin.",
}
ORDER = {"en": "Ada ordered it up.", "sv": "Ada beordrade upp den.", "fi": "Ada hyväksyi kortin."}
TRICK = {
    "en": "Ada led the ace of spades, Bo played the nine, Cleo the queen and Dan the king.",
    "sv": "Ada spelade ut spader ess, Bo lade nian, Cleo damen och Dan kungen.",
    "fi": "Ada aloitti pataässällä, Bo pelasi ysin, Cleo rouvan ja Dan kuninkaan.",
}
SPADES = "Ada AS, Bo 9S, Cleo QS, Dan KS"


def text(lang, play=None, bids=None, seats=None):
    return f"{seats or SEATS[lang]} {DEALING[lang]} {bids or ORDER[lang]}\n\n{play or TRICK[lang]}"


@pytest.mark.parametrize(
    ("lang", "play"),
    [
        *TRICK.items(),
        ("en", "Ada A♠, Bo 9♠, Cleo Q♠, Dan K♠."),
        ("en", "T1: S1 As, S2 9s, S3 Qs, S4 Ks"),
        ("en", "Ada's ace of spades drew the nine from Bo, the queen from Cleo and Dan's king."),
        (
            "en",
            "The ace of spades was led by Ada, the nine was played by Bo, the queen by Cleo "
            "and the king by Dan.",
        ),
        (
            "en",
            "She leads the spade ace. Bo follows with the nine, her partner with the queen, "
            "the dealer with the king.",
        ),
        (
            "en",
            "Ada leads the ace of spades, Bo zonks the nine, Cleo flumps the queen and Dan plays the king.",
        ),
        (
            "en",
            "Ada led the ace of spades. If she had led the nine of clubs, Bo would have won. "
            "Bo played the nine, Cleo the queen and Dan the king.",
        ),
        ("en", "| Trick | Dan | Ada | Bo | Cleo |\n|---|---|---|---|---|\n| 1 | K♠ | A♠* | 9♠ | Q♠ |"),
        ("sv", "På Adas spaderess föll nian från Bo, damen från Cleo och kungen från givaren."),
        ("sv", "Ada ♠E, Bo ♠9, Cleo ♠D, Dan ♠K."),
        ("fi", "Adan pataässä keräsi Bolta ysin, Cleolta rouvan ja Danilta kuninkaan."),
        ("fi", "Adan pataässään Bo pani ysin ja Cleo rouvan, Danin pelatessa kuninkaan."),
        ("en", "Ada led the ace of spades; Bo was next with the nine, then Cleo the queen and Dan the king."),
    ],
)
def test_ways_to_tell_one_trick(lang, play):
    (deal,) = deals(text(lang, play))
    assert (tricks(deal), deal.findings) == ([SPADES], [])


@pytest.mark.parametrize(
    ("lang", "play", "expected"),
    [
        ("en", "Ada led the ace of spades and the others followed.", ["Ada AS, Bo ?S, Cleo ?S, Dan ?S"]),
        (
            "en",
            "Ada led the ace of spades, Bo threw a club and Dan ruffed with the ten.",
            ["Ada AS, Bo ?C, Cleo ??, Dan TH"],
        ),
        (
            "en",
            "Ada cashed the right and the left.",
            ["Ada JH, Bo ??, Cleo ??, Dan ??", "Ada JD, Bo ??, Cleo ??, Dan ??"],
        ),
        ("sv", "Ada drog högra bauern, och de andra bekände.", ["Ada JH, Bo ?H, Cleo ?H, Dan ?H"]),
        ("fi", "Ada aloitti valttiässällä, ja muut tunnustivat maata.", ["Ada AH, Bo ?H, Cleo ?H, Dan ?H"]),
    ],
)
def test_cards_that_are_not_named_stay_unknown(lang, play, expected):
    (deal,) = deals(text(lang, play))
    assert (tricks(deal), deal.findings) == (expected, [])


@pytest.mark.parametrize(
    ("lang", "bids", "expected"),
    [
        ("en", "After three passes the dealer picked it up.", "Dan makes H"),
        ("en", "Ada passed and Bo assisted.", "Bo makes H"),
        ("en", 'Ada and Bo passed, and Cleo said, "Pick it up."', "Cleo makes H"),
        ("en", 'Nobody wanted it. "Clubs," said Ada.', "Ada makes C"),
        ("en", "Dan turned it down, Ada passed again and Bo called next.", "Bo makes D"),
        ("en", "Seven passes, so the dealer was stuck and named spades.", "Dan makes S"),
        (
            "en",
            "Ada nearly ordered it up, but passed. Bo passed too, and Cleo ordered it up.",
            "Cleo makes H",
        ),
        ("sv", "Sedan alla passat valde Ada klöver.", "Ada makes C"),
        (
            "sv",
            "Alla passade två gånger utom givaren, och då fick det bli ruter, suckade Dan.",
            "Dan makes D",
        ),
        ("fi", "Ada ja Bo passasivat, mutta Cleo käski jakajan nostaa.", "Cleo makes H"),
        ("fi", "Kaikki passasivat. Adan passattua uudelleen Bo valitsi valtiksi ristin.", "Bo makes C"),
    ],
)
def test_ways_to_make_trump(lang, bids, expected):
    (deal,) = deals(text(lang, bids=bids))
    assert (contract(deal), deal.findings) == (f"Dan deals, {expected}", [])


@pytest.mark.parametrize(
    "seats",
    [
        "Ada and Cleo played against Bo and Dan, with Ada on Dan's left.",
        "Counterclockwise they sat Dan, Cleo, Bo and Ada.",
        "Ada sat north, Bo east, Cleo south and Dan west.",
    ],
)
def test_seats_let_a_row_of_bare_cards_be_read(seats):
    (deal,) = deals(text("en", "Trick 1: A♠ 9♠ Q♠ K♠", seats=seats))
    assert tricks(deal) == [SPADES]


@pytest.mark.parametrize(
    ("lang", "play", "expected"),
    [
        ("en", f"{TRICK['en']} Bo took the trick.", ("wrong-trick-winner", "Bo took the trick")),
        ("en", f"{TRICK['en']} Bo led the ace of clubs.", ("wrong-leader", "the ace of clubs")),
        (
            "en",
            "Ada led the ace of spades. Cleo played the queen, then Bo the nine, and last Dan the king.",
            ("play-out-of-turn", "the queen"),
        ),
        (
            "en",
            "Ada led the ace of spades, and Bo followed suit with the nine of clubs.",
            ("false-remark", "with the nine of clubs"),
        ),
        ("en", "Ada led the jack of clubs, the left bower.", ("false-remark", "the jack of clubs")),
        (
            "en",
            "Ada led the ace of spades. Bo has no spades, and plays the nine of spades. "
            "Cleo plays the queen and Dan the king.",
            ("false-remark", "Bo has no spades"),
        ),
        (
            "en",
            "Ada led the nine of hearts, her last trump. Bo won with the ace, and led the "
            "king of hearts. Ada played the queen of hearts.",
            ("false-remark", "the nine of hearts"),
        ),
        ("en", f"{TRICK['en']} It was one trick each.", ("false-remark", "It was one trick each")),
        ("sv", f"{TRICK['sv']} Sticket gick till Dan.", ("wrong-trick-winner", "Sticket gick till Dan")),
        ("fi", f"{TRICK['fi']} Tikin vei Cleo.", ("wrong-trick-winner", "Tikin vei Cleo")),
    ],
)
def test_a_slip_is_read_as_written(lang, play, expected):
    assert found(text(lang, play)) == [expected]


@pytest.mark.parametrize(
    "aside",
    [
        "Had Ada led the king of clubs, Bo would have ruffed.",
        "Suppose Ada leads the king of clubs next. Bo plays the ace of clubs.",
        "Should Ada lead the king of clubs now?",
        "Ada did not lead the king of clubs.",
    ],
)
def test_what_did_not_happen_is_no_play(aside):
    (deal,) = deals(text("en", f"{TRICK['en']} {aside}"))
    assert tricks(deal) == [SPADES]


def test_a_hand_is_listed_with_shared_suits():
    listing = "Bo held the ace, king and nine of spades and the queen and ten of clubs."
    (deal,) = deals(text("en", bids=f"{listing} {ORDER['en']}"))
    assert deal.dealt == {"Bo": ("AS", "KS", "9S", "QC", "TC")}


def test_a_second_deal_goes_on_from_the_first():
    second = "Next deal: Ada turned up the nine of clubs, and Bo ordered it up. Bo led the ace of diamonds."
    assert [contract(deal) for deal in deals(f"{text('en')}\n\n{second}")] == [
        "Dan deals, Ada makes H",
        "Ada deals, Bo makes C",
    ]


def test_the_language_can_be_given():
    terse = "Dan ger, ♥10 upp. Ada beordrar.\n\nAda ♠E, Bo ♠9, Cleo ♠D, Dan ♠K."
    assert tricks(deals(terse, lang="sv")[0]) == [SPADES]


def test_the_same_suit_after_a_discard_accuses_nobody():
    play = "Ada led the ten of spades, Bo played the ace of clubs, Cleo the nine of the same suit."
    (deal,) = deals(text("en", f"{TRICK['en']} {play}"))
    assert (tricks(deal)[1], deal.findings) == ("Ada TS, Bo AC, Cleo 9C, Dan ??", [])
