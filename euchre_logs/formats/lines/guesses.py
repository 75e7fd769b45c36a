"""Mark as guesses the events that no error may rest on."""

from dataclasses import replace
from itertools import groupby
from typing import Final

from euchre_logs.formats.lines.account import Account
from euchre_logs.formats.lines.deals import Followed, Legend
from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Guess

_ABOUT: Final[dict[type, e.UnreadTopic]] = {
    e.Play: "play",
    e.Dealer: "dealer",
    **dict.fromkeys((e.Bid, e.Contract, e.UpCard), "bids"),
    **dict.fromkeys((e.Hand, e.Holding, e.Kitty, e.Discard), "cards"),
    **dict.fromkeys((e.Points, e.Score), "score"),
}
_SUBJECTS: Final = frozenset({"NAME", "SIDE", "CARD", "SUIT"})
_IN_FIGURES: Final = _SUBJECTS | {"NUM", "GAIN"}
_IN_PART: Final = "only a part of this line was understood, and that part does not fit the deal"
_NO_UNIT: Final = "it is not clear what these figures count"
_HINT: Final = (
    "If it is a slip, write the line more plainly to have it judged; show --reading shows what was read."
)


def with_guesses(deal: Deal, followed: Followed, legend: Legend, account: Account) -> Deal:
    """An error at a line that was half understood, or at figures whose unit was guessed, becomes `unread`."""
    unitless = {told.statement.span for told in followed.figures if told.statement.shape in legend.guessed}
    # A bare number after other figures, as in "Ada [0, 2] tricks: 5", shows that the line was cut wrongly.
    for _, on_the_line in groupby(
        (told.statement for told in followed.figures), lambda each: each.line.number
    ):
        *earlier, last = on_the_line
        if earlier and [token.kind for token in last.tokens] == ["NUM"]:
            unitless.update(each.span for each in (*earlier, last))
    guesses = []
    for event in deal.events:
        if not (span := event.span) or event.type == "unread":
            continue
        left = account.left_over(span.line)
        is_half_read = left and left & (_IN_FIGURES if hasattr(event, "figures") else _SUBJECTS)
        if is_half_read or span in unitless:
            reason = _NO_UNIT if span in unitless else _IN_PART
            instead = e.Unread("", reason, _ABOUT.get(type(event), "other"), False, _HINT, span)
            guesses.append(Guess(event, (instead,), frozenset({span})))
    return replace(deal, guesses=tuple(guesses)) if guesses else deal
