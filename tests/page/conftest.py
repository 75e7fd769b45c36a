"""A real Chromium, which opens local files only."""

import os
import shutil

import pytest

from tests.support.cli import run
from tests.support.logs import saved

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
REQUIRED = "EUCHRE_LOGS_REQUIRE_BROWSER"


def _do_without(reason):
    if os.environ.get(REQUIRED):
        pytest.fail(f"{reason}, and {REQUIRED} is set")
    pytest.skip(reason)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        _do_without("no Chromium is on PATH")
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        _do_without("playwright is not installed")
    with sync_playwright() as driver:
        try:
            # Chromium's sandbox refuses to start for root.
            chromium = driver.chromium.launch(
                executable_path=program,
                chromium_sandbox=os.name != "posix" or os.geteuid() != 0,
                args=["--disable-background-networking"],
            )
        except Error as error:
            _do_without(f"{program} does not start: {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page of a record. A script's error, or a request for anything else, fails the test."""
    contexts, trouble = [], []

    def open_page(record, *flags, width=1280, link="", scripts=True):
        file = tmp_path / "page.html"
        assert run("show", "--html", saved(tmp_path, record), "-o", file, *flags).err == ""
        viewport = {"width": width, "height": 800}
        contexts.append(browser.new_context(offline=True, viewport=viewport, java_script_enabled=scripts))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", trouble.append)
        page.on("console", trouble.append)
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or trouble.append(request))
        page.goto(file.as_uri() + link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
