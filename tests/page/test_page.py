"""What the page holds, as far as that can be told without a browser."""

import json
import re

import pytest

from euchre_logs.analysis.decisions import Decision, GameReview, Skipped, Standing
from euchre_logs.api.checking import check_source
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import source_from_text
from euchre_logs.report.html.page import render_page
from tests.support.cli import run
from tests.support.logs import CORRECTED, FAULTY, SAMPLES, findings_of, saved


def steps_of(page):
    (deal,) = json.loads(re.search('id="table-data">(.*?)</script>', page)[1])["deals"]
    return deal["steps"]


def noted_steps(page):
    return [(note["title"], step["text"]) for step in steps_of(page) for note in step.get("notes", ())]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_link_leads_somewhere_on_the_page(sample):
    page = run("show", "--html", sample).out
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r' (?:href|src)="([^"]*)"', page)) <= {f"#{each}" for each in ids}
    assert sum(each.startswith("finding-") for each in ids) == len(findings_of(sample)[2])
    assert str(sample.parent) not in page


@pytest.mark.parametrize(
    ("right", "wrong", "caption"),
    [
        ("Up: 10H", "Up: 10H\nHand Bo: KH QH", "Cleo deals, and 10♥ is turned up."),
        ("Bids: Nora orders", "Bids: Ada passes, Nora orders", "Ada passes."),
        ("Bo QC", "Bo 2C", "Trick 4: 2♣ played by Bo."),
        ("Cleo QS", "Cleo QS -> Bo", "Trick 3: Q♠ played by Cleo. The trick goes to Nora."),
        ("2-0", "1-0", "The makers took 5 tricks; 2 points to Nora & Bo."),
    ],
)
def test_a_finding_is_pinned_to_its_step(tmp_path, right, wrong, caption):
    page = run("show", "--html", saved(tmp_path, CORRECTED.replace(right, wrong))).out
    assert noted_steps(page)[0] == ("Error", caption)


def test_hands_are_shown_as_far_as_known_before_and_after_the_pick_up(tmp_path):
    steps = steps_of(run("show", "--html", saved(tmp_path, CORRECTED)).out)
    assert [step["hands"][3] for step in steps if "hands" in step] == [
        ["QS", "JS", "KC", "TC", "??"],
        ["TH", "QS", "JS", "KC", "TC"],
    ]


def test_what_was_not_checked_is_said(tmp_path):
    page = run(
        "show", "--html", saved(tmp_path, FAULTY[: FAULTY.index("Trick 3")]), "--rules", "target=7"
    ).out
    assert "<strong>Incomplete</strong>: no errors in what is recorded (8 plays)" in page
    assert "<dt>Rules</dt><dd>target=7</dd>" in page
    assert "<dt>Not checked</dt>" in page


def test_a_review_brings_its_marks_and_its_graph():
    source = source_from_text(CORRECTED)
    (result,) = check_source(source, Settings())
    order = result.deals[0].turns[0].bid.span
    decisions = (
        Decision(1, 1, None, "Nora", "bid", "order", (), "??", "Going <alone> is better.", span=order),
        Decision(1, 1, None, "Cleo", "discard", "KD", (), "?!", "Keep it."),
        Decision(1, 1, 1, "Bo", "play", "KH", ()),
        Decision(1, 1, 2, "Ada", "play", "9C", (), "?", "Throw 9♦."),
    )
    standings = (Standing(0, {}, {"Nora": 0.5}), Standing(1, {}, {"Nora": 0.75}))
    skipped = (Skipped(1, 1, "Cleo", "the hand is not known"),)
    review = GameReview(1, (("Nora", "Bo"), ("Ada", "Cleo")), decisions, skipped, standings)
    page = render_page(source, [result], [review])
    assert noted_steps(page) == [
        ("Blunder", "Nora orders it up."),
        ("Dubious", "Trump: hearts, called by Nora. The dealer takes the up-card."),
        ("Mistake", "Trick 2: 9♣ played by Ada."),
    ]
    assert 'points="44.0,80.0 408.0,45.0 "' in page
    for text in (
        "Nora &amp; Bo after deal 1: 75%",
        "Going &lt;alone&gt; is better.",
        "the hand is not known",
    ):
        assert text in page


@pytest.mark.parametrize(
    ("right", "wrong", "blamed", "tricks"),
    [
        ("Bo QC", "Bo 2C", ["Trick 4: 2♣ played by Bo."], []),
        ("Bids: Nora orders", "Bids: Ada passes, Nora orders", ["Ada passes."], []),
        ("Cleo QS", "Cleo QS -> Bo", [], ["3"]),
        ("Nora orders", "Nora orders\nDiscard: nonsense", [], []),
    ],
)
def test_a_cross_is_put_on_no_innocent_bid_or_card(tmp_path, right, wrong, blamed, tricks):
    page = run("show", "--html", saved(tmp_path, CORRECTED.replace(right, wrong))).out
    assert "<strong>Invalid</strong>" in page
    assert [step["text"] for step in steps_of(page) if step.get("flagged")] == blamed
    assert re.findall(r'<th scope="row">(\d) <span class="badge fault"', page) == tricks


def test_the_sheet_starts_from_an_earlier_score(tmp_path):
    record = CORRECTED.replace("Dealer:", "Score: 7-4\nDeal 1\nDealer:").replace("2-0", "9-4")
    sheet = run("show", "--html", saved(tmp_path, record)).out.partition(">Start</th>")[2]
    assert re.findall(r"<b>(\d+)</b>", sheet) == ["7", "4", "9", "4"]
