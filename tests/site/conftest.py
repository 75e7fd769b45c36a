"""The built site in Chromium. Python takes seconds to start there, so a module's tests share `site`."""

import pytest

from tests.support.browser import chromium, do_without
from tests.support.site import hosting, is_built, wait_for_engine


@pytest.fixture(scope="module")
def browser():
    if not is_built():
        do_without("the site is not built, or is out of date: run `make site`")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def host(browser):
    with hosting() as host:
        yield host


class Visits:
    """Opens the site as on a new device, and notes errors of scripts and requests to other hosts."""

    def __init__(self, browser, host):
        self.browser, self.host = browser, host
        self.contexts, self.trouble = [], []

    def __call__(self, link="", width=1280, height=800, wait=True, **options):
        """`options` are those of a Playwright context."""
        options = {"viewport": {"width": width, "height": height}, "service_workers": "block", **options}
        context = self.browser.new_context(**options)
        self.contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: self.trouble.append(error.error))
        context.on("console", lambda said: said.type == "error" and self.trouble.append(said.text))
        context.on("request", self._note_if_foreign)
        page = context.new_page()
        page.goto(self.host.url + link)
        if wait:
            wait_for_engine(page)
        return page

    def _note_if_foreign(self, request):
        if not request.url.startswith((self.host.url, "blob:")):
            self.trouble.append(request.url)

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.trouble == []


@pytest.fixture
def visit(browser, host):
    """Gives new pages. A test that expects trouble checks `visit.trouble`, and clears it."""
    visits = Visits(browser, host)
    yield visits
    visits.close()


@pytest.fixture(scope="module")
def shared_visit(browser, host):
    visits = Visits(browser, host)
    yield visits
    visits.close()


@pytest.fixture(scope="module")
def shared_page(shared_visit):
    return shared_visit()


@pytest.fixture
def site(shared_page, shared_visit):
    """The module's one page, with Python ready, as the last test left it."""
    yield shared_page
    trouble = shared_visit.trouble.copy()
    shared_visit.trouble.clear()
    assert trouble == []
