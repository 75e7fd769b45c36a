"""Nothing loses a draft. None of this needs Python, so it is kept from loading."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen, sample

expect.set_options(timeout=60_000)


@pytest.fixture(autouse=True)
def _python_never_loads(host):
    host.replaced["assets/worker"] = (200, b"")
    yield
    host.replaced.clear()


@pytest.fixture
def screen(visit):
    return Screen(visit(wait=False))


def another_tab(screen, link=""):
    page = screen.page.context.new_page()
    page.goto(screen.page.url + link)
    return Screen(page)


def link_of(value):
    return "#record=" + urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


def test_the_editor_and_the_samples_work_while_python_loads(screen):
    expect(screen.page.get_by_role("progressbar", name="Loading the checker")).to_be_visible()
    screen.page.get_by_role("button", name="A renege").click()
    assert screen.text == sample("renege.euchre")


def test_the_text_survives_a_reload_and_a_closed_tab(screen, host):
    screen.write("Dealer: Åsa 🃏")
    screen.page.reload()
    assert screen.text == "Dealer: Åsa 🃏"
    screen.write("Dealer: Bo")
    context = screen.page.context
    screen.page.close()
    page = context.new_page()
    page.goto(host.url)
    assert (Screen(page).text, Screen(page).drafts()) == ("Dealer: Bo", ["Dealer: Bo"])


def test_two_tabs_each_keep_their_text(screen):
    screen.write("first")
    other = another_tab(screen)
    other.write("second")
    screen.page.evaluate(
        """async () => {
            while (!JSON.stringify(localStorage).includes("first")) await new Promise(requestAnimationFrame);
        }"""
    )
    for tab in (screen, other):
        tab.page.reload()
    assert (screen.text, other.text, screen.drafts()) == ("first", "second", ["second", "first"])


def test_a_tab_that_slept_through_a_change_does_not_write_over_it(screen):
    screen.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    screen.write("first")
    screen.page.reload()
    another_tab(screen).write("second")
    screen.write("third")
    assert screen.drafts() == ["third", "second"]


def test_a_link_leaves_the_draft_and_a_reload_keeps_what_was_made_of_it(screen):
    screen.write("mine")
    other = another_tab(screen, link_of({"text": "theirs\r\n"}))
    expect(other.notice).to_contain_text("What you had is kept under Drafts.")
    assert (other.text, "#" in other.page.url) == ("theirs\n", False)
    other.write("theirs, changed")
    other.page.reload()
    assert (other.text, other.drafts()) == ("theirs, changed", ["theirs, changed", "mine"])


def test_a_link_opened_twice_in_the_open_tab_is_one_draft(screen):
    screen.write("mine")
    for _ in range(2):
        screen.page.goto(screen.page.url + link_of({"text": "theirs"}))
        expect(screen.editor).to_have_text("theirs")
        screen.press("Go back")
    assert (screen.text, screen.drafts()) == ("mine", ["theirs", "mine"])


@pytest.mark.parametrize(
    "link",
    [link_of({"text": "theirs" * 9})[:-3], "#record=%%", link_of([1]), link_of({"text": 7}), link_of(None)],
    ids=["cut", "no base64", "a list", "no text", "null"],
)
def test_a_damaged_link_is_called_so(screen, link):
    screen.write("mine")
    screen.page.goto(screen.page.url + link)
    expect(screen.notice).to_contain_text("This link is damaged or cut short.")
    assert screen.text == "mine"


def test_a_draft_is_opened_again_or_deleted_when_that_is_confirmed(screen):
    screen.write("first")
    screen.press("New")
    screen.write("second")
    screen.press("Drafts")
    screen.page.get_by_role("button", name="first").click()
    assert screen.text == "first"
    screen.press("Drafts")
    delete = screen.page.get_by_role("button", name="Delete Untitled").last
    delete.click()
    assert screen.text == "first"
    screen.page.once("dialog", lambda question: question.accept())
    delete.click()
    screen.page.reload()
    assert (screen.text, screen.drafts()) == ("", ["second"])


@pytest.mark.parametrize(
    "hindrance",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })",
    ],
    ids=["full", "forbidden"],
)
def test_without_storage_it_warns_and_keeps_drafts_while_the_tab_lasts(screen, hindrance):
    screen.page.add_init_script(hindrance)
    screen.page.reload()
    screen.write("mine")
    expect(screen.page.get_by_role("alert")).to_contain_text("This text is not saved")
    screen.press("New")
    assert screen.drafts() == ["mine"]


def test_a_damaged_draft_does_not_stop_the_page(screen):
    screen.write("mine")
    screen.page.evaluate("localStorage.setItem('euchre-logs/draft/damaged', '{')")
    screen.page.reload()
    assert screen.drafts() == ["mine"]


def test_a_failed_load_is_tried_again_with_the_text_kept(visit, host):
    host.replaced["assets/worker"] = (503, b"")
    screen = Screen(visit(wait=False))
    screen.write(sample("renege.euchre"))
    assert screen.verdict().startswith("The checker could not be downloaded.")
    visit.trouble.clear()
    host.replaced.clear()
    screen.press("Try again")
    assert screen.verdict() == "✗Invalid: 1 error"
