"""Verbs and pronouns agree with a player who is named I or You, and with nobody else."""

import re

import pytest

from tests.cli.records import LEGAL, saved
from tests.support.cli import run

NAMES = pytest.mark.parametrize(
    ("name", "passes", "s", "whom"),
    [("I", "pass", "", "me"), ("You", "pass", "", "you"), ("Henry I", "passes", "s", "Henry I")],
)


def shown(name, *options):
    """The player deals, passes, calls and orders it up."""
    bids = "Bids: Nora passes, Ada passes, Bo passes, Cleo passes, Nora passes, Ada passes, Bo passes, "
    second = "Deal 2\nDealer: Nora\nUp: 9♠\nBids: Ada passes, Bo passes, Cleo orders\n"
    text = LEGAL.replace("10♥\nBids: Nora orders", f"A♣\n{bids}Cleo calls hearts") + second
    ran = run("show", saved(text.replace("Cleo", f'"{name}"')), *options)
    assert (ran.status, ran.err) == (0, "")
    return " ".join(ran.out.split())


@NAMES
@pytest.mark.parametrize("options", [(), ("--html",), ("--reading",)])
def test_verbs_agree(name, passes, s, whom, options):
    text = shown(name, *options)
    for phrase in (f"deal{s}", passes, f"call{s} hearts", f"order{s} it up"):
        assert re.search(rf"{name} {phrase}\b", text), phrase


@NAMES
def test_the_page_names_the_player_as_an_object(name, passes, s, whom):
    page = shown(name, "--html")
    assert f"Trump: hearts, called by {whom}." in page
    assert f"Trick 1: Q♣ played by {whom}." in page
    assert f'"said":"{passes}"' in page
