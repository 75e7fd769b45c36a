"""Time reading, replay, and text to verdict, beside python-chess reading PGN in the same run."""

import io
import random
import time
from collections.abc import Callable

import chess
import chess.pgn

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.notation.writer import notation_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.model.events import Bid, Play
from euchre_logs.model.records import Game
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game

GAMES = 60
CHESS_GAMES = 100
CHESS_MOVES = 80
ROUNDS = 7
# Each game draws its own four players, so that the reader cannot lean on one table's names.
LEAGUE = ("Nora", "Ada", "Bo", "Cleo", "Dev", "Elsa", "Finn", "Greta", "Ivo", "Juno", "Kai", "Mary Ann")


def euchre_log(*, hands: bool) -> str:
    tables = (tuple(random.Random(seed).sample(LEAGUE, 4)) for seed in range(GAMES))
    games = (generate_game(seed, hands=hands, players=table) for seed, table in enumerate(tables))
    return "\n".join(map(notation_text, games))


def chess_log() -> tuple[str, int]:
    """Random legal games as PGN, and the number of their moves."""
    chance, games, moves = random.Random(0), [], 0
    for _ in range(CHESS_GAMES):
        board = chess.Board()
        while len(board.move_stack) < CHESS_MOVES and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        games.append(str(chess.pgn.Game.from_board(board)))
        moves += len(board.move_stack)
    return "\n\n".join(games), moves


def read_chess(text: str) -> None:
    file = io.StringIO(text)
    while game := chess.pgn.read_game(file):
        assert not game.errors


def read(text: str) -> None:
    for _ in read_games(source_from_text(text), "notation", ReadOptions()):
        pass


def replay(games: list[Game]) -> None:
    for game in games:
        check_game(game)


def validate(text: str) -> None:
    source = source_from_text(text)
    for game in read_games(source, detect_format(source), ReadOptions()):
        assert check_game(game).verdict == "valid"


def least_times(*jobs: Callable[[], None]) -> list[float]:
    """CPU seconds. The jobs take turns, so that a busy spell of the machine hits them alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, times, strict=True):
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [min(taken) for taken in times]


def compare(pgn: str, chess_moves: int, *, hands: bool) -> None:
    text = euchre_log(hands=hands)
    games = list(read_games(source_from_text(text), "notation", ReadOptions()))
    deals = [deal for game in games for deal in game.deals]
    moves = sum(isinstance(event, Bid | Play) for deal in deals for event in deal.events)
    *ours, theirs = least_times(
        lambda: read(text), lambda: replay(games), lambda: validate(text), lambda: read_chess(pgn)
    )
    print(f"Hands {'listed' if hands else 'hidden'}: {len(deals):,} deals, {moves:,} bids and plays")
    for job, seconds in zip(("reading", "replay", "text to verdict"), ours, strict=True):
        print(f"  {job:16}{moves / seconds:9,.0f} moves/s {len(deals) / seconds:7,.0f} deals/s")
    print(f"  {'python-chess':16}{chess_moves / theirs:9,.0f} moves/s")
    print(
        f"  text to verdict / python-chess: {moves / ours[-1] * theirs / chess_moves:.2f} (target: 1 or more)"
    )


def main() -> None:
    pgn, chess_moves = chess_log()
    for hands in (False, True):
        compare(pgn, chess_moves, hands=hands)


if __name__ == "__main__":
    main()
