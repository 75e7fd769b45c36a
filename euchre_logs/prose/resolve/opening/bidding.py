"""Read how trump was made: every clause that may be the call is weighed, and the plainest taken."""

from typing import cast

from euchre_logs.model.cards import TRUMP_NAMES, Trump
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.calls import read_call
from euchre_logs.prose.resolve.opening.dealing import Dealing
from euchre_logs.prose.resolve.opening.passes import PLAIN, SURE, ToldBidding, ToldCall, note_pass, note_round
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import TRUMP, Phrase


def read_bids(episode: Episode, scene: Scene, dealing: Dealing) -> ToldBidding:
    bidding = ToldBidding()
    clauses = _bidding_part(episode, dealing)
    for clause in clauses:
        if suit := _said_trump(clause):
            bidding.said_trump = suit, clause
        if not (bidding.call and bidding.call.merit >= PLAIN):
            _read_turn(clause, scene, bidding, dealing)
    if call := bidding.call:
        scene.maker, scene.picked_up = call.seat, call.takes
        scene.trump = (scene.turned_suit if call.takes else None) or call.suit
    if call and call.takes:
        found = (_discard(clause, scene) for clause in clauses if clause.start >= call.clause.start)
        bidding.discard = next(filter(None, found), None)
        scene.discard = scene.card(bidding.discard.cards[-1]) if bidding.discard else None
    if scene.trump is None and bidding.said_trump:
        scene.trump = bidding.said_trump[0]
    return bidding


def _read_turn(clause: Clause, scene: Scene, bidding: ToldBidding, dealing: Dealing) -> None:
    after_turning = dealing.upcard is not None and clause.start >= dealing.upcard.start
    note_round(clause, scene, bidding, after_turning)
    call = read_call(clause, scene, bidding, after_turning)
    if call and (bidding.call is None or call.merit > bidding.call.merit):
        bidding.call = call
    elif clause_kinds.is_pass(clause) and not _stands(bidding.call, clause):
        bidding.call = None
        note_pass(clause, scene, bidding)


def _stands(call: ToldCall | None, passing: Clause) -> bool:
    """A pass told later undoes a weak call, and a picking up that is in other words and another sentence."""
    if call is None or call.merit < SURE:
        return False
    return call.named or not call.takes or not call.clause.unknown or call.clause.sentence is passing.sentence


def _bidding_part(episode: Episode, dealing: Dealing) -> list[Clause]:
    """Bids told before the cards are dealt are rules or a foretaste, unless no others follow."""
    for mark in (dealing.turning, dealing.clause):
        after = [clause for clause in episode.before if mark and clause.sentence.end > mark.start]
        if any(clause_kinds.is_call(clause) or clause_kinds.is_pass(clause) for clause in after):
            return after
    return episode.before


def _discard(clause: Clause, scene: Scene) -> Phrase | None:
    cards = [(scene.card(card), part) for card, part in clause_kinds.exact_cards(clause)]
    buries_upcard = len(cards) == 1 and "bury" in clause.verbs and "pickup" not in clause.verbs
    others = [part for card, part in cards if card != scene.upcard or buries_upcard]
    if len(others) != 1 or not clause_kinds.is_told(clause):
        return None
    by_another = (
        clause.own_subjects and clause.subjects[0].kind != "he" and scene.subject(clause) != scene.dealer
    )
    return others[0] if not by_another and _puts_away(clause) else None


def _puts_away(clause: Clause) -> bool:
    """By its verb, by a label, or by any verb that follows the picking up."""
    label = clause.previous
    if "bury" in clause.verbs or (
        label and "bury" in label.verbs and not label.names_card and not clause.verbs
    ):
        return True
    acts = bool(clause.verbs or clause.unknown) and not clause.verbs & {"has", "lead", "be", "keep", "get"}
    acts = acts and "alone" not in clause.marks
    return acts and not clause.own_subjects and any("pickup" in each.verbs for each in clause.earlier(3))


def _said_trump(clause: Clause) -> Trump | None:
    """The suit that is said to be trump: "Hearts are trump", "Trump: hearts"."""
    named = clause_kinds.named_suit(clause)
    if (
        not named
        or named.value not in TRUMP_NAMES
        or not clause_kinds.is_told(clause)
        or named.prep == "with"
    ):
        return None
    labelled = "colon" in clause.links and clause.previous is not None and len(clause.parts) == 1
    suits = clause.find("SUIT") + (clause.previous.find("SUIT") if labelled and clause.previous else [])
    is_trump = any(part.value == TRUMP and part.number is None and "no" not in part.flags for part in suits)
    plain = len(suits) == 2 and "has" not in clause.verbs and not clause.names_card
    return cast(Trump, named.value) if is_trump and plain else None
