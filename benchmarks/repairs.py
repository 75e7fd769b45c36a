"""How one miswritten card is reported: how many errors it gives, and where the true card ranks."""

import random
import time
from collections import Counter
from dataclasses import replace
from itertools import product

from euchre_logs.model import events as e
from euchre_logs.model.cards import RANKS
from euchre_logs.replay.game import check_game
from euchre_logs.rules.ranking import suits_under
from tests.support.generate import generate_game
from tests.support.slips import miswrite, without

SLIPS = 1000
ANY_CARD = (e.Play, e.Hand, e.UpCard, e.Discard)


def discards_sensibly(deal):
    suits, hand = suits_under(deal.trump), deal.dealt[deal.dealer]
    lowest = min(hand, key=lambda card: (suits.get(card) == deal.trump, RANKS.index(card[0])))
    return deal.discard in (None, lowest)


def slips(kinds, discard="written", **record):
    """A slip in the middle deal of three. A discard that is not written is "random" or the "lowest" card."""
    rng, seed, made = random.Random(1), 0, 0
    while made < SLIPS:
        seed += 1
        game = generate_game(seed, deals=3, **record)
        if discard == "lowest" and not discards_sensibly(check_game(game).deals[1]):
            continue
        slip = miswrite(rng, game if discard == "written" else without(game, e.Discard), 1, kinds)
        if slip and any(isinstance(each, e.Play) for each in game.deals[1].events):
            made += 1
            yield slip


def errors_of(game, repairs):
    return [each for each in check_game(game, repairs=repairs).findings if each.severity == "error"]


def cascades():
    print("hands  names  claims  more than one error  errors in other deals   (any card miswritten)")
    for hands, names, claims in product((True, False), repeat=3):
        seen = Counter()
        for slip in slips(ANY_CARD, hands=hands, names=names, claims=claims):
            deals = [error.deal for error in errors_of(slip.game, repairs=False)]
            seen["many"] += deals.count(slip.deal) > 1
            seen["around"] += any(deal != slip.deal for deal in deals)
        print(f"{hands!s:7}{names!s:7}{claims!s:8}{seen['many'] / SLIPS:19.1%}{seen['around']:23}")


def ranks():
    print(
        "\nhands  discard  names  claims  noticed  true card first  among the repairs   (a play miswritten)"
    )
    records = [(True, "written"), (True, "lowest"), (True, "random"), (False, "random")]
    for (hands, discard), names, claims in product(records, (True, False), (True, False)):
        seen = Counter()
        for slip in slips((e.Play,), discard, hands=hands, names=names, claims=claims):
            if errors := errors_of(slip.game, repairs=True):
                cards = [repair.card for repair in errors[0].repairs]
                seen.update(noticed=1, first=cards[:1] == [slip.true_card], among=slip.true_card in cards)
        first, among = (seen[key] / seen["noticed"] for key in ("first", "among"))
        flags = f"{hands!s:7}{discard:9}{names!s:7}{claims!s:8}"
        print(f"{flags}{seen['noticed'] / SLIPS:7.1%}{first:17.1%}{among:19.1%}")


def cost():
    games = [slip.game for slip in slips((e.Play,), hands=False, names=False)]
    games = [replace(game, deals=game.deals[:2]) for game in games]
    seconds = []
    for repairs in (False, True):
        start = time.process_time()
        for game in games:
            check_game(game, repairs=repairs)
        seconds.append(time.process_time() - start)
    bare, whole = seconds
    print(f"\n{SLIPS} faulty deals: {whole:.1f} s with repairs, {whole / bare:.0f} times the check")


def main():
    cascades()
    ranks()
    cost()


if __name__ == "__main__":
    main()
