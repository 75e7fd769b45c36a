"""From the tricks as told to their events, with an account of every card that was not taken as a play."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.formats.prose.resolve.cues import Claim, read_cues
from euchre_logs.formats.prose.resolve.lineup import Lineup, Row, line_up, same_card
from euchre_logs.formats.prose.resolve.mentions import FAINT, GAPPED, NEVER, OPEN, Mention
from euchre_logs.formats.prose.resolve.remarks import card_remarks, trick_remarks
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.resolve.suits import complete_cards, withdraw_clashes
from euchre_logs.formats.prose.resolve.turns import Doubt, Turn, seat_turns
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Event, Play, Trick, TrickWinner, Unread
from euchre_logs.rules.ranking import suit_in_play, winning_index


@dataclass
class ToldTrick:
    """`winner` is by the cards where they are all known, else as claimed, else by the best card told."""

    row: Row
    turns: list[Turn]
    winner: int | None = None
    certain: bool = False
    claim: TrickWinner | None = None
    unread: list[Unread] = field(default_factory=list)

    @property
    def start(self) -> int:
        places = [play.clause.sentence.start for play in self.row.plays] + [each.clause.start for each in self.row.claims]
        return min(places)

    @property
    def end(self) -> int:
        return max([play.where.end for play in self.row.plays] or [self.start])


def read_tricks(clauses: list[Clause], scene: Scene, first_trick: int) -> list[ToldTrick]:
    lineup = line_up(read_cues(clauses, scene), scene, first_trick)
    tricks: list[ToldTrick] = []
    for row in lineup.rows:
        turns, doubts = seat_turns(row, scene, _due(row, tricks, scene))
        doubts += complete_cards(turns, [trick.turns for trick in tricks], scene)
        trick = ToldTrick(row, turns, unread=[_unread(doubt, scene) for doubt in doubts])
        _settle_winner(trick, scene)
        tricks.append(trick)
    for number, doubt in withdraw_clashes([trick.turns for trick in tricks], scene):
        tricks[number].unread.append(_unread(doubt, scene))
    _account(lineup, tricks, scene)
    return tricks


def _unread(doubt: Doubt, scene: Scene) -> Unread:
    return scene.unread(doubt.mention.clause, doubt.reason, "play", "play")


def _due(row: Row, earlier: list[ToldTrick], scene: Scene) -> int | None:
    if earlier and earlier[-1].row.number == row.number - 1:
        last = earlier[-1]
        named = scene.table.names.index(last.claim.player) if last.claim and not last.claim.side else None
        lead = row.plays[0] if row.plays else None
        return named if lead and named is not None and named in (lead.seat, lead.guess) else last.winner
    if row.number > 1:
        return None
    if scene.rules.auction:
        return scene.maker
    left_of = scene.maker if scene.alone and scene.rules.loner_lead == "left-of-loner" else scene.dealer
    return None if left_of is None else scene.from_seat(left_of + 1)[0]


def _settle_winner(trick: ToldTrick, scene: Scene) -> None:
    known = [turn for turn in trick.turns if is_known(turn.card)]
    if scene.trump and known and known[0] is trick.turns[0]:
        trick.winner = known[winning_index([turn.card for turn in known], scene.trump)].seat
        trick.certain = len(known) == len(trick.turns)
    ruffs = [turn for turn in trick.turns[1:] if turn.mention and "ruff" in turn.mention.how and not is_known(turn.card)]
    if ruffs or (not trick.certain and any(turn.mention is None for turn in trick.turns[:1])):
        trick.winner = ruffs[-1].seat if ruffs else None
    claims = [claim for claim in trick.row.claims if not _overtaken(claim, trick)]
    claims.sort(key=lambda claim: (not claim.sure, claim.side))
    if claims and (seat := _claimed(claims[0], trick, scene)) is not None:
        trick.claim = TrickWinner(scene.name(seat), claims[0].side, span=scene.span(claims[0].clause))
        if not trick.certain and not claims[0].side:
            trick.winner = seat


def _overtaken(claim: Claim, trick: ToldTrick) -> bool:
    """ "Ada takes it with the ace, but Bo trumps" only says who was ahead."""
    later = [play for play in trick.row.plays if play.clause.start > claim.clause.start and play.seat not in claim.seats]
    return any(play.how & {"wins", "ruff", "beat"} or "but" in play.clause.links for play in later) or (
        bool(later) and any(other.clause.start > later[-1].clause.start and other.sure for other in trick.row.claims)
    )


def _claimed(claim: Claim, trick: ToldTrick, scene: Scene) -> int | None:
    """Where the wording leaves the winner open, it is the one of those it may mean who did win."""
    seats = list(claim.seats)
    if claim.card:
        seats += [turn.seat for turn in trick.turns if turn.seat is not None and turn.mention and turn.mention.card[0] != "?" and same_card(turn.card, claim.card)]
    if claim.side or not trick.certain:
        return seats[0] if seats and (claim.sure or trick.winner in (None, seats[0])) else None
    if trick.winner in seats:
        return trick.winner
    if claim.sure:
        return seats[0] if seats else None
    prominent = [turn.seat for at, turn in enumerate(trick.turns) if not at or turn.mention and turn.mention.how & {"ruff", "beat", "titled"}]
    if trick.winner not in prominent and claim.seats:
        trick.unread.append(scene.unread(claim.clause, "who is said to win is not clear", "other", "winner"))
    return None


def _account(lineup: Lineup, tricks: list[ToldTrick], scene: Scene) -> None:
    """A card left over is talk where every play is already known; elsewhere it may be a play."""
    by_number = {trick.row.number: trick for trick in tricks}
    played = {turn.card: turn.seat for trick in tricks for turn in trick.turns if is_known(turn.card)}
    reported: set[int] = set()
    for mention, number in lineup.unused:
        near = [by_number.get(each) for each in (number, number + 1) if each <= scene.rules.tricks]
        if not tricks or mention.clause.start in reported or not _may_be_play(mention, near, played, scene):
            continue
        reported.add(mention.clause.start)
        gapped = next((trick for trick in near if trick and _has_room(trick, mention)), None)
        trick = gapped or by_number.get(number) or tricks[-1]
        lost = "lost" in mention.how or mention.weight >= GAPPED or (gapped is None and trick is not tricks[-1])
        reason = "this may be a play, but it fits no trick" if mention.weight >= OPEN else "this may or may not be a play"
        trick.unread.append(scene.unread(mention.clause, reason, "deal" if lost else "play", "play"))


def _has_room(trick: ToldTrick, mention: Mention) -> bool:
    return any(
        turn.card[0] == "?" and mention.seat in (None, turn.seat) and (turn.mention is None or mention.weight > FAINT)
        for turn in trick.turns
    )


def _may_be_play(mention: Mention, near: list[ToldTrick | None], played: dict[str, int | None], scene: Scene) -> bool:
    if mention.card[0] == "?" or mention.clause.mood in ("what-if", "talk") and mention.seat is None:
        return False
    room = any(trick and _has_room(trick, mention) for trick in near)
    told_again = any(same_card(card, mention.card) and mention.seat in (None, seat) for card, seat in played.items())
    if mention.weight >= GAPPED:
        return not told_again or room and mention.seat is not None
    if "lost" in mention.how:
        return room or None in near
    if mention.weight == NEVER:
        return room and mention.seat is not None and not told_again
    if told_again:
        return room and mention.seat is not None and mention.weight >= OPEN
    return room and mention.weight >= FAINT or (None in near and mention.weight >= OPEN)


def trick_events(tricks: list[ToldTrick], clauses: list[Clause], scene: Scene) -> Iterator[Event]:
    remaining = iter(clauses)
    clause = next(remaining, None)
    for at, trick in enumerate(tricks):
        following = tricks[at + 1] if at + 1 < len(tricks) else None
        stop = following and min([play.where.start for play in following.row.plays] or [following.start])
        told: list[Clause] = []
        while clause and (stop is None or clause.end <= stop):
            told.append(clause)
            clause = next(remaining, None)
        yield from _events(trick, told, following, scene)


def _events(trick: ToldTrick, told: list[Clause], following: ToldTrick | None, scene: Scene) -> Iterator[Event]:
    first = trick.row.label.clause if trick.row.label else (trick.row.plays or trick.row.claims)[0].clause
    yield Trick(trick.row.number, span=scene.span(first))
    yield from trick.unread
    led = suit_in_play(trick.turns[0].card, scene.trump)
    for at, turn in enumerate(trick.turns):
        where = turn.mention.where if turn.mention else first
        yield Play(None if turn.seat is None else scene.name(turn.seat), turn.card, span=scene.span(where))
        yield from card_remarks(turn, led if at else None, scene)
    if trick.claim:
        yield trick.claim
    ahead = following.start if following else None
    yield from trick_remarks(told, trick.turns, trick.row.number, trick.end, ahead, scene)
