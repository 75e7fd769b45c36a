"""Resolve one deal, from the dealing to the last card."""

from dataclasses import dataclass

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
from euchre_logs.prose.resolve.opening.loners import read_loners
from euchre_logs.prose.resolve.play.tricks import ToldTrick, add_tricks
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause, Naming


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
        add_hands(draft, episode, scene)
        loners = read_loners(episode, scene)
        add_bids(draft, episode, scene, bidding)
        draft.add(*loners)
        _add_discard(draft, bidding.discard, scene)
    tricks = add_tricks(draft, episode.clauses, scene)
    doubt_dealer(draft, dealing, episode, scene)
    calls = [clause.end for clause in episode.before if is_call(clause)]
    last = tricks[-1].end if tricks else max(calls, default=0)
    return ToldDeal(
        tricks,
        [clause for clause in episode.before if clause.end < last],
        [clause for clause in episode.clauses if clause.end >= last],
    )


def _add_discard(draft: Draft, naming: Naming | None, scene: Scene) -> None:
    if naming and scene.discard:
        discard = Discard(scene.discard, span=scene.span(naming.part))
        unread = scene.unread(naming.part, "this may or may not be the dealer's discard", "cards", "cards")
        draft.add_guess(discard, unread, errors=2 if naming.odds("discard") > SURE else 1)
