"""Read the tricks of a deal: who played what, and who is said to have won."""

from dataclasses import dataclass, field, replace

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import TrickWinner, Unread
from euchre_logs.prose.resolve.play.claims import Claim
from euchre_logs.prose.resolve.play.cues import Cue, read_cues
from euchre_logs.prose.resolve.play.leftovers import lost_plays
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.merging import same_card
from euchre_logs.prose.resolve.play.suits import complete_cards, complete_from_hands
from euchre_logs.prose.resolve.play.trick_search import Row, line_up
from euchre_logs.prose.resolve.play.turns import Doubt, PlayTurn, seat_turns
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.play import first_leaders
from euchre_logs.rules.ranking import winning_index


@dataclass
class ToldTrick:
    """`winner` is by the cards where they are all known, else as claimed, else by the best card told.

    A `shaky` trick has gaps where the text names nearly every card, or nobody's card where it names few.
    """

    row: Row
    turns: list[PlayTurn]
    winner: int | None = None
    certain: bool = False
    shaky: bool = False
    claim: TrickWinner | None = None
    guessed_claim: Clause | None = None
    unread: list[Unread] = field(default_factory=list)

    @property
    def opening(self) -> Clause:
        row = self.row
        return row.label.clause if row.label else row.plays[0].clause if row.plays else row.claims[0].clause

    @property
    def start(self) -> int:
        return (
            min(play.clause.sentence.start for play in self.row.plays)
            if self.row.plays
            else self.opening.start
        )

    @property
    def first_card(self) -> int:
        return min((play.where.start for play in self.row.plays), default=self.start)

    @property
    def end(self) -> int:
        return max((play.where.end for play in self.row.plays), default=self.start)


def read_tricks(
    early: list[Clause], clauses: list[Clause], scene: Scene, first_trick: int
) -> list[ToldTrick]:
    """`early` are the clauses between the bidding and the first plain lead; they may only fill a gap."""
    lineup = line_up(_as_hints(read_cues(early, scene)) + read_cues(clauses, scene), scene, first_trick)
    for mention, _ in lineup.unused:
        if mention.force == Force.FAINT and mention.seat is not None and is_known(mention.card):
            scene.shown.setdefault(mention.seat, []).append(mention.card)
    tricks: list[ToldTrick] = []
    for row in lineup.rows:
        turns, doubts = seat_turns(row, scene, _due(row, tricks, scene))
        doubts += complete_cards(turns, [trick.turns for trick in tricks], scene)
        if tricks and not (tricks[-1].certain or tricks[-1].claim) and turns[0].seat != tricks[-1].winner:
            turns[0].guessed_seat = True  # who had the lead rests on cards that are not all told
        if row is lineup.rows[-1]:
            doubts += _unconfirmed(row, turns)
        unread = [scene.unread(doubt.mention.clause, doubt.reason, "play", "play") for doubt in doubts]
        trick = ToldTrick(row, turns, unread=unread)
        trick.shaky = (
            any(turn.mention is None for turn in turns) if lineup.full else any(map(_is_stray, turns[1:]))
        )
        _settle_winner(trick, scene)
        tricks.append(trick)
    complete_from_hands([trick.turns for trick in tricks], scene)
    by_number = {trick.row.number: trick for trick in tricks}
    for number, unread_play in lost_plays(
        lineup, {number: trick.turns for number, trick in by_number.items()}, scene
    ):
        by_number[number].unread.append(unread_play)
    return tricks


def _as_hints(cues: list[Cue]) -> list[Cue]:
    """Cards of three players are a trick whose lead was not plain; fewer may be the turn-up or a discard."""
    told = [cue for cue in cues if isinstance(cue, Mention) and cue.force > Force.FAINT]
    if len({each.seat for each in told if each.force > Force.OPEN} - {None}) >= 3:
        return cues
    return [
        replace(cue, force=min(cue.force, Force.FAINT))
        if isinstance(cue, Mention) and "lead" not in cue.how
        else cue
        for cue in cues
    ]


def _is_stray(turn: PlayTurn) -> bool:
    """In a sketch, a card that names no player may as well be the next lead."""
    return (
        turn.mention is not None
        and turn.mention.seat is None
        and turn.card[0] != "?"
        and not turn.how & {"ruff", "off", "sure"}
        and not turn.mention.clause.own_subjects
    )


def _unconfirmed(row: Row, turns: list[PlayTurn]) -> list[Doubt]:
    """A card with an unknown verb is a play only where the trick around it bears that out."""
    last = next((turn for turn in turns if row.plays and turn.mention is row.plays[-1]), None)
    if last is None or last.mention is None or last.mention.force > Force.OPEN or last.card[0] == "?":
        return []
    if row.claims or len(row.plays) == len(turns) or not last.mention.clause.unknown:
        return []
    doubt = Doubt(last.mention, "this may or may not be a play")
    turns[turns.index(last)] = PlayTurn(last.seat, None)
    return [doubt]


def _due(row: Row, earlier: list[ToldTrick], scene: Scene) -> int | None:
    if earlier and earlier[-1].row.number == row.number - 1:
        last = earlier[-1]
        named = scene.table.names.index(last.claim.player) if last.claim and not last.claim.side else None
        lead = row.plays[0] if row.plays else None
        return named if lead and named is not None and named == lead.seat else last.winner
    if row.number > 1:
        return None
    leaders = first_leaders(scene.rules, frozenset(scene.sitting_out), scene.dealer, scene.maker)
    return leaders[0] if leaders else None


def _settle_winner(trick: ToldTrick, scene: Scene) -> None:
    known = [turn for turn in trick.turns if is_known(turn.card)]
    if scene.trump and known and known[0] is trick.turns[0]:
        trick.winner = known[winning_index([turn.card for turn in known], scene.trump)].seat
        trick.certain = len(known) == len(trick.turns)
    if ruffs := [turn for turn in trick.turns[1:] if "ruff" in turn.how and not is_known(turn.card)]:
        trick.winner = ruffs[-1].seat
    claims = [claim for claim in trick.row.claims if not _overtaken(claim, trick)]
    claim = min(claims, key=lambda each: (not each.named, not each.final, each.side), default=None)
    if claim is None and not trick.certain and trick.row.number == scene.rules.tricks:
        claim = _last_word(trick)
    if claim is None or (seat := _claimed(claim, trick)) is None:
        return
    trick.claim = TrickWinner(scene.name(seat), claim.side, span=scene.span(claim.clause))
    sure_cards = not any(turn.guessed_suit or turn.guessed_seat for turn in trick.turns) and is_known(
        trick.turns[0].card
    )
    trick.guessed_claim = None if sure_cards and _is_plain(claim, trick.row) else claim.clause
    if not trick.certain and not claim.side:
        trick.winner = seat


def _last_word(trick: ToldTrick) -> Claim | None:
    """No later lead shows who took the last trick, but its telling ends with a card that beats the rest."""
    last = trick.row.plays[-1] if trick.row.plays else None
    if last is None or not last.clause.verbs & {"beat", "ruff"}:
        return None
    seat = last.seat if last.card[0] == "?" else trick.winner
    return None if seat is None else Claim(last.clause, (seat,), named=True, final=False)


def _is_plain(claim: Claim, row: Row) -> bool:
    clause = claim.clause
    allowed = 2 if clause.first("TRICK") else 1 if clause.first("IT") else 0
    in_passing = "perfect" in clause.verbs or (
        clause.links & {"while", "because"} and not clause.first("TRICK")
    )
    # In "it beats Bo's ace" and "it was won by Bo's ace", some languages differ by an ending at most.
    may_be_beaten = clause.parts[0].kind == "IT" and any(not part.prep for part in clause.find("CARDS"))
    worded = claim.worded and clause.unknown <= allowed and not (in_passing or may_be_beaten)
    told_last = all(clause.start >= play.clause.start for play in row.plays)
    return claim.named and worded and len(set(claim.seats)) < 2 and (claim.final or told_last)


def _overtaken(claim: Claim, trick: ToldTrick) -> bool:
    """Whether the claim only says who was ahead: "Ada takes it with the ace, but Bo trumps"."""
    later = [
        play
        for play in trick.row.plays
        if play.clause.start > claim.clause.start and play.seat not in claim.seats
    ]
    if not later:
        return False
    topped = any(play.how & {"wins", "ruff", "beat"} or "but" in play.clause.links for play in later)
    return topped or any(
        other.clause.start > later[-1].clause.start and other.named for other in trick.row.claims
    )


def _claimed(claim: Claim, trick: ToldTrick) -> int | None:
    """Where the wording leaves the winner open, it is the one of those it may mean who did win."""
    seats = list(claim.seats)
    if claim.card:
        seats += [
            turn.seat
            for turn in trick.turns
            if turn.seat is not None and turn.card[0] != "?" and same_card(turn.card, claim.card)
        ]
    if claim.side:
        return seats[0]
    if trick.winner in seats:
        return trick.winner
    if claim.named or trick.winner is None:
        return seats[0] if seats else None
    return trick.winner if claim.seats and claim.clause.first("TRICK") else None  # "the trick is his"
