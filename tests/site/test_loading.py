"""Loading Python: its progress, its failures, and the policy that the page is under."""

import pytest

from tests.support.site import SITE, call, wait_for_engine

NO_DOWNLOAD = "The checker could not be downloaded. Check your connection, and try again."


@pytest.fixture(autouse=True)
def _mend_the_host(host):
    yield
    host.replaced.clear()


@pytest.mark.parametrize(
    ("file", "reply"),
    [
        ("assets/worker", (404, b"")),
        ("pyodide.asm", (503, b"")),
        ("interpreter", (404, b"")),
        ("libraries", (200, b"<h1>Sign in to the hotel's network</h1>")),
    ],
)
def test_a_failed_download_gives_a_plain_message(visit, host, file, reply):
    host.replaced[file] = reply
    page = visit(wait=False)
    assert wait_for_engine(page, "failed")["message"] == NO_DOWNLOAD
    assert page.evaluate("engine.call('os.getcwd').catch(error => error.message)") == NO_DOWNLOAD
    page.get_by_text(NO_DOWNLOAD).first.wait_for()
    visit.trouble.clear()


def start_the_worker_with(host, script):
    worker = next((SITE / "assets").glob("worker-*.js"))
    host.replaced[worker.name] = (200, script + worker.read_bytes())


def test_a_download_that_stalls_is_given_up(visit, host):
    silence = b"globalThis.fetch = (url, {signal}) => new Promise((_, reject) => signal.onabort = reject);"
    haste = b"{ const wait = setTimeout; globalThis.setTimeout = (then, ms) => wait(then, ms / 100); }"
    start_the_worker_with(host, silence + haste)
    assert wait_for_engine(visit(wait=False), "failed")["message"] == NO_DOWNLOAD
    visit.trouble.clear()


def test_a_browser_without_webassembly_is_told_so(visit, host):
    start_the_worker_with(host, b"delete globalThis.WebAssembly;")
    assert wait_for_engine(visit(wait=False), "failed")["message"].startswith("This browser cannot run")
    visit.trouble.clear()


def test_trying_again_shows_progress_and_answers_the_calls_made_meanwhile(visit, host):
    host.replaced["stdlib"] = (500, b"")
    page = visit(wait=False)
    wait_for_engine(page, "failed")
    host.replaced.clear()
    page.evaluate("engine.restart(), states = [], engine.onState(state => states.push(state))")
    assert call(page, "json.loads", s="1") == 1
    *loading, last = page.evaluate("states")
    fractions = [state["fraction"] for state in loading]
    assert fractions == sorted(fractions)
    assert len(set(fractions)) > 5
    assert (fractions[0], fractions[-1], last) == (0, 0.8, {"kind": "ready"})
    visit.trouble.clear()


def test_the_policy_refuses_inline_scripts_and_styles_and_other_origins(visit):
    page = visit(wait=False)
    # The same server under another name is another origin.
    refused = page.evaluate("""() => new Promise(resolve => {
        const directives = new Set();
        document.addEventListener("securitypolicyviolation", event => {
            if (directives.add(event.effectiveDirective).size === 4) resolve([...directives].sort());
        });
        setTimeout(() => resolve([...directives]), 20_000);
        const elsewhere = location.href.replace("127.0.0.1", "localhost");
        const markup = `<img style="color: red" src="${elsewhere}" onerror="1">`;
        document.body.insertAdjacentHTML("beforeend", markup);
        fetch(elsewhere).catch(() => {});
    })""")
    assert refused == ["connect-src", "img-src", "script-src-attr", "style-src-attr"]
    visit.trouble.clear()
