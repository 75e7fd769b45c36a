"""The screen in the browser, with Python ready: checking, repairs, the table, files and downloads."""

import json

import pytest
from playwright.sync_api import expect

import euchre_logs
from tests.support.screen import SAMPLES, Screen, lines_of, sample

RENEGE = sample("renege.euchre")
MENDED = RENEGE.replace("Ada 9♥, Bo 9♣", "Ada 9♣, Bo 9♥")
INVALID, VALID = "✗Invalid: 1 error", "✓Valid: no errors in 20 plays"
FIRST_REPAIR = "Bo played 9♥ and Ada 9♣ in trick 1 Apply"
expect.set_options(timeout=60_000)


@pytest.fixture
def screen(site):
    site.keyboard.press("Escape")
    site.set_viewport_size({"width": 1280, "height": 800})
    return Screen(site)


def test_it_is_checked_as_one_types(screen):
    assert screen.start(MENDED) == VALID
    screen.page.keyboard.press("Backspace")
    screen.page.keyboard.press("Backspace")
    screen.page.keyboard.type("1")
    expect(screen.page.locator(".finding code")).to_have_text(["wrong-points"])
    assert screen.underlined() == ["Points: Nora & Bo 1"]


def test_a_finding_and_its_proof_are_underlined_and_repaired_past_wide_characters(screen):
    def wide(text):
        return "# 🃏🃏\n" + text.replace("Nora", "𠮷田")

    assert screen.start(wide(RENEGE)) == INVALID
    assert (screen.underlined(), screen.underlined("info")) == (["Bo 9♣"], ["Bo J♦"])
    screen.press(FIRST_REPAIR)
    assert (screen.verdict(), screen.text, screen.underlined()) == (VALID, wide(MENDED), [])


def test_a_repair_is_undone_by_itself(screen):
    screen.start(RENEGE)
    screen.press(FIRST_REPAIR)
    expect(screen.notice.get_by_role("button", name="Undo")).to_be_focused()
    screen.page.keyboard.press("Enter")
    assert (screen.verdict(), screen.text) == (INVALID, RENEGE)
    screen.press("Redo")
    assert (screen.verdict(), screen.text) == (VALID, MENDED)


def test_an_answer_about_an_earlier_text_is_not_shown(screen):
    screen.start(MENDED)
    screen.hold_answers()
    screen.write(RENEGE)
    screen.write(MENDED + "# later")
    screen.release()
    screen.page.evaluate("async () => { while (!held.length) await new Promise(requestAnimationFrame) }")
    expect(screen.page.locator("#verdict-words")).to_have_text("Checking…")
    expect(screen.page.locator("#results")).to_have_css("opacity", "0")
    assert (screen.page.locator(".finding").count(), screen.underlined()) == (0, [])
    screen.release(everything=True)
    assert screen.verdict() == VALID


def test_a_repair_of_an_earlier_text_is_not_applied(screen):
    screen.start(RENEGE)
    repair = screen.page.get_by_role("button", name=FIRST_REPAIR).element_handle()
    screen.hold_answers()
    screen.editor.press("ControlOrMeta+Home")
    screen.page.keyboard.insert_text("# moved down\n")
    expect(screen.page.locator(".cm-lintRange")).to_have_count(0)
    repair.dispatch_event("click")
    screen.release(everything=True)
    assert (screen.verdict(), screen.text) == (INVALID, "# moved down\n" + RENEGE)


def test_a_house_rule_is_chosen_with_one_tap_and_undone(screen):
    screen.start(sample("house-rule.euchre"))
    screen.press("Legal with the rule loner-lead=left-of-loner Use rule")
    assert screen.verdict() == "✓Valid: no errors in 15 plays"
    expect(screen.page.locator("#chosen")).to_have_text("Chosen: loner-lead=left-of-loner Clear")
    screen.notice.get_by_role("button", name="Undo").click()
    assert screen.verdict() == INVALID


def test_rules_are_chosen_for_one_record(screen):
    screen.start(MENDED)
    screen.press("Rules")
    screen.page.locator("[name='rule:preset']").select_option("benny")
    screen.page.get_by_text("Options for games with a turned card").click()
    screen.page.locator("[name='rule:march']").fill("3")
    screen.press("Done")
    expect(screen.page.locator(".finding code")).to_have_text(["wrong-points"])
    expect(screen.page.locator("#reading dd").first).to_have_text("benny, march=3")
    assert screen.start(MENDED) == VALID


def test_a_finding_opens_the_table_at_its_play_and_back_closes_it(screen):
    page = screen.page
    screen.start(RENEGE)
    screen.press("Show on the table")
    expect(page.locator(".table-caption")).to_have_text("Trick 1: 9♣ played by Bo.")
    page.keyboard.press("ArrowRight")
    page.go_back()
    expect(page.locator("#table-dialog")).to_be_hidden()
    page.go_forward()
    expect(page.locator(".table-caption")).to_contain_text("Trick 1: 10♥ played by Cleo")
    screen.press("Close")
    page.evaluate("async () => { while (history.state) await new Promise(requestAnimationFrame) }")
    expect(page.get_by_role("button", name="Show on the table")).to_be_focused()


def test_a_reload_keeps_the_place_at_the_table(screen):
    screen.start(f"Game:\n{MENDED}\nGame:\n{RENEGE}")
    screen.press("Show on the table")
    screen.press("Back")
    screen.page.reload()
    expect(screen.page.locator(".table-caption")).to_have_text("Trick 1: 9♥ played by Ada.")
    expect(screen.page.locator("#table-game")).to_have_value("2")
    screen.page.go_back()


def test_a_finding_leads_to_its_words_in_the_editor(screen):
    screen.start(RENEGE)
    screen.press("Go to line 6")
    screen.page.keyboard.type("Bo KH")
    assert (screen.verdict(), screen.text) == (VALID, RENEGE.replace("Bo 9♣", "Bo KH"))


def test_it_says_how_each_part_was_read(screen):
    screen.start(sample("prose/forum-renege.txt"))
    expect(screen.page.locator("#reading")).to_contain_text("read as prose")
    screen.page.get_by_text("Part by part").click()
    expect(screen.page.locator(".parts")).to_contain_text("Q♦ is turned up")
    screen.page.get_by_text("Part by part").click()


def test_every_sample_is_read(screen):
    verdicts = []
    for index in range(screen.page.locator("#samples button").count()):
        screen.press("Samples")
        screen.page.locator("#samples button").nth(index).click()
        verdicts.append(screen.verdict().partition(":")[0][1:])
    assert verdicts == ["Invalid", "Invalid", "Valid", "Invalid", "Valid", "Invalid", "Invalid"]


def test_an_opened_file_is_decoded_and_leaves_the_draft(screen):
    screen.start("# mine")
    screen.open("saved.txt", RENEGE.replace("\n", "\r\n").encode("utf-16"))
    assert (screen.verdict(), screen.text, screen.underlined()) == (INVALID, RENEGE, ["Bo 9♣"])
    screen.press("Go back")
    assert screen.text == "# mine"


def test_another_record_is_shown_from_its_start(screen):
    league = sample("friday-league.euchre")
    screen.start(league)
    screen.open("league.euchre", league.encode())
    screen.verdict()
    assert screen.page.locator(".cm-scroller").evaluate("scroller => scroller.scrollTop") == 0


def test_a_file_dropped_on_the_editor_is_opened_and_not_pasted(screen):
    screen.start("# under the drop")
    text = "Players: Åsa, Ada, Bo, Cleo\nDealer: Åsa"
    files = screen.page.evaluate_handle(
        """bytes => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "dropped.txt"));
            return files;
        }""",
        list(text.encode("cp1252")),
    )
    screen.editor.dispatch_event("drop", {"dataTransfer": files})
    expect(screen.page.locator("#name")).to_have_value("dropped.txt")
    assert (screen.text, screen.drafts()[:2]) == (text, [text, "# under the drop"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "this is a .pdf file; copy its text into a plain text file and check that"),
        (b"", "the file is empty"),
        (b"#" * 16_000_001, "it is past this page's limit of 16 MB; split it, or check it with the command"),
    ],
    ids=["PDF", "empty", "too long"],
)
def test_an_unreadable_file_gets_a_plain_message_and_changes_nothing(screen, content, cause):
    screen.start(RENEGE)
    screen.open("game", content)
    expect(screen.notice.locator("p")).to_have_text(f"game was not opened: {cause}.")
    assert (screen.verdict(), screen.text) == (INVALID, RENEGE)


def test_a_workbook_shows_its_standings_and_is_edited_only_as_a_copy(screen):
    path = SAMPLES / "season/february.xlsx"
    screen.open(path.name, path.read_bytes())
    names = screen.page.locator("#standings tbody th")
    expect(names).to_have_text([row.name for row in euchre_logs.standings(path).rows])
    assert screen.download("Annotated log")[0] == "february-annotated.xlsx"
    assert b"<h1>Euchre standings</h1>" in screen.download("Standings page")[1]
    screen.editor.press("#")
    assert screen.text.startswith("Made-up")
    screen.press("Edit a copy as text")
    screen.editor.press("#")
    assert screen.text.startswith("#Made-up")


def test_downloads_are_what_the_package_writes(screen):
    screen.open("friday.euchre", RENEGE.encode())
    assert screen.download("The text") == ("friday.euchre", RENEGE.encode())
    assert screen.download("Annotated log") == (
        "friday-annotated.euchre",
        euchre_logs.annotate(text=RENEGE).encode(),
    )
    for label, name, form in [
        ("Notation", "friday.euchre", {"to": "notation"}),
        ("CSV of plays", "friday-plays.csv", {"to": "csv"}),
        ("CSV of deals", "friday-deals.csv", {"to": "csv", "rows": "deal"}),
        ("CSV of games", "friday-games.csv", {"to": "csv", "rows": "game"}),
        ("JSON", "friday.json", {"to": "json"}),
    ]:
        expected = euchre_logs.convert(text=RENEGE, **form).replace("<text>", "friday.euchre")
        assert screen.download(label) == (name, expected.encode())
    name, egn = screen.download("EGN")
    assert (name, json.loads(egn)["metadata"]["players"]) == ("friday.egn", ["Nora", "Ada", "Bo", "Cleo"])
    name, page = screen.download("Replay page")
    assert (name, b"<h1>friday.euchre</h1>" in page) == ("friday.html", True)


def test_markup_in_a_record_stays_text(screen):
    name = "<img src=x onerror=alert(1)>"
    screen.open(f"{name}.json", euchre_logs.convert(text=RENEGE, to="json").replace("Bo", name).encode())
    expect(screen.page.locator(".finding")).to_contain_text(f"{name} plays 9♣")
    screen.press("Show on the table")
    expect(screen.page.locator(".table-caption")).to_contain_text(name)
    screen.press("Close")
    screen.drafts()
    assert screen.page.locator("img[src]").count() == 0


@pytest.mark.parametrize("name", ["three-slips.euchre", "season/2026-01-16.csv"])
def test_a_small_phone_needs_no_sideways_scrolling_and_has_large_buttons(screen, name):
    screen.page.set_viewport_size({"width": 320, "height": 640})
    screen.start(sample(name).replace("Bo", "Bartholomewbartholomewbartholomew"))
    screen.page.locator(".repair").first.wait_for()
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 320
    buttons = screen.page.locator("button:visible:not(.link)").all()
    assert min(button.bounding_box()["height"] for button in buttons) >= 44


@pytest.mark.parametrize("name", ["Christopher", "Bartholomew" * 3])
def test_standings_fit_a_small_phone_and_break_only_a_name_that_cannot(screen, name):
    screen.page.set_viewport_size({"width": 320, "height": 640})
    screen.start(sample("season/2026-01-16.csv").replace("Elsa", name))
    assert (lines_of(screen.page.locator("#standings bdi", has_text=name)) == 1) == (name == "Christopher")
    assert screen.page.locator("#standings .panel").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_sheet_without_cards_offers_no_csv_of_plays(screen):
    screen.start(sample("tally-cards.csv"))
    tables = screen.page.locator("#sharing button", has_text="CSV")
    expect(tables).to_have_text(["CSV of deals", "CSV of games"])


def test_see_why_leads_to_the_findings_on_a_phone(screen):
    screen.page.set_viewport_size({"width": 320, "height": 568})
    screen.start(RENEGE)
    screen.press("See why")
    expect(screen.page.locator(".finding .excerpt")).to_be_in_viewport()


def test_it_says_what_needs_the_command(screen):
    expect(screen.page.locator("footer")).to_contain_text("review and hint need the euchre-logs command")


def test_a_link_carries_the_record_and_its_rules_and_a_long_one_is_refused(screen, visit):
    screen.start(sample("house-rule.euchre"))
    screen.press("Legal with the rule loner-lead=left-of-loner Use rule")
    screen.verdict()
    screen.press("Copy a link")
    link = screen.page.get_by_label("The link").input_value()
    other = Screen(visit(link[link.index("#") :], wait=False))
    expect(other.page.locator("#chosen")).to_contain_text("loner-lead=left-of-loner")
    assert other.text == sample("house-rule.euchre")
    other.page.close()

    screen.open("long.euchre", (RENEGE + "".join(f"# {number**5:x}\n" for number in range(3000))).encode())
    screen.verdict()
    screen.press("Copy a link")
    expect(screen.page.locator("#sharing")).to_contain_text("too long for a link")


def test_a_long_check_can_be_stopped_and_never_holds_up_the_editor(screen):
    screen.open("season.euchre", (f"Game:\n{sample('friday-league.euchre')}\n" * 2000).encode())
    expect(screen.page.locator("#verdict")).to_contain_text("This is taking a while")
    screen.press("Stop")
    assert screen.verdict() == "The check was stopped. Shorten the record, or try again."
    assert screen.start(RENEGE) == INVALID
