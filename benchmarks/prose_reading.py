"""Score the prose reader on the labelled texts. Only `measure` says how it does on unseen ones."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from benchmarks.labelled import Labelled, load
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.replay.game import check_game
from euchre_logs.replay.guesses import withdraw_guesses

# Each figure, and the count that it is a share of.
FIGURES = {
    "read exactly": "texts",
    "frame right": "texts",
    "cards placed": "cards",
    "legal, called invalid": "legal",
    "faulty, called valid": "faulty",
    "slips reported": "faulty",
}
# The labels make a remark of every count of tricks, the last one too.
SAME_SLIP = {"wrong-trick-count": "false-remark"}


def read(told: Labelled) -> list[GameResult]:
    try:
        games = list(read_games(source_from_text(told.text), "prose", ReadOptions()))
    except UnreadableError:
        return []
    return [check_game(withdraw_guesses(game), repairs=False) for game in games]


def named_cards(deal: DealResult) -> set[tuple[int, str | None, str]]:
    return {
        (trick.number, player, play.card)
        for trick in deal.tricks
        for player, play in zip(trick.players, trick.plays, strict=True)
        if "?" not in play.card
    }


def errors(games: list[GameResult]) -> list[tuple[str, int | None]]:
    found = (each for game in games for each in game.findings if each.severity == "error")
    return [(SAME_SLIP.get(each.code, each.code), each.trick) for each in found]


def frame_differences(told: Labelled, deal: DealResult) -> Iterator[str]:
    for key, value in told.frame.items():
        if key != "alone" and getattr(deal, key) != value:
            yield f"{key} {getattr(deal, key)}, not {value}"
    if deal.alone != ("alone" in told.frame):
        yield f"alone {deal.alone}"


def play_differences(truth: DealResult, deal: DealResult) -> Iterator[str]:
    wanted, got = named_cards(truth), named_cards(deal)
    if wanted != got:
        yield f"missed {sorted(wanted - got, key=str)}, added {sorted(got - wanted, key=str)}"
    wanted_winners, winners = (
        [trick.winner for trick in each.tricks if trick.winner] for each in (truth, deal)
    )
    if wanted_winners != winners:
        yield f"winners {winners}, not {wanted_winners}"


def judge(told: Labelled) -> tuple[Counter[str], list[str]]:
    """What the text adds to each count, and why it was not read exactly."""
    truth, games = told.replayed(), read(told)
    deals = [deal for game in games for deal in game.deals]
    deal = deals[0] if deals else DealResult(1, truth.deals[0].deal)
    of_frame = list(frame_differences(told, deal))
    misses = of_frame + [f"{len(deals)} deals"] * (len(deals) != 1)
    found, cleared = errors(games), bool(games) and all(game.verdict == "valid" for game in games)
    # The same slip may be worded as either of two codes, so its trick identifies it.
    caught = any(slip[1] == error[1] or slip[0] == error[0] for slip in errors([truth]) for error in found)
    if told.slip:
        misses += [f"missed {errors([truth])}; reported {found}"] * (not caught)
    else:
        misses += [*play_differences(truth.deals[0], deal), *(f"reported {error}" for error in found)]
        misses += ["not valid"] * (told.manner == "full" and truth.verdict == "valid" and not cleared)
    cards = named_cards(truth.deals[0])
    counts = {
        "texts": 1,
        "faulty" if told.slip else "legal": 1,
        "cards": len(cards),
        "cards placed": len(cards & named_cards(deal)),
        "read exactly": not misses,
        "frame right": not of_frame,
        "legal, called invalid": not told.slip and bool(found),
        "faulty, called valid": bool(told.slip) and cleared,
        "slips reported": caught,
    }
    unread = [f"{each.span and each.span[:2]} {each.message}" for game in games for each in game.findings]
    return Counter({name: int(count) for name, count in counts.items()}), misses + unread if misses else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", default="measure", choices=("measure", "work"))
    parser.add_argument("-k", default="", metavar="NAME", help="only the texts whose names hold this")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss of the work part")
    args = parser.parse_args()
    texts = [told for told in load(args.part) if args.k in told.name]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    with ProcessPoolExecutor(2) as pool:
        for told, (counts, misses) in zip(texts, pool.map(judge, texts, chunksize=4), strict=True):
            totals[f"{told.manner} {told.language}"].update(counts)
            if misses and args.verbose and args.part == "work":
                print(told.name, *misses, sep="\n    ")
    totals["all"] = sum(totals.values(), Counter())
    print(f"{'':10}", *(f"{figure:>22}" for figure in FIGURES))
    for group, counts in sorted(totals.items()):
        print(
            f"{group:10}", *(f"{f'{counts[each]} of {counts[whole]}':>22}" for each, whole in FIGURES.items())
        )


if __name__ == "__main__":
    main()
