"""What the scorekeeper sees above the pad: the score, the contract, the trick and what was flagged."""

from dataclasses import dataclass

from euchre_logs import CheckedDeal, Referee, check
from euchre_logs import events as e
from euchre_logs.model.cards import SUIT_SYMBOLS, TRUMP_NAMES, card_text
from euchre_logs.model.wording import does
from tapping.bid_pad import bid_text
from tapping.keys import card_name, red
from tapping.steps import is_between_deals, sides_of, trick_taker


@dataclass(frozen=True)
class Side:
    name: str
    score: int | None
    tricks: int | None


@dataclass(frozen=True)
class Seat:
    """`shown` is the player's card in the latest trick, or else the latest bid."""

    name: str
    shown: str = ""
    spoken: str = ""
    looks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Board:
    """`facts` are those of the deal, and once it is over its result. `flags` are its errors."""

    sides: list[Side]
    seats: list[Seat]
    facts: str
    flags: list[str]
    winners: str | None


def board_of(referee: Referee) -> Board:
    game, score, taker = referee.game, referee.score or {}, trick_taker(referee)
    checked = check(game, repairs=False)
    deal = checked.deals[-1] if checked.deals else None
    takers = [*(trick.winner for trick in deal.tricks[:-1]), taker] if deal and deal.tricks else []
    sides = [
        Side(" & ".join(side), score.get(side[0]), sum(map(takers.count, side)) if takers else None)
        for side in sides_of(game)
    ]
    winners = _winners_text(checked.winners) if referee.is_over else None
    if deal is None:
        return Board(sides, [Seat(player) for player in game.players], "", [], winners)
    seats = [_seat(deal, player, taker) for player in game.players]
    facts = _result(referee, deal) if is_between_deals(referee) else _contract(deal)
    flags = [finding.message for finding in reversed(deal.findings) if finding.severity == "error"]
    return Board(sides, seats, f"Deal {deal.number}: {facts}", flags, winners)


def action_text(action: e.Event) -> str:
    """In a word or two, for the Undo key."""
    match action:
        case e.Play(card=card) | e.UpCard(card) | e.Discard(card):
            return card_text(card)
        case e.Bid():
            return bid_text(action)
    return action.type.replace("-", " ")


def _seat(deal: CheckedDeal, player: str, taker: str | None) -> Seat:
    if not deal.tricks:
        return Seat(player, next((bid_text(bid) for bid in reversed(deal.bids) if bid.player == player), ""))
    trick = deal.tricks[-1]
    card = next((play.card for play in trick.plays if play.player == player), None)
    if card is None:
        return Seat(player)
    looks, spoken = ("face", *red(card[1])), card_name(card)
    if player == taker:
        looks, spoken = (*looks, "won"), f"{spoken}, took the trick"
    if any(
        (each.severity, each.trick, each.player) == ("error", trick.number, player) for each in deal.findings
    ):
        looks, spoken = (*looks, "flagged"), f"{spoken}, flagged"
    return Seat(player, card_text(card), spoken, looks)


def _contract(deal: CheckedDeal) -> str:
    if deal.trump and deal.maker:
        trump = f"{SUIT_SYMBOLS.get(deal.trump, '')} {TRUMP_NAMES[deal.trump]}".strip()
        promised = max((bid.tricks or 0 for bid in deal.bids), default=0)
        stake = " alone" if deal.alone else f", for {promised}" if promised else ""
        return f"{trump} by {deal.maker}{stake}"
    dealt = does(deal.dealer or "somebody", "deal")
    return f"{dealt}, {card_text(deal.up_card)} turned up" if deal.up_card else dealt


def _result(referee: Referee, deal: CheckedDeal) -> str:
    if deal.ending in ("passed", "misdeal"):
        return "all passed" if deal.ending == "passed" else "to be dealt again"
    if deal.points is None:
        return "the points are not known"
    gains = [(" & ".join(side), deal.points[side[0]]) for side in sides_of(referee.game)]
    told = ", ".join(f"{name} {points:+}" for name, points in gains if points)
    return ("euchred, " if deal.euchred else "") + (told or "no points")


def _winners_text(winners: tuple[str, ...]) -> str:
    if len(winners) == 1:
        return does(winners[0], "win the game")
    return f"{' & '.join(winners)} win the game" if winners else "The game is over"
