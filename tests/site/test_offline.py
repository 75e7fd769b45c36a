"""The copy of the site on the device, and how a new release takes its place."""

import re
import shutil

import pytest

from tests.support.site import ROOT, SITE, call, hosting, wait_for_engine

# Gives the state in which the newest service worker ends up.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise(resolve => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
}"""


@pytest.fixture
def own_host(browser, tmp_path):
    with hosting(shutil.copytree(SITE, tmp_path / "site")) as host:
        yield host


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def release(host, name):
    """Replaces the site with one whose script has a new name, as after a change to it."""
    next((host.folder / "assets").glob("index-*.js")).rename(host.folder / f"assets/index-{name}.js")
    for file in (host.folder / "index.html", host.folder / "service-worker.js"):
        text = re.sub(r"index-[\w-]+\.js", f"index-{name}.js", file.read_text(encoding="utf-8"))
        file.write_text(re.sub(r'"id":"[^"]*"', f'"id":"{name}"', text), encoding="utf-8")


def go_offline(host):
    host.shutdown()
    host.server_close()


def loaded_release(page):
    """The name of the page's script, which must have run."""
    assert page.evaluate("typeof engine") == "object"
    return re.search(r"index-([\w-]+)\.js", page.content())[1]


def stored_releases(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()")]


def test_after_one_visit_it_works_offline(page, own_host):
    page.goto(own_host.url)
    wait_for_engine(page)
    page.evaluate(
        "Promise.race([navigator.serviceWorker.ready, new Promise(end => setTimeout(end, 60_000))])"
    )
    go_offline(own_host)
    page.goto(own_host.url + "index.html?from=mail")
    # Prose needs the most files.
    prose = (ROOT / "samples/prose/forum-renege.txt").read_text(encoding="utf-8")
    assert "error[renege]" in call(page, "euchre_logs.annotate", text=prose)


def test_a_new_release_comes_at_the_next_visit_and_the_oldest_goes(page, own_host):
    page.goto(own_host.url)
    page.evaluate("caches.open('another site')")
    for name in ("first", "second", "third"):
        release(own_host, name)
        page.reload()
        assert loaded_release(page) == name
        assert page.evaluate(UPDATE) == "activated"
    assert stored_releases(page) == ["site", "second", "third"]
    go_offline(own_host)
    page.reload()
    assert loaded_release(page) == "third"
    # A tab that is still open on the release before may ask for its files.
    assert page.evaluate("fetch('assets/index-second.js').then(response => response.ok)")


@pytest.mark.parametrize("reply", [(404, b""), (200, b"// cut sho")])
def test_a_release_that_comes_in_part_leaves_the_stored_one_whole(page, own_host, reply):
    release(own_host, "first")
    page.goto(own_host.url)
    assert page.evaluate(UPDATE) == "activated"
    release(own_host, "second")
    own_host.replaced["index-second"] = reply
    assert page.evaluate(UPDATE) == "redundant"
    assert stored_releases(page) == ["first"]
    go_offline(own_host)
    page.reload()
    assert loaded_release(page) == "first"
