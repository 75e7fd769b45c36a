"""Sort statements into deals and tricks. A log repeats itself, so what is told again is not counted twice."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Final

from euchre_logs.formats.lines.account import Account
from euchre_logs.formats.lines.habits import Habits
from euchre_logs.formats.lines.statements import Played, Statement
from euchre_logs.model.cards import is_known
from euchre_logs.rules.ruleset import Ruleset

CALLS: Final = ("order", "pick_up", "call", "trump", "maker")
PASSES: Final = ("pass", "all_pass", "turned_down", "up_card_down")
_MOST_HOLDINGS: Final = 6  # for each play: more are a picture of the table, redrawn
_ENDINGS: Final = ("euchred", "march", "rest", "wins_deal", "wins_game")
_ASIDES: Final = ("aside", "listing", "label", "index", "turn", "team")
_LOOSE_ENDS: Final = ("spare", "mention", "number")


@dataclass
class TrickNotes:
    """`heading` numbers the trick, and `shape` is the wording of its first play."""

    heading: Statement | None = None
    plays: list[Played] = field(default_factory=list)
    winners: list[Statement] = field(default_factory=list)
    leader: str | None = None
    shape: Hashable = None
    closed: bool = False
    by_seat: bool = False
    unread: list[Statement] = field(default_factory=list)


@dataclass
class DealNotes:
    """`told` holds all but the play, each with how many plays came before it."""

    rules: Ruleset
    told: list[tuple[int, Statement]] = field(default_factory=list)
    tricks: list[TrickNotes] = field(default_factory=list)
    plays: int = 0
    first: Statement | None = None
    last_line: int = 0
    alone: bool = False
    is_made: bool = False
    has_result: bool = False
    last_heading: Statement | None = None
    facts: dict[str, str] = field(default_factory=dict)
    opening_shapes: set[Hashable] = field(default_factory=set)

    def of_kind(self, *kinds: str) -> list[Statement]:
        return [each for _, each in self.told if each.kind in kinds]

    @property
    def trick_size(self) -> int:
        return self.rules.players - self.alone

    @property
    def is_garbled(self) -> bool:
        """Whether the play has so many flaws of shape that it is more likely misread than misplayed."""
        tricks = [trick.plays for trick in self.tricks if trick.plays and not trick.unread]
        sizes = [len(plays) for plays in tricks[:-1]]
        usual = max(sizes, key=sizes.count, default=0)
        uneven = sum(size != usual or size < self.rules.players - 2 for size in sizes)
        cards = Counter(play.card for plays in tricks for play in plays if is_known(play.card))
        repeated = sum(count > self.rules.copies for count in cards.values())
        reprinted = sum(each.kind == "holding" for _, each in self.told) > _MOST_HOLDINGS * (self.plays + 4)
        return uneven + bool(uneven and self.of_kind("unread", "shown")) > 1 or repeated > 2 or reprinted

    @property
    def played_out(self) -> bool:
        done = [trick for trick in self.tricks if trick.closed or len(trick.plays) >= self.trick_size]
        return len(done) >= self.rules.tricks


def sort_into_deals(
    lines: Iterable[list[Statement]], habits: Habits, rules: Ruleset, told_after: set[str], account: Account
) -> Iterator[DealNotes]:
    """`told_after` holds the kinds of statement that this log gives only once a deal is played."""
    deal = DealNotes(rules)
    for line in lines:
        used = []
        for each in line:
            if each.kind in _LOOSE_ENDS:
                continue
            if each.kind in _ASIDES or _is_reprint(deal, each):
                used.append(each)
                continue
            if _is_stray(deal, each, habits):
                each.kind = "stray"
            elif _wins_a_round(deal, each):
                each.kind = "wins_trick"
            if deal.first and each.line is not deal.first.line and _opens_the_next(deal, each, told_after):
                yield deal
                deal = DealNotes(rules)
            deal.first, deal.last_line = deal.first or each, each.line.number
            if _add(deal, each, habits):
                used.append(each)
        if line:
            account.use(line[0].line, used)
    if deal.first:
        yield deal


def _is_stray(deal: DealNotes, each: Statement, habits: Habits) -> bool:
    """Whether a card or two follow the last trick, and are not written as this log writes a play."""
    if each.kind != "row" or len(each.plays) > 2 or not deal.played_out:
        return False
    return not habits.a_play_a_line or all(trick.shape != each.shape for trick in deal.tricks)


def _wins_a_round(deal: DealNotes, each: Statement) -> bool:
    """Whether "Bo won round 2" is about a trick: it follows that trick, and the first was won so too."""
    if each.kind != "wins_deal" or not (each.player and each.has("ROUND") and deal.plays):
        return False
    first_was = any(claim.shape == each.shape for claim in deal.tricks[0].winners)
    return first_was or len(deal.tricks) == 1


def _facts_of(each: Statement) -> dict[str, str]:
    """What a statement says of the things that a deal has only one of."""
    facts: dict[str, str | int | None] = {}
    if each.kind in CALLS:
        facts = {"trump": each.value_of("SUIT"), "maker": each.player if each.kind != "pick_up" else None}
    elif each.kind in ("up_card", "up_card_down"):
        facts = {"up_card": each.cards[0].value}
    elif each.kind in ("dealer", "deal"):
        facts = {each.kind: each.player if each.kind == "dealer" else each.number}
    return {name: str(value) for name, value in facts.items() if value is not None}


def _opens_the_next(deal: DealNotes, each: Statement, told_after: set[str]) -> bool:
    """A statement opens a deal if it cannot belong to this one, or if its like opened this one."""
    kind, over = each.kind, deal.played_out or deal.has_result
    begun = bool(deal.plays) or deal.has_result
    if kind == "row":
        return deal.played_out
    if kind == "trick":
        numbers = [trick.heading.number or 0 for trick in deal.tricks if trick.heading]
        return each.number in (0, 1, 6) and (deal.played_out or max(numbers, default=0) > 2)
    if kind in ("roster", "game"):
        numbers = [other.number or 0 for other in deal.of_kind("game")]
        return begun if kind == "roster" else over and each.number not in (None, *numbers)
    if kind in ("pass", "all_pass", "turned_down"):
        return bool(deal.plays) and (each.player is not None or kind != "pass")
    if kind == "figures":
        told = [other for _, other in deal.told if other.kind not in ("roster", "game")]
        repeats = bool(told) and told[0].shape == each.shape and not deal.plays
        return repeats and (deal.has_result or len(told) == 1) and not _goes_on_with_figures(deal, each)
    if kind == "holding":
        return over and bool(deal.plays) and each.shape in deal.opening_shapes and kind not in told_after
    facts = _facts_of(each)
    differs = any(deal.facts.get(name, value) != value for name, value in facts.items())
    if kind not in CALLS and differs:
        return begun or bool(deal.of_kind(*PASSES, *CALLS))
    if kind not in CALLS and facts.keys() - deal.facts.keys():
        return begun and kind not in told_after
    return (
        begun and bool(facts or kind == "deal") and (differs or (over and each.shape in deal.opening_shapes))
    )


def _goes_on_with_figures(deal: DealNotes, each: Statement) -> bool:
    """Whether a figure completes those of the line above, as "Them: 0" does under "Us: 2"."""
    above = deal.told[-1][1] if deal.told else each
    sides = [side for side, _ in above.figures]
    if above is each or above.shape != each.shape or len(each.figures) > 1 or None in sides:
        return False
    by_player = all(side and len(side.members) == 1 for side in sides)
    joins = (
        deal.plays
        or deal.is_made
        or each.unit in ("score", "tricks")
        or 0 in (each.figures[0][1], above.figures[0][1])
    )
    return bool(joins) and each.figures[0][0] not in (None, *sides) and len(sides) < (4 if by_player else 2)


def _is_reprint(deal: DealNotes, each: Statement) -> bool:
    """Whether cards only show again a trick, or a part of the open one."""
    if each.kind not in ("row", "shown") or not deal.plays:
        return False
    shown = [(play.player, play.card) for play in each.plays] or [(None, card.value) for card in each.cards]
    played = [trick for trick in deal.tricks if trick.plays]
    for trick in played if len(shown) > 2 else played[-1:]:
        if trick.shape == each.shape:
            continue
        players = {play.card: play.player for play in trick.plays}
        told = all(
            card in players and (player is None or players[card] in (None, player)) for player, card in shown
        )
        still_open = trick is deal.tricks[-1] and not trick.closed
        if told and (len(shown) > 2 or still_open or each.kind == "shown"):
            return True
    return False


def _add(deal: DealNotes, each: Statement, habits: Habits) -> bool:
    """False if the statement has no place in the deal."""
    kind, last = each.kind, deal.tricks[-1] if deal.tricks else None
    lays_away = kind == "row" and not deal.plays and len(each.plays) == 1 and each.has("DISCARD")
    if lays_away and each.shape not in habits.lists:
        deal.told.append((0, replace(each, kind="discard")))
    elif kind == "row":
        _add_row(deal, each)
    elif kind == "trick":
        if not (last and last.heading and each.number is not None and last.heading.number == each.number):
            _open_trick(deal, each, habits.first_trick)
        deal.last_heading = each
    elif kind == "leader":
        beside = last and last.plays and last.plays[-1].span.line == each.line.number
        (last if last and beside else _open_trick(deal)).leader = each.player
    elif kind == "wins" and each.has("TAKE") and each.player and not deal.plays and not deal.is_made:
        _add_told(deal, replace(each, kind="pick_up"))  # "Bo takes it"
    elif kind == "unread" and each.unit == "play" and (deal.plays or deal.is_made):
        (last or _open_trick(deal)).unread.append(each)
    elif kind == "figures" and _goes_on_with_figures(deal, each):
        deal.told[-1][1].figures += each.figures
    elif not (kind in ("wins", "wins_trick", "name_alone") and _add_winner(deal, each)):
        return kind == "name_alone" or _add_told(deal, each)
    return True


def _add_told(deal: DealNotes, each: Statement) -> bool:
    under_way = bool(deal.plays) or deal.is_made
    if each.kind in ("euchred", "march") and not under_way:
        return False  # a title, or the rules being explained
    if each.kind in ("order", "pick_up") and not (each.player or each.cards or deal.facts or deal.told[1:]):
        return False  # "Picking up at 6-5", "In order:"
    deal.told.append((deal.plays, each))
    deal.facts = _facts_of(each) | deal.facts
    deal.alone = deal.alone or each.kind in ("alone", "sits_out")
    deal.is_made = deal.is_made or each.kind in (*CALLS, "alone")
    if not deal.plays:
        deal.opening_shapes.add(each.shape)
    elif not deal.played_out:
        deal.opening_shapes.discard(each.shape)
    gives_points = (
        each.kind == "figures" and not deal.plays and (deal.is_made or each.unit in ("points", "gain"))
    )
    if each.kind in ("thrown_in", "misdeal") or (under_way and each.kind in _ENDINGS) or gives_points:
        deal.has_result = True
    return True


def _open_trick(deal: DealNotes, heading: Statement | None = None, first_trick: int = 1) -> TrickNotes:
    """A new trick, unless the last has no card yet, or a heading such as "End of trick 2" closes it."""
    last = deal.tricks[-1] if deal.tricks else None
    closes = heading and heading.number == len(deal.tricks) - 1 + first_trick
    if last and ((not last.plays and not last.unread) or (closes and last.heading is None)):
        last.heading = heading or last.heading
        return last
    if last:
        last.closed = True
    deal.tricks.append(TrickNotes(heading))
    return deal.tricks[-1]


def _add_row(deal: DealNotes, row: Statement) -> None:
    plays, trick = list(row.plays), deal.tricks[-1] if deal.tricks else None
    so_far = [play.card for play in trick.plays] if trick and not trick.closed else []
    if so_far and len(plays) > len(so_far) and [play.card for play in plays[: len(so_far)]] == so_far:
        plays = plays[len(so_far) :]  # the trick is printed again with each card
    whole = 2 < len(plays) <= deal.rules.players + 1
    # A number said again may only go on with its trick, but beside another whole trick it is that one's.
    heading = (
        deal.last_heading if whole and deal.last_heading and deal.last_heading.line is row.line else None
    )
    for play in plays:
        if trick is None or trick.closed or (play is plays[0] if whole else _is_full(deal, trick, play)):
            trick = _open_trick(deal, None if trick and trick.heading is heading else heading)
        trick.shape, trick.by_seat = trick.shape or row.shape, trick.by_seat or row.by_seat
        trick.plays.append(play)
    if trick and whole:
        trick.closed = True
    deal.plays, deal.has_result = deal.plays + len(plays), False


def _is_full(deal: DealNotes, trick: TrickNotes, play: Played) -> bool:
    if play.player is None or not all(each.player for each in trick.plays):
        return len(trick.plays) >= deal.trick_size
    again = any(each.player == play.player for each in trick.plays)
    return len(trick.plays) >= deal.rules.players or (again and len(trick.plays) > 2)


def _add_winner(deal: DealNotes, each: Statement) -> bool:
    """False if the words claim no trick: a side that wins after the last trick wins the deal."""
    tricks = [trick for trick in deal.tricks if trick.plays or trick.unread]
    if not tricks:
        return False
    trick = tricks[-1]
    if each.kind == "name_alone" and (trick.winners or len(trick.plays) < deal.trick_size):
        return False
    by_side = each.has("SIDE") and not any(other.winners for other in tricks[:-1])
    is_claimed = any(each.shape != other.shape and each.line is not other.line for other in trick.winners)
    if each.kind == "wins" and deal.played_out and (by_side or is_claimed):
        return False
    card = each.cards[0] if each.cards else None
    if card and len(trick.plays) < deal.trick_size and all(play.card != card.value for play in trick.plays):
        _add_row(deal, replace(each, plays=(Played(each.player, card.value, each.line.span(card)),)))
    else:
        trick.closed = True
    trick.winners.append(each)
    return True
