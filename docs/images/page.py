"""Make page.png from a real page: `python docs/images/page.py`. Needs playwright and Chromium."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
RECORD = HERE.parents[1] / "samples" / "renege.euchre"


def draw(record: Path, picture: Path) -> None:
    """The top of the record's page, with the card table at its first finding."""
    html = subprocess.check_output([sys.executable, "-m", "euchre_logs", "show", "--html", record])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 1000})
        page.set_content(html.decode())
        page.click("#finding-1 .to-play")
        page.mouse.move(0, 0)
        top = page.locator(".overview").bounding_box()
        page.screenshot(
            path=picture, clip={"x": 0, "y": 0, "width": 1200, "height": top["y"] + top["height"]}
        )


if __name__ == "__main__":
    draw(RECORD, HERE / "page.png")
