"""Resolve one deal, from the dealing to the last card."""

from dataclasses import dataclass

from euchre_logs.model.events import Discard
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.auction import auction_events
from euchre_logs.prose.resolve.opening.bidding import read_bids
from euchre_logs.prose.resolve.opening.bids import add_bids
from euchre_logs.prose.resolve.opening.dealing import Dealing, add_dealing, doubt_dealer
from euchre_logs.prose.resolve.opening.hands import add_hands
from euchre_logs.prose.resolve.opening.loners import read_loners
from euchre_logs.prose.resolve.opening.passes import ToldBidding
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
    bidding = ToldBidding() if scene.rules.auction else read_bids(episode, scene, dealing)
    auction = list(auction_events(episode, scene)) if scene.rules.auction else []
    add_hands(draft, episode, scene, dealing, bidding)
    if scene.rules.auction:
        draft.add(*auction)
    else:
        loners = read_loners(episode, scene, dealing.turning.start if dealing.turning else 0)
        add_bids(draft, episode, scene, bidding)
        draft.add(*loners)
    if bidding.discard and scene.discard:
        _add_discard(draft, scene, bidding)
    called_at = bidding.call.clause.end if bidding.call else None
    tricks = add_tricks(draft, episode.clauses, scene)
    doubt_dealer(draft, dealing, episode, scene)
    last = (tricks[-1].row.turns[-1].mention.clause.start if tricks[-1].row.turns else tricks[-1].start) if tricks else called_at or 0
    return ToldDeal(
        tricks,
        [clause for clause in episode.before if clause.start < last],
        [clause for clause in episode.clauses if clause.start >= last],
    )


def _add_discard(draft: Draft, scene: Scene, bidding: ToldBidding) -> None:
    assert bidding.discard
    assert scene.discard
    if scene.dealer is not None and scene.discard in scene.hands.get(scene.dealer, ()):
        scene.hands[scene.dealer].remove(scene.discard)
    draft.add(Discard(scene.discard, span=scene.span(bidding.discard)))
