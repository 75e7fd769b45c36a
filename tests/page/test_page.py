"""What the page holds, as far as that can be told without a browser."""

import html
import json
import re

import pytest

from euchre_logs.analysis.decisions import Decision, GameReview, Skipped, Standing, Tip
from euchre_logs.api.checking import check_source
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import source_from_text
from euchre_logs.report.html.page import render_page
from tests.support.cli import run
from tests.support.logs import CORRECTED, FAULTY, ROOT, SAMPLES, findings_of, saved


def steps_of(page):
    (deal,) = json.loads(re.search('id="table-data">(.*?)</script>', page)[1])["deals"]
    return deal["steps"]


def text_of(page, section):
    inner = re.search(f'<section id="{section}">(.*?)</section>', page, re.DOTALL)[1]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", inner)).split())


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
    assert ">Not checked</dt>" in page


def test_a_review_brings_its_marks_and_its_graph():
    source = source_from_text(CORRECTED)
    (result,) = check_source(source, Settings())
    order = result.deals[0].turns[0].bid.span
    decisions = (
        Decision(
            1, 1, None, "Nora", "bid", "order", (), "??", "Going <alone> is better.", loss=0.082, span=order
        ),
        Decision(1, 1, None, "Cleo", "discard", "KD", (), "?!", "Keep it."),
        Decision(1, 1, 1, "Bo", "play", "KH", (), tip=Tip("QH", "Save the king.")),
        Decision(1, 1, 2, "Ada", "play", "9C", (), "?", "Throw 9♦."),
    )
    standings = (Standing(0, {}, {"Nora": 0.5}), Standing(1, {}, {"Nora": 0.75}))
    skipped = (Skipped(1, 1, "Cleo", "the hand is not known"),)
    review = GameReview(1, (("Nora", "Bo"), ("Ada", "Cleo")), decisions, skipped, standings)
    page = render_page(source, [result], [review])
    assert noted_steps(page) == [
        ("Blunder", "Nora orders it up."),
        ("Dubious", "Trump: hearts, called by Nora. The dealer takes the up-card."),
        ("Tip", "Trick 1: K♥ played by Bo."),
        ("Mistake", "Trick 2: 9♣ played by Ada."),
    ]
    assert 'points="44.0,80.0 408.0,45.0 "' in page
    assert re.findall(r'<a href="(.*)">\s*<title>(.*)</title>', page) == [
        ("#play-1-1-0", "Nora &amp; Bo at the start: 50%"),
        ("#play-1-1-23", "Nora &amp; Bo after deal 1: 75%"),
    ]
    assert '<a href="#review">Review</a>' in page
    review = text_of(page, "review")
    assert "Cleo 1 0.00% 1 0 0 0 Bo 1 0.00% 0 0 0 1 Ada 1 0.00% 0 1 0 0 Nora 1 8.20% 0 0 1 0" in review
    assert "Going <alone> is better. Gives up 8.2% of the chance of winning the game." in review
    assert "Tip Bo: K♥ deal 1, trick 1 Save the king." in review
    assert review.endswith("Not reviewed deal 1 (Cleo): the hand is not known")


def test_a_reason_for_not_reviewing_is_given_once():
    source = source_from_text("Game: Again\n".join(["", CORRECTED, CORRECTED, CORRECTED]))
    skipped = (
        [Skipped(1, 1, player, "the hand is not known") for player in ("Ada", "Bo")],
        [Skipped(2, None, None, "no solver fits")],
        [Skipped(3, None, None, "no solver fits")],
    )
    reviews = [GameReview(each[0].game, (), skipped=tuple(each)) for each in skipped]
    assert text_of(render_page(source, list(check_source(source, Settings())), reviews), "review") == (
        "Review No decision could be judged. Not reviewed games 2 and 3: no solver fits "
        "game 1, deal 1 (Ada, Bo): the hand is not known"
    )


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


def test_the_proof_is_marked_in_the_finding_in_the_written_deal_and_in_the_log(tmp_path):
    page = run("show", "--html", saved(tmp_path, FAULTY)).out
    assert re.findall(r'<mark class="proof">(.*?)</mark>', page) == ["Ada 9S"] * 2
    assert re.findall(r'class="card \w+ proof" role="img" aria-label="(.*?)"', page) == ["9 of spades"]
    assert '<a class="jump" href="#finding-1">proof</a>' in re.search('id="line-10".*', page)[0]


@pytest.mark.parametrize(
    ("record", "target"),
    [(FAULTY, "findings"), (CORRECTED, "scores"), (CORRECTED.partition("Trick 3")[0], "unchecked-1")],
)
def test_the_verdict_leads_to_its_grounds(tmp_path, record, target):
    page = run("show", "--html", saved(tmp_path, record)).out
    assert re.search('<a class="verdict .*" href="#(.*)"', page)[1] == target


def test_a_match_has_its_title_its_result_and_its_tags_once(tmp_path):
    match = json.loads((ROOT / "samples/formats/match-with-a-renege.emn").read_text(encoding="utf-8"))
    match["metadata"] |= {
        "date": "2026-03-06T19:30:00Z",
        "matchFormat": {"type": "BEST_OF_N", "target": 3},
        "result": {"status": "IN_PROGRESS", "winner": ["v"], "scores": {"v": 2, "m": 1}},
    }
    page = run("show", "--html", saved(tmp_path, json.dumps(match))).out
    assert "<h1>Changing partners</h1>" in page
    assert text_of(page, "result") == (
        "Result Games Won Points Vera 2 2 22 Milo 2 1 20 Saga 2 1 20 Theo 2 0 18 "
        "Added up from the games below. "
        "Date 2026-03-06, 19:30 UTC Match format best of 3 "
        "Result as written, not checked in progress; won by Vera; Vera 2, Milo 1"
    )
    assert page.count("Match format") == 1


def test_partners_who_stay_together_have_one_result(tmp_path):
    won = CORRECTED.replace("Dealer:", "Score: 8-4\nDeal 1\nDealer:").replace("2-0", "10-4")
    page = run("show", "--html", saved(tmp_path, f"{won}Game: Second\n{CORRECTED}")).out
    assert text_of(page, "result") == (
        "Result Games Won Points Nora & Bo 2 1 12 Ada & Cleo 2 0 4 "
        "Added up from the games below. No winner is known in 1 game."
    )


@pytest.mark.parametrize("sample", ["score-sheet.euchre", "tally-cards.csv"])
def test_a_record_without_cards_has_its_score_sheet_and_no_table(sample):
    page = run("show", "--html", ROOT / "samples" / sample).out
    assert [part for part in ('id="replay"', "<script", 'class="score-sheet') if part in page] == [
        'class="score-sheet'
    ]
