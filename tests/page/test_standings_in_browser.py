from pathlib import Path

import pytest

from tests.support.cli import run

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
