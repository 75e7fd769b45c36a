"""What each event says, in a few words."""

from collections.abc import Iterable, Iterator

from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text, cards_text
from euchre_logs.model.records import Game
from euchre_logs.model.results import Turn
from euchre_logs.model.wording import does, whom
from euchre_logs.report.descriptions import exchange_text, turn_text
from euchre_logs.rules.stated import rules_text


def game_text(game: Game) -> str:
    return f"clockwise {', '.join(game.players)}; rules: {rules_text(game.rules) or 'standard'}"


def deal_meanings(events: Iterable[e.Event]) -> Iterator[tuple[e.Event, str]]:
    trick = played = 0
    for event in events:
        if isinstance(event, e.Trick):
            trick, played = event.number or trick + 1, 0
        elif isinstance(event, e.Play):
            card = "a card that is not told" if event.card == "??" else card_text(event.card)
            verb = "play" if played else "lead"
            yield event, f"trick {trick}: {does(event.player or 'someone', verb)} {card}"
            played += 1
        else:
            yield event, _action(event) or _claim(event, trick) or event.type.replace("-", " ")


def _figures(figures: Iterable[e.Figure]) -> str:
    return ", ".join(f"{' & '.join(each.side)} {each.value}" for each in figures) or "not known"


def _action(event: e.Event) -> str | None:
    match event:
        case e.Dealer():
            return does(event.player, "deal")
        case e.UpCard():
            return f"{card_text(event.card)} is turned up"
        case e.Hand() | e.Holding():
            return does(event.player, f"hold {cards_text(event.cards)}")
        case e.Bid():
            return turn_text(Turn(event.player, event, round=1))
        case e.Discard():
            return f"the dealer discards {card_text(event.card)}"
        case e.Exchange():
            return exchange_text(event)
        case e.Unread():
            return f"not understood: {event.reason}"
    return None


def _claim(event: e.Event, trick: int) -> str | None:
    match event:
        case e.Contract():
            maker = f", made by {whom(event.maker)}" if event.maker else ""
            return f"trump is {TRUMP_NAMES[event.trump] if event.trump else 'not known'}{maker}"
        case e.TrickWinner():
            return f"said to take trick {trick}: {event.player}{' or partner' * event.side}"
        case e.TrickCount() | e.Points() | e.Score():
            return f"{event.type.replace('-', ' ')}: {_figures(event.figures)}"
        case e.Outcome() if event.euchred or event.march:
            return "said to be a euchre" if event.euchred else "said to be a march"
        case e.Remark():
            return f"remark: {_remark(event)}"
    return None


def _remark(remark: e.Remark) -> str:
    suit = TRUMP_NAMES[remark.suit] if remark.suit else "trumps"
    said = {
        "void": f"have no {suit} left",
        "suit-count": f"have {remark.count} in {suit}",
        "follows": "follow suit",
        "trumps": "play a trump",
        "throws-off": "do not follow suit",
        "right-bower": "be the right bower",
        "left-bower": "be the left bower",
        "tally": f"be on a side with {remark.count} of the tricks",
    }[remark.kind]
    return does(card_text(remark.card) if remark.card else remark.player or "the player", said)
