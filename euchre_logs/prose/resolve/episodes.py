"""Divide a text into its deals, and each deal into what comes before the first lead and what after."""

from dataclasses import dataclass

from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.text.clauses import Clause

# How many clauses may lie between the dealing and the first bid, hand listings included.
_REACH = 45


@dataclass(slots=True)
class Episode:
    before: list[Clause]
    play: list[Clause]

    @property
    def clauses(self) -> list[Clause]:
        return self.before + self.play


def find_episodes(clauses: list[Clause]) -> list[Episode]:
    starts = _starts(clauses)
    episodes = [
        _divide(clauses[start:end]) for start, end in zip(starts, [*starts[1:], len(clauses)], strict=True)
    ]
    kept: list[Episode] = []
    waiting: list[Clause] = []
    for episode in episodes:
        if _tells_a_deal(episode, alone=len(episodes) == 1):
            episode.before[:0] = waiting
            kept.append(episode)
            waiting = []
        elif kept and not episode.play:
            kept[-1].play += episode.before
        else:
            waiting += episode.clauses
    if kept:
        kept[-1].play += waiting
    return kept


def _starts(clauses: list[Clause]) -> list[int]:
    starts = [0]
    played = passed = called = scored = False
    latest = 0  # the last clause that surely belongs to the deal being told
    for at, clause in enumerate(clauses):
        thrown_in = passed and not called and _deals_anew(clauses, starts[-1], at)
        if (played or (scored and called) or thrown_in) and _opens_deal(clauses, at):
            starts.append(_introduction(clauses, latest, at))
            played = passed = called = scored = False
        elif _plays_card(clause):
            played, latest = True, at
        elif clause.first("POINT") and clause.mood == "fact" and (called or played):
            scored, latest = True, at
        elif clause_kinds.is_pass(clause) and not played:
            passed, latest = True, at
        called = called or clause_kinds.is_call(clause)
    return starts


def _plays_card(clause: Clause) -> bool:
    return clause_kinds.is_play(clause) and not clause.verbs & {"bury", "turn"}


def _deals_anew(clauses: list[Clause], start: int, at: int) -> bool:
    """Whether another player deals here than the one who has dealt since `start`."""
    dealer = clause_kinds.dealer_of(clauses[at])
    if dealer is None or not any(
        (clause_kinds.exact_cards(each) and each.verbs & {"turn", "down", "pickup"})
        or clause_kinds.turned_card(each)
        for each in clauses[at : at + 6]
    ):
        return False
    earlier = map(clause_kinds.dealer_of, clauses[max(start, at - 2 * _REACH) : at])
    return any(other and other.proper and other != dealer for other in earlier)


def _opens_deal(clauses: list[Clause], at: int) -> bool:
    """Dealing, turning a card, numbering a deal or passing opens one, if bids and plays or points follow."""
    clause = clauses[at]
    numbered = any(part.ordinal not in ("", "last", "only", "1") for part in clause.find("DEAL"))
    turns = (
        clause_kinds.turned_card(clause) is not None and "turn" in clause.verbs and "play" not in clause.verbs
    )
    if not (turns or numbered or clause_kinds.dealer_of(clause)):
        return clause_kinds.is_pass(clause) and _bids_and_plays_follow(clauses[at : at + _REACH])
    bid = False
    for later in clauses[at : at + _REACH]:
        if (clause_kinds.is_play(later) and not later.verbs & {"bury", "turn"}) or (
            later.first("POINT") and bid
        ):
            return bid
        bid = bid or clause_kinds.is_pass(later) or clause_kinds.is_call(later) or _goes_alone(later)
    return bid and at + _REACH < len(clauses)


def _goes_alone(clause: Clause) -> bool:
    return "alone" in clause.marks and clause.mood == "fact" and bool(clause.verbs)


def _bids_and_plays_follow(clauses: list[Clause]) -> bool:
    first = next(
        (at for at, clause in enumerate(clauses) if clause_kinds.is_play(clause) and clause.names_card),
        len(clauses),
    )
    called = any(
        clause_kinds.is_call(clause) or clause_kinds.named_suit(clause) for clause in clauses[:first]
    )
    return (
        called
        and sum(clause.names_card and clause.mood == "fact" for clause in clauses[first:]) >= 4
        and "play" not in clauses[0].verbs
    )


def _introduction(clauses: list[Clause], latest: int, at: int) -> int:
    """Back up to the start of the sentence or paragraph, but not into the last deal's result."""
    start = at
    while start - 1 > latest:
        before = clauses[start - 1]
        same_paragraph = before.sentence.paragraph == clauses[at].sentence.paragraph
        closes = before.first("SCORE", "POINT") or before.sentence is clauses[latest].sentence
        introduces = same_paragraph or before.sentence.heading or _lists_hand(before)
        if before.sentence is not clauses[at].sentence and (closes or not introduces):
            break
        start -= 1
    return start


def _lists_hand(clause: Clause) -> bool:
    return any(len(clause_kinds.exact_cards(each)) >= 4 for each in (clause, clause.following) if each)


def _divide(clauses: list[Clause]) -> Episode:
    called = False
    first_call = next(
        (
            at
            for at, clause in enumerate(clauses)
            if clause_kinds.is_call(clause) and "draw" not in clause.verbs
        ),
        None,
    )
    for at, clause in enumerate(clauses):
        called = called or clause_kinds.is_call(clause) or clause_kinds.is_pass(clause)
        teases = (
            first_call is not None
            and at < first_call < at + _REACH
            and not any(map(clause_kinds.is_play, clauses[at + 1 : first_call]))
        )
        names_trump = (first_call is None or at < first_call) and _may_name_trump(clause)
        if _begins_play(clause, called) and not teases and not names_trump:
            while at and clauses[at - 1].sentence is clause.sentence and not _is_bidding(clauses[at - 1]):
                at -= 1
            return Episode(clauses[:at], clauses[at:])
    return Episode(clauses, [])


def _may_name_trump(clause: Clause) -> bool:
    """Whether a suit after passes may be trump: "Everyone passed, so Ada went with spades"."""
    after_passes = any(map(clause_kinds.is_pass, clause.earlier(3)))
    return after_passes and not clause.names_card and clause_kinds.named_suit(clause) is not None


def _is_bidding(clause: Clause) -> bool:
    bids = clause.verbs & {"bury", "pass", "order", "pickup", "call", "turn", "deal", "down", "sitout"}
    return bool(bids or "alone" in clause.marks or clause.first("SUIT"))


def _begins_play(clause: Clause, called: bool) -> bool:
    trick = clause.first("TRICK")
    if trick and trick.ordinal == "1" and not trick.owner and clause.mood == "fact":
        opens_line = clause.previous is None and clause.sentence.opens_line and not clause.verbs
        if called and (opens_line or clause.names_card):
            return True
    if (
        called
        and "lead" in clause.verbs
        and clause.own_subjects
        and clause.mood == "fact"
        and _names_one_card_later(clause)
    ):
        return True
    if not clause_kinds.is_play(clause) or "bury" in clause.verbs:
        return False
    if not clause.names_card:
        return called and "call" not in clause.verbs
    if "lead" in clause.verbs:
        return "turn" not in clause.verbs or called
    beside_pickup = any("pickup" in other.verbs for other in clause.earlier(6))
    calls = "call" in clause.verbs and not called
    return not (beside_pickup and clause.inherits) and not calls and (called or "turn" not in clause.verbs)


def _names_one_card_later(clause: Clause) -> bool:
    """Whether the next clauses name just one card: "Ada leads, and she picks her best, the ace"."""
    cards, later = 0, clause.following
    for _ in range(4):
        if later:
            cards, later = cards + len(clause_kinds.exact_cards(later)), later.following
    return cards == 1 and not clause.first("SCORE") and not clause.names_card


def _tells_a_deal(episode: Episode, alone: bool) -> bool:
    """Rules and advice name cards too, but nobody in particular deals, bids or plays them."""
    plays = sum(clause_kinds.is_play(clause) and bool(clause.subjects) for clause in episode.play)
    turned = any(clause_kinds.turned_card(clause) for clause in episode.before)
    named = [
        clause
        for clause in episode.before
        if any(person.kind in ("name", "compass") or (turned and person.proper) for person in clause.subjects)
    ]
    bid = any(clause_kinds.is_call(clause) or clause_kinds.is_pass(clause) for clause in named)
    dealt = turned or any(clause_kinds.dealer_of(clause) for clause in named)
    called = any(clause_kinds.is_call(clause) and clause.own_subjects for clause in episode.before)
    if plays >= 3 or (bid and dealt) or (called and plays and not alone):
        return True
    cards = sum(len(clause_kinds.exact_cards(clause)) for clause in episode.play if clause.mood == "fact")
    return (cards >= 4 and (turned or plays > 0 or alone)) or (plays > 0 and (bid or turned))
