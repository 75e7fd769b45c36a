"""Resolve one deal, from the dealing to the last card."""

from collections.abc import Iterator
from dataclasses import dataclass

from euchre_logs.model.events import Discard, Unread
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.auction import auction_events
from euchre_logs.prose.resolve.opening.bidding import read_bids
from euchre_logs.prose.resolve.opening.bids import add_bids
from euchre_logs.prose.resolve.opening.dealing import Dealing, add_dealing, doubt_dealer
from euchre_logs.prose.resolve.opening.hands import add_hands
from euchre_logs.prose.resolve.opening.loners import read_loners
from euchre_logs.prose.resolve.opening.passes import ToldBidding
from euchre_logs.prose.resolve.play.trick_reader import ToldTrick, read_tricks
from euchre_logs.prose.resolve.play.tricks import add_tricks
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
    listed_to = add_hands(draft, episode, scene, dealing, bidding)
    if scene.rules.auction:
        draft.add(*auction)
    else:
        loners = read_loners(episode, scene, dealing.turning.start if dealing.turning else 0)
        add_bids(draft, episode, scene, bidding)
        draft.add(*loners)
    if bidding.discard and scene.discard:
        _add_discard(draft, scene, bidding)
    called_at = bidding.call.clause.end if bidding.call else None
    marks = (listed_to, called_at or 0, bidding.discard.end if bidding.discard else 0)
    # The first lead may be worded so oddly that only its place in the first trick shows it.
    early = [clause for clause in episode.before if called_at and episode.play and clause.start >= max(marks)]
    tricks = read_tricks(early, episode.play, scene, _first_trick(episode, scene))
    if not tricks:
        draft.add(*_unread_cards([clause for clause in episode.clauses if clause.start >= max(marks)], scene))
    add_tricks(draft, tricks, early + episode.play, scene)
    doubt_dealer(draft, dealing, episode, scene)
    last = (
        tricks[-1].row.plays[-1].clause.start
        if tricks and tricks[-1].row.plays
        else tricks[-1].start
        if tricks
        else called_at or 0
    )
    return ToldDeal(
        tricks,
        [clause for clause in episode.before if clause.start < last],
        [clause for clause in episode.clauses if clause.start >= last],
    )


def _unread_cards(clauses: list[Clause], scene: Scene) -> Iterator[Unread]:
    """Cards after the bidding, where no trick was found, may be the play in a form that is not understood."""
    told = [clause for clause in clauses if clause.mood == "fact" and clause_kinds.exact_cards(clause)]
    if sum(len(clause_kinds.exact_cards(clause)) for clause in told) >= scene.size:
        yield scene.unread(told[0], "these cards may be plays, but no trick was understood", "play", "play")


def _add_discard(draft: Draft, scene: Scene, bidding: ToldBidding) -> None:
    assert bidding.discard
    assert scene.discard
    if scene.dealer is not None and scene.discard in scene.hands.get(scene.dealer, ()):
        scene.hands[scene.dealer].remove(scene.discard)
    draft.add(Discard(scene.discard, span=scene.span(bidding.discard)))


def _first_trick(episode: Episode, scene: Scene) -> int:
    """A record may begin "after the first three tricks"."""
    tricks = scene.rules.tricks
    for clause in reversed(episode.before[-12:]):
        for part in clause.find("TRICK"):
            if part.ordinal == "1" and part.number and 1 < part.number < tricks and clause.mood == "fact":
                cards = sum(len(clause_kinds.exact_cards(each)) for each in episode.play)
                if cards <= (tricks - part.number) * scene.size + 2:
                    return part.number + 1
    return 1
