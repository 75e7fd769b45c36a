"""Read who deals, and which card is turned up."""

from dataclasses import dataclass

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Dealer, Play, UpCard
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_LEAST_ODDS = 0.2
# What it adds to the odds that the seats were chosen with this dealer, or that it is the player's turn.
_CHOSEN, _EXPECTED = 0.9, 0.5


@dataclass
class Dealing:
    """`clause` says who deals, and is `sure` where it names the player. `turning` has the `upcard`."""

    clause: Clause | None = None
    sure: bool = False
    upcard: UpCard | None = None
    upcard_odds: float = 1
    turning: Clause | None = None


def read_dealing(episode: Episode, scene: Scene, usual_dealer: int | None, is_first: bool) -> Dealing:
    """The first dealer was chosen with the seats, from all the evidence. After that the deal moves on."""
    dealing = Dealing()
    if not scene.rules.auction:
        _read_upcard(dealing, episode, scene)
    told = [(1.0, scene.seat(episode.facts.people[each.player]), at) for each, at in episode.stated(Dealer)]
    told = told or [
        (clause.odds("deals") * odds, seat, clause)
        for clause in episode.before
        if clause.odds("deals") > _LEAST_ODDS
        for seat, odds in enumerate(scene.actors("deals", clause))
    ]
    expected = _CHOSEN if is_first else _EXPECTED
    odds, seat, dealing.clause = max(
        told, key=lambda each: each[0] + expected * (each[1] == usual_dealer), default=(0, None, None)
    )
    scene.dealer = seat if odds > 0.5 else usual_dealer
    dealing.sure = odds > SURE or (odds > 0.5 and seat == usual_dealer)
    return dealing


def _read_upcard(dealing: Dealing, episode: Episode, scene: Scene) -> None:
    told = [(1.0, each, clause) for each, clause in episode.stated(UpCard)] or [
        (odds, UpCard(scene.card(each.name), span=scene.span(each.part)), clause)
        for clause in episode.before
        for each in clause.namings
        if (odds := each.odds("up")) > _LEAST_ODDS and is_known(scene.card(each.name))
    ]
    if told:
        dealing.upcard_odds, dealing.upcard, dealing.turning = max(told, key=lambda each: each[0])
        scene.upcard = dealing.upcard.card


def doubt_dealer(draft: Draft, dealing: Dealing, episode: Episode, scene: Scene) -> None:
    """A dealer who is not named must not make the first lead wrong, nor the play of the up-card."""
    dealer = next((event for event in draft.events if isinstance(event, Dealer)), None)
    if dealer and not dealing.sure:
        plays = [event for event in draft.events if isinstance(event, Play)]
        places = [play.span for play in plays if play is plays[0] or play.card == scene.upcard]
        unread = scene.unread(
            dealing.clause or episode.clauses[0], "who deals is not clear", "deal", "dealer"
        )
        draft.doubt_from(dealer, unread, codes=("wrong-dealer", "bid-out-of-turn", "illegal-discard"))
        if places:
            draft.doubt_from(dealer, unread, places, ("wrong-leader", "card-not-held"))


def add_dealing(draft: Draft, dealing: Dealing, episode: Episode, scene: Scene) -> None:
    if scene.dealer is not None:
        draft.add(Dealer(scene.name(scene.dealer), span=scene.span(dealing.clause or episode.clauses[0])))
    if dealing.upcard and dealing.turning:
        draft.add(dealing.upcard)
        if dealing.upcard_odds < SURE:
            unread = scene.unread(dealing.turning, "this may or may not be the card turned up", "deal", "up")
            draft.doubt_from(dealing.upcard, unread, [dealing.upcard.span])
