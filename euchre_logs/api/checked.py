"""What `check` tells of a game. None is what the record does not settle, and figures are by player."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid, Play
from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.model.results import DealResult, Ending, GameResult, TrickResult
from euchre_logs.report.summary import summarise


@dataclass(frozen=True, kw_only=True)
class CheckedTrick:
    """The `plays` name their players wherever the replay could tell them, even if the record does not."""

    number: int
    plays: tuple[Play, ...]
    winner: str | None


@dataclass(frozen=True, kw_only=True)
class CheckedDeal:
    """`hands` are as dealt, so far as they are listed or were shown. `score` is that after the deal."""

    number: int
    dealer: str | None
    up_card: str | None
    hands: Mapping[str, tuple[str, ...]]
    bids: tuple[Bid, ...]
    trump: Trump | None
    maker: str | None
    alone: bool
    discard: str | None
    tricks: tuple[CheckedTrick, ...]
    ending: Ending
    makers_tricks: int | None
    euchred: bool | None
    points: Mapping[str, int] | None
    score: Mapping[str, int] | None
    findings: tuple[Finding, ...]


@dataclass(frozen=True, kw_only=True)
class CheckedGame:
    """`findings` holds those of every deal too. `winners` is empty until the game is won."""

    verdict: Verdict
    findings: tuple[Finding, ...]
    deals: tuple[CheckedDeal, ...]
    score: Mapping[str, int] | None
    winners: tuple[str, ...]
    plays_checked: int
    plays_missing: int
    unchecked: tuple[str, ...]


def checked_game(result: GameResult) -> CheckedGame:
    return CheckedGame(
        verdict=result.verdict,
        findings=tuple(result.findings),
        deals=tuple(map(checked_deal, result.deals)),
        score=result.score,
        winners=result.winners,
        plays_checked=result.plays_checked,
        plays_missing=result.plays_missing,
        unchecked=tuple(summarise(result).unchecked),
    )


def checked_deal(deal: DealResult) -> CheckedDeal:
    return CheckedDeal(
        number=deal.number,
        dealer=deal.dealer,
        up_card=deal.up_card,
        hands=deal.hands,
        bids=tuple(bid if bid.player == who else replace(bid, player=who) for who, bid, _ in deal.turns),
        trump=deal.trump,
        maker=deal.maker,
        alone=deal.alone,
        discard=deal.discard,
        tricks=tuple(map(_checked_trick, deal.tricks)),
        ending=deal.ending,
        makers_tricks=deal.makers_tricks,
        euchred=deal.euchred,
        points=deal.points,
        score=deal.score,
        findings=tuple(deal.findings),
    )


def _checked_trick(trick: TrickResult) -> CheckedTrick:
    seated = zip(trick.players, trick.plays, strict=True)
    plays = tuple(play if play.player else replace(play, player=who) for who, play in seated)
    return CheckedTrick(number=trick.number, plays=plays, winner=trick.winner)
