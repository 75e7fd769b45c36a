"""Read who deals, and which card is turned up."""

from dataclasses import dataclass

from euchre_logs.model.events import Dealer, Play, UpCard
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase

_ABOUT_THE_UPCARD = frozenset({"order", "pickup", "down", "want", "pass", "deal"})


@dataclass
class Dealing:
    """`clause` says who deals, and `upcard` names the card, in `turning`. The rest is how sure they are."""

    clause: Clause | None = None
    upcard: Phrase | None = None
    turning: Clause | None = None
    dealer_named: bool = False
    said_turned: bool = False


def read_dealing(episode: Episode, scene: Scene, usual_dealer: int | None) -> Dealing:
    """This comes first, since the bids may be told before either."""
    dealing = Dealing()
    if not scene.rules.auction:
        _read_upcard(episode, scene, dealing)
    told = [(person, clause) for clause in episode.before if (person := clause_kinds.dealer_of(clause))]
    told.sort(key=lambda each: each[1].unknown > 1)
    if dealing.turning and "turn" in dealing.turning.verbs and len(dealing.turning.subjects) == 1:
        told.append((dealing.turning.subjects[0], dealing.turning))
    named = next(
        ((seat, clause) for person, clause in told if (seat := scene.seat(person)) is not None), None
    )
    meant = next(
        (
            (seat, clause)
            for person, clause in told
            if (seat := scene.likely_seat(person, clause)) is not None
        ),
        None,
    )
    if found := named or (meant if usual_dealer is None or (meant and meant[0] == usual_dealer) else None):
        scene.dealer, dealing.clause = found
        dealing.dealer_named = named is not None and (
            dealing.clause.continues_subject
            or any(part.people or part.owner for part in dealing.clause.parts)
        )
    else:
        scene.dealer = usual_dealer
    return dealing


def _read_upcard(episode: Episode, scene: Scene, dealing: Dealing) -> None:
    turned = [(found, clause) for clause in episode.before if (found := clause_kinds.turned_card(clause))]
    dealing.said_turned = bool(turned)
    turned = sorted(turned, key=lambda each: "turn" not in each[1].verbs) or [
        (cards[0], clause)
        for clause in episode.before
        if len(cards := clause_kinds.exact_cards(clause)) == 1
        and cards[0][1].prep != "with"
        and _may_show_upcard(clause)
    ]
    if turned:
        (card, dealing.upcard), dealing.turning = turned[0]
        dealing.said_turned = dealing.said_turned or bool(dealing.turning.verbs & {"down", "order", "pickup"})
        scene.upcard = scene.card(card)


def _may_show_upcard(clause: Clause) -> bool:
    """Whether a card that is refused, or told with the dealing, may be the up-card."""
    if clause.mood not in ("fact", "denied") or clause.verbs & {"bury", "has"}:
        return False
    refused = (
        clause.following is not None
        and bool(clause.following.verbs & _ABOUT_THE_UPCARD)
        and not clause.verbs - {"be", "fall"}
    )
    announced = [part.kind for part in clause.parts] == ["IT", "CARDS"] and clause.previous is None
    return (
        bool(clause.verbs & _ABOUT_THE_UPCARD)
        or refused
        or announced
        or any(map(clause_kinds.dealer_of, clause.earlier(2)))
    )


def doubt_dealer(draft: Draft, dealing: Dealing, episode: Episode, scene: Scene) -> None:
    """A dealer who is not named must not make the first lead wrong, nor the play of the up-card."""
    dealer = next((event for event in draft.events if isinstance(event, Dealer)), None)
    if dealer and not dealing.dealer_named:
        plays = [event for event in draft.events if isinstance(event, Play)]
        places = [play.span for play in plays if play is plays[0] or play.card == scene.upcard]
        unread = scene.unread(dealing.clause or episode.clauses[0], "who deals is not clear", "deal", "deal")
        draft.doubt_from(dealer, unread, codes=("wrong-dealer", "bid-out-of-turn", "illegal-discard"))
        if places:
            draft.doubt_from(dealer, unread, places, ("wrong-leader", "card-not-held"))


def add_dealing(draft: Draft, dealing: Dealing, episode: Episode, scene: Scene) -> None:
    if scene.dealer is not None:
        where = dealing.clause or episode.clauses[0]
        draft.add(Dealer(scene.name(scene.dealer), span=scene.span(where)))
    if scene.upcard and dealing.upcard and dealing.turning:
        upcard = UpCard(scene.upcard, span=scene.span(dealing.upcard))
        draft.add(upcard)
        if not dealing.said_turned:
            unread = scene.unread(
                dealing.turning, "this may or may not be the card turned up", "deal", "bids"
            )
            draft.doubt_from(upcard, unread, [upcard.span])
