"""Results in a player's words, as plain text that every kind of report can use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

from euchre_logs.model.cards import SUITS, TRUMP_NAMES, cards_text
from euchre_logs.model.events import Bid, Exchange
from euchre_logs.model.findings import Finding, Repair, Verdict
from euchre_logs.model.results import DealResult, Turn
from euchre_logs.model.span import Span
from euchre_logs.model.wording import count, does, listed, plural, sentence, whom
from euchre_logs.report.summary import VERDICTS, GameSummary, Tally, Totals, UncheckedDeals, side_name
from euchre_logs.rules.ranking import JOKER_SUIT, powers_under, suit_in_play

SHOWN_REPAIRS: Final = 3
_SHOWN_SKIPPED: Final = 20


def place_text(path: str, span: Span | None) -> str:
    return f"{path}:{span.line}:{span.column}" if span else path


def cell_text(finding: Finding) -> str:
    """Where in a score sheet a finding is; empty for any other record."""
    sheet = f'sheet "{finding.sheet}"' if finding.sheet else ""
    return ", ".join(filter(None, (sheet, finding.cell and f"cell {finding.cell}")))


def moment_text(finding: Finding) -> str:
    """Where in the play a finding is. The first game goes without saying."""
    numbers = {"game": finding.game != 1 and finding.game, "deal": finding.deal, "trick": finding.trick}
    return ", ".join(f"{unit} {number}" for unit, number in numbers.items() if number)


def repairs_by_kind(finding: Finding) -> dict[str, list[Repair]]:
    """The edits, likeliest first; then the house rules that allow the record as it is."""
    return {
        "likely repair": [repair for repair in finding.repairs if not repair.rules],
        "house rule": [repair for repair in finding.repairs if repair.rules],
    }


def best_repairs(finding: Finding) -> Iterator[tuple[str, Repair]]:
    """The first few of each kind, each with the words that lead up to it."""
    for kind, repairs in repairs_by_kind(finding).items():
        for rank, repair in enumerate(repairs[:SHOWN_REPAIRS]):
            yield "or" if rank else kind, repair


def turn_text(turn: Turn) -> str:
    return does(turn.player or "Someone", bid_text(turn.bid))


def bid_text(bid: Bid) -> str:
    """The bid as a plain verb and what follows it: "call hearts alone"."""
    trump = TRUMP_NAMES[bid.trump] if bid.trump else ""
    if bid.action == "bid" and bid.tricks == 1 and bid.trump in SUITS:
        trump = trump.removesuffix("s")
    words = {
        "pass": ["pass"],
        "order": ["order it up"],
        "call": ["call", trump or "trump"],
        "bid": ["bid", str(bid.tricks or ""), trump],
        "shoot": ["shoot", trump],
        "big-pepper": ["bid big pepper", trump],
        "defend-alone": ["defend alone"],
        "take-over": ["take over"],
    }[bid.action]
    alone = "alone" if bid.alone and bid.action in ("order", "call", "bid") else ""
    return " ".join(filter(None, [*words, alone]))


def exchange_text(exchange: Exchange) -> str:
    cards = cards_text(exchange.cards)
    return does(exchange.giver or "the kitty", f"give {cards} to {whom(exchange.taker or 'the kitty')}")


def held_order(cards: Iterable[str], trump: str | None) -> list[str]:
    """As a player holds them: trumps first, then suit by suit from the top, and unknown cards last."""
    ranking, order = trump or "NT", [trump, JOKER_SUIT, *SUITS]

    def place(card: str) -> tuple[int, int]:
        suit = suit_in_play(card, ranking)
        return (order.index(suit), -powers_under(ranking, suit).get(card, 0)) if suit else (len(order), 0)

    return sorted(cards, key=place)


def contract_text(deal: DealResult) -> str:
    """What is trump, and who made it; empty where neither is known."""
    if not deal.trump and not deal.maker:
        return ""
    parts = [TRUMP_NAMES[deal.trump] if deal.trump else "not known"]
    if deal.maker:
        tricks = f" for {count(deal.tricks_bid, 'trick')}" if deal.tricks_bid else ""
        parts.append(f"called by {whom(deal.maker)}{tricks}{' alone' if deal.alone else ''}")
    if deal.lone_defender:
        parts.append(f"{whom(deal.lone_defender)} defending alone")
    return ", ".join(parts)


def outcome_text(deal: DealResult, sides: Sequence[tuple[str, ...]]) -> str:
    if deal.ending in ("passed", "misdeal"):
        return f"{'All passed' if deal.ending == 'passed' else 'Misdeal'}; no score."
    parts = ["the table gave a penalty"] if deal.ending == "penalty" else []
    if deal.ending == "played" and (deal.makers_tricks is not None or deal.euchred):
        parts.append(_makers_text(deal))
    if deal.points is None:
        parts.append("the points are not known")
    else:
        gains = [(_side_as_object(side), deal.points[side[0]]) for side in sides]
        awards = [
            f"{count(abs(points), 'point')} {'to' if points > 0 else 'off'} {name}"
            for name, points in gains
            if points
        ]
        parts.append(", ".join(awards) or "no score")
    return sentence("; ".join(parts))


def _side_as_object(side: Sequence[str]) -> str:
    return side_name([whom(player) for player in side])


def _makers_text(deal: DealResult) -> str:
    took = [] if deal.makers_tricks is None else [f"took {count(deal.makers_tricks, 'trick')}"]
    failed = [f"were {'set' if deal.tricks_bid else 'euchred'}"] if deal.euchred else []
    return f"the makers {listed(took + failed)}"


def starting_score(deals: Sequence[DealResult]) -> Mapping[str, int] | None:
    """The score before the first deal, if the record does not start from nothing."""
    score = deals[0].score_before if deals else None
    return score if score and any(score.values()) else None


def score_text(game: GameSummary) -> str:
    score = ", ".join(f"{side} {points}" for side, points in game.score) if game.score else "not known"
    return f"{score}; won by {_side_as_object(game.winners)}" if game.winners else score


def verdict_text(file: Tally) -> str:
    """What follows a file's verdict."""
    if file.problem is not None:
        return file.problem
    warnings = [count(file.warnings.total(), "warning")] if file.warnings else []
    if file.errors:
        return ", ".join([count(file.errors.total(), "error"), *warnings])
    plays = count(file.plays_checked, "play")
    if file.verdict == "valid":
        return ", ".join([f"no errors in {plays}", *warnings])
    recorded = plays if file.plays_checked else f"{count(file.deals, 'deal')}, no plays"
    return ", ".join([f"no errors in what is recorded ({recorded})", *warnings])


def unchecked_lines(file: Tally) -> list[str]:
    """Each thing that could not be checked, with the deals that it holds for."""
    return [phrase + _gap_text(gap, file) for phrase, gap in file.unchecked.items()]


def _gap_text(gap: UncheckedDeals, file: Tally) -> str:
    if file.deals == 1 or not gap.count:
        return ""
    if gap.count == file.deals:
        return " (every deal)"
    if file.games.total() > 1:
        first = "game {}, deal {}".format(*gap.first[0])
        return f" ({first})" if gap.count == 1 else f" ({gap.count:,} deals, first in {first})"
    more = [f"{gap.count - len(gap.first):,} more"] if gap.count > len(gap.first) else []
    return f" ({plural(gap.count, 'deal')} {listed([str(deal) for _, deal in gap.first] + more)})"


def verdicts_text(counts: Mapping[Verdict, int]) -> str:
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts.get(verdict))


def codes_text(counts: Counter[str]) -> str:
    return ", ".join(f"{times:,} {code}" for code, times in counts.most_common())


def skipped_text(totals: Totals) -> str:
    more = len(totals.skipped) - _SHOWN_SKIPPED
    rest = f" and {more:,} more (all with --format json)" if more > 0 else ""
    return f"Skipped as no records: {', '.join(totals.skipped[:_SHOWN_SKIPPED])}{rest}"


def omitted_text(totals: Totals) -> str:
    return f"Not shown, past --max-errors: {count(totals.omitted, 'more finding')}."
