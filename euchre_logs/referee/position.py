"""One moment of a game: the events of the open deal, and what the replay makes of them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game
from euchre_logs.referee.table import Table, table_of
from euchre_logs.referee.turns import Due, dues_of, lacks_up_card, plays_due
from euchre_logs.replay.cards.deck_check import check_deck
from euchre_logs.replay.dealer_choice import best_replay
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import FindingLog, Findings, PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.replayed_game import open_game, play_deal
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.setting import Setting


@dataclass(frozen=True)
class Position:
    """`events` are those of deal `number`, which began from `before`. Number 0 is what precedes the deals.

    Nothing is replayed until it is asked for. `played_on` is the table after a `playable` card, which needs
    no replay.
    """

    setting: Setting
    before: GameState
    number: int = 0
    events: tuple[e.Event, ...] = ()
    played_on: Table | None = None

    def after(self, event: e.Event, played_on: Table | None = None) -> "Position":
        """The position with one more event, legal or not. A lead opens its trick."""
        opens_trick = event.type == "play" and not self.table.has_heading
        added = (e.Trick(self.table.number), event) if opens_trick else (event,)
        return Position(self.setting, self.before, self.number, self.events + added, played_on)

    def next_deal(self, *events: e.Event) -> "Position":
        return Position(self.setting, self.state, self.number + 1, events)

    @cached_property
    def replayed(self) -> ReplayedDeal:
        return best_replay(self.setting, self.events, self.before, "trial")

    @cached_property
    def scored(self) -> ScoredDeal:
        return play_deal(self.setting, self.events, self.before, self.number, None, "trial")

    @cached_property
    def table(self) -> Table:
        return self.played_on or table_of(self.replayed)

    @cached_property
    def dues(self) -> list[Due]:
        if self.played_on:
            return plays_due(self.played_on)
        return dues_of(self.replayed, self.table) if self.number else []

    @cached_property
    def playable(self) -> dict[int, list[str]]:
        """The legal cards of each seat that is due, where the table settles them."""
        table = self.table
        seats = [due.seat for due in self.dues if due.task == "play" and table.left.hands[due.seat]]
        return {seat: table.left.playable(seat, table.lead) for seat in seats}

    @property
    def lacks_up_card(self) -> bool:
        return bool(self.number) and not self.played_on and lacks_up_card(self.replayed)

    @property
    def is_between_deals(self) -> bool:
        return not self.dues and not self.lacks_up_card

    @cached_property
    def state(self) -> GameState:
        """Where the game stands if the deal ends here."""
        return self.scored.after if self.number else self._opening[0]

    @cached_property
    def errors(self) -> list[PendingFinding]:
        if not self.number:
            return self._opening[1]
        deal, record = self.replayed, self.replayed.record
        is_scored = record.claims or record.scores or record.opening_scores or record.game_winners
        errors = (self.scored if is_scored or record.ending or self.before.over_at else deal).findings.errors
        return errors or self._up_card_dealt_twice()

    def new_error(self, earlier: "Position") -> PendingFinding | None:
        """The first error that the earlier position does not have."""
        if not self.errors:
            return None
        old = Counter(map(_identity, earlier.errors if earlier.number == self.number else ()))
        for error in self.errors:
            old[_identity(error)] -= 1
            if old[_identity(error)] < 0:
                return error
        return None

    @cached_property
    def _opening(self) -> tuple[GameState, list[PendingFinding]]:
        log = FindingLog(Findings("trial"))
        # In a game with no deal, a score would be the final one.
        game = Game(self.setting.players, (Deal(()),), events=self.events)
        return open_game(self.setting, game, log), log.errors

    def _up_card_dealt_twice(self) -> list[PendingFinding]:
        """A record may list the dealer's hand as kept, but before trump is made the up-card is in no hand."""
        setting, record, bidding = self.replayed[:3]
        is_listed = any(bidding.up_card in hand.cards for hand in record.hands.values())
        if bidding.picked_up is not None or not is_listed:
            return []
        return check_deck(setting, record, bidding._replace(picked_up=False)).findings.errors


def _identity(error: PendingFinding) -> tuple[object, ...]:
    """What stays the same of an error as the deal goes on. Its wording and its proof may change."""
    return error.code, error.player, None if error.code == "impossible-deal" else error.trick
