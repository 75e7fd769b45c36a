"""Whatever is garbled in a legal record, or joined to it, the verdict is valid only if that part was read."""

import random
from collections import Counter
from itertools import product

import pytest

import euchre_logs
from euchre_logs.formats.registry import FORMATS
from tests.support.foreign import SAMPLES, as_transcript, as_trickster, changed, check, play_of, sample
from tests.support.formats import all_events, written
from tests.support.generate import generate_game

ASIDES = ("note", "what-if")
GAME = generate_game(3, "stick-the-dealer, no-loners", deals=1)
MATCH = sample("match-with-a-renege.emn")
JOTTED = """\
Nora, Ada, Bo, Cleo
Cleo deals, 10h up
Nora orders
T1 Jh 9h Kh 10h - Nora
T2 As 10s Qs Ks - Nora
T3 Qc Ac Jd 10c - Bo
T4 Ad 9d Qd 10d - Bo
T5 Kd Qh Ah Jc - Nora
Nora & Bo 2 points
"""
ROWS = """\
Deal,Dealer,Maker,Trump,Trick,Nora,Ada,Bo,Cleo,Winner
1,Cleo,Nora,hearts,1,JH,9H,KH,10H,Nora
1,Cleo,Nora,hearts,2,AS,10S,QS,KS,Nora
1,Cleo,Nora,hearts,3,QC,AC,JD,10C,Bo
1,Cleo,Nora,hearts,4,QD,10D,AD,9D,Bo
1,Cleo,Nora,hearts,5,AH,JC,KD,QH,Nora
"""
TOLD = """\
Nora, Ada, Bo and Cleo sit clockwise, and it was getting late when the last hand of the evening began.
Cleo deals and turns up the ten of hearts, and Nora orders it up.
Nora leads the jack of hearts, Ada plays the nine of hearts, Bo the king of hearts and Cleo the ten of hearts.
Nora leads the ace of spades, Ada plays the ten of spades, Bo the queen of spades and Cleo the king of spades.
Nora leads the queen of clubs, Ada plays the ace of clubs, Bo the jack of diamonds and Cleo the ten of clubs.
Bo leads the ace of diamonds, Cleo plays the nine of diamonds, Nora the queen and Ada the ten of diamonds.
Bo leads the king of diamonds, Cleo plays the queen of hearts, Nora the ace of hearts, Ada the jack of clubs.
"""
LEGAL = {
    "notation": written([GAME], "notation"),
    "json": written([GAME], "jsonl"),
    "egn": sample("club-night.egn"),
    "emn": changed(changed(MATCH, '"Jd", "9h"', '"Jd", "Jh"'), '"Ad", "Jh"', '"Ad", "9h"'),
    "eecs280": as_transcript(GAME),
    "trickster": as_trickster(GAME, {"stickTheDealer": True}),
    "openspiel": sample("openspiel-state.txt"),
    "sheet": ROWS,
    "lines": JOTTED,
    "prose": TOLD,
}
RENEGE = (SAMPLES.parent / "renege.euchre").read_text(encoding="utf-8")
FAULTY = {
    "notation": RENEGE,
    "json": euchre_logs.convert(text=RENEGE, to="jsonl"),
    "emn": MATCH,
    "eecs280": sample("eecs280-left-bower.txt"),
    "trickster": changed(LEGAL["trickster"], '[Undealt "DJ"]', '[Undealt "SA"]'),
    "openspiel": LEGAL["openspiel"].rstrip() + "\n0\n",
    "sheet": changed(ROWS, "10C,Bo", "10C,Ada"),
    "lines": changed(JOTTED, "10c - Bo", "10c - Ada"),
    "prose": changed(TOLD, "Bo the king of hearts", "Bo the nine of clubs"),
}


def garbled(line, rng):
    """The line with a slip of the hand in it, or with more cards after it."""
    at = rng.choice([at for at, character in enumerate(line) if not character.isspace()])
    slips = (line[:at] + "x" + line[at + 1 :], line[:at] + "~z" + line[at:], f"{line} zzz 9♣ A♦")
    return rng.choice(slips)


def facts(text):
    results = check(text)
    events = all_events(result.game for result in results)
    kinds = Counter(event.type for event in events if event.type not in ASIDES)
    return kinds, [[[trick[1] for trick in deal[-1]] for deal in play_of(result)] for result in results]


def test_every_format_has_a_legal_record_and_the_faulty_are_faulty():
    reports = {name: euchre_logs.validate(text=text) for name, text in LEGAL.items()}
    assert {name: (each.format, each.verdict) for name, each in reports.items()} == {
        name: (name, "valid") for name in FORMATS
    }
    assert {name: euchre_logs.validate(text=text).verdict for name, text in FAULTY.items()} == dict.fromkeys(
        FAULTY, "invalid"
    )


@pytest.mark.parametrize("name", LEGAL)
def test_a_garbled_line_is_read_or_reported(name):
    rng, lines, whole = random.Random(name), LEGAL[name].split("\n"), facts(LEGAL[name])
    filled = [at for at, line in enumerate(lines) if line.strip()]
    for at in rng.sample(filled * 30, 30):
        line = garbled(lines[at], rng)
        text = "\n".join([*lines[:at], line, *lines[at + 1 :]])
        if euchre_logs.validate(text=text).verdict == "valid":
            kinds, cards = facts(text)
            assert (whole[0] - kinds, cards) == (Counter(), whole[1]), line


@pytest.mark.parametrize(("legal", "faulty"), list(product(LEGAL, FAULTY)))
def test_a_faulty_record_that_is_joined_on_is_never_cleared(legal, faulty):
    texts = f"{FAULTY[faulty]}\n{LEGAL[legal]}", f"{LEGAL[legal]}\n{FAULTY[faulty]}"
    assert [euchre_logs.validate(text=text).verdict == "valid" for text in texts] == [False, False]


WORDS = ("honestly", "again", "blorp", "somehow", "lovely")
# Each holds evidence, which a line of chatter may have in any order of words.
EVIDENCE = (("K♣",), ("Ada", "reneged"), ("Bo", "revoked"), ("Ada", "K♣"))


def test_evidence_in_chatter_after_a_jotted_deal_is_reported_at_its_line():
    rng = random.Random("chatter")
    for _ in range(40):
        parts = [*rng.sample(WORDS, rng.randint(0, 2)), " ".join(rng.choice(EVIDENCE))]
        line = ", ".join(rng.sample(parts, len(parts)))
        report = euchre_logs.validate(text=f"{JOTTED}{line}\n", format="lines")
        found = [(each.code, each.span.line) for each in report.findings]
        assert (report.verdict, found) == ("incomplete", [("unread", 10)]), line


def test_no_error_rests_on_a_line_that_was_half_understood():
    rng = random.Random("halves")
    for _ in range(30):
        side, note = (
            rng.choice(("Team 1", "Nora & Bo", "Nora")),
            rng.choice(("seats", "players", "chairs", "")),
        )
        opening, closing = rng.choice(("()", "[]"))
        line = f"{side} {opening}{note} {rng.choice(('0, 2', '1, 3'))}{closing} tricks: 5"
        assert euchre_logs.validate(text=f"{JOTTED}{line}\n", format="lines").verdict != "invalid", line


def test_a_jotting_that_may_start_in_the_middle_of_a_game_accuses_nobody():
    report = euchre_logs.validate(text=f"{JOTTED}Score: Nora & Bo 7, Ada & Cleo 3\n")
    assert (report.verdict, [(each.code, each.span.line) for each in report.findings]) == (
        "incomplete",
        [("unread", 10)],
    )
