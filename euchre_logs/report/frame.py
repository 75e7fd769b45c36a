"""How a text in prose was read: the frame of its deals, what stayed open, and how much was talk."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Final

from euchre_logs.formats.ledger import all_events
from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.model.events import Event, Unread
from euchre_logs.model.findings import Finding, Related
from euchre_logs.model.records import Game
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.model.wording import count, does, listed, whom

_SHOWN_DEALS: Final = 3
# Hands, scores and rules that were not understood would not be with the frame known either.
_FOLLOWS_FROM_THE_FRAME: Final = ("bids", "play", "deal", "other")


def frame_phrases(result: GameResult) -> Iterator[str]:
    """The seats, and the dealer, trump and maker of a few deals: first those with findings."""
    seats = f"{', '.join(result.game.players)}, clockwise"
    is_open = any(map(_asks_for_seats, all_events(result.game)))
    yield f"seats not settled; taken as {seats}" if is_open else f"seats: {seats}"
    deals = sorted(result.deals, key=lambda deal: not deal.findings)
    for deal in sorted(deals[:_SHOWN_DEALS], key=lambda deal: deal.number):
        yield f"deal {deal.number}: {_deal_text(deal)}"
    if rest := deals[_SHOWN_DEALS:]:
        unsettled = sum(bool(_left_open(deal)) for deal in rest)
        gaps = f", {unsettled:,} with the dealer, trump or maker not known" if unsettled else ""
        yield f"and {count(len(rest), 'more deal')}{gaps}"


def count_talk(game: Game) -> int:
    """How many sentences no event touches, not even an `Unread`."""
    spans = sorted(event.span for event in all_events(game) if event.span)
    starts, reach = [span[:2] for span in spans], list(accumulate((span[2:] for span in spans), max))
    earlier = (bisect_left(starts, sentence[2:]) for sentence in game.sentences)
    return sum(
        not before or reach[before - 1] <= sentence[:2]
        for sentence, before in zip(game.sentences, earlier, strict=True)
    )


def fold_under_open_frame(result: GameResult) -> GameResult:
    """Where a deal's seats or trump stayed open, its later doubts are listed under the warning of that."""
    if not result.game.sentences:
        return result
    deals = [replace(deal, findings=_folded(deal)) for deal in result.deals]
    outside = [finding for finding in result.findings if finding.deal is None]
    return replace(result, deals=deals, findings=outside + [each for deal in deals for each in deal.findings])


def _folded(deal: DealResult) -> list[Finding]:
    unread = {(event.span, event.hint): event for event in deal.deal.events if isinstance(event, Unread)}
    kept: list[Finding] = []
    causes: dict[str, int] = {}  # where the warning of each open part stands in `kept`
    for finding in deal.findings:
        event = unread.get((finding.span, finding.help)) if finding.code == "unread" else None
        part = _open_part(event, deal) if event else None
        if part and part not in causes:
            causes[part] = len(kept)
        elif causes and event and (part or event.about in _FOLLOWS_FROM_THE_FRAME):
            at = causes[part] if part else min(causes.values())
            also = Related(f"Also in doubt: {finding.message}", finding.span)
            kept[at] = replace(kept[at], related=(*kept[at].related, also))
            continue
        kept.append(finding)
    return kept


def _open_part(event: Unread, deal: DealResult) -> str | None:
    if _asks_for_seats(event):
        return "seats"
    return "trump" if deal.trump is None and event.about == "bids" else None


def _asks_for_seats(event: Event) -> bool:
    """Whether it is a doubt that the notation's line of players would settle."""
    return isinstance(event, Unread) and '"Players: ' in event.hint


def _deal_text(deal: DealResult) -> str:
    known = [does(deal.dealer, "deal")] if deal.dealer else []
    if deal.ending in ("passed", "misdeal"):
        known.append("thrown in")
    if deal.trump:
        known.append(f"trump is {TRUMP_NAMES[deal.trump]}")
    if deal.maker:
        known.append(f"{'made' if deal.trump else 'called'} by {whom(deal.maker)}{' alone' * deal.alone}")
    unknown = _left_open(deal)
    return "; ".join(filter(None, [", ".join(known), f"{listed(unknown)} not known" if unknown else ""]))


def _left_open(deal: DealResult) -> list[str]:
    contract = {} if deal.ending in ("passed", "misdeal") else {"trump": deal.trump, "maker": deal.maker}
    return [part for part, value in {"dealer": deal.dealer, **contract}.items() if value is None]
