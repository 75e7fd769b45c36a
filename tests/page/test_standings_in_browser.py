from pathlib import Path

import pytest

from tests.support.cli import run
from tests.support.logs import saved

SEASON = Path(__file__).parents[2] / "samples" / "season"


@pytest.mark.parametrize("width", [360, 1280])
def test_the_standings_fit_the_screen(browser, tmp_path, width):
    file = tmp_path / "standings.html"
    assert run("standings", SEASON, "--format", "html", "-o", file).status == 0
    with browser.new_context(offline=True, viewport={"width": width, "height": 800}) as context:
        page, trouble = context.new_page(), []
        page.on("console", trouble.append)
        page.goto(file.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.locator("#table tbody tr").first.inner_text().split() == [
            "1",
            "Cleo",
            "*",
            "84",
            "60",
            "12",
            "7",
        ]
        assert page.locator("#graph .line-1 text").all_text_contents() == ["4", "5", "3", "1", "Cleo"]
        assert page.locator("#errors h3").all_inner_texts() == ["2026-01-16, round 2, table 2"]
        assert trouble == []


def test_a_long_name_stays_whole_within_the_table(browser, tmp_path):
    night = (SEASON / "2026-01-16.csv").read_text(encoding="utf-8").replace("Cleo", "Christopher")
    file = tmp_path / "standings.html"
    assert run("standings", saved(tmp_path, night, "night.csv"), "--format", "html", "-o", file).status == 0
    with browser.new_context(offline=True, viewport={"width": 320, "height": 800}) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        long, short = (page.locator("#table bdi", has_text=name) for name in ("Christopher", "Ada"))
        assert long.bounding_box()["height"] == short.bounding_box()["height"]
        assert page.eval_on_selector("#table .panel", "panel => panel.scrollWidth <= panel.clientWidth")
