"""Make the events of a deal from its notes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, cast

from euchre_logs.formats.ledger import RULES_HINT
from euchre_logs.formats.lines.contract import Terms, meant_card, read_bidding
from euchre_logs.formats.lines.figures import Result, Told
from euchre_logs.formats.lines.gathering import OTHER
from euchre_logs.formats.lines.notes import CALLS, DealNotes
from euchre_logs.formats.lines.play import (
    SeatedTrick,
    claimed_winner,
    held_cards,
    seat_tricks,
    starred_winners,
    trick_events,
)
from euchre_logs.formats.lines.statements import Side, Statement
from euchre_logs.formats.text_lines import line_span
from euchre_logs.model import events as e
from euchre_logs.model.records import Deal
from euchre_logs.model.span import Span
from euchre_logs.rules.scoring import Stake, deal_points

_HINTS: Final[dict[e.UnreadTopic, str]] = {
    "play": 'Write a trick as its cards in order: "Ada J♥, Bo 9♥, Cleo A♥, Dan 10♥".',
    "cards": 'List a hand as "Ada: J♦ A♥ Q♥ K♠ 9♣", and the turned card as "Up: 9♥".',
    "bids": 'Say who made trump: "Ada orders it up" or "Ada calls spades".',
    "dealer": 'Name the dealer: "Dealer: Ada".',
    "score": 'Name the side and the unit: "Ada & Cleo 2 points" or "Score: Ada & Cleo 3, Bo & Dan 2".',
    "game": RULES_HINT,
}


class Followed(NamedTuple):
    """A deal with its bidding read and its tricks seated."""

    notes: DealNotes
    terms: Terms
    bidding: list[e.Event]
    tricks: list[SeatedTrick]
    figures: list[Told]
    result: Result


@dataclass(frozen=True)
class Legend:
    """What was settled for the whole log: the seats, what figures count, and the sides of labels.

    `guessed` holds the wordings whose figures may well count something else.
    """

    players: tuple[str, ...]
    first_trick: int
    meanings: dict[Hashable, str]
    guessed: set[Hashable]
    labels: dict[str, int | None]


def follow(notes: DealNotes, players: Sequence[str], due: str | None) -> Followed:
    """`due` is whose turn it is to deal, if that is known."""
    terms, bidding = read_bidding(notes, players, notes.facts.get("dealer") or due)
    tricks = seat_tricks(notes, terms, players)
    result = _result(notes, terms, tricks, players)
    last_news = max((at for at, (_, each) in enumerate(notes.told) if _is_news(each)), default=-1)
    figures = []
    for at, (plays, each) in enumerate(notes.told):
        if each.kind == "figures":
            before_the_call = not notes.plays and at < last_news and each.unit in ("score", "")
            midway = plays < notes.plays or (
                before_the_call and each.line is not notes.told[last_news][1].line
            )
            figures.append(Told(each, _tricks_done(tricks, plays), midway, result))
    return Followed(notes, terms, bidding, tricks, figures, result)


def _is_news(each: Statement) -> bool:
    return each.kind in (*CALLS, "dealer", "pass", "all_pass") or each.unit in ("points", "gain")


def _tricks_done(tricks: list[SeatedTrick], plays: int) -> int:
    done = 0
    for trick in tricks:
        plays -= len(trick.notes.plays)
        done += plays >= 0
    return done


def _result(notes: DealNotes, terms: Terms, tricks: list[SeatedTrick], players: Sequence[str]) -> Result:
    rules = notes.rules
    makers = rules.side_of(players.index(terms.maker)) if terms.maker else None
    taken = Counter(rules.side_of(players.index(trick.taker)) for trick in tricks if trick.taker)
    winners = next((side for side, count in taken.items() if count * 2 > rules.tricks), None)
    points = None
    if terms.maker and taken.total() == rules.tricks and not rules.auction:
        stake = Stake(players.index(terms.maker), terms.alone)
        points = max(deal_points(rules, stake, [taken[side] for side in range(rules.sides)]))
    if winners is None and makers is not None and rules.sides == 2:
        counts = [
            each.figures[0] for each in notes.of_kind("figures") if each.unit == "tricks" or each.has("TAKE")
        ]
        short = any(count < 3 and (side is None or terms.maker in side.members) for side, count in counts)
        winners = 1 - makers if short or notes.of_kind("euchred") else makers
    return Result(makers, winners, points)


def unread(each: Statement, about: str, reason: str = "this line was not understood") -> e.Unread:
    topic = cast("e.UnreadTopic", about)
    span = line_span(each.line.number, each.line.text)
    return e.Unread(each.line.text.strip(), reason, topic, False, _HINTS.get(topic, ""), span)


class DealWriter:
    """Writes one deal's events in the order of the table, whatever order the log told them in."""

    def __init__(self, deal: Followed, legend: Legend) -> None:
        self._deal, self._legend = deal, legend
        self._sides = deal.notes.rules.sides

    def written(self) -> Deal:
        notes, terms = self._deal.notes, self._deal.terms
        assert notes.first is not None
        span = Span(notes.first.line.number, 1, notes.last_line, 1)
        after_plays: dict[int, list[e.Event]] = defaultdict(list)
        opening: list[e.Event] = []
        for plays, each, event in held_cards(notes, terms, self._deal.tricks):
            (opening if isinstance(event, e.Hand) else after_plays[plays]).append(
                event or unread(each, "other")
            )
        closing: list[e.Event] = []
        for plays, each in notes.told:
            if each.kind == "unknown_score":
                (closing if plays else opening).append(e.Score((), each.span))
        for told in self._deal.figures:
            for event in self._figures(told):
                early = opening if isinstance(event, e.Score) else after_plays[self._plays_before(told)]
                (early if told.midway else closing).append(event)
        dealers = notes.of_kind("dealer")
        events: list[e.Event] = [e.Dealer(notes.facts["dealer"] or "", dealers[0].span)] if dealers else []
        if notes.is_garbled:
            reason = "the cards of this deal could not be sorted into tricks"
            return Deal(
                (*events, e.Unread("", reason, "deal", False, _HINTS["play"], notes.first.span)), span
            )
        events += (*self._unread(before_play=True), *opening, *self._deal.bidding, *self._laid_away())
        events += (*self._play(after_plays), *self._outcomes(), *self._unread(before_play=False))
        events += sorted(closing, key=lambda event: isinstance(event, e.Score))
        events += (event for each in notes.of_kind("wins_game") for event in self._game_winner(each))
        return Deal(tuple(events), span)

    def _plays_before(self, told: Told) -> int:
        return sum(len(trick.plays) for trick in self._deal.tricks[: told.tricks])

    def _unread(self, before_play: bool) -> Iterator[e.Event]:
        for plays, each in self._deal.notes.told:
            if each.kind == "unread" and before_play == (plays == 0):
                settled = each.unit == "bids" and plays and self._deal.terms.trump
                yield unread(each, "other" if settled else "cards" if each.unit == "play" else each.unit)
            elif each.kind == "stray" and not before_play:
                yield unread(each, "other", "this card comes after the last trick, and no new deal has begun")

    def _laid_away(self) -> Iterator[e.Event]:
        notes, terms = self._deal.notes, self._deal.terms
        discards = [(meant_card(each.cards[0].value, terms.trump), each) for each in notes.of_kind("discard")]
        for each in notes.of_kind("kitty")[:1]:
            cards = [card.value for card in each.cards]
            hidden = [card for card in cards if card != terms.up_card and card not in dict(discards)]
            # With one card more, it is not said which was turned up or laid away.
            if len(hidden) != notes.rules.hidden_cards + 1:
                yield e.Kitty(tuple(hidden), each.span)
        yield from (e.Discard(card, each.line.span(each.cards[0])) for card, each in dict(discards).items())

    def _play(self, after_plays: dict[int, list[e.Event]]) -> Iterator[e.Event]:
        yield from after_plays.pop(0, ())
        plays = 0
        for trick in self._deal.tricks:
            heading = trick.notes.heading
            number = (
                heading.number + 1 - self._legend.first_trick if heading and heading.number is not None else 0
            )
            for event in trick_events(trick, number if 0 < number <= self._deal.notes.rules.tricks else None):
                if isinstance(event, e.Play):
                    yield from after_plays.pop(plays, ())
                    plays += 1
                yield event
            yield from starred_winners(trick)
            yield from (self._winner(claim, trick) for claim in trick.notes.winners)
            yield from (unread(each, "play") for each in trick.notes.unread)
            yield from after_plays.pop(plays, ())
        yield from (event for events in after_plays.values() for event in events)

    def _winner(self, claim: Statement, trick: SeatedTrick) -> e.Event:
        if claim.has("SIDE") and not claim.player:
            members = self._members(claim.sides[0])
            if members:
                return e.TrickWinner(members[0], True, claim.span)
        elif winner := claimed_winner(claim, trick, self._deal.terms):
            return e.TrickWinner(winner, span=claim.span)
        return unread(claim, "other", "it is not clear which play of the trick this names as its winner")

    def _outcomes(self) -> Iterator[e.Event]:
        notes = self._deal.notes
        for _, each in notes.told:
            if each.kind == "misdeal":
                yield e.Misdeal(each.span)
            elif not (notes.plays or notes.is_made):
                continue
            elif each.kind == "euchred":
                yield e.Outcome(euchred=True, span=each.span)
            elif each.kind == "march":
                side = self._members(each.sides[0]) if each.sides else ()
                swept = side or self._side(self._deal.result.winners)
                yield e.Outcome(swept, march=True, span=each.span)
            elif each.kind in ("wins", "wins_deal") and each.sides and (side := self._members(each.sides[0])):
                yield e.Outcome(side, span=each.span)

    def _game_winner(self, each: Statement) -> Iterator[e.Event]:
        side = self._members(each.sides[0])
        yield e.GameWinner(side, each.span) if side else unread(each, "other", _no_side(each))

    def _figures(self, told: Told) -> Iterator[e.Event]:
        each, result = told.statement, told.result
        meaning = self._legend.meanings.get(each.shape) or {"gain": "points", "": "score"}.get(
            each.unit, each.unit
        )
        if meaning == "unknown":
            yield unread(each, "score", "it is not clear what these figures count")
            return
        figures: list[e.Figure] = []
        for side, value in each.figures:
            if side is None:
                own = (
                    result.makers if meaning == "tricks" else result.winners if meaning == "points" else None
                )
                members = self._side(own)
            elif side is OTHER:
                members = self._side(self._opposite(figures[0].side[0])) if figures else ()
            else:
                members = self._members(side)
            if not members:
                yield unread(each, "score" if meaning != "tricks" else "other", _no_side(each))
                return
            figures.append(e.Figure(members, value))
        if meaning == "tricks":
            yield from self._tricks_taken(told, figures)
        elif meaning == "score":
            yield e.Score(tuple(figures), each.span)
        elif not told.midway:
            yield e.Points(tuple(figures), each.span)

    def _tricks_taken(self, told: Told, figures: list[e.Figure]) -> Iterator[e.Event]:
        """Figures for two partners are each one's own tricks."""
        players, span = self._legend.players, told.statement.span
        by_side: Counter[int] = Counter()
        for figure in figures:
            by_side[players.index(figure.side[0]) % self._sides] += figure.value
        so_far = len(figures) > 1 and by_side.total() == told.tricks < self._deal.notes.rules.tricks
        if told.midway or so_far:
            yield from (
                e.Remark("tally", players[side], count=count, span=span) for side, count in by_side.items()
            )
        else:
            yield e.TrickCount(
                tuple(e.Figure(self._side(side), count) for side, count in by_side.items()), span
            )

    def _members(self, side: Side) -> tuple[str, ...]:
        makers = self._deal.result.makers
        if side.members or side.label not in ("makers", "defenders"):
            return side.members or self._side(self._legend.labels.get(side.label))
        return self._side(makers if side.label == "makers" or makers is None else 1 - makers)

    def _opposite(self, player: str) -> int:
        return (self._legend.players.index(player) + 1) % self._sides

    def _side(self, side: int | None) -> tuple[str, ...]:
        return () if side is None else self._legend.players[side :: self._sides]


def _no_side(each: Statement) -> str:
    return "the log does not say which side this is about"
