"""How far the bidding has come, as its passes are read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from euchre_logs.model.cards import Trump
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase

# How plainly a clause is the call. From SURE up, it may accuse; one that is PLAIN ends the bidding.
HEDGED, FAINT, SURE, PLAIN = 0, 1, 3, 5


class Pass(NamedTuple):
    """`seat` is None where everybody, or all the others, passed."""

    seat: int | None
    clause: Clause


class ToldCall(NamedTuple):
    """`takes` is true where the turned card is ordered or picked up. `named`: the caller is no guess."""

    seat: int | None
    suit: Trump | None
    takes: bool
    clause: Clause
    merit: int
    named: bool = True


@dataclass
class ToldBidding:
    """`turn` counts the turns that are known to have gone by."""

    passes: list[Pass] = field(default_factory=list)
    turn: int = 0
    turned_down: bool = False
    second_round: bool = False
    call: ToldCall | None = None
    said_trump: tuple[Trump, Clause] | None = None
    discard: Phrase | None = None

    @property
    def card_refused(self) -> bool:
        return self.turned_down or self.second_round

    def reach(self, turn: int) -> None:
        self.turn = max(self.turn, turn)


def note_round(clause: Clause, scene: Scene, bidding: ToldBidding, after_turning: bool) -> None:
    """The second round begins where the text says so, or where the card is turned over after passes."""
    numbered = (
        any(part.ordinal in ("2", "next") for part in clause.find("ROUND")) and "keep" not in clause.verbs
    )
    turns = "turn" in clause.verbs and clause_kinds.is_told(clause) and not clause_kinds.turned_card(clause)
    if (numbered and clause.mood in ("fact", "denied")) or (turns and after_turning and bidding.passes):
        bidding.second_round = True
        bidding.reach(scene.size)


def note_pass(clause: Clause, scene: Scene, bidding: ToldBidding) -> None:
    if "down" in clause.verbs:
        bidding.turned_down = True
        bidding.reach(scene.size)
        if "pass" not in clause.verbs:
            bidding.passes.append(Pass(scene.dealer, clause))
            return
    if "again" in clause.marks:
        bidding.second_round = True
        bidding.reach(scene.size)
    seats = [scene.likely_seat(person, clause) for person in _passers(clause)] or [None]
    bidding.passes += [Pass(seat, clause) for seat in seats]
    if None in seats or scene.dealer is None:
        bidding.reach(_turn_after_group(clause, scene.size, bidding.second_round))
    else:
        turn = max(((seat or 0) - scene.dealer - 1) % scene.size for seat in seats) + 1
        again = bidding.second_round or turn < scene.size <= bidding.turn
        bidding.reach(turn + scene.size * again)


def _passers(clause: Clause) -> tuple[Person, ...]:
    if source := next((part for part in clause.find("PERSON") if part.prep == "from"), None):
        return source.people
    impersonal = "all" in clause.marks or clause.first("NUM") is not None or "passive" in clause.verbs
    return () if clause.inherits and impersonal else clause.subjects


def _turn_after_group(clause: Clause, size: int, second_round: bool) -> int:
    """The turn that is reached after many pass at once: "Seven passes", "everybody passed"."""
    everybody = "all" in clause.marks or any("all" in part.flags for part in clause.find("PERSON"))
    count = next((part.number for part in clause.find("NUM") if part.number and part.number < 2 * size), 0)
    again = "more" in clause.marks or (second_round and count < size)
    return size * again + (count or (size if everybody and not second_round else size - 1))
