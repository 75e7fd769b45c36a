"""The report of `hint` for a player: the position, the advice, and the figures behind it."""

from collections.abc import Iterator
from typing import Final

from rich.console import Console
from rich.text import Text

from euchre_logs.analysis.hints import Hint
from euchre_logs.model.cards import TRUMP_NAMES, card_text, cards_text, printed_suit
from euchre_logs.model.wording import does, either, sentence
from euchre_logs.report.descriptions import held_order
from euchre_logs.report.layout import hanging, print_lines, table_lines
from euchre_logs.report.styles import styled

_PLAIN_DEEDS: Final = {
    "pass": "pass",
    "with partner": "play on with partner",
    "take over": "take over and go alone",
    "defend alone": "defend alone",
}
_LONER: Final = "The figure for going alone is the least sure, as it rests on how often the defence slips."
_KEY: Final = (
    "Each option was played out in the same {worlds:,} likely layouts of the unseen cards. "
    "Points are this deal's on average, yours less theirs."
)


def print_hint(console: Console, hint: Hint) -> None:
    position = " ".join([*map(sentence, _position(hint)), *hint.assumptions])
    paragraphs = [styled(position), styled(_advice(hint), "bold")]
    if any(action.endswith(" alone") for action in hint.close):
        paragraphs.append(Text(_LONER))
    if hint.reason:
        paragraphs.append(styled(hint.reason))
    lines = [line for text in paragraphs for line in (*hanging(console, Text(), text), Text())]
    lines += [*table_lines(console, _rows(hint)), Text()]
    print_lines(console, [*lines, *hanging(console, Text(), Text(_KEY.format(worlds=hint.worlds), "dim"))])


def _position(hint: Hint) -> Iterator[str]:
    seen = hint.situation
    proposed = printed_suit(seen.up_card) if seen.up_card and hint.round == 1 else None
    yield does(hint.player, f"hold {cards_text(held_order(seen.hand, seen.trump or proposed))}")
    if seen.trump and seen.maker:
        yield f"{seen.maker} made {TRUMP_NAMES[seen.trump]} trump{', alone' * seen.alone}"
    elif seen.up_card and seen.dealer:
        yield f"{seen.dealer} turned {'down' if hint.round == 2 else 'up'} {card_text(seen.up_card)}"
    if hint.trick:
        table = f"{cards_text(seen.on_table)} on the table" if seen.on_table else "nothing led yet"
        yield f"It is trick {hint.trick}, with {table}"
    if seen.score:
        lead = seen.score[0] - max(seen.score[1:])
        standing = "lead" if lead > 0 else "trail" if lead < 0 else "be level at"
        yield does(hint.player, f"{standing} {'–'.join(map(str, seen.score))}")


def _advice(hint: Hint) -> str:
    best, close = _deed(hint, hint.best), [_deed(hint, action) for action in hint.close]
    if len(hint.options) == 1:
        return f"There is no choice: {best}."
    return f"Too close to call: {either([best, *close])}." if close else f"Best: {best}."


def _rows(hint: Hint) -> Iterator[list[str]]:
    yield ["Option", "Wins game", "Points", ""]
    for option in hint.options:
        verdict = "best" if option.action == hint.best else "close" if option.action in hint.close else ""
        points = f"{option.expected:+z.2f} ± {option.error:.2f}"
        yield [_deed(hint, option.action), f"{option.win_chance:9.1%}", points, verdict]


def _deed(hint: Hint, action: str) -> str:
    """The action as it is said to a player: "lead J♥", "pick it up and go alone"."""
    if hint.kind == "discard":
        return f"discard {card_text(action)}"
    if hint.kind == "play":
        return f"{'play' if hint.situation.on_table else 'lead'} {card_text(action)}"
    if action in _PLAIN_DEEDS:
        return _PLAIN_DEEDS[action]
    call = action.removesuffix(" alone")
    order = "pick it up" if hint.player == hint.situation.dealer else "order it up"
    return (order if call == "order" else f"call {call}") + (" alone" if call != action else "")
