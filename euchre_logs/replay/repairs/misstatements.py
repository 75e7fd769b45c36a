"""Edits of what is not a card: a name, the order of play, the dealer, trump, a winner or a figure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text
from euchre_logs.model.findings import Repair
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.repairs.edit import Edit
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.play import order_of_play

_AT_THE_FINDING = 1.0
_ELSEWHERE = 0.25
_MOST_FIGURES = 3
_ABOUT_TURNS = ("wrong-leader", "play-out-of-turn", "bid-out-of-turn", "wrong-dealer")
_ABOUT_COUNTING = ("duplicate-card", "card-not-in-deck", "hand-size", "syntax", "play-after-game")


def misstatements(scored: ScoredDeal, finding: PendingFinding) -> Iterator[Edit]:
    deal = scored.replayed
    if finding.code in _ABOUT_COUNTING:
        return
    if finding.suspects:
        carried = _carried_into(deal, finding)
        for edit in _true_claims(scored, finding, finding.suspects[0]):
            yield edit._replace(carried=carried)
    trick = next((each for each in deal.tricks if each.number == finding.trick), None)
    if trick and finding.code in _ABOUT_TURNS:
        yield from _reseatings(deal, trick)
    if trick and finding.code == "trick-size":
        yield from _resizings(deal, trick)
    if finding.code == "bid-out-of-turn":
        yield from _bidders(deal, finding)
    if deal.record.dealer and (finding.code in _ABOUT_TURNS or finding.code == "card-not-held"):
        yield from _dealers(deal, deal.record.dealer, finding)
    if deal.bidding.call:
        yield from _calls(deal, deal.bidding.call, finding)


def _carried_into(deal: ReplayedDeal, finding: PendingFinding) -> list[e.Event]:
    """The later figures that merely follow from a wrong one, and would be corrected with it."""
    record, spans = deal.record, {each.span for each in finding.related}
    claims: list[e.Event] = [*record.claims, *record.scores, *record.game_winners]
    return [claim for claim in claims if claim.span in spans and claim is not finding.suspects[0]]


def _edit(weight: float, message: str, old: e.Event, *new: e.Event, player: str | None = None) -> Edit:
    return Edit(weight, Repair(message, player=player, span=old.span), [(old, new)])


def _figures(deal: ReplayedDeal, values: Sequence[int]) -> tuple[e.Figure, ...]:
    return tuple(e.Figure(deal.setting.members(side), value) for side, value in enumerate(values))


def _true_claims(scored: ScoredDeal, finding: PendingFinding, claim: e.Event) -> Iterator[Edit]:
    deal, setting = scored.replayed, scored.replayed.setting
    tallies = {each.taken for each in scored.settlements if each.taken}
    if claim.type == "trick-winner":
        trick = next(each for each in deal.tricks if each.number == finding.trick)
        for name in (setting.players[seat] for seat in trick.winners):
            repair = Repair(f"{name} won trick {trick.number}", trick.number, name, span=claim.span)
            yield Edit(_AT_THE_FINDING, repair, [(claim, [e.TrickWinner(name, span=claim.span)])])
    elif claim.type == "trick-count" and len(tallies) == 1:
        message = f"The tricks were {figures_text(setting, min(tallies))}"
        yield _edit(_AT_THE_FINDING, message, claim, replace(claim, figures=_figures(deal, min(tallies))))
    elif claim.type == "points":
        for rank, points in enumerate(_nearest_points(scored, claim)):
            message = f"The deal gives {figures_text(setting, points, zeros=False)}"
            meant = replace(claim, figures=_figures(deal, points))
            yield _edit(_AT_THE_FINDING - rank / 100, message, claim, meant)
    elif claim.type == "score" and len(scored.after.scores) <= _MOST_FIGURES:
        for rank, score in enumerate(_nearest_first(sorted(scored.after.scores), _written(deal, claim))):
            meant_score = replace(claim, figures=_figures(deal, score))
            message = f"The score is {figures_text(setting, score)}"
            yield _edit(_AT_THE_FINDING - rank / 100, message, claim, meant_score)
    elif claim.type == "game-winner" and scored.after.winner is not None:
        winners = replace(claim, side=setting.members(scored.after.winner))
        yield _edit(_AT_THE_FINDING, f"{' & '.join(winners.side)} won the game", claim, winners)
    elif claim.type == "penalty":
        due = max(scored.settlements[0].points)
        yield _edit(_AT_THE_FINDING, f"The penalty is {due}", claim, replace(claim, points=due))
    elif claim.type in ("outcome", "remark", "contract", "holding"):
        yield _edit(_AT_THE_FINDING, "The statement is the slip, and the cards are right", claim)


def _nearest_points(scored: ScoredDeal, claim: e.Points) -> list[tuple[int, ...]]:
    """What the deal may give, the nearest to the claim first.

    A writer errs in the number more readily than in who scored, so the sides are kept where they can be.
    """
    written = _written(scored.replayed, claim)
    possible = sorted({each.points for each in scored.settlements}, reverse=True)
    same_sides = [points for points in possible if _signs(points) == _signs(written)]
    return _nearest_first(same_sides or possible, written)[:_MOST_FIGURES]


def _written(deal: ReplayedDeal, claim: e.Points | e.Score) -> list[int]:
    stated = {side: figure.value for figure in claim.figures for side in deal.setting.sides_of(figure.side)}
    return [stated.get(side, 0) for side in range(deal.setting.rules.sides)]


def _nearest_first(possible: Sequence[tuple[int, ...]], written: Sequence[int]) -> list[tuple[int, ...]]:
    def distance(figures: tuple[int, ...]) -> int:
        return sum(abs(said - due) for said, due in zip(written, figures, strict=True))

    return sorted(possible, key=distance)


def _signs(points: Sequence[int]) -> list[int]:
    return [(value > 0) - (value < 0) for value in points]


def _reseatings(deal: ReplayedDeal, trick: PlayedTrick) -> Iterator[Edit]:
    """The right players with their cards in the wrong order, or the right cards under the wrong names."""
    plays, number = trick.plays, trick.number
    written = [play.player for play in plays]
    seats, out = deal.setting.seats, deal.bidding.sitting_out or frozenset()
    orders = [order_of_play(len(seats), out, seat) for seat in seats]
    for order in {tuple(deal.setting.players[seat] for seat in each[: len(plays)]) for each in orders}:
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


def _resizings(deal: ReplayedDeal, trick: PlayedTrick) -> Iterator[Edit]:
    if len(trick.plays) == deal.plays_due // deal.setting.rules.tricks + 1:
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


def _bidders(deal: ReplayedDeal, finding: PendingFinding) -> Iterator[Edit]:
    bid, bids = finding.suspects[0], deal.record.bids
    if bid.type != "bid":
        return
    for name in deal.setting.players:
        if name != bid.player:
            passed = e.Bid(name, "pass", span=bid.span)
            yield _edit(_AT_THE_FINDING, f"{name} passed, which is left out", bid, passed, bid, player=name)
            message = f"It was {name} who spoke, not {bid.player}"
            yield _edit(_AT_THE_FINDING * 0.9, message, bid, replace(bid, player=name), player=name)
    for other in bids[[id(each) for each in bids].index(id(bid)) + 1 :][:1]:
        repair = Repair(f"{other.player} spoke before {bid.player}", player=other.player, span=bid.span)
        yield Edit(_AT_THE_FINDING * 0.8, repair, [(bid, [other]), (other, [bid])])
    if bid.action == "pass":
        yield _edit(_ELSEWHERE, "This pass is one too many", bid, player=bid.player)


def _dealers(deal: ReplayedDeal, dealer: e.Dealer, finding: PendingFinding) -> Iterator[Edit]:
    blamed = any(each is dealer for each in finding.suspects)
    for name in deal.setting.players:
        if name != dealer.player:
            weight = _AT_THE_FINDING * 1.1 if blamed else _ELSEWHERE
            message = f"{name} dealt, not {dealer.player}"
            yield _edit(weight, message, dealer, replace(dealer, player=name), player=name)


def _calls(deal: ReplayedDeal, call: e.Bid, finding: PendingFinding) -> Iterator[Edit]:
    maker = deal.setting.name(deal.bidding.maker)
    weight = _AT_THE_FINDING if any(each is call for each in finding.suspects) else _ELSEWHERE
    who = maker or "The maker"
    for trump in deal.setting.trumps() if call.trump and deal.bidding.trump else ():
        if trump != call.trump:
            message = f"Trump was {TRUMP_NAMES[trump]}, not {TRUMP_NAMES[call.trump or '']}"
            yield _edit(weight, message, call, replace(call, trump=trump), player=maker)
    if finding.code in ("trick-size", "play-out-of-turn", "wrong-points", "wrong-score", "illegal-bid"):
        if finding.player in map(deal.setting.name, deal.bidding.sitting_out or ()):
            weight = _AT_THE_FINDING
        message = f"{who} did not go alone" if call.alone else f"{who} went alone"
        yield _edit(weight * 0.9, message, call, replace(call, alone=not call.alone), player=maker)
