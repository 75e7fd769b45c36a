"""What each rule of the grammar builds. A clause is given its parts in order, and then its span."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, NamedTuple, get_args

from euchre_logs.formats.notation.lexer import FreeText
from euchre_logs.model import events as e
from euchre_logs.model.cards import SUITS, Suit, Trump
from euchre_logs.model.span import Span

REMARKS: Final[dict[str, e.RemarkKind]] = {
    "void": "void",
    "has": "suit-count",
    "follows": "follows",
    "ruffs": "trumps",
    "throws-off": "throws-off",
    "right-bower": "right-bower",
    "left-bower": "left-bower",
    "tally": "tally",
}
# A figure has no span, so one that was validated can stand in many lines.
_CACHED_FIGURES: Final = 256
_figure: Final = lru_cache(maxsize=_CACHED_FIGURES)(e.Figure)


class ClauseError(Exception):
    """A clause that fits the grammar, but means nothing."""


class Tag(NamedTuple):
    name: str
    text: str


class Listed(NamedTuple):
    """The texts of a Rules or Players line."""

    texts: tuple[FreeText, ...]
    span: Span


class Branch(NamedTuple):
    """A what-if whose statements are still to be read."""

    after: int | None
    statements: tuple[FreeText, ...]
    span: Span


class GoesAlone(NamedTuple):
    """Belongs to the call before it."""

    player: str | None
    span: Span


def _tag(name: str) -> Callable[..., Tag | None]:
    return lambda *parts: next((Tag(name, part.text) for part in parts if isinstance(part, FreeText)), None)


def _named_tag(name: FreeText, *rest: Any) -> Tag:
    return Tag(name.text, rest[0].text if len(rest) > 1 else "")


def _bid(
    player: str | None, action: e.BidAction, tricks: int | None, trump: Trump | None, alone: Any, span: Span
) -> e.Bid:
    return e.Bid(player, action, trump, tricks, bool(alone), span)


def _compact_bid(player: str | None, action: e.BidAction, card: str, alone: Any, span: Span) -> e.Bid:
    """A bid such as "4♥" has the look of a card."""
    trump = next((suit for suit in SUITS if card[1] == suit), None)
    if action != "bid" or card[0] not in "23456789T" or trump is None:
        raise ClauseError("a bid names a suit, not a card")
    return _bid(player, action, int(card[0].replace("T", "10")), trump, alone, span)


def _no_points(number: int, span: Span) -> e.Points:
    if number:
        raise ClauseError("expected the side that scored, before the number")
    return e.Points((), span)


def _remark(
    player: str | None, word: str, count: int | None, suit: Suit | None, card: str | None, span: Span
) -> e.Remark:
    return e.Remark(REMARKS[word], player, suit, card, count, span)


def _unread(head: FreeText, *rest: Any) -> e.Unread:
    *texts, span = rest
    words = head.text.casefold().split()
    topics = get_args(e.UnreadTopic)
    if words[:-1] not in ([], ["syntax"]) or not words or words[-1] not in topics:
        raise ClauseError(f"what is unread must be one of {', '.join(topics)}")
    about: Any = words[-1]
    text, reason, hint = (*(each.text for each in texts), "")[:3]
    return e.Unread(text, reason, about, len(words) > 1, hint, span)


def figures_by_seat(players: tuple[str, ...], *values: int) -> tuple[e.Figure, ...]:
    """A score such as "7-4" has a number for each side, that of the first player first."""
    if len(values) != len(players) and (len(values) != 2 or len(players) % 2):
        raise ClauseError(f"{len(values)} numbers do not fit {len(players)} players; give one for each side")
    return tuple([_figure(players[side :: len(values)], value) for side, value in enumerate(values)])


CLAUSES: Final[dict[str, Callable[..., Any]]] = {
    "title": _tag("title"),
    "date": _tag("date"),
    "event": _tag("event"),
    "site": _tag("site"),
    "tag": _named_tag,
    "rules": lambda *parts: Listed(parts[:-1], parts[-1]),
    "players": lambda *parts: Listed(parts[:-1], parts[-1]),
    "dealer": e.Dealer,
    "up_card": e.UpCard,
    "kitty": e.Kitty,
    "hand": e.Hand,
    "holding": e.Holding,
    "discard": e.Discard,
    "gives": lambda giver, cards, taker, span: e.Exchange(giver, taker, cards, span),
    "takes": lambda taker, cards, giver, span: e.Exchange(giver, taker, cards, span),
    "bare_pass": lambda span: e.Bid(None, "pass", None, None, False, span),
    "named_pass": lambda player, span: e.Bid(player, "pass", None, None, False, span),
    "goes_alone": lambda player, _, span: GoesAlone(player, span),
    "bid": _bid,
    "lone_bid": lambda player, action, alone, trump, span: _bid(player, action, None, trump, alone, span),
    "compact_bid": _compact_bid,
    "bare_compact_bid": lambda player, card, alone, span: _compact_bid(player, "bid", card, alone, span),
    "lone_call": lambda player, alone, trump, span: _bid(player, "call", None, trump, alone, span),
    "call": lambda player, trump, alone, span: _bid(player, "call", None, trump, alone, span),
    "bare_bid": lambda player, tricks, trump, alone, span: _bid(player, "bid", tricks, trump, alone, span),
    "trick": e.Trick,
    "play": e.Play,
    "trick_winner": lambda player, span: e.TrickWinner(player, False, span),
    "trick_side": lambda player, span: e.TrickWinner(player, True, span),
    "trick_count": e.TrickCount,
    "points": e.Points,
    "no_points": _no_points,
    "score": e.Score,
    "game_winner": e.GameWinner,
    "contract": e.Contract,
    "outcome": lambda side, euchred, march, span: e.Outcome(side or (), euchred, march, span),
    "remark": _remark,
    "penalty": lambda side, points, *rest: e.Penalty(
        side, points, rest[0].text if rest[1:] else "", rest[-1]
    ),
    "misdeal": e.Misdeal,
    "farmers_hand": e.FarmersHand,
    "what_if": lambda after, *rest: Branch(after, rest[:-1], rest[-1]),
    "unread": _unread,
}
LISTS: Final = ("cards", "side", "figures")
# Rules that are a part of a clause. `totals` is given the players first.
PARTS: Final[dict[str, Callable[..., Any]]] = {
    "figure": _figure,
    "award": lambda value, side: _figure(side, value),
    "totals": figures_by_seat,
    "after_dash": abs,
}
CONSTANTS: Final[dict[str, Any]] = {
    "nobody": None,
    "nothing": (),
    "yes": True,
    "no": False,
    "no_trump": "NT",
    "no_trump_low": "NT-low",
    "order": "order",
    "calls": "call",
    "bids": "bid",
    "shoots": "shoot",
    "big_pepper": "big-pepper",
    "defends_alone": "defend-alone",
    "takes_over": "take-over",
}
