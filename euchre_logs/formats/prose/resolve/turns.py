"""Put one trick's cards in the order of play, and seat those that name no player."""

from dataclasses import dataclass

from euchre_logs.formats.prose.resolve.lineup import Row
from euchre_logs.formats.prose.resolve.mentions import GAPPED, OPEN, Mention
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.model.cards import UNKNOWN


@dataclass(slots=True)
class Turn:
    """`mention` is None for a card that the text leaves out. `inferred`: the suit is not told, only usual."""

    seat: int | None
    mention: Mention | None
    card: str = UNKNOWN
    inferred: bool = False


@dataclass(slots=True)
class Doubt:
    mention: Mention
    reason: str


def seat_turns(row: Row, scene: Scene, due: int | None) -> tuple[list[Turn], list[Doubt]]:
    """`due` is whose lead it is. It settles only what the text leaves open."""
    told = [Turn(play.seat, play, play.card) for play in row.plays]
    lead = _lead(told, scene, due)
    leader = _leader(told, lead, scene, due)
    if leader is None:
        return _unseated(told, lead, scene)
    doubts = _seat_rest(told, lead, leader, scene)
    told = [turn for turn in told if turn.seat is not None]
    order = [leader, *(seat for seat in scene.from_seat(leader) if seat != leader)]
    seats = [turn.seat for turn in told]
    if len(set(seats)) < len(seats) or any(seat not in order for seat in seats):
        return told, doubts + _unless_plain(told, "this player seems to play out of turn")
    if lead and lead.mention and due is not None and leader != due and lead.mention.weight < OPEN:
        doubts.append(Doubt(lead.mention, "this may or may not be the lead"))
    if seats != [seat for seat in order if seat in seats] and _order_is_meant(told, len(order)):
        if _is_a_list(told):
            return told, doubts
        late = next(turn for turn, seat in zip(told, order, strict=True) if turn.seat != seat)
        assert late.mention
        doubts.append(Doubt(late.mention, "this card is told out of turn, and may have been played so"))
    by_seat = {turn.seat: turn for turn in told}
    rest = row.rest
    return [by_seat.get(seat) or Turn(seat, rest if seat != leader else None, rest.card if rest and seat != leader else UNKNOWN) for seat in order], doubts


def _how(turn: Turn) -> frozenset[str]:
    return turn.mention.how if turn.mention else frozenset()


def _lead(told: list[Turn], scene: Scene, due: int | None) -> Turn | None:
    """The card led, if the text tells it."""
    if not told:
        return None
    first = told[0]
    marked = next((turn for turn in told if "lead" in _how(turn)), None)
    if marked and (marked is first or "loose" in _how(first)):
        return marked
    on_lead = next((turn for turn in told if turn.seat == due and due is not None), None)
    whole = len(told) == len(scene.active)
    if _how(first) & {"wins", "aside"} or ("reply" in _how(first) and not whole) or ("reply" in _how(first) and "loose" in _how(first)):
        if on_lead or first.seat is not None and due is not None:
            return on_lead or next((turn for turn in told if turn.seat is None), None)
        return None if "reply" in _how(first) else first
    if not whole and on_lead is None and first.seat is not None and due is not None:
        return None
    return first


def _leader(told: list[Turn], lead: Turn | None, scene: Scene, due: int | None) -> int | None:
    if lead is None:
        return due
    if lead.seat is None:
        named = [turn.seat for turn in told if turn.seat is not None]
        free = [seat for seat in scene.active if seat not in named]
        guess = lead.mention.guess if lead.mention else None
        before_next = scene.from_seat(named[0])[-1] if named else None
        choices = (free[0],) if len(free) == 1 else (due, guess, before_next)
        lead.seat = next((seat for seat in choices if seat in free), None)
    return lead.seat


def _unseated(told: list[Turn], lead: Turn | None, scene: Scene) -> tuple[list[Turn], list[Doubt]]:
    """Nobody is known to have led: a row of bare cards is left for the replay to seat."""
    if lead and all(turn.seat is None for turn in told) and (len(told) == 1 or all("listed" in _how(turn) for turn in told)):
        return told + [Turn(None, None) for _ in range(len(scene.active) - len(told))], []
    doubts = [Doubt(turn.mention, "who led this trick is not told") for turn in told[:1] if turn.mention]
    return [Turn(None, None) for _ in scene.active], doubts


def _seat_rest(told: list[Turn], lead: Turn | None, leader: int, scene: Scene) -> list[Doubt]:
    doubts: list[Doubt] = []
    previous = leader
    for at, turn in enumerate(told):
        if turn.seat is None and turn.mention:
            taken = {other.seat for other in told} | {leader}
            free = [seat for seat in scene.from_seat(previous) if seat not in taken]
            unnamed = sum(other.seat is None for other in told[at:])
            if turn.mention.guess in free and len(free) > unnamed:
                turn.seat = turn.mention.guess
            elif free and (len(free) == unnamed or "listed" in turn.mention.how):
                turn.seat = free[0]
            elif turn.card[0] != "?":
                doubts.append(Doubt(turn.mention, "who played this card is not told"))
        previous = turn.seat if turn.seat is not None else previous
    return doubts


def _unless_plain(told: list[Turn], reason: str) -> list[Doubt]:
    unsure = (turn.mention for turn in told if turn.mention and (turn.mention.seat is None or turn.mention.clause.inherits))
    return [Doubt(mention, reason) for mention in unsure][:1]


def _order_is_meant(told: list[Turn], players: int) -> bool:
    """A card that is told early for its drama, or in a side clause, says nothing of its turn."""
    mentions = [turn.mention for turn in told if turn.mention]
    if len(mentions) < players or any(each.seat is None or each.weight < GAPPED for each in mentions[1:]):
        return False
    if _by_line(mentions):
        return True
    return not any(each.how & {"loose", "ruff", "beat", "titled"} for each in mentions[1:]) and "wins" not in mentions[0].how


def _by_line(mentions: list[Mention]) -> bool:
    return all(each.clause.sentence.opens_line and each.clause.previous is None for each in mentions[1:])


def _is_a_list(told: list[Turn]) -> bool:
    mentions = [turn.mention for turn in told if turn.mention]
    return _by_line(mentions) or not any(each.clause.unknown for each in mentions[1:])
