"""A trick as far as it has been told, and who seems to take it."""

from typing import Literal, NamedTuple, TypeAlias

from euchre_logs.model.cards import is_known
from euchre_logs.prose.resolve.play.cues import Claim, Label, Mention
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase
from euchre_logs.rules.ranking import suit_in_play, winning_index

# What shows a trick's winner: the rules for the first lead, all its cards, a claim, or some of its cards.
Proof: TypeAlias = Literal["rules", "cards", "claim", "some", "nothing"]


class Turn(NamedTuple):
    """`suit_odds` is the probability of the card's suit."""

    seat: int
    card: str
    mention: Mention
    suit_odds: float = 1


class Taken(NamedTuple):
    seat: int
    claim: Claim


class Due(NamedTuple):
    """Whose lead it is. `unseen` are those whose card is not told, and may have taken the trick before."""

    seat: int | None
    proof: Proof
    unseen: frozenset[int] = frozenset()


class Row(NamedTuple):
    """`turns` are in the order of the text, and `lead` is one of them."""

    number: int
    due: Due
    turns: tuple[Turn, ...] = ()
    lead: Turn | None = None
    taken: Taken | None = None
    label: Label | None = None

    @property
    def is_begun(self) -> bool:
        return bool(self.turns or self.taken)

    @property
    def leader(self) -> int | None:
        return self.lead.seat if self.lead else self.due.seat

    @property
    def places(self) -> list[Clause | Phrase]:
        """Where its cards are told, or else its winner."""
        claimed = [self.taken.claim.clause] if self.taken else []
        return [turn.mention.where for turn in self.turns] or [*claimed]

    @property
    def opening(self) -> Clause:
        cues = (self.label, *(turn.mention for turn in self.turns), self.taken and self.taken.claim)
        return next(cue.clause for cue in cues if cue)

    def untold(self, scene: Scene) -> list[int]:
        """Clockwise from the leader."""
        told = {turn.seat for turn in self.turns}
        return [seat for seat in scene.from_seat(self.leader or 0) if seat not in told]

    def led(self, scene: Scene) -> str | None:
        return suit_in_play(self.lead.card, scene.trump) if self.lead else None


def best_turn(row: Row, scene: Scene) -> Turn | None:
    """The play that beats the others which are told. An unnamed card counts as the lowest of its suit."""
    suited = [turn for turn in row.turns if turn.card[1] != "?"]
    ordered = sorted(suited, key=lambda turn: turn is not row.lead)
    if not ordered or scene.trump is None:
        return row.lead
    cards = [turn.card if is_known(turn.card) else f"2{turn.card[1]}" for turn in ordered]
    return ordered[winning_index(cards, scene.trump)]


def next_due(row: Row, scene: Scene) -> Due:
    best, led = best_turn(row, scene), row.led(scene)
    beaten = set() if best is None or suit_in_play(best.card, scene.trump) == led else {led}
    trumped = {*beaten, *(set("SHDC") - {led, scene.trump})}
    unseen = {turn.seat for turn in row.turns if turn.card[0] == "?" and turn.card[1] not in trumped}
    unseen = (unseen | set(row.untold(scene))) - {best and best.seat}
    if best and not unseen and scene.trump and row.lead:
        return Due(best.seat, "cards", frozenset([row.taken.seat] if row.taken else ()))
    if row.taken:
        return Due(row.taken.seat, "claim")
    return Due(best.seat if best else None, "some" if best else "nothing", frozenset(unseen))
