"""The site's first verdict beside the start of bare Pyodide, and a second check of a ten-deal game.

Targets: at most 1.6 times, and 100 ms. It needs `make site` and Chromium. Each start is in a new browser
profile, from the page's request on, so it includes the download from loopback.
"""

import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands import verdict
from tests.support.browser import chromium
from tests.support.site import SITE, hosting

ROUNDS = 5
RECHECKS = 21
ROOT = Path(__file__).parents[1]
TEN_DEALS = (ROOT / "samples/friday-league.euchre").read_text(encoding="utf-8")
OTHERS = ("tally-cards.csv", "lines/phone-note.txt", "prose/forum-renege.txt")

BARE_PAGE = """<script>started = new Promise(resolve => {
    new Worker("worker.js", {type: "module"}).onmessage = resolve;
})</script>"""
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
CHECK = """async text => {
    const start = performance.now();
    await engine.call("euchre_logs.annotate", {text});
    return performance.now() - start;
}"""


class Start(NamedTuple):
    clock: float
    cpu: float


def timed_start(browser, url, script, text=None):
    session = browser.new_browser_cdp_session()

    def cpu_seconds():
        return {
            each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    with browser.new_context() as context:
        page = context.new_page()
        before = cpu_seconds()
        page.goto(url)
        page.evaluate(script, text)
        clock = page.evaluate("performance.now()") / 1000
        return Start(clock, sum(used - before.get(each, 0) for each, used in cpu_seconds().items()))


def recheck_times(browser, url):
    """The text differs each time, as it does while one types."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        return [page.evaluate(CHECK, f"# {count}\n{TEN_DEALS}") for count in range(RECHECKS + 1)][1:]


def main() -> None:
    if not SITE.exists():
        raise SystemExit("The site is not built: run `make site`.")
    texts = {"ten deals of notation": TEN_DEALS}
    texts |= {name: (ROOT / "samples" / name).read_text(encoding="utf-8") for name in OTHERS}
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting(folder) as bare,
        hosting() as site,
        chromium() as browser,
    ):
        shutil.copytree(ROOT / "web/node_modules/pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(BARE_PAGE)
        Path(folder, "worker.js").write_text(BARE_WORKER)
        starts = {"bare Pyodide": (bare.url, "started")}
        starts |= {name: (site.url, CHECK, text) for name, text in texts.items()}
        # Taking turns spreads the machine's noise evenly.
        rounds = [{name: timed_start(browser, *how) for name, how in starts.items()} for _ in range(ROUNDS)]
        rechecks = recheck_times(browser, site.url)
    medians = {
        name: Start(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True)))
        for name in starts
    }
    floor = medians["bare Pyodide"]
    print(f"To the first verdict, median of {ROUNDS}: by the clock, and the browser's CPU time")
    for name, (clock, cpu) in medians.items():
        ratio = clock / floor.clock
        print(
            f"{name:26}{clock:5.2f} s {ratio:5.2f}x {verdict(ratio <= 1.6):7}{cpu:5.2f} s {cpu / floor.cpu:5.2f}x"
        )
    median = statistics.median(rechecks)
    print(
        f"Ten deals again, median of {RECHECKS}: {median:.0f} ms {verdict(median <= 100)}; worst {max(rechecks):.0f} ms"
    )


if __name__ == "__main__":
    main()
