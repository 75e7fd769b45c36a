"""The full report of `review`: each decision that has a mark or a tip, then the figures by player."""

from collections.abc import Iterator
from typing import Final

from rich.console import Console
from rich.text import Text

from euchre_logs.analysis.decisions import GRADE_NAMES, Alternative, Decision, GameReview, Situation
from euchre_logs.model.cards import TRUMP_NAMES, card_text, cards_text
from euchre_logs.model.wording import count, does
from euchre_logs.report.descriptions import held_order, place_text
from euchre_logs.report.layout import field, hanging, padded, print_lines
from euchre_logs.report.skipped import skipped_lines
from euchre_logs.report.stats_table import review_table
from euchre_logs.report.styles import styled
from euchre_logs.season.figures import Statistics, statistics_of_review

_MARK_STYLES: Final = {"?!": "bold cyan", "?": "bold yellow", "??": "bold red"}
_SHOWN_OPTIONS: Final = 4
_DEEDS: Final = {
    "pass": "pass",
    "order": "order it up",
    "order alone": "order it up alone",
    "with partner": "keep partner in",
    "take over": "take over",
    "defend alone": "defend alone",
}
_TO_HINT: Final = '"euchre-logs hint" says what to do next, where a record stops at the turn of a known hand'
_CAVEAT: Final = (
    "Marks rest on what each player could know, never on hindsight. Loss is the chance of winning the game "
    "that a choice gives up. Every layout is solved as if all cards were open, which flatters some calls "
    "and leads."
)


class FullReview:
    """With `everything`, all decisions are shown, each with all its options."""

    def __init__(self, console: Console, everything: bool = False) -> None:
        self._console = console
        self._everything = everything
        self._path = ""
        self._statistics = Statistics()

    def begin_file(self, path: str) -> None:
        self._path = path

    def game(self, review: GameReview) -> None:
        self._statistics.add(statistics_of_review(review))
        for decision in review.decisions:
            if decision.advice or self._everything:
                print_lines(self._console, [*self._decision_lines(decision), Text()])
        print_lines(self._console, [*self._game_lines(review), Text()])

    def end_file(self, problem: str | None) -> None:
        """A file's problem goes to standard error, and is no part of this report."""

    def end(self) -> None:
        if self._statistics.figures:
            self._console.print(review_table(self._statistics))
            print_lines(self._console, [Text(), *hanging(self._console, Text(), Text(_CAVEAT, "dim"))])

    def _decision_lines(self, decision: Decision) -> Iterator[Text]:
        trick = f", trick {decision.trick}" if decision.trick else ""
        heading = f"{_deed(decision)} (game {decision.game}, deal {decision.deal}{trick})"
        yield from hanging(self._console, _label(decision), styled(heading, "bold"), 2)
        yield styled(f"  {place_text(self._path, decision.span)}", "dim")
        if decision.situation:
            yield from hanging(self._console, Text("  "), _situation_text(decision.situation))
        if decision.possible_discards:
            discards = cards_text(decision.possible_discards)
            yield from hanging(self._console, Text("  "), f"Judged over the discards that fit: {discards}.")
        if decision.advice:
            yield from hanging(self._console, Text("  "), decision.advice)
        if decision.mark or self._everything:
            yield from self._option_lines(decision)

    def _option_lines(self, decision: Decision) -> Iterator[Text]:
        ranked = sorted(decision.options, key=lambda option: -option.win_chance)
        shown = [
            option
            for rank, option in enumerate(ranked)
            if rank < _SHOWN_OPTIONS or option.action == decision.chosen or self._everything
        ]
        width = max(len(decision.action_text(option.action)) for option in shown)
        yield Text(f"    {'':{width}}  Wins game  Expected points  Hindsight", "dim")
        for option in shown:
            action = padded(decision.action_text(option.action), width)
            chosen = "  chosen" * (option.action == decision.chosen)
            yield styled(f"    {action}  {_values(option)}{chosen}")

    def _game_lines(self, review: GameReview) -> Iterator[Text]:
        marks = sum(decision.mark is not None for decision in review.decisions)
        outcome = f"{count(len(review.decisions), 'decision')} judged, {marks or 'none'} marked"
        if tips := sum(decision.tip is not None for decision in review.decisions):
            outcome += f", {count(tips, 'tip')}"
        yield from hanging(self._console, styled(f"{self._path}, game {review.game}: ", "bold"), outcome, 2)
        yield from field(self._console, "Assumed", *review.assumptions)
        yield from field(self._console, "Skipped", *skipped_lines(review.skipped))
        if not (review.decisions or review.refusal):
            yield from field(self._console, "See also", _TO_HINT)


def _label(decision: Decision) -> Text:
    if mark := decision.mark:
        return Text(f"{mark} {GRADE_NAMES[mark]}: ", _MARK_STYLES[mark])
    return Text("tip: ", "green") if decision.tip else Text()


def _deed(decision: Decision) -> str:
    action = decision.action_text(decision.chosen)
    if decision.kind in ("discard", "play"):
        return does(decision.player, f"{decision.kind} {action}")
    return does(decision.player, _DEEDS.get(action, f"call {action}"))


def _situation_text(seen: Situation) -> str:
    parts = [f"Holds {cards_text(held_order(seen.hand, seen.trump))}"]
    if seen.trump:
        parts.append(f"{seen.maker} called {TRUMP_NAMES[seen.trump]}{' alone' * seen.alone}")
    elif seen.up_card:
        parts.append(f"{seen.dealer} turned up {card_text(seen.up_card)}")
    if seen.on_table:
        parts.append(f"{cards_text(seen.on_table)} on the table")
    if seen.score:
        lead = seen.score[0] - max(seen.score[1:])
        standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level at"
        parts.append(f"{standing} {'–'.join(map(str, seen.score))}")
    return "; ".join(parts) + "."


def _values(option: Alternative) -> str:
    hindsight = "unknown" if option.hindsight is None else f"{option.hindsight:+d}"
    return f"{option.win_chance:9.1%}  {option.expected:+z8.2f} ± {option.error:.2f}  {hindsight:>9}"
