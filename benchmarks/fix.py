"""How often `fix --yes` gives back the original bytes after one miswritten card, with hands listed."""

import random
import sys
import time
import warnings
from collections import Counter
from dataclasses import replace
from itertools import count, islice

import euchre_logs
from benchmarks.repairs import discards_sensibly
from euchre_logs.model import events as e
from euchre_logs.model.cards import RANKS
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game
from tests.support.manners import MANNERS
from tests.support.slips import edited, miswrite, positions, without

ANY_CARD = (e.Play, e.Hand, e.UpCard, e.Discard)


def with_sorted_hands(game):
    for index, deal in enumerate(game.deals):
        for at in positions(game, index, e.Hand):
            cards = sorted(deal.events[at].cards, key=lambda card: (card[1], -RANKS.index(card[0])))
            game = edited(game, index, at, cards=tuple(cards))
    return game


def without_discards(game):
    return without(game, e.Discard)


def without_low_discards(game):
    """None unless the dealer of the middle deal discards the lowest card, as a player would."""
    return without_discards(game) if discards_sensibly(check_game(game).deals[1]) else None


def pairs(kinds, prepare):
    """A legal game of three deals, and the same with a slip in the middle one."""
    rng = random.Random(1)
    for seed in count():
        game = prepare(generate_game(seed, deals=3))
        if game and positions(game, 1, e.Play):
            yield game, miswrite(rng, game, 1, kinds).game


def measure(title, write, slips, kinds=(e.Play,), prepare=replace):
    seen, start = Counter(), time.process_time()
    for game, slipped in islice(pairs(kinds, prepare), slips):
        fixed = euchre_logs.fix(text=write(slipped))
        seen.update(original=fixed.text == write(game), mended=bool(fixed.applied) and not fixed.left)
    each = (time.process_time() - start) / slips
    print(f"{title:48}{seen['original'] / slips:9.1%}{seen['mended'] / slips:8.1%}{each * 1000:8.0f}")


def main():
    slips = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    warnings.simplefilter("ignore", euchre_logs.ConversionWarning)
    print(f"{f'{slips} slips a row':48} original  mended  CPU ms")
    for name, write in MANNERS.items():
        measure(f"a play; {name}", write, slips)
    write = MANNERS["notation, 10♥"]
    measure("a play; the lowest card discarded, unrecorded", write, slips, prepare=without_low_discards)
    measure("a play; any card discarded, unrecorded", write, slips, prepare=without_discards)
    measure("any card; hands sorted", write, slips, ANY_CARD, with_sorted_hands)
    measure("any card; hands as dealt", write, slips, ANY_CARD)


if __name__ == "__main__":
    main()
