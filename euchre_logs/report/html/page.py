"""Fill the templates. Whatever comes from the record is escaped, and the page may load nothing at all."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from euchre_logs.analysis.decisions import GRADE_NAMES, GameReview
from euchre_logs.files.source import Source
from euchre_logs.model import cards
from euchre_logs.model.results import GameResult
from euchre_logs.model.wording import count
from euchre_logs.report import descriptions
from euchre_logs.report.excerpts import quotes_for
from euchre_logs.report.html import match
from euchre_logs.report.html.faces import face_of
from euchre_logs.report.html.log import log_lines
from euchre_logs.report.html.notes import advice_note
from euchre_logs.report.html.review import review_summary
from euchre_logs.report.html.table_data import data_of_views
from euchre_logs.report.html.views import game_views
from euchre_logs.report.html.widths import width_class
from euchre_logs.report.summary import Tally, side_name
from euchre_logs.report.text import safe
from euchre_logs.version import __version__


def render_page(
    source: Source, results: Sequence[GameResult], reviews: Sequence[GameReview] | None = None
) -> str:
    games = game_views(results, reviews or ())
    findings = [finding for result in results for finding in result.findings]
    # The page is mailed round, so it names the file but not the folders of whoever made it.
    tally = Tally(PurePath(source.name).name)
    for game in games:
        tally.add(game.summary)
    table = data_of_views(games)
    shared_tags = match.shared_tags(games)
    deals = [deal for game in games for deal in game.deals.values()]
    style = assets("theme.css", "page.css", "table.css", "print.css")
    script = assets("table.js", "page.js")
    template = page_environment().get_template("page.html")
    return template.render(
        quotes=quotes_for(findings, source.line),
        tally=tally,
        games=games,
        table=table if table["opening"] else None,
        written=not all(deal.is_only_a_score for deal in deals),
        shared_tags=shared_tags,
        review=review_summary(reviews) if reviews else None,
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
        face_of=face_of,
        cards=cards,
        count=count,
        grade_names=GRADE_NAMES,
        match=match,
        side_name=side_name,
        width_class=width_class,
        advice_note=advice_note,
        version=__version__,
        descriptions=descriptions,
    )
    return environment


def assets(*names: str) -> str:
    folder = files(__package__).joinpath("templates")
    return "".join(folder.joinpath(name).read_text(encoding="utf-8") for name in names)


def digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
