"""A real Chromium, which opens local files only."""

import pytest

from tests.support.browser import chromium
from tests.support.cli import run
from tests.support.logs import saved


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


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
