"""The site's screen, used as a visitor would."""

from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def lines_of(locator):
    """How many lines the element's text is drawn on."""
    return locator.evaluate(
        """element => {
            const range = new Range();
            range.selectNodeContents(element);
            return new Set([...range.getClientRects()].map(box => box.top)).size;
        }"""
    )


class Screen:
    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="The record", exact=True)
        self.notice = page.locator("#notice")

    @property
    def text(self):
        """Of a short record: CodeMirror draws only the lines near the screen."""
        if self.page.locator(".cm-placeholder").count():
            return ""
        return "\n".join(self.page.locator(".cm-line").all_text_contents())

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def write(self, text):
        """In the place of the text that is there."""
        self.editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        self.page.locator("#undo:enabled").wait_for()

    def start(self, text):
        """As a new record. Gives the verdict."""
        self.press("New")
        self.write(text)
        return self.verdict()

    def open(self, name, content):
        """Returns when the file is open or refused."""
        self.page.locator("#file").set_input_files({"name": name, "mimeType": "", "buffer": content})
        self.notice.get_by_text("Opening").wait_for(state="detached")

    def verdict(self):
        self.page.locator("#verdict:not(.busy, .loading)").wait_for()
        return self.page.locator("#verdict-words").text_content()

    def underlined(self, severity="error"):
        return self.page.locator(f".cm-lintRange-{severity}").all_text_contents()

    def drafts(self):
        """How each starts, the latest first."""
        self.press("Drafts")
        starts = self.page.locator("#drafts code").all_text_contents()
        self.page.keyboard.press("Escape")
        return starts

    def download(self, label):
        with self.page.expect_download() as download:
            self.press(label)
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def hold_answers(self):
        """Python's answers are kept back until `release`, as if it were slow."""
        self.page.evaluate("""() => {
            const call = engine.call.bind(engine);
            window.held = [];
            engine.call = (...args) => new Promise(resolve => held.push(() => (resolve(call(...args)))));
        }""")

    def release(self, *, everything=False):
        """Lets the oldest answer through, or all from now on."""
        if everything:
            self.page.evaluate("delete engine.call, held.forEach(release => release())")
        else:
            self.page.evaluate("held.shift()()")
