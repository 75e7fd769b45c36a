"""The replay page's table, as the site shows it."""

from tests.support.screen import Screen, sample


def open_table_at_second_finding(site):
    Screen(site).open("three-slips.euchre", sample("three-slips.euchre").encode())
    site.get_by_role("button", name="Show on the table").nth(1).click()
    site.get_by_text("Trick 4: 10♥ played by Bo.").wait_for()


def test_the_table_keeps_the_hand_marks_the_proof_and_closes_on_back(site):
    open_table_at_second_finding(site)
    held = site.locator(".seat.at-2 .card:not(.spent)")
    assert held.evaluate_all("cards => cards.map(card => card.ariaLabel)") == [
        "ace of spades",
        "10 of diamonds",
    ]
    assert site.get_attribute(".seat.at-0 .proof", "aria-label") == "10 of hearts, played, proves the finding"
    site.go_back()
    site.wait_for_selector("#table-dialog", state="hidden")


def test_closing_the_table_leaves_no_step_for_back(site):
    open_table_at_second_finding(site)
    assert site.evaluate("history.state") == {"table": {"game": 1, "finding": 1}}
    with site.expect_event("framenavigated"):
        site.keyboard.press("Escape")
    assert site.evaluate("history.state") is None
