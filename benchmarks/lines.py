"""Check a jotting and a printout. Targets: 300 deals a second; 11 times the time for 10 times the input."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import euchre_logs
from benchmarks.commands import verdict
from euchre_logs.model.results import DealResult
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
Manner = Callable[[DealResult], Iterator[str]]


def jotted(deal: DealResult) -> Iterator[str]:
    yield f"{deal.number}. {deal.dealer} deals, {deal.up_card} up"
    if not (deal.trump and deal.score):
        yield "all pass, thrown in"
        return
    call = "orders" if deal.call_round == 1 else f"calls {SUITS[deal.trump]}"
    yield f"{deal.maker} {call}{' alone' * deal.alone}"
    for trick in deal.tricks:
        plays = zip(trick.players, trick.plays, strict=True)
        row = (f"{name} {play.card.capitalize()}{'*' * (name == trick.winner)}" for name, play in plays)
        yield f"T{trick.number} - {', '.join(row)}"
    yield f"us {deal.score[deal.players[0]]} them {deal.score[deal.players[1]]}"


def printed(deal: DealResult) -> Iterator[str]:
    yield f"hand {deal.number} dealer={deal.dealer} upcard={deal.up_card}"
    if not (deal.trump and deal.score):
        yield "all players passed, redeal"
        return
    yield f"trump={SUITS[deal.trump]} maker={deal.maker} alone={deal.alone}"
    for trick in deal.tricks:
        yield from (
            f"{name} plays {play.card}" for name, play in zip(trick.players, trick.plays, strict=True)
        )
        yield f"{trick.winner} wins trick {trick.number}"
    yield f"score: Team 0 = {deal.score[deal.players[0]]}, Team 1 = {deal.score[deal.players[1]]}"


def log_lines(manner: Manner, deals: int) -> Iterator[str]:
    """Games to the end, but for the last, which stops at that many deals."""
    for seed in count(1):
        game = check_game(generate_game(seed, deals=deals))
        if seed == 1:
            yield f"Players: {', '.join(game.deals[0].players)}"
        yield f"Game {seed}"
        for deal in game.deals:
            yield from manner(deal)
        deals -= len(game.deals)
        if deals <= 0:
            return


def write_log(path: Path, manner: Manner, deals: int) -> Path:
    stamp = "2025-03-14 20:15:00.{:06} INFO " if manner is printed else ""
    lines = (f"{stamp.format(at)}{line}\n" for at, line in enumerate(log_lines(manner, deals)))
    path.write_text("".join(lines), encoding="utf-8")
    return path


def cpu_seconds(path: Path) -> float:
    """CPU time. A log that is not read in full is no measure."""
    start = time.process_time()
    report = euchre_logs.validate(path)
    seconds = time.process_time() - start
    if (report.format, report.verdict) != ("lines", "valid"):
        raise SystemExit(f"{path.name} is {report.verdict} as {report.format}: {report.findings[:3]}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="the size of the smaller log")
    deals = parser.parse_args().deals
    with tempfile.TemporaryDirectory() as folder:
        for manner in (jotted, printed):
            path = Path(folder, f"{manner.__name__}.txt")
            # The first log pays for loading the grammar and the words.
            _, small, large = (cpu_seconds(write_log(path, manner, size)) for size in (1, deals, deals * 10))
            speed, growth = deals / small, large / small
            print(
                f"{manner.__name__:9}{speed:6.0f} deals a second {verdict(speed >= 300)}; "
                f"ten times the input takes {growth:.1f}x {verdict(growth <= 11)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
