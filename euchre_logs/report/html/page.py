"""Fill the templates. Whatever comes from the record is escaped, and the page may load nothing at all."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from euchre_logs.analysis.decisions import GRADE_NAMES, GameReview
from euchre_logs.files.source import Source
from euchre_logs.model import cards
from euchre_logs.model.results import GameResult
from euchre_logs.model.wording import count
from euchre_logs.report import descriptions
from euchre_logs.report.excerpts import quotes_for
from euchre_logs.report.html.log import log_lines
from euchre_logs.report.html.views import GameView, game_views
from euchre_logs.report.summary import Tally, side_name
from euchre_logs.report.text import safe
from euchre_logs.version import __version__

_RANK_NAMES: Final = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace", "?": "unknown card"}


def render_page(
    source: Source, results: Sequence[GameResult], reviews: Sequence[GameReview] | None = None
) -> str:
    games = game_views(results, reviews or ())
    findings = [finding for result in results for finding in result.findings]
    # The page is mailed round, so it names the file but not the folders of whoever made it.
    tally = Tally(PurePath(source.name).name)
    for game in games:
        tally.add(game.summary)
    style, script = asset("page.css") + asset("table.css") + asset("print.css"), asset("table.js")
    template = page_environment().get_template("page.html")
    return template.render(
        quotes=quotes_for(findings, source.line),
        tally=tally,
        games=games,
        deals=_spelled_out([deal.for_script() for game in games for deal in game.deals.values()]),
        faces=sorted(_cards_shown(games)),
        log=log_lines(source, findings),
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {digest(style)}; script-src {digest(script)}",
    )


@cache
def page_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else safe(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        card_name=_card_name,
        cards=cards,
        count=count,
        grade_names=GRADE_NAMES,
        side_name=side_name,
        version=__version__,
        descriptions=descriptions,
    )
    return environment


def asset(name: str) -> str:
    return files(__package__).joinpath("templates", name).read_text(encoding="utf-8")


def digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _spelled_out(value: object) -> object:
    """The script's data with control characters made visible, as they are in the rest of the page."""
    if isinstance(value, dict):
        return {name: _spelled_out(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(each) for each in value]
    return safe(value) if isinstance(value, str) else value


def _cards_shown(games: Sequence[GameView]) -> set[str]:
    shown: set[str | None] = set()
    for deal in (deal for game in games for deal in game.deals.values()):
        shown.add(deal.result.up_card)
        for step in deal.replay.steps:
            shown.update([step.card], *step.hands or ())
    return {card for card in shown if card}


def _card_name(card: str) -> str:
    """For a screen reader."""
    if card == cards.JOKER:
        return card
    rank, suit = _RANK_NAMES.get(card[0], card[0]), cards.printed_suit(card)
    return f"{rank} of {cards.TRUMP_NAMES[suit]}" if suit else rank
