"""What the card table draws, as plain values for JSON. `templates/table.js` gives their types."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from euchre_logs.analysis.decisions import GameReview
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.model.wording import count, whom
from euchre_logs.report.html.faces import face_of
from euchre_logs.report.html.steps import TableStep, trump_text
from euchre_logs.report.html.views import DealView, GameView, game_views
from euchre_logs.report.summary import side_name
from euchre_logs.report.text import safe

_SHORT_HAND: Final = 6


def table_data(results: Sequence[GameResult], reviews: Sequence[GameReview] = ()) -> dict[str, Any]:
    """The data for `mountTable`. Its `findings` give the place of each finding of the results, in order.

    Its `opening` is the start of the first deal with cards. Without one, the table is not worth showing.
    """
    return data_of_views(game_views(results, reviews))


def data_of_views(games: Sequence[GameView]) -> dict[str, Any]:
    deals = [deal for game in games for deal in game.deals.values()]
    cards = {card for deal in deals for card in _cards_shown(deal) if card}
    return {
        "deals": [_spelled_out(_deal_data(game, deal)) for game in games for deal in game.deals.values()],
        "opening": next((deal.anchor(deal.replay.steps[0]) for deal in deals if deal.has_cards), None),
        "faces": {card: face_of(card)._asdict() for card in sorted(cards)},
        "findings": [pinned.anchor for game in games for pinned in game.findings],
    }


def _deal_data(game: GameView, view: DealView) -> dict[str, object]:
    deal, players = view.result, view.players
    findings = f" – {count(len(view.findings), 'finding')}" if view.findings else ""
    return {
        "key": view.key,
        "title": f"{view.name} of {len(game.deals)}{findings}",
        "players": players,
        "whom": [whom(player) for player in players],
        "dealer": players.index(deal.dealer) if deal.dealer in players else None,
        "up": deal.up_card,
        "trump": trump_text(deal),
        "roles": [_roles(deal, player) for player in players],
        "out": [seat for seat, player in enumerate(players) if player in deal.sitting_out],
        "long": any(len(hand) > _SHORT_HAND for hand in deal.hands.values()),
        "scores": [_score(deal, side) for side in game.sides],
        "steps": [_step_data(step) for step in view.replay.steps],
    }


def _score(deal: DealResult, side: tuple[str, ...]) -> dict[str, object]:
    figures = {"before": deal.score_before, "points": deal.points, "after": deal.score}
    return {"side": side_name(side)} | {
        name: each[side[0]] if each else None for name, each in figures.items()
    }


def _roles(deal: DealResult, player: str) -> list[str]:
    roles = {
        "maker": player == deal.maker,
        "alone": player == deal.lone_defender or (deal.alone and player == deal.maker),
        "sits out": player in deal.sitting_out,
    }
    return [role for role, holds in roles.items() if holds]


def _step_data(step: TableStep) -> dict[str, object]:
    """What is empty is left out, since a long record has thousands of steps."""
    values = vars(step) | {"notes": [note._asdict() for note in step.notes]}
    return {
        name: value
        for name, value in values.items()
        if name not in ("event", "span", "index", "mark")
        and not (value is None or value is False or value == [])
    }


def _cards_shown(deal: DealView) -> Iterator[str | None]:
    yield deal.result.up_card
    for step in deal.replay.steps:
        yield step.card
        for hand in step.hands or ():
            yield from hand


def _spelled_out(value: object) -> object:
    """With control characters made visible, as they are in the rest of the page."""
    if isinstance(value, dict):
        return {name: _spelled_out(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(each) for each in value]
    return safe(value) if isinstance(value, str) else value
