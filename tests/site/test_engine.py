"""Calls from the page to Python."""

from pathlib import Path

from tests.support.site import call

RENEGE = Path("samples/renege.euchre").read_text(encoding="utf-8")


def test_the_package_runs_in_the_browser(site):
    assert "error[renege]: Bo plays 9♣" in call(site, "euchre_logs.annotate", text=RENEGE)
