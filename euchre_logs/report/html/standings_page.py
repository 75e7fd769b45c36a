"""The standings as one page, which has no script and loads nothing."""

from markupsafe import Markup

from euchre_logs.report import standings_words
from euchre_logs.report.html.page import assets, digest, page_environment
from euchre_logs.report.html.standings_chart import season_chart
from euchre_logs.season.standings import Standings


def render_standings(standings: Standings) -> str:
    style = assets("theme.css", "page.css", "standings.css")
    template = page_environment().get_template("standings.html")
    return template.render(
        standings=standings,
        faulty=[game for game in standings.games if game.slips],
        chart=season_chart(standings),
        words=standings_words,
        headings=standings_words.night_headings(standings),
        style=Markup(style),
        policy=f"default-src 'none'; style-src {digest(style)}",
    )
