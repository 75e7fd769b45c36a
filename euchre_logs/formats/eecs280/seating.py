"""Who sits where in a transcript that lacks its command line."""

from collections import Counter
from itertools import pairwise, permutations

from euchre_logs.formats.eecs280.statements import BIDS, PrintedLine
from euchre_logs.formats.seats import distinct_names


def infer_seats(deals: list[list[PrintedLine]]) -> tuple[str, ...]:
    """The four names used most, in the order that fits the most turns, from the first dealer.

    A vote, so that one turn out of order is a finding and not a change of seats.
    """
    statements = [each for deal in deals for each in deal]
    mentions = Counter(name for each in statements for name in each.names)
    common = {name for name, _ in mentions.most_common(4)}
    names = [name for name in mentions if name in common] + [""] * (4 - len(common))
    # How often the second player sits so many seats after the first.
    votes = Counter((each.names[0], each.names[1], 2) for each in statements if len(each.names) == 2)
    for deal in deals:
        turns = [each for each in deal if each.kind in ("dealer", "lead", "follow", *BIDS)]
        votes.update(
            (before.names[0], after.names[0], 1)
            for before, after in pairwise(turns)
            if after.kind == "follow" or after.kind in BIDS
        )

    def fit(seats: tuple[str, ...]) -> int:
        return sum(votes[seats[at], seats[(at + step) % 4], step] for at in range(4) for step in (1, 2))

    return distinct_names(max(((names[0], *others) for others in permutations(names[1:])), key=fit))
