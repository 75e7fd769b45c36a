"""A user's script under strict mypy. A needless ignore fails too, so each marks a caught mistake."""

import subprocess
import sys

import pytest

SCRIPT = """
from pathlib import Path
from typing import assert_type

import euchre_logs
from euchre_logs import Deal, Game, check, events, read, review, standings, stats, write

log: list[events.Event] = [events.Dealer("Bo"), events.Hand("Bo", ["JD"]), events.Play("Bo", card="JD")]
game = Game(["Nora", "Ada", "Bo", "Cleo"], [Deal(log)], rules={"target": 7})
assert_type(write([game], to="json"), str)
for each in read(Path("friday.euchre"), rules=game.rules):
    assert_type(check(each).deals[0].tricks[0].winner, str | None)
    for event in each.deals[0].events:
        match event:
            case events.Play(player, card):
                assert_type((player, card), tuple[str | None, str])
            case euchre_logs.events.Hand():
                assert_type(event.cards, tuple[str, ...])
assert_type(standings(["a.csv", game]).rows[0].points, int)
assert_type(stats(game).players["Bo"].figures["made"].rate, float | None)
assert_type(review("friday.euchre")[0].decisions[0].loss, float)

events.Play("Nora")  # type: ignore[call-arg]
events.Bid("Nora", "pick up")  # type: ignore[arg-type]
events.Play("Nora", "JD").card = "JH"  # type: ignore[misc]
Game(["Nora"], [log])  # type: ignore[list-item]
check("friday.euchre")  # type: ignore[arg-type]
euchre_logs.chek(game)  # type: ignore[attr-defined]
"""


def test_a_script_is_typed():
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--config-file=", "--strict", "--follow-imports=silent"]
    done = subprocess.run([*command, "-c", SCRIPT], capture_output=True, text=True)
    assert done.stdout == "Success: no issues found in 1 source file\n"
