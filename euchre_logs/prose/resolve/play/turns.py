"""Put one trick's cards in the order of play, and seat those that name no player."""

from dataclasses import dataclass
from itertools import pairwise

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.prose.resolve.play.claims import trick_phrase
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.trick_search import Row
from euchre_logs.prose.resolve.scene import Scene


@dataclass(slots=True)
class PlayTurn:
    """`mention` is None for a card that the text leaves out.

    `guessed_seat` and `guessed_suit` say that the text allows another player, or another suit.
    """

    seat: int | None
    mention: Mention | None
    card: str = UNKNOWN
    guessed_seat: bool = False
    guessed_suit: bool = False

    @property
    def how(self) -> frozenset[str]:
        return self.mention.how if self.mention else frozenset()


@dataclass(slots=True)
class Doubt:
    mention: Mention
    reason: str


def seat_turns(row: Row, scene: Scene, due: int | None) -> tuple[list[PlayTurn], list[Doubt]]:
    """`due` is whose lead it is. It settles only what the text leaves open."""
    told = [PlayTurn(play.seat, play, play.card) for play in row.plays]
    lead = _lead(told, scene, due)
    leader = _leader(told, lead, scene, due)
    if leader is None:
        return _unseated(told, lead, scene)
    if lead and lead.mention and leader != due and not _plainly_leads(lead.mention, row, due):
        lead.guessed_seat = True
    doubts = _seat_rest(told, leader, scene)
    told = [turn for turn in told if turn.seat is not None]
    order = [leader, *(seat for seat in scene.from_seat(leader) if seat != leader)]
    seats = [turn.seat for turn in told]
    if len(set(seats)) < len(seats) or any(seat not in order for seat in seats):
        for turn in told:
            twins = [each for each in told if each.seat == turn.seat]
            unsure = any(each.mention and each.mention.force < Force.FIRM for each in twins)
            turn.guessed_seat = turn.guessed_seat or (unsure and (len(twins) > 1 or turn.seat not in order))
        return told, doubts
    in_columns = any(play.clause.sentence.tabular for play in row.plays)
    if lead and not in_columns and (late := _out_of_turn([turn for turn in told if turn is not lead], order)):
        if _order_is_meant(told, lead, len(order)):
            return [lead, *(turn for turn in told if turn is not lead)], doubts
        doubts.append(Doubt(late, "this card is told out of turn, and may have been played so"))
    by_seat = {turn.seat: turn for turn in told}
    untold = sum(seat not in by_seat for seat in order[1:])
    rest = None if row.rest and "two" in row.rest.how and untold > 2 else row.rest
    return [by_seat.get(seat) or _untold(seat, None if seat == leader else rest) for seat in order], doubts


def _plainly_leads(mention: Mention, row: Row, due: int | None) -> bool:
    """Without a verb of leading, the card must open a sentence and a trick in which the due leader plays."""
    clause = mention.clause
    if mention.force < Force.FIRM or clause.unknown > 2 or clause.verbs & {"has", "keep"}:
        return False
    if "lead" in mention.how:
        return "lead" in clause.verbs or not clause.verbs
    told_first = all(mention.where.start <= play.where.start for play in row.plays)
    opens = told_first and not any(each.names_card for each in clause.earlier(6))
    complete = due is None or any(play.seat == due for play in row.plays)
    return opens and complete and not mention.how & {"reply", "loose"} and not clause.unknown


def _untold(seat: int, rest: Mention | None) -> PlayTurn:
    return PlayTurn(seat, rest, rest.card if rest else UNKNOWN)


def _lead(told: list[PlayTurn], scene: Scene, due: int | None) -> PlayTurn | None:
    """The card led, if the text tells it."""
    if not told:
        return None
    first = told[0]
    marked = next((turn for turn in told if "lead" in turn.how), None)
    if first.mention and first.mention.clause.sentence.tabular and first.seat is not None:
        return marked or next((turn for turn in told if turn.seat == due), None)
    if marked and (marked is first or ("loose" in first.how and "target" not in first.how)):
        return marked
    if due is None:
        return None if "reply" in first.how and first.seat is not None else first
    whole = len(told) == len(scene.active)
    on_lead = next((turn for turn in told if turn.seat == due), None)
    if first.seat in (None, due):
        return first if on_lead is None or on_lead is first or "reply" in on_lead.how else on_lead
    if whole and not first.how & {"wins", "target"} and not first.how >= {"reply", "loose"}:
        return first
    if whole and on_lead and _in_rotation(told, scene) and "reply" not in first.how:
        return first
    return on_lead or next((turn for turn in told if turn.seat is None and "reply" not in turn.how), None)


def _in_rotation(told: list[PlayTurn], scene: Scene) -> bool:
    order = scene.from_seat(told[0].seat or 0)
    return all(turn.seat in (None, seat) for turn, seat in zip(told, order, strict=False))


def _leader(told: list[PlayTurn], lead: PlayTurn | None, scene: Scene, due: int | None) -> int | None:
    if lead is None:
        return due
    if lead.seat is None and lead.mention:
        free = [seat for seat in scene.active if all(turn.seat != seat for turn in told)]
        second = told[1].seat if len(told) == len(scene.active) and lead is told[0] else None
        before_second = None if second is None else scene.from_seat(second)[-1]
        carried = lead.mention.guess if "carried" in lead.how else None
        choices = (
            free
            if len(free) == 1
            else [carried if "lead" in lead.how else None, due, before_second, lead.mention.guess]
        )
        lead.seat = next((seat for seat in choices if seat in free), None)
        anothers = lead.mention.guess not in (None, lead.seat) and "wins" in lead.how
        lead.guessed_seat = len(free) > 1 and (lead.seat != due or anothers)
    return lead.seat


def _unseated(
    told: list[PlayTurn], lead: PlayTurn | None, scene: Scene
) -> tuple[list[PlayTurn], list[Doubt]]:
    """Nobody is known to have led: a row of bare cards is left for the replay to seat."""
    bare = all(turn.seat is None for turn in told) and all("listed" in turn.how for turn in told[1:])
    if lead and bare:
        return told + [PlayTurn(None, None) for _ in range(len(scene.active) - len(told))], []
    doubts = [Doubt(turn.mention, "who led this trick is not told") for turn in told[:1] if turn.mention]
    return [PlayTurn(None, None) for _ in scene.active], doubts


def _seat_rest(told: list[PlayTurn], leader: int, scene: Scene) -> list[Doubt]:
    doubts: list[Doubt] = []
    previous = leader
    for at, turn in enumerate(told):
        if turn.seat is None and turn.mention:
            taken = {other.seat for other in told} | {leader}
            free = [seat for seat in scene.from_seat(previous) if seat not in taken]
            unnamed = sum(other.seat is None for other in told[at:])
            hinted = turn.mention.guess in free and (len(free) > unnamed or {"carried", "loose"} <= turn.how)
            if hinted or (free and (len(free) == unnamed or "listed" in turn.how)):
                turn.seat = turn.mention.guess if hinted else free[0]
                in_a_row = len(told) == len(scene.active) and not hinted and turn.how & {"listed", "reply"}
                anothers = "carried" in turn.how and turn.mention.guess not in (None, turn.seat)
                turn.guessed_seat = (len(free) > 1 and not in_a_row) or anothers
            elif turn.card[0] != "?":
                doubts.append(Doubt(turn.mention, "who played this card is not told"))
        previous = previous if turn.seat is None else turn.seat
    return doubts


def _out_of_turn(replies: list[PlayTurn], order: list[int]) -> Mention | None:
    """A card that is told early for its drama, or in a side clause, says nothing of its turn."""
    mentions = [
        (order.index(turn.seat), turn.mention) for turn in replies if turn.mention and turn.seat is not None
    ]
    mentions = [
        (turn, mention) for turn, mention in mentions if not mention.clause.links & {"while", "because"}
    ]
    if not _says_then([mention for _, mention in mentions]):
        mentions = [
            (turn, mention)
            for turn, mention in mentions
            if mention.card[0] != "?" and not mention.how & {"loose"}
        ]
    ahead = pairwise(mentions)
    return next((mention for (turn, mention), (later, _) in ahead if turn > later), None)


def _says_then(mentions: list[Mention]) -> bool:
    """Whether the replies are told with "then", "second" or "last"."""
    near = [clause for each in mentions for clause in (each.clause, each.clause.previous) if clause]
    ordinals = (
        part
        for clause in near
        for part in clause.find("ORD", "CARDS")
        if not part.prep and not part.unknown and part is not trick_phrase(clause)
    )
    if any(
        part.ordinal in ("2", "3") or (part.kind == "ORD" and part.ordinal in ("next", "last"))
        for part in ordinals
    ):
        return True
    first = mentions[0].clause if mentions else None
    later = [clause for clause in near if first and clause.start > first.start]
    return any(clause.says_then for clause in later)


def _order_is_meant(told: list[PlayTurn], lead: PlayTurn, players: int) -> bool:
    mentions = [turn.mention for turn in told if turn.mention and turn is not lead]
    unnamed = any(each.seat is None and each.force < Force.FIRM for each in mentions)
    if len(told) < players or unnamed or any(turn.guessed_seat for turn in told):
        return False
    by_line = all(each.clause.sentence.opens_line and each.clause.previous is None for each in mentions)
    plain = not any(
        each.clause.unknown or each.force < Force.FIRM or "loose" in each.how for each in mentions[:-1]
    )
    return by_line or plain or _says_then(mentions)
