"""Read Trickster Cards records. Each holds one deal, and so is a game of one deal."""

import unicodedata
from collections.abc import Iterator
from typing import Final

from lark import Token

from euchre_logs.files.source import Source
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.seats import COMPASS, distinct_names
from euchre_logs.formats.trickster.auction import cards_called, first_seat, read_auction, read_claims
from euchre_logs.formats.trickster.options import read_options
from euchre_logs.formats.trickster.play import read_play
from euchre_logs.formats.trickster.record import PbnTag, Record, broken, card_of, records, seat_of
from euchre_logs.model.cards import JOKER, SUITS
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.events import (
    Bid,
    Contract,
    Dealer,
    Discard,
    Event,
    Exchange,
    Figure,
    Hand,
    Kitty,
    Play,
    Score,
    Trick,
    Unread,
    UnreadTopic,
    UpCard,
)
from euchre_logs.model.records import Deal, Game, StatedRules

_SEATS: Final = len(COMPASS)
_TAG_NAMES: Final = {"event": "event", "site": "site", "date": "date", "utcdate": "date"}
_EXAMPLES: Final = {
    "deal": "N:AK.9.T.Q 9.KQ.AJ. QT..9.AK -",
    "cards": "HADQCJC9",
    "moved": "W:H9DTC9",
    "passed": "S:N:DQ",
    "scores": "S:9 7 9 7",
}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    return map(_game, records(source))


def _game(record: Record) -> Game:
    tags = dict(record.tags)
    _check_game_code(tags.pop("gamecode", None), record)
    names = [tags.pop(seat.lower(), None) for seat in COMPASS]
    players = distinct_names(
        [unicodedata.normalize("NFC", " ".join(n.text.split())) if n else "" for n in names]
    )
    before: list[Event] = []
    events = list(record.problems)
    undealt_tag = tags.pop("undealt", None)
    undealt = _tokens(undealt_tag, "cards", "cards", events)
    auction = tags.pop("auction", None)
    rules = read_options(
        tags.pop("gameoptionsjson", None), len(undealt) or None, cards_called(auction), before
    )
    bid_euchre = "auction" in rules

    if (dealer := tags.pop("dealer", None)) and (seat := first_seat(dealer, "dealer", events)) is not None:
        events.append(Dealer(players[seat], dealer.value.span))
    events += _hands(tags.pop("deal", None), players)
    if undealt_tag and undealt:
        events += _undealt(undealt_tag, undealt, bid_euchre)
    early, late = _moves(record.moves, players, events, bid_euchre)
    events += early
    if auction:
        events += read_auction(auction, players, bid_euchre, "defend-alone" in rules)
    events += read_claims(tags.pop("declarer", None), tags.pop("contract", None), players) + late
    if play := tags.pop("play", None):
        events += read_play(play, players, _trump(events), _held(events))

    score = _score(tags.pop("gamescores", None), players, events)
    if score.figures and _is_finished(events, score, rules):
        events.append(score)
        score = Score(())
    free = {_TAG_NAMES.get(name, tag.name): tag.text for name, tag in tags.items() if tag.text}
    deal = Deal(tuple(events), record.span)
    return Game(players, (deal,), rules, free, (score, *before), record.span, used=(record.span,))


def _check_game_code(code: PbnTag | None, record: Record) -> None:
    where = f"the record at line {record.span.line}"
    if code is None:
        raise UnreadableError(
            f'{where} has no GameCode, so it is taken for Bridge; if it is Euchre, add [GameCode "Euchre"]'
        )
    if code.text.strip().lower() != "euchre":
        raise UnreadableError(
            f"{where} is a game of {code.text[:60]}; of Trickster's games only Euchre is read"
        )


def _tokens(tag: PbnTag | None, rule: str, about: UnreadTopic, events: list[Event]) -> list[Token]:
    tokens = tag.value.tokens(rule) if tag else []
    if tag and tokens is None:
        hint = f'It is written as [{tag.name} "{_EXAMPLES[rule]}"].'
        events.append(broken(tag.value, f"the value of {tag.name} cannot be read", about, hint))
    return tokens or []


def _hands(tag: PbnTag | None, players: tuple[str, ...]) -> list[Event]:
    events: list[Event] = []
    tokens = _tokens(tag, "deal", "cards", events)
    if not tag or not tokens:
        return events
    if len(tokens) - 1 != _SEATS:
        raise UnreadableError(
            f"the deal at line {tag.value.span.line} has {len(tokens) - 1} hands;"
            " only Trickster's tables of four are read, so write any other in the notation"
        )
    for seat, token in enumerate(tokens[1:], seat_of(tokens[0])):
        if token.type == "HAND":
            suits = token.upper().split(".")
            cards = [rank + suit for suit, ranks in zip(SUITS, suits, strict=False) for rank in ranks]
            cards += [JOKER] * len("".join(suits[len(SUITS) :]))
            events.append(Hand(players[seat % _SEATS], tuple(cards), tag.value.part(token).span))
    return events


def _undealt(tag: PbnTag, tokens: list[Token], bid_euchre: bool) -> list[Event]:
    cards = tuple(map(card_of, tokens))
    if bid_euchre:
        return [Kitty(cards, tag.value.span)]
    up_card = UpCard(cards[0], tag.value.part(tokens[0]).span)
    return [up_card, Kitty(cards[1:], tag.value.span)] if cards[1:] else [up_card]


def _moves(
    tags: list[PbnTag], players: tuple[str, ...], events: list[Event], bid_euchre: bool
) -> tuple[list[Event], list[Event]]:
    """The cards that change hands before the bidding, and those that do after it."""
    dealer = next((each.player for each in events if isinstance(each, Dealer)), None)
    turned = next(((each.card,) for each in events if isinstance(each, UpCard)), None)
    early: list[Event] = []
    late: list[Event] = []
    for tag in tags:
        kind, span = tag.name.lower(), tag.value.span
        tokens = _tokens(tag, "passed" if kind == "cardspassed" else "moved", "cards", events)
        seats = [players[seat_of(token)] for token in tokens if token.type == "SEAT"]
        cards = tuple(card_of(token) for token in tokens if token.type == "CARD")
        if not tokens:
            continue
        by_dealer = len(cards) == 1 and not bid_euchre and dealer in (None, seats[0])
        moment = late if bid_euchre or len(cards) == 1 else early
        if kind == "cardspassed":
            late.append(Exchange(seats[0], seats[1], cards, span))
        elif kind == "cardsremoved":
            moment.append(Discard(cards[0], span) if by_dealer else Exchange(seats[0], None, cards, span))
        elif by_dealer and turned is None:  # what the dealer took up is the up-card
            early.insert(0, UpCard(cards[0], span))
        elif not (by_dealer and turned == cards):
            moment.append(Exchange(None, seats[0], cards, span))
    return early, late


def _trump(events: list[Event]) -> str | None:
    """What the bids say, or else the contract."""
    bids = [each.trump for each in events if isinstance(each, Bid) and each.trump]
    claims = [each.trump for each in events if isinstance(each, Contract) and each.trump]
    return next(iter(bids[-1:] + claims), None)


def _held(events: list[Event]) -> dict[str, set[str]]:
    if any(isinstance(each, Unread) and each.about == "cards" for each in events):
        return {}
    held = {each.player: set(each.cards) for each in events if isinstance(each, Hand)}
    dealers = [each.player for each in events if isinstance(each, Dealer)] or list(held)
    for each in events:
        if isinstance(each, Exchange) and each.taker in held:
            held[each.taker].update(each.cards)
        elif isinstance(each, UpCard):
            for dealer in held.keys() & dealers:
                held[dealer].add(each.card)
    return held


def _score(tag: PbnTag | None, players: tuple[str, ...], events: list[Event]) -> Score:
    tokens = _tokens(tag, "scores", "other", events)
    if not tag or not tokens:
        return Score(())
    if len(tokens) - 1 != _SEATS:
        events.append(broken(tag.value, "GameScores must give a number for each of four seats", "other"))
        return Score(())
    values = [int(tokens[1 + (seat - seat_of(tokens[0])) % _SEATS]) for seat in range(_SEATS)]
    if values[:2] != values[2:]:
        events.append(broken(tag.value, "GameScores gives partners different scores", "other"))
        return Score(())
    return Score(tuple(Figure(players[side::2], values[side]) for side in (0, 1)), tag.value.span)


def _is_finished(events: list[Event], score: Score, rules: StatedRules) -> bool:
    """The scores include a finished deal. So they do where they have ended the game."""
    bids = [each.action for each in events if isinstance(each, Bid)]
    tricks = [at for at, each in enumerate(events) if isinstance(each, Trick)]
    sizes = [sum(isinstance(each, Play) for each in events[at : at + _SEATS + 1]) for at in tricks]
    hand_size = max((len(each.cards) for each in events if isinstance(each, Hand)), default=5)
    return (
        (len(sizes) >= hand_size and sizes[-1] >= sizes[0])
        or (set(bids) == {"pass"} and len(bids) >= _SEATS * (1 if "auction" in rules else 2))
        or max(figure.value for figure in score.figures) >= int(rules.get("target", 10)) > 0
    )
