"""Resolve one deal, from the dealing to the last card."""

from dataclasses import dataclass

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Discard
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.clause_kinds import is_call
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.auction import auction_events
from euchre_logs.prose.resolve.opening.bidding import read_bids
from euchre_logs.prose.resolve.opening.bids import add_bids
from euchre_logs.prose.resolve.opening.dealing import Dealing, add_dealing, doubt_dealer
from euchre_logs.prose.resolve.opening.hands import add_hands
from euchre_logs.prose.resolve.play.tricks import ToldTrick, add_tricks
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause


@dataclass
class ToldDeal:
    """`opening` are the clauses up to the play, and `closing` those from the last card on."""

    tricks: list[ToldTrick]
    opening: list[Clause]
    closing: list[Clause]


def add_deal(draft: Draft, episode: Episode, scene: Scene, dealing: Dealing) -> ToldDeal:
    add_dealing(draft, dealing, episode, scene)
    if scene.rules.auction:
        auction = list(auction_events(episode, scene))
        add_hands(draft, episode, scene)
        draft.add(*auction)
    else:
        bidding = read_bids(episode, scene)
        discard = _read_discard(draft, episode, scene)
        add_hands(draft, episode, scene)
        add_bids(draft, episode, scene, bidding)
        draft.add(*bidding.sequel, *filter(None, [discard]))
    # No trick opens before trump is made, or before the hands are listed.
    made_at = max((each.start for each in episode.before if is_call(each) or each.tells("holds")), default=0)
    tricks = add_tricks(draft, [clause for clause in episode.clauses if clause.start >= made_at], scene)
    doubt_dealer(draft, dealing, episode, scene)
    calls = [clause.end for clause in episode.before if is_call(clause)]
    last = tricks[-1].end if tricks else max(calls, default=0)
    return ToldDeal(
        tricks,
        [clause for clause in episode.before if clause.end < last],
        [clause for clause in episode.clauses if clause.end >= last],
    )


def _read_discard(draft: Draft, episode: Episode, scene: Scene) -> Discard | None:
    for discard, _ in episode.stated(Discard):
        scene.discard = discard.card
        return discard
    for naming in (each for clause in episode.clauses for each in clause.namings):
        if scene.picked_up and naming.likely("discard") and is_known(card := scene.card(naming.name)):
            scene.discard, discard = card, Discard(card, span=scene.span(naming.part))
            reason = "this may or may not be the dealer's discard"
            errors = 2 if naming.odds("discard") > SURE else 1
            draft.doubt(discard, scene.unread(naming.part, reason, "cards", "cards"), errors=errors)
            return discard
    return None
