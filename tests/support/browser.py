"""A real Chromium. Without one its tests are skipped, unless they are required."""

import os
import shutil
from contextlib import contextmanager

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
REQUIRED = "EUCHRE_LOGS_REQUIRE_BROWSER"


def do_without(reason):
    if os.environ.get(REQUIRED):
        pytest.fail(f"{reason}, and {REQUIRED} is set")
    pytest.skip(reason)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        do_without("no Chromium is on PATH")
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        do_without("playwright is not installed")
    with sync_playwright() as driver:
        try:
            # Chromium's sandbox refuses to start for root.
            browser = driver.chromium.launch(
                executable_path=program,
                chromium_sandbox=os.name != "posix" or os.geteuid() != 0,
                args=["--disable-background-networking"],
            )
        except Error as error:
            do_without(f"{program} does not start: {error.message.splitlines()[0]}")
        yield browser
        browser.close()
