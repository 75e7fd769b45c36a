import io
import json
from dataclasses import replace

import pytest

from euchre_logs.formats.registry import load_writer
from euchre_logs.model.events import Note
from euchre_logs.replay.game import check_game
from tests.support.generate import NAMES, generate_game
from tests.support.logs import CORRECTED, FAULTY

RENEGE = "Trick 3: 9♦ played by Ada."
# Steps through the whole record, and lists the steps at which the table spills or its parts overlap.
CROWDED_STEPS = """() => {
  const box = (part) => part.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const forward = document.querySelector(".forward"), crowded = [];
  for (; forward.ariaDisabled !== "true"; forward.click()) {
    const parts = [...document.querySelectorAll(".felt .card, .felt .name")].map(box);
    const spills = document.documentElement.scrollWidth > innerWidth;
    if (spills || parts.some((a, i) => parts.slice(i + 1).some((b) => overlap(a, b))))
      crowded.push(document.querySelector(".table-caption").textContent);
  }
  return crowded;
}"""
LONG_NAMES = ("Christopher", "Mary Johnson", "Mary Jones", "Bartholomew", "Alexandria", "Maximilian")
# Lists the words that break across lines, the parts that are cut off, and the signs that lie under a card.
CRAMPED_PARTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)], cramped = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    for (const word of text.parentElement.closest("#log") ? [] : text.data.matchAll(/[A-Za-z]+/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) cramped.push(`broken: ${word[0]}`);
    }
  }
  for (const part of all("html, .wide, .panel, th, .name"))
    if (part.scrollWidth > part.clientWidth + 1) cramped.push(`cut off: ${part.innerText.slice(0, 40)}`);
  for (const sign of all(".badges > *")) {
    const box = sign.getBoundingClientRect(), cell = sign.closest("td").getBoundingClientRect();
    if (box.left < cell.left || box.right > cell.right) cramped.push(`astray: ${sign.ariaLabel}`);
  }
  return cramped;
}"""


def as_json(*games):
    out = io.StringIO()
    load_writer("json")([("made", check_game(game)) for game in games], out, pytest.fail)
    return out.getvalue()


def labels(page, selector):
    return page.eval_on_selector_all(selector, "parts => parts.map(part => part.ariaLabel)")


def in_view(page, selector):
    box = page.locator(selector).bounding_box()
    return 0 <= box["y"] < page.viewport_size["height"] - 10


def test_buttons_and_arrow_keys_step_through_a_deal(visit):
    page = visit(CORRECTED)
    assert page.inner_text(".table-caption") == "Cleo deals, and 10♥ is turned up."
    assert page.get_attribute(".back", "aria-disabled") == "true"
    page.click(".forward")
    assert page.inner_text(".seat.active .said") == "orders it up"
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    assert labels(page, ".laid") == [
        "jack of hearts, led by Nora, takes the trick",
        "9 of hearts, played by Ada",
        "king of hearts, played by Bo",
        "10 of hearts, played by Cleo",
    ]
    assert labels(page, ".seat.at-0 .spent") == ["jack of hearts, played"]
    assert page.locator(".seat.at-0 .role").all_inner_texts() == ["maker", "1 trick"]
    page.keyboard.press("ArrowLeft")
    page.click(".back")
    assert page.inner_text(".table-caption") == "Trick 1: 9♥ played by Ada."
    assert len(labels(page, ".laid")) == 2


def test_stepping_goes_on_into_the_next_game(visit):
    page = visit(CORRECTED + "Game: Second\n" + FAULTY)
    page.keyboard.press("Shift+ArrowRight")
    assert page.get_attribute("tr.current", "id") == "row-2-1"
    assert page.get_attribute(".next-deal", "aria-disabled") == "true"
    page.keyboard.press("ArrowLeft")
    assert page.inner_text(".table-caption") == "The makers took 5 tricks; 2 points to Nora & Bo."
    page.select_option(".table-picker select", label="Game 2, deal 1 of 1 – 2 findings")
    assert page.get_attribute("tr.current", "id") == "row-2-1"


@pytest.mark.parametrize("width", [1280, 360])
def test_a_finding_jumps_to_its_play_and_to_its_line(visit, width):
    page = visit(FAULTY, width=width)
    page.click("#finding-1 .place >> text=line 8")
    assert in_view(page, "#line-8")
    assert "9D" in page.inner_text("#line-8 mark")
    page.click("#line-8 a")
    assert in_view(page, "#finding-1")
    page.click("#finding-1 .to-play")
    assert in_view(page, ".felt")
    assert page.inner_text(".table-caption") == RENEGE
    assert labels(page, ".laid.flagged") == ["9 of diamonds, played by Ada"]
    assert "renege" in page.inner_text(".table-notes")


def test_a_link_to_a_play_opens_the_table_there(visit):
    page = visit(FAULTY, link="#play-1-1-12")
    page.wait_for_selector(".laid.flagged")
    assert page.inner_text(".table-caption") == RENEGE
    assert in_view(page, ".felt")


def test_a_finding_shows_its_proof_in_the_hand_and_again_when_it_is_played(visit):
    page = visit(FAULTY, link="#play-1-1-12")
    assert labels(page, ".felt .proof") == ["9 of spades, proves the finding"]
    page.fill(".table-controls input", "20")
    assert labels(page, ".felt .proof") == ["9 of spades, played by Ada, proves a finding"]
    assert page.inner_text(".table-notes").startswith("† Proof of the renege in trick 3")


def test_a_card_that_is_not_held_is_played_from_outside_the_hand(visit):
    page = visit(CORRECTED.replace("Bids:", "Hand Bo: KH QH 10S KD AD\nBids:"))
    page.click(".next-finding")
    assert labels(page, ".laid.flagged") == ["queen of clubs, played by Bo, not from the hand"]
    assert labels(page, ".seat.at-2 .card:not(.spent)") == ["ace of diamonds", "king of diamonds"]


def test_next_finding_goes_round_the_findings(visit):
    page = visit(FAULTY)
    captions = []
    for _ in range(3):
        page.keyboard.press("n")
        captions.append(page.inner_text(".table-caption"))
    assert captions == [RENEGE, "The makers took 5 tricks; 2 points to Nora & Bo.", RENEGE]
    assert not visit(CORRECTED).is_visible(".next-finding")


def test_the_score_is_shown_at_every_step(visit):
    page = visit(CORRECTED.replace("Dealer:", "Score: 7-4\nDeal 1\nDealer:").replace("2-0", "9-4"))
    scores = []
    for step in ("0", "12", "23"):
        page.fill(".table-controls input", step)
        scores.append(page.inner_text(".table-score").split())
    assert scores[:2] == [["Nora", "&", "Bo", "7", "Ada", "&", "Cleo", "4"]] * 2
    assert scores[2] == ["Nora", "&", "Bo", "9", "(+2)", "Ada", "&", "Cleo", "4"]


def test_back_returns_from_a_jump_and_a_reload_keeps_the_place(visit):
    page = visit(FAULTY, width=360)
    caption = page.locator(".table-caption")
    page.click("#finding-1 .to-play")
    page.click(".next-finding")
    page.go_back()
    caption.get_by_text(RENEGE).wait_for()
    page.go_back()
    caption.get_by_text("Cleo deals").wait_for()
    assert in_view(page, "#finding-1 .to-play")
    page.go_forward()
    caption.get_by_text(RENEGE).wait_for()
    page.click(".forward")
    page.click(".forward")
    page.wait_for_url("**#play-1-1-14")
    page.click("nav >> text=The log")
    page.reload()
    assert caption.inner_text() == "Trick 3: Q♠ played by Cleo. The trick goes to Nora."


def test_without_scripts_a_finding_leads_to_the_written_trick(visit):
    page = visit(FAULTY, scripts=False)
    assert not page.is_visible("#replay")
    page.click("#finding-1 .to-play")
    assert page.get_attribute(":target .card", "aria-label") == "9 of diamonds"


def test_every_table_fits_a_phone(visit):
    presets = ("two-handed", "cutthroat", "british", "double-deck", "six-hand")
    page = visit(as_json(*(generate_game(1, preset, deals=1) for preset in presets)), width=320)
    assert page.evaluate(CROWDED_STEPS) == []
    assert page.locator(".felt .seat").count() == 6


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["short", "long"])
def test_names_stay_whole_and_nothing_is_hidden_on_a_screen_or_on_paper(visit, names):
    games = [
        generate_game(1, preset, deals=2, players=names) for preset in ("cutthroat", "standard", "six-hand")
    ]
    page = visit(as_json(*games))
    for media, width in (("screen", 320), ("screen", 390), ("screen", 1280), ("print", 690)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        for deal in (0, 2, 4) if media == "screen" else (None,):
            if deal is not None:
                page.select_option(".table-picker select", index=deal)
            assert page.evaluate(CRAMPED_PARTS) == [], (media, width)


def test_a_partner_sits_out_and_unknown_cards_stay_unknown(visit):
    page = visit("Dealer: West\nUp: 9S\nBids: North orders alone\nTrick 1: JS ? ?S\n", link="#play-1-1-5")
    page.wait_for_selector(".laid")
    assert page.inner_text(".seat.out .name") == "South"
    assert labels(page, ".laid")[1:] == [
        "unknown card, played by East",
        "unknown card of spades, played by West",
    ]
    assert labels(page, ".seat.out .card") == ["unknown card"] * 5


def test_passed_deals_and_lines_of_a_score_sheet_have_steps(visit):
    page = visit(
        "Deal\nDealer: West\nUp: 9S\nHand West: AS KS QS AH KH\nBids: "
        + "pass, " * 7
        + "pass\nDeal\nPoints: North 2\n"
    )
    captions = []
    for _ in range(11):
        page.keyboard.press("ArrowRight")
        captions.append(page.inner_text(".table-caption"))
    assert captions[-4:] == [
        "West passes.",
        "All passed; no score.",
        "North deals.",
        "2 points to North & South.",
    ]


def test_print_has_the_findings_and_every_deal_but_no_controls(visit):
    page = visit(FAULTY)
    page.emulate_media(media="print")
    shown = [
        part for part in ("#replay", "#log", "#finding-1", ".score-sheet", ".tricks") if page.is_visible(part)
    ]
    assert shown == ["#finding-1", ".score-sheet", ".tricks"]


def test_names_and_notes_stay_text(visit):
    name = "</script><img src=x>&amp;\"'"
    note = "<!--<script>document.title='ran'</script>{{ 7 * 7 }}" + "w" * 200
    game = generate_game(2, deals=1, players=(name, "B" * 60, "C", "D"))
    deal = replace(game.deals[0], events=(Note(note), *game.deals[0].events))
    page = visit(as_json(replace(game, deals=(deal,), tags={"title": "</title><b>T"})), width=360)
    assert page.text_content(".seat.at-0 .name") == name
    assert page.text_content(".table-notes .comment") == page.text_content("article .comment") == note
    assert json.dumps(name) in page.text_content("#log")
    assert (page.title(), page.locator("img").count()) == ("</title><b>T", 0)
    assert page.evaluate(CROWDED_STEPS) == []
