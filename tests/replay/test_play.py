import pytest

from tests.support.replay import check, found

OPENING = "Dealer: South\nUp: 9♠\nBids: West orders\n"
FIRST = "Trick 1: West A♥, North K♥, East 9♥, South 10♥\n"


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("Trick 1: North A♥, East K♥, South 9♥, West 10♥", ("wrong-leader", 4, 10, "North")),
        (FIRST + "Trick 2: East A♦, West K♦, South 9♦, North 10♦", ("wrong-leader", 5, 10, "East")),
        ("Trick 1: West A♥, East K♥, North 9♥, South 10♥", ("play-out-of-turn", 4, 19, "East")),
        ("Trick 1: West A♥, North K♥, North 9♥, South 10♥", ("play-out-of-turn", 4, 29, "North")),
        ("Trick 1: A♥ K♥ 9♥\nTrick 2: A♦ K♦ 9♦ 10♦", ("trick-size", 4, 1, None)),
        ("Trick 1: A♥ K♥ 9♥ 10♥ Q♥", ("trick-size", 4, 23, None)),
        ("Trick 1: A♥ K♥ 9♥ 10♥ -> North", ("wrong-trick-winner", 4, 23, "North")),
        ("Trick 1: J♠ ? ? ? -> North", ("wrong-trick-winner", 4, 19, "North")),
        ("Trick 1: A♥ ?♥ ?♦ ?♣ -> South", ("wrong-trick-winner", 4, 22, "South")),
        ("Trick 1: A♥ 9♦ 9♥ 10♥\nTrick 2: A♣ K♥", ("renege", 4, 13, "North")),
        ("Trick 1: A♥ 9♦ 9♥ 10♥\nTrick 2: A♣ ?♥", ("renege", 4, 13, "North")),
        ("Trick 1: A♣ J♣ 9♣ 10♣\nTrick 2: K♣", ("renege", 4, 13, "North")),
        ("Hand North: K♥ 9♦ 10♦ Q♦ K♦\nTrick 1: A♥ 9♦", ("renege", 5, 13, "North")),
        ("Discard: 9♥\nTrick 1: J♠ 10♠ Q♠ 9♦", ("renege", 5, 20, "South")),
        ("Trick 1: A♥ 9♦ 9♥ 10♥\nHolding North: K♥", ("renege", 4, 13, "North")),
    ],
)
def test_a_fault_of_play_is_one_finding(rest, expected):
    assert found(OPENING + rest) == [expected]


@pytest.mark.parametrize(
    "rest",
    [
        "Trick 1: J♠ 10♠ Q♠ 9♦",  # the dealer may have discarded the up-card
        "Hand South: K♥ 9♦ 10♦ Q♦ K♦\nTrick 1: A♥ Q♥ 9♥ 9♦",  # or the only heart
        "Hand North: K♥ 9♦ 10♦ Q♦ K♦\nTrick 1: A♣ ? 9♣ 10♣\nTrick 2: A♥ 9♦",  # it may be the unknown card
        "Hand North: K♥ 9♦ 10♦ Q♦ K♦\nTrick 3: West A♥, North 9♦",  # or gone in a trick not recorded
        "Hand North: J♣ 9♦ 10♦ Q♦ K♦\nTrick 1: A♣ 9♦",  # the left bower is no club
    ],
)
def test_a_void_that_may_be_true_is_not_a_renege(rest):
    result = check(OPENING + rest)
    assert (result.findings, result.verdict) == ([], "incomplete")


def test_a_renege_shows_its_proof_and_the_penalty_that_it_would_have_cost():
    (finding,) = check(OPENING + "Trick 1: J♠ 9♦ Q♠ 9♠\nTrick 2: A♣ J♣").findings
    assert finding.message == (
        "North plays 9♦ on a lead of spades, but could follow: North plays J♣ in trick 2. "
        "J♣ is the left bower, so it is a spade."
    )
    assert [each.span[:2] for each in finding.related] == [(5, 13)]
    assert finding.help.endswith("the other side would get 2 points.")


def test_each_play_that_fails_to_follow_is_a_finding_where_players_are_named():
    tricks = (
        "Trick 1: West A♥, North 9♦, East 9♥, South 10♥\nTrick 2: West K♥, North 10♦, East J♥, South 9♣\n"
    )
    assert found(OPENING + tricks + "Trick 3: West A♣, North Q♥") == [
        ("renege", 4, 19, "North"),
        ("renege", 5, 19, "North"),
    ]


def test_where_plays_name_nobody_only_the_first_renege_is_a_finding():
    tricks = "Trick 1: A♥ 9♦ 9♥ 10♥\nTrick 2: K♥ 10♦ J♥ 9♣\nTrick 3: A♣ Q♥"
    (finding,) = check(OPENING + tricks).findings
    assert (finding.span[:2], [each.span.line for each in finding.related]) == ((4, 13), [6, 5])


@pytest.mark.parametrize("leader", ["West A♦, North K♦", "North A♦, East K♦"])
def test_after_a_wrong_winner_either_player_may_lead(leader):
    record = f"{OPENING}{FIRST[:-1]} -> North\nTrick 2: {leader}"
    assert [each[0] for each in found(record)] == ["wrong-trick-winner"]


@pytest.mark.parametrize(
    ("tricks", "winners"),
    [
        ("Trick 1: A♥ ?♥ ?♥ ?♥", ["West"]),
        ("Trick 1: K♥ ?♥ ?♥ 9♥", [None]),
        ("Trick 1: K♥ ?♥ ?♥ 9♥ -> East", ["East"]),
        ("Trick 1: K♥ ?♥ ?♥ 9♥\nTrick 2: North J♠", ["North", "North"]),
        ("Trick 1: K♥ ?♥ ?♥ A♥\nTrick 2: A♦", ["South", None]),
    ],
)
def test_a_winner_is_known_where_the_cards_a_claim_or_the_next_lead_tell(tricks, winners):
    result = check(OPENING + tricks)
    assert (result.findings, [trick.winner for trick in result.deals[0].tricks]) == ([], winners)


def test_a_partner_who_should_sit_out_is_out_of_turn():
    record = "Dealer: South\nUp: 9♠\nBids: West orders alone\n" + FIRST
    assert found(record) == [("play-out-of-turn", 4, 29, "East")]


def test_a_lone_hand_that_the_bids_omit_is_one_finding():
    record = OPENING + "Trick 1: J♠ 10♠ 9♠\nTrick 2: J♣ Q♠ 9♥\nTrick 3: A♠ 9♦ 10♥\nPoints: West 4"
    (finding,) = check(record).findings
    assert (finding.code, finding.repairs[0].message) == ("trick-size", "West went alone")


def test_without_bids_the_tricks_show_who_was_alone():
    record = "Dealer: South\nContract: spades\nTrick 1: West J♠, North 10♠, South 9♠\nTrick 2: West J♣"
    deal = check(record).deals[0]
    assert (deal.findings, deal.maker, deal.alone, deal.sitting_out) == ([], "West", True, ("East",))


def test_a_renege_is_found_though_neither_dealer_nor_players_are_named():
    record = "Up: 9♠\nBids: order\nTrick 1: A♥ 9♦ 9♥ 10♥\nTrick 2: A♣ K♥"
    assert [each[:3] for each in found(record)] == [("renege", 3, 13)]


def test_a_sixth_trick_is_one_too_many():
    assert found(OPENING + "Trick 6: A♥ K♥ 9♥ 10♥") == [("trick-size", 4, 1, None)]


def test_a_trick_that_cannot_be_read_is_no_cause_for_other_errors():
    tricks = "Trick 1: West A♥, North 0♥, East 9♥, South 9♠\nTrick 2: South A♦, West K♦, North 9♦, East 10♦"
    assert [each[:2] for each in found(OPENING + tricks)] == [("syntax", 4)]


def test_an_unknown_card_that_must_follow_cannot_change_the_winner():
    record = "Dealer: South\nHand North: K♠ K♥ Q♥ A♦ 10♣\nBids: West calls spades\nTrick 1: A♥ ? 9♥ 10♥"
    assert check(record).deals[0].tricks[0].winner == "West"
    assert found(record + " -> North") == [("wrong-trick-winner", 4, 22, "North")]


def test_an_endless_deal_is_left_with_a_word():
    record = "Dealer: South\nBids: West calls spades\nTrick 1: A♥\n" + "Remark: North void in clubs\n" * 1000
    assert found(record) == [("unread", 1000, 1, None)]


FIVE_TRICKS = ("A♥ K♥ 9♥ 10♥", "A♦ K♦ 9♦ 10♦", "A♣ K♣ 9♣ 10♣", "J♠ 10♠ Q♠ 9♠", "J♣ Q♥ Q♦ Q♣")


@pytest.mark.parametrize(
    ("numbers", "line", "message"),
    [
        ("12245", 6, "This trick is numbered 2, but it comes after trick 2."),
        ("12234", 6, "This trick is numbered 2, but it comes after trick 2."),
        ("11111", 5, "This trick is numbered 1, but it comes after trick 1."),
        ("12344", 8, "This trick is numbered 4, but it comes after trick 4."),
        ("12445", 7, "This trick is numbered 4, but it comes after trick 4."),
        ("12355", 8, "This trick is numbered 5, but it comes after trick 5."),
        ("13245", 6, "This trick is numbered 2, but it comes after trick 3."),
    ],
)
def test_a_trick_number_that_does_not_rise_is_one_finding(numbers, line, message):
    tricks = "".join(f"Trick {n}: {cards}\n" for n, cards in zip(numbers, FIVE_TRICKS, strict=True))
    findings = check(OPENING + tricks).findings
    assert [(each.code, each.span[0], each.message) for each in findings] == [("syntax", line, message)]


def test_a_trick_written_twice_is_not_blamed_for_its_number_too():
    assert found(OPENING + FIRST + FIRST) == [("duplicate-card", 5, 10, "West")]


def test_the_verbs_of_a_renege_agree_with_a_narrator():
    text = "Players: Ada, I, Bo, Cy\nDealer: Cy\nUp: 9♠\nBids: Ada orders\n"
    (finding,) = check(text + "Trick 1: A♥ 9♦ 9♥ 10♥\nTrick 2: A♣ K♥").findings
    assert finding.message == "I play 9♦ on a lead of hearts, but could follow: I play K♥ in trick 2."
