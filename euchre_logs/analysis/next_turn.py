"""Find the turn at which a record stops.

The review knows only choices that were made. So some legal move is supposed, and the review is asked
for the choice that led to it.
"""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from euchre_logs.analysis.bidding import PASS, STAY, BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.hints import PositionError
from euchre_logs.analysis.known_hands import hand_at_first_lead, with_holdings
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.cards import JOKER, UNKNOWN, is_known
from euchre_logs.model.events import Bid, Play
from euchre_logs.model.results import DealResult, TrickResult, Turn
from euchre_logs.model.wording import listed, whose
from euchre_logs.rules.play import may_play


class NextTurn(NamedTuple):
    """The `choice` has every option; which of them is `chosen` means nothing."""

    choice: Choice
    round: int | None = None
    assumptions: tuple[str, ...] = ()


def next_turn(table: RuleTables, deal: DealResult, score: tuple[int, ...]) -> NextTurn:
    """Raises PositionError unless the deal stops at the turn of a player whose hand is known."""
    if deal.ending == "passed":
        raise PositionError("everybody passed in the last deal, so nothing is left to decide")
    choices = Choices(table, deal := with_holdings(deal), score)
    if call := choices.history.call:
        before_play = None if deal.tricks else _answer(choices, deal) or _discard(table, choices, deal, score)
        return NextTurn(before_play or _card(table, choices, deal, call, score))
    if deal.trump or deal.maker or deal.tricks:
        missing = "who made trump" if deal.trump else "what is trump"
        raise PositionError(f"the record does not say {missing}")
    return _bid(table, choices, deal, score)


def _bid(table: RuleTables, choices: Choices, deal: DealResult, score: tuple[int, ...]) -> NextTurn:
    bidding, said, _ = choices.history
    if bidding is None:
        raise PositionError(_why_no_bidding(deal))
    stage, passers = Stage(len(said)), []
    # Passes may be left out of a record, but only all of them.
    may_skip = not deal.turns and any(choices.at_bidding)
    while not choices.at_bidding[seat := _speaker(bidding, stage)]:
        if not may_skip:
            raise _unknown_hand(deal.players[seat], "bid")
        passers.append(deal.players[seat])
        stage = Stage(stage.passes + 1)
    moves = table.open_moves(bidding, stage, seat, choices.at_bidding[seat])
    if PASS in moves:
        passes = [
            Turn(each, Bid(each, "pass"), bidding.round(stage)) for each in (*passers, deal.players[seat])
        ]
        supposed = replace(deal, turns=[*deal.turns, *passes])
    else:
        call = next(after.call for after in moves.values() if after.call)
        supposed = replace(deal, trump=call.trump, maker=deal.players[seat])  # type: ignore[arg-type]
    assumed = (f"No bid is written, so a pass is assumed for {listed(passers)}.",) if passers else ()
    return NextTurn(_last_choice(table, supposed, score, "bid"), bidding.round(stage), assumed)


def _speaker(bidding: BiddingModel, stage: Stage) -> int:
    seat = bidding.speaker(stage)
    assert seat is not None
    return seat


def _why_no_bidding(deal: DealResult) -> str:
    if not deal.dealer:
        return 'the record does not say who deals; add a line such as "Dealer: West"'
    if deal.up_card == JOKER:
        return "with the joker turned up the dealer names trump unseen, so there is no bid to weigh"
    return 'the record does not say which card is turned up; add a line such as "Up: 10H"'


def _answer(choices: Choices, deal: DealResult) -> Choice | None:
    """A chance to go alone after another's call. Letting it go by leaves no trace in a record."""
    said = choices.history.said
    first_open = len(said) - len([*takewhile(lambda bid: bid.action == STAY, reversed(said))])
    answers = (each for each in choices if isinstance(each, Choice) and each.kind == "alone")
    return None if deal.discard else next((each for each in answers if each.moment >= first_open), None)


def _discard(table: RuleTables, choices: Choices, deal: DealResult, score: tuple[int, ...]) -> Choice | None:
    bidding, _, call = choices.history
    if not (bidding and call and table.dealer_picks_up(call, bidding.dealer)):
        return None
    hand = table.deck.cards_in(choices.at_bidding[bidding.dealer])
    if not hand or is_known(deal.discard or UNKNOWN):
        return None
    return _last_choice(table, replace(deal, discard=hand[0]), score, "discard")


def _card(
    table: RuleTables, choices: Choices, deal: DealResult, call: TrumpCall, score: tuple[int, ...]
) -> Choice:
    *done, trick = _tricks_so_far(table, deal, call)
    leader = trick.players[0] if trick.plays else done[-1].winner if done else None
    if leader:
        first = deal.players.index(leader)
    elif deal.dealer:
        first = table.first_lead(call, deal.players.index(deal.dealer)).leader
    else:
        raise PositionError(_why_no_bidding(deal))
    player = deal.players[call.order_of_play(table.rules, first)[len(trick.plays)]]
    hand = hand_at_first_lead(deal, player)
    if len(hand) != deal.hand_size:
        if player == deal.dealer and choices.at_bidding[deal.players.index(player)]:
            raise PositionError(
                f'it is {whose(player)} turn to play, but the discard is not known; add a line "Discard: ..."'
            )
        raise _unknown_hand(player, "play")
    left = sorted(hand - {play.card for each in done for play in each.plays})
    lead = trick.plays[0].card if trick.plays else None
    card = next(card for card in left if may_play(card, left, lead, call.trump))
    played = TrickResult(trick.number, [*trick.plays, Play(player, card)], [*trick.players, player])
    supposed = replace(deal, dealt={player: tuple(hand)}, received={}, given_up={}, tricks=[*done, played])
    return _last_choice(table, supposed, score, "play")


def _tricks_so_far(table: RuleTables, deal: DealResult, call: TrumpCall) -> list[TrickResult]:
    """The whole tricks and then the open one, which may be empty. A "?" at the end is the card asked for."""
    tricks = [replace(trick, plays=[*trick.plays], players=[*trick.players]) for trick in deal.tricks]
    while tricks and (not tricks[-1].plays or tricks[-1].plays[-1].card == UNKNOWN):
        if tricks[-1].plays:
            del tricks[-1].plays[-1], tricks[-1].players[-1]
        else:
            del tricks[-1]
    size = table.rules.players - len(call.sitting_out(table.rules))
    if not tricks or len(tricks[-1].plays) == size:
        tricks.append(TrickResult(len(tricks) + 1, [], []))
    if tricks[-1].number > deal.hand_size:
        raise PositionError("the last deal is played to its end; review judges what was done in it")
    for number, trick in enumerate(tricks, 1):
        short = trick is not tricks[-1] and len(trick.plays) < size
        if short or trick.number != number or not all(is_known(play.card) for play in trick.plays):
            raise PositionError(f"a card of trick {number} is not known, and a hint needs all played so far")
        if None in trick.players:
            raise PositionError(f"it is not settled who played each card of trick {number}; add the names")
    return tricks


def _last_choice(table: RuleTables, supposed: DealResult, score: tuple[int, ...], kind: str) -> Choice:
    found = Choices(table, supposed, score).with_forced()
    return [each for each in found if isinstance(each, Choice) and each.kind == kind][-1]


def _unknown_hand(player: str, deed: str) -> PositionError:
    return PositionError(
        f"it is {whose(player)} turn to {deed}, but not all of that hand is known; "
        f'list it as "Hand {player}: ...", or go on to the turn of a hand that is'
    )
