"""A static host for the built site, on loopback."""

from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).parents[2]
SITE = ROOT / "site"
# The site must work under any path, so it is never served from the root.
PATH = "/some/club/"


def is_built():
    """Whether the site is there, and no older than its sources."""
    page = SITE / "index.html"
    folders = ("euchre_logs", "grammar", "web/python", "web/src")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*.*") if path.suffix != ".pyc")
    return page.exists() and all(path.stat().st_mtime <= page.stat().st_mtime for path in files)


class Host(ThreadingHTTPServer):
    """`replaced` gives a status and a body for the files whose names hold its key."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.replaced = {}


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.directory = str(self.server.folder)
        replacements = [reply for name, reply in self.server.replaced.items() if name in self.path]
        with suppress(ConnectionError):
            if replacements:
                self._reply(*replacements[0])
            elif self.path.startswith(PATH):
                self.path = self.path.replace(PATH, "/", 1)
                super().do_GET()
            else:
                self._reply(404, b"")

    def _reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        # What works offline must not owe that to the browser's ordinary cache.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder=SITE):
    with Host(folder) as host:
        Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def wait_for_engine(page, kind="ready"):
    """Waits for a state of the engine, and gives it. Any other end of the loading fails at once."""
    state = page.evaluate(
        """kind => new Promise(resolve => {
            engine.onState(state => [kind, "failed"].includes(state.kind) && resolve(state));
            setTimeout(() => resolve(engine.state), 120_000);
        })""",
        kind,
    )
    assert state["kind"] == kind, state
    return state


def call(page, name, **args):
    return page.evaluate("([name, args]) => engine.call(name, args)", [name, args])


def run_python(page, code):
    """Of the functions that run code, `timeit` is one that takes it by keyword."""
    call(page, "timeit.timeit", stmt=code, number=1)
