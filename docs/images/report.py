"""Make report.png from a real run: `python docs/images/report.py`. Needs playwright and Chromium."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

HERE = Path(__file__).resolve().parent
ARGUMENTS = "validate samples/renege.euchre"
# Black, red, green, yellow, blue, magenta, cyan and white.
COLOURS = ["000000", "ff7b72", "56d364", "e3b341", "79c0ff", "d2a8ff", "56d4dd", "e6edf3"]
THEME = TerminalTheme((13, 17, 23), (230, 237, 243), [tuple(bytes.fromhex(each)) for each in COLOURS])
PAGE = """<meta charset="utf-8"><pre style="margin: 0; padding: 20px; width: 80ch; color: {foreground};
background: {background}; font: 15px/1.4 'DejaVu Sans Mono', monospace">{code}</pre>"""


def draw(arguments: str, picture: Path) -> None:
    output = subprocess.run(
        [sys.executable, "-m", "euchre_logs", *arguments.split()],
        cwd=HERE.parents[1],
        env={**os.environ, "FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm", "COLUMNS": "80"},
        capture_output=True,
        encoding="utf-8",
    ).stdout
    console = Console(file=io.StringIO(), record=True)
    console.print(Text.from_ansi(f"$ euchre-logs {arguments}\n{output.rstrip()}"), soft_wrap=True, end="")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=1.5)
        page.set_content(console.export_html(theme=THEME, code_format=PAGE, inline_styles=True))
        page.locator("pre").screenshot(path=picture)


if __name__ == "__main__":
    draw(ARGUMENTS, HERE / "report.png")
