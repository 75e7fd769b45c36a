"""Edits of what is not a card: a name, the order of play, the dealer, trump, a winner or a figure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text
from euchre_logs.model.findings import Repair
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.repairs.edit import Edit
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.table import Table
from euchre_logs.replay.words import figures_text

_AT_THE_FINDING = 1.0
_ELSEWHERE = 0.25
_ABOUT_TURNS = ("wrong-leader", "play-out-of-turn", "bid-out-of-turn", "wrong-dealer")
_ABOUT_COUNTING = ("duplicate-card", "card-not-in-deck", "hand-size", "syntax", "play-after-game")


def misstatements(step: ScoredDeal, draft: PendingFinding) -> Iterator[Edit]:
    table = step.table
    if draft.code in _ABOUT_COUNTING:
        return
    if draft.suspects:
        carried = [(claim, ()) for claim in _carried_into(table, draft)]
        for edit in _true_claims(step, draft, draft.suspects[0]):
            yield edit._replace(changes=[*edit.changes, *carried])
    trick = next((each for each in table.tricks if each.number == draft.trick), None)
    if trick and draft.code in _ABOUT_TURNS:
        yield from _reseatings(table, trick)
    if trick and draft.code == "trick-size":
        yield from _resizings(table, trick)
    if draft.code == "bid-out-of-turn":
        yield from _bidders(table, draft)
    if table.record.dealer and (draft.code in _ABOUT_TURNS or draft.code == "card-not-held"):
        yield from _dealers(table, table.record.dealer, draft)
    if table.call:
        yield from _calls(table, table.call, draft)


def _carried_into(table: Table, draft: PendingFinding) -> list[e.Event]:
    """The later figures that merely follow from a wrong one, and would be corrected with it."""
    record, spans = table.record, {each.span for each in draft.related}
    claims: list[e.Event] = [*record.claims, *record.scores, *record.game_winners]
    return [claim for claim in claims if claim.span in spans and claim is not draft.suspects[0]]


def _edit(weight: float, message: str, old: e.Event, *new: e.Event, player: str | None = None) -> Edit:
    return Edit(weight, Repair(message, player=player, span=old.span), [(old, new)])


def _figures(table: Table, values: Sequence[int]) -> tuple[e.Figure, ...]:
    return tuple(e.Figure(table.setting.members(side), value) for side, value in enumerate(values))


def _true_claims(step: ScoredDeal, draft: PendingFinding, claim: e.Event) -> Iterator[Edit]:
    table, setting = step.table, step.table.setting
    tallies = {each.taken for each in step.settlements if each.taken}
    if claim.type == "trick-winner":
        trick = next(each for each in table.tricks if each.number == draft.trick)
        for name in (setting.players[seat] for seat in trick.winners):
            repair = Repair(f"{name} won trick {trick.number}", trick.number, name, span=claim.span)
            yield Edit(_AT_THE_FINDING, repair, [(claim, [e.TrickWinner(name, span=claim.span)])])
    elif claim.type == "trick-count" and len(tallies) == 1:
        message = f"The tricks were {figures_text(setting, min(tallies))}"
        yield _edit(_AT_THE_FINDING, message, claim, replace(claim, figures=_figures(table, min(tallies))))
    elif claim.type == "points":
        for points in sorted({each.points for each in step.settlements})[:3]:
            message = f"The deal gives {figures_text(setting, points, zeros=False)}"
            yield _edit(_AT_THE_FINDING, message, claim, replace(claim, figures=_figures(table, points)))
    elif claim.type == "score" and step.after.score:
        message = f"The score is {figures_text(setting, step.after.score)}"
        yield _edit(
            _AT_THE_FINDING, message, claim, replace(claim, figures=_figures(table, step.after.score))
        )
    elif claim.type == "game-winner" and step.after.winner is not None:
        winners = replace(claim, side=setting.members(step.after.winner))
        yield _edit(_AT_THE_FINDING, f"The game goes to {' & '.join(winners.side)}", claim, winners)
    elif claim.type == "penalty":
        due = max(step.settlements[0].points)
        yield _edit(_AT_THE_FINDING, f"The penalty is {due}", claim, replace(claim, points=due))
    elif claim.type in ("outcome", "remark", "contract", "holding"):
        yield _edit(_AT_THE_FINDING, "The statement is the slip, and the cards are right", claim)


def _reseatings(table: Table, trick: PlayedTrick) -> Iterator[Edit]:
    """The right players with their cards in the wrong order, or the right cards under the wrong names."""
    plays, number = trick.plays, trick.number
    written = [play.player for play in plays]
    orders = table.setting.orders(table.sitting_out or frozenset())
    for order in {tuple(table.setting.players[seat] for seat in each[: len(plays)]) for each in orders}:
        if len(order) < len(plays) or list(order) == written:
            continue
        if set(order) == set(written):
            moved = [plays[written.index(name)] for name in order]
            message = f"Trick {number} was played in the order {', '.join(order)}"
            repair = Repair(message, number, order[0], span=trick.span)
            moves = [(old, [new]) for old, new in zip(plays, moved, strict=True) if old is not new]
            yield Edit(_AT_THE_FINDING - len(moves) / 100, repair, moves)
        renamed = [
            (play, name) for play, name in zip(plays, order, strict=True) if play.player not in (None, name)
        ]
        if 0 < len(renamed) <= 2:
            message = " and ".join(f"{name} played {card_text(play.card)}" for play, name in renamed)
            play, name = renamed[0]
            repair = Repair(f"{message} in trick {number}", number, name, play.card, span=play.span)
            changes = [(play, [replace(play, player=name)]) for play, name in renamed]
            yield Edit(_AT_THE_FINDING * 0.9, repair, changes)


def _resizings(table: Table, trick: PlayedTrick) -> Iterator[Edit]:
    if len(trick.plays) == table.plays_due // table.rules.tricks + 1:
        for play in trick.plays[::-1]:
            repair = Repair(
                f"{card_text(play.card)} was not played in trick {trick.number}", trick.number, span=play.span
            )
            yield Edit(_ELSEWHERE, repair, [(play, [])])
        return
    for play in trick.plays[::-1]:
        message = f"A card is left out after {card_text(play.card)} in trick {trick.number}"
        changes = [(play, [play, e.Play(None, "??", play.span)])]
        yield Edit(_ELSEWHERE, Repair(message, trick.number, span=play.span), changes)


def _bidders(table: Table, draft: PendingFinding) -> Iterator[Edit]:
    bid, bids = draft.suspects[0], table.record.bids
    if bid.type != "bid":
        return
    for name in table.setting.players:
        if name != bid.player:
            passed = e.Bid(name, "pass", span=bid.span)
            yield _edit(_AT_THE_FINDING, f"{name}'s pass is left out", bid, passed, bid, player=name)
            message = f"It was {name} who spoke, not {bid.player}"
            yield _edit(_AT_THE_FINDING * 0.9, message, bid, replace(bid, player=name), player=name)
    for other in bids[[id(each) for each in bids].index(id(bid)) + 1 :][:1]:
        repair = Repair(f"{other.player} spoke before {bid.player}", player=other.player, span=bid.span)
        yield Edit(_AT_THE_FINDING * 0.8, repair, [(bid, [other]), (other, [bid])])
    if bid.action == "pass":
        yield _edit(_ELSEWHERE, "This pass is one too many", bid, player=bid.player)


def _dealers(table: Table, dealer: e.Dealer, draft: PendingFinding) -> Iterator[Edit]:
    blamed = any(each is dealer for each in draft.suspects)
    for name in table.setting.players:
        if name != dealer.player:
            weight = _AT_THE_FINDING * 1.1 if blamed else _ELSEWHERE
            yield _edit(
                weight,
                f"{name} dealt, not {dealer.player}",
                dealer,
                replace(dealer, player=name),
                player=name,
            )


def _calls(table: Table, call: e.Bid, draft: PendingFinding) -> Iterator[Edit]:
    maker = table.setting.name(table.maker)
    weight = _AT_THE_FINDING if any(each is call for each in draft.suspects) else _ELSEWHERE
    who = maker or "The maker"
    for trump in table.setting.trumps() if call.trump and table.trump else ():
        if trump != call.trump:
            message = f"Trump was {TRUMP_NAMES[trump]}, not {TRUMP_NAMES[call.trump or '']}"
            yield _edit(weight, message, call, replace(call, trump=trump), player=maker)
    if draft.code in ("trick-size", "play-out-of-turn", "wrong-points", "wrong-score", "illegal-bid"):
        message = f"{who} did not go alone" if call.alone else f"{who} went alone"
        yield _edit(weight * 0.9, message, call, replace(call, alone=not call.alone), player=maker)
