"""The site's first verdict beside the start of bare Pyodide, and a second check of a ten-deal game.

Targets: at most 1.6 times, and 100 ms. It needs `make site` and Chromium. Each start is in a new browser
profile, from the page's request on, so it includes the download from loopback.
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from benchmarks.commands import verdict
from tests.support.browser import chromium
from tests.support.site import ROOT, hosting, is_built

ROUNDS = 5
RECHECKS = 21
TEN_DEALS = "friday-league.euchre"
SAMPLES = (TEN_DEALS, "tally-cards.csv", "lines/phone-note.txt", "prose/forum-renege.txt")

BARE = "bare Pyodide"
BARE_PAGE = """<script>started = new Promise(resolve => {
    new Worker("worker.js", {type: "module"}).onmessage = resolve;
})</script>"""
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# Gives the milliseconds from pasting a text to the frame that shows its verdict.
PASTE = """async text => {
    const start = performance.now();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const editor = document.querySelector("#editor").shadowRoot.querySelector(".cm-content");
    editor.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
    const bar = document.querySelector("#verdict");
    const isWaiting = () => bar.matches(".loading, .busy");
    if (!isWaiting()) throw new Error("No check has started");
    await new Promise(resolve => new MutationObserver(() => isWaiting() || resolve())
        .observe(bar, {attributes: true}));
    if (!bar.matches(".valid, .incomplete, .invalid")) throw new Error(bar.textContent);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def sample(name):
    return (ROOT / "samples" / name).read_text(encoding="utf-8")


def cpu_meter(browser):
    """Gives a function that tells the CPU seconds used from now on by all the browser's processes."""
    session = browser.new_browser_cdp_session()

    def by_process():
        return {
            each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    before = by_process()
    return lambda: sum(used - before.get(each, 0) for each, used in by_process().items())


def timed_start(browser, url, script, text=None):
    """Seconds by the clock, and of CPU time."""
    with browser.new_context() as context:
        page = context.new_page()
        cpu_used = cpu_meter(browser)
        page.goto(url)
        page.evaluate(script, text)
        return page.evaluate("performance.now()") / 1000, cpu_used()


def report_starts(browser, url):
    with tempfile.TemporaryDirectory() as folder, hosting(folder) as bare:
        shutil.copytree(ROOT / "web/node_modules/pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(BARE_PAGE)
        Path(folder, "worker.js").write_text(BARE_WORKER)
        starts = {BARE: (bare.url, "started")} | {name: (url, PASTE, sample(name)) for name in SAMPLES}
        # Taking turns spreads the machine's noise evenly.
        rounds = [{name: timed_start(browser, *how) for name, how in starts.items()} for _ in range(ROUNDS)]
    clock = {name: statistics.median(each[name][0] for each in rounds) for name in starts}
    cpu = {name: statistics.median(each[name][1] for each in rounds) for name in starts}
    print(f"To the first verdict, median of {ROUNDS}: by the clock, and in CPU time")
    for name in starts:
        ratio = clock[name] / clock[BARE]
        by_clock = f"{clock[name]:5.2f} s {ratio:5.2f}x {verdict(ratio <= 1.6):7}"
        print(f"{name:26}{by_clock}{cpu[name]:5.2f} s {cpu[name] / cpu[BARE]:5.2f}x")


def report_rechecks(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.evaluate(PASTE, f"{sample(TEN_DEALS)}\n# ")
        # Storing the site for use offline would compete for the cores.
        page.evaluate("navigator.serviceWorker.ready")
        cpu_used = cpu_meter(browser)
        times = [page.evaluate(PASTE, "x") for _ in range(RECHECKS)]
        cpu = cpu_used() / RECHECKS * 1000
    median = statistics.median(times)
    print(f"From one more letter in ten deals to the verdict, {RECHECKS} times")
    print(
        f"median {median:.0f} ms {verdict(median <= 100)}, worst {max(times):.0f} ms; mean CPU {cpu:.0f} ms"
    )


def main() -> None:
    if not is_built():
        print("Skipped: run `make site` first.")
        return
    with hosting() as site, chromium() as browser:
        report_starts(browser, site.url)
        report_rechecks(browser, site.url)


if __name__ == "__main__":
    main()
