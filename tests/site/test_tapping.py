"""Tapping in the browser, on a phone's screen."""

import pytest

from euchre_logs import validate
from tests.support.screen import lines_of
from tests.support.site import wait_for_engine

CALLED = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10H\nBids: Nora orders\n"
# The leader takes every trick, with hearts as trump.
MARCH = "JH 9H QH TH  JD 9C KH TC  AH QC KC AC  AS 9S TS QS  AD 9D TD QD"
# Longer than the two halves of a double tap lie apart.
PAUSE_MS = 350


class Phone:
    def __init__(self, page):
        self.page = page

    def open(self):
        self.page.get_by_role("button", name="Record by tapping").tap()

    @property
    def text(self):
        """As the browser keeps it, since the editor draws only the lines that are in sight."""
        return self.page.evaluate(
            """() => JSON.parse(localStorage[`euchre-logs/draft/${sessionStorage["euchre-logs/open"]}`])
                .record.text"""
        )

    def write(self, text):
        self.page.get_by_role("textbox", name="The record", exact=True).fill(text)
        self.page.wait_for_timeout(PAUSE_MS)
        self.settle()
        self.page.locator(".tapping").evaluate("panel => panel.scrollIntoView()")

    def settle(self):
        self.page.locator(".tapping[aria-busy=false]").wait_for()

    def key(self, key):
        return self.page.locator(f'.tapping [data-key="{key}"]')

    def press(self, name):
        """After a look at the screen."""
        self.page.wait_for_timeout(PAUSE_MS)
        self.page.locator(".tapping").get_by_role("button", name=name, exact=True).tap()
        self.settle()

    def centres(self, keys):
        boxes = [self.key(key).bounding_box() for key in keys.split()]
        return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]

    def drum(self, keys):
        """Taps where the keys are now, one after the other, with no wait for the page."""
        self.page.wait_for_timeout(PAUSE_MS)
        for x, y in self.centres(keys):
            self.page.touchscreen.tap(x, y)
        self.settle()

    def burst(self, keys):
        """Clicks in one go, so that no answer can come between them."""
        self.page.wait_for_timeout(PAUSE_MS)
        self.page.evaluate(
            """points => points.forEach(([clientX, clientY]) => document.elementFromPoint(clientX, clientY)
                .dispatchEvent(new MouseEvent("click", { clientX, clientY })))""",
            self.centres(keys),
        )
        self.settle()

    def said(self, part):
        return self.page.locator(f".tap-board .tap-{part}").inner_text()

    @property
    def score(self):
        return self.page.locator(".tap-sides b").all_inner_texts()


@pytest.fixture(scope="module")
def phone(shared_visit):
    phone = Phone(shared_visit(width=390, height=844, has_touch=True))
    phone.open()
    return phone


def test_a_whole_game_with_an_undo_a_card_not_seen_a_renege_and_a_reload(phone):
    page = phone.page
    phone.write("")
    page.get_by_label("Player 1").tap()
    page.keyboard.type("Nora\nAda\nBo\nCleo")
    page.get_by_label("Stick the dealer").check()
    phone.press("Cleo")
    assert phone.said("prompt") == "Cleo deals. Which card is up?"

    phone.drum("TH")
    phone.press("Nora: Order up")
    phone.drum("JS undo " + MARCH)
    assert (phone.score, phone.said("facts")) == (["2", "0"], "Deal 1: Nora & Bo +2")

    phone.drum("9S")
    phone.press("All pass")
    phone.press("Bo: hearts")
    phone.drum("JH unseen QH TH  JD 9C KH TC  AH QC KC AC  AS JS TS QS  AD 9D TD QD")
    assert (phone.score, phone.said("facts")) == (["2", "2"], "Deal 2: euchred, Ada & Cleo +2")

    phone.drum("TH")
    phone.press("Bo: Order up")
    phone.drum("JH 9C QH TH  JD 9H")
    assert (
        phone.said("news") == "Cleo plays 9♣ on a lead of hearts, but could follow: Cleo plays 9♥ in trick 2."
    )

    before = phone.text
    page.reload()
    wait_for_engine(page)
    page.locator(".tap-pad").wait_for()
    assert (phone.text, phone.said("prompt")) == (before, "Nora plays")
    phone.drum("KH TC  AH QC KC AC  AS 9S TS QS  AD 9D TD QD")
    assert phone.score == ["4", "2"]

    phone.drum("TH")
    phone.press("Cleo: Order up")
    phone.drum(MARCH)
    phone.drum("TH")
    phone.press("Nora: Alone")
    phone.drum("JH 9H TH  JD 9C TC  AH QC AC  AS 9S QS  AD 9D QD")
    phone.drum("TH")
    phone.press("Ada: Order up")
    phone.press("More")
    phone.press("1 trick")
    assert (phone.score, phone.said("facts")) == (["10", "4"], "Nora & Bo win the game")

    report = validate(text=phone.text)
    assert [(each.code, each.deal, each.player) for each in report.findings] == [("renege", 3, "Cleo")]
    assert report.scores == ({"Nora": 10, "Ada": 4, "Bo": 10, "Cleo": 4},)

    first_game = phone.text
    phone.press("Bo")
    heading = "Game:\nRules: stick-the-dealer\nPlayers: Nora, Ada, Bo, Cleo\n"
    assert phone.text == f"{first_game}\n{heading}\nDeal 1\nDealer: Bo\n"


def test_taps_that_come_before_any_answer_are_entered_once_each_and_in_order(phone):
    phone.write(CALLED)
    phone.burst("JH 9H 9H QH TH  JD unseen unseen undo undo 9C")
    assert phone.text.endswith(
        "Trick 1: Nora J♥, Ada 9♥, Bo Q♥, Cleo 10♥ -> Nora\nTrick 2: Nora J♦, Ada 9♣\n"
    )


def test_the_second_half_of_a_double_tap_does_not_press_the_key_that_has_come_there(phone):
    phone.write("Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\n")
    ((x, y),) = phone.centres("KH")
    under_the_finger = phone.page.evaluate(
        """async ([clientX, clientY]) => {
            const [first, second] = [1, 2].map(() => new MouseEvent("click", { clientX, clientY }));
            const key = () => document.elementFromPoint(clientX, clientY);
            key().dispatchEvent(first);
            while (key().dataset.key === "KH") await new Promise(requestAnimationFrame);
            key().dispatchEvent(second);
            return key().ariaLabel;
        }""",
        [x, y],
    )
    phone.settle()
    assert under_the_finger == "Ada: Order up"
    assert phone.text.endswith("Dealer: Cleo\nUp: K♥\n")


def test_an_answer_does_not_overwrite_an_edit_made_while_it_was_on_its_way(phone):
    phone.write(CALLED)
    phone.drum("JH")
    phone.key("9H").evaluate("key => [key, document.getElementById('undo')].forEach(each => each.click())")
    phone.settle()
    assert phone.text == CALLED + "Discard: ?\nTrick 1: Nora 9♥\n"


def test_taps_that_no_longer_fit_are_named(phone):
    phone.write(CALLED)
    phone.burst("AS unseen 9S TS KD QD")
    assert phone.said("prompt") == "Who took the trick?"
    assert phone.said("news") == "Not entered: K♦, Q♦. It is not on offer at this point."


@pytest.mark.parametrize("width", [320, 1280, 390])
def test_no_key_moves_through_a_flag_a_deals_end_and_the_next_deal(phone, width):
    phone.page.set_viewport_size({"width": width, "height": 844})
    phone.write(CALLED.replace("Ada", "Annabella Wolstenholme-Smythe"))
    watched = "9S AC undo unseen"
    places = phone.centres(watched)
    for cards in ("JH 9C QH TH  JD 9H", "KH TC  AH QC KC AC  AS 9S TS QS  AD 9D TD QD"):
        phone.drum(cards)
        assert phone.centres(watched) == places
    assert phone.said("prompt") == "Nora deals. Which card is up?"
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_keyboard_keeps_its_place_on_the_pad(phone):
    phone.write("Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\n")
    phone.key("9S").focus()
    for keys in (["ArrowDown", "ArrowRight"], ["ArrowDown", "ArrowRight"], ["ArrowRight"]):
        for key in [*keys, "Enter"]:
            phone.page.keyboard.press(key)
        phone.settle()
    assert phone.text.endswith("Up: 10♥\nBids: Nora passes, Ada orders\nDiscard: ?\nTrick 1: Nora 10♠\n")


def test_no_name_is_broken_on_the_keys_for_the_first_dealer(phone):
    phone.page.set_viewport_size({"width": 320, "height": 844})
    phone.write("")
    for seat, name in enumerate(["Christopher", "Al", "Bartholomew", "Maximilian"], 1):
        phone.page.get_by_label(f"Player {seat}").fill(name)
    assert [lines_of(key) for key in phone.page.locator(".tap-start button").all()] == [1, 1, 1, 1]
    phone.page.set_viewport_size({"width": 390, "height": 844})


def test_a_game_under_other_rules_begins_beside_prose_and_names_stay_text(phone):
    phone.write("Cleo dealt, and Nora ordered up hearts.")
    phone.page.locator(".tapping [name=preset]").select_option("cutthroat")
    phone.page.get_by_label("Player 4").wait_for(state="detached")
    for seat, name in enumerate(["<b>Al</b>", "Bo", ""], 1):
        phone.page.get_by_label(f"Player {seat}").fill(name)
    phone.press("<b>Al</b>")
    assert phone.said("prompt") == "<b>Al</b> deals. Which card is up?"
    assert phone.text.startswith("Game:\nRules: cutthroat\n")
    assert phone.score == ["0", "0", "0"]
    phone.page.get_by_role("button", name="Go back").tap()
    assert phone.text == "Cleo dealt, and Nora ordered up hearts."
