"""What the play of a deal's tricks showed."""

from dataclasses import dataclass

from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.pending_findings import Findings
from euchre_logs.replay.played_trick import PlayedTrick


@dataclass(frozen=True, slots=True)
class CardPlay:
    """`extra_tricks` are those left unjudged, and `hands` is what is left in them after the last play."""

    findings: Findings
    tricks: tuple[PlayedTrick, ...]
    extra_tricks: tuple[PlayedTrick, ...]
    hands: Hands

    @property
    def plays_seen(self) -> int:
        """The number of plays of which both card and seat are known."""
        return sum(["?" not in play.card for trick in self.tricks if trick.sure for play in trick.plays])
