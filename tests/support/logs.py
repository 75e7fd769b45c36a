"""Small records with known mistakes, for the tests of `annotate` and of the page."""

import json
from pathlib import Path

from euchre_logs.api.inputs import expand
from tests.support.cli import run

ROOT = Path(__file__).parents[2]
SAMPLES = [Path(path) for path in expand([str(ROOT / "samples")])]

# Ada throws 9♦ on the spade lead of trick 3, and shows 9♠ in trick 5. The score is wrong too.
FAULTY = """\
# Kept by Åsa.
Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: 10H
Bids: Nora orders
Trick 1: Nora JH, Ada 9H, Bo KH, Cleo 10H
Trick 2: Nora JD, Ada 9C, Bo QH, Cleo 10C  # all trumps are out but one
Trick 3: Nora AS, Ada 9D, Bo 10S, Cleo QS
Trick 4: Nora AH, Ada 10D, Bo QC, Cleo KC {A safe lead.}
Trick 5: Nora KS, Ada 9S, Bo AD, Cleo JS
Score: 3-0
"""
CORRECTED = FAULTY.replace("Ada 9D", "Ada 9s").replace("Ada 9S", "Ada 9D").replace("3-0", "2-0")

PROSE = """\
Nora and Bo play against Ada and Cleo. Cleo deals and turns up the 10♥.
Nora orders it up.

Nora leads the A♠. Ada plays the 9♦,
Bo plays the 10♠ and Cleo plays the Q♠.

Nora leads the K♠. Ada plays the 9♠, Bo plays the A♦ and Cleo plays the J♠.
"""


def faulty_egn(**play_fields):
    """The same deal, with its renege, as the value of an EGN file."""
    tricks = ["Jh 9h Kh Th", "Jd 9c Qh Tc", "As 9d Ts Qs", "Ah Td Qc Kc", "Ks 9s Ad Js"]
    bidding = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": ["Order"]}
    play = {
        "phaseNumber": 1,
        "type": "TRICK_PLAY",
        "tricks": [each.split() for each in tricks],
        **play_fields,
    }
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": {"players": ["Nora", "Ada", "Bo", "Cleo"], "initialScore": [0, 0]},
        "deals": [
            {"dealNumber": 0, "initialState": {"dealer": 3, "upCard": "Th"}, "phases": [bidding, play]}
        ],
    }


def saved(folder, content, name="log.txt"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def findings_of(path):
    """The verdict and all that the findings say, less their places, which notes move."""
    report = json.loads(run("validate", "--format", "json", path).out)["files"][0]
    return report["verdict"], report["plays"], _without_places(report["findings"])


def _without_places(value):
    if isinstance(value, dict):
        return {
            key: _without_places(each) for key, each in value.items() if not key.endswith(("line", "column"))
        }
    return [_without_places(each) for each in value] if isinstance(value, list) else value
