"""Time random play through the `Referee`, beside python-chess's `legal_moves` and `push` in the same run."""

import random

import chess

from benchmarks.speed import least_times
from euchre_logs import Referee, events
from euchre_logs.rules.ruleset import Ruleset

PLAYERS = ("Nora", "Ada", "Bo", "Cleo")
DEALS = {"listed": 200, "hidden": 200}
CHESS_GAMES = 50
CHESS_MOVES = 80


def play_euchre(hands: str) -> int:
    """Deals, plays and scores. Gives the number of bids, discards and plays."""
    chance, moves = random.Random(0), 0
    for _ in range(DEALS[hands]):
        referee, deck = Referee(PLAYERS, "stick-the-dealer"), chance.sample(Ruleset().deck, 24)
        referee.push(events.Dealer(chance.choice(PLAYERS)))
        referee.push(events.UpCard(deck.pop()))
        for seat, player in enumerate(PLAYERS if hands == "listed" else ()):
            referee.push(events.Hand(player, deck[5 * seat : 5 * seat + 5]))
        while actions := referee.legal_actions():
            referee.push(chance.choice(actions))
            moves += 1
        assert referee.score
    return moves


def play_chess() -> int:
    chance, moves = random.Random(0), 0
    for _ in range(CHESS_GAMES):
        board = chess.Board()
        while len(board.move_stack) < CHESS_MOVES and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        moves += len(board.move_stack)
    return moves


def main() -> None:
    *ours, theirs = least_times(lambda: play_euchre("listed"), lambda: play_euchre("hidden"), play_chess)
    chess_rate = play_chess() / theirs
    print(f"python-chess {chess_rate:9,.0f} moves/s")
    for (hands, deals), seconds in zip(DEALS.items(), ours, strict=True):
        rate = play_euchre(hands) / seconds
        print(
            f"Hands {hands} {rate:9,.0f} moves/s {deals / seconds:6,.0f} deals/s, "
            f"{rate / chess_rate:.2f} times python-chess"
        )


if __name__ == "__main__":
    main()
