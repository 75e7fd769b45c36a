"""What a review left out, with each reason said once."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from euchre_logs.analysis.decisions import Skipped
from euchre_logs.model.wording import listed, plural


def skipped_lines(skipped: Sequence[Skipped], name_games: bool = False) -> list[str]:
    by_reason = groupby(sorted(skipped, key=attrgetter("reason")), attrgetter("reason"))
    return [f"{_places(list(same), name_games)}: {reason}" for reason, same in by_reason]


def _places(skipped: Sequence[Skipped], name_games: bool) -> str:
    whole = [each.game for each in skipped if each.deal is None]
    if not name_games:
        return "the whole game" if whole else _deals(skipped)
    in_part = groupby((each for each in skipped if each.deal is not None), attrgetter("game"))
    places = [f"{plural(len(whole), 'game')} {listed(whole)}"] if whole else []
    return "; ".join(places + [f"game {game}, {_deals(list(same))}" for game, same in in_part])


def _deals(skipped: Sequence[Skipped]) -> str:
    """The deals, and whom it concerns in each."""
    deals = []
    for deal, same_deal in groupby(skipped, attrgetter("deal")):
        players = ", ".join(each.player for each in same_deal if each.player)
        deals.append(f"{deal} ({players})" if players else str(deal))
    return f"{plural(len(deals), 'deal')} {listed(deals)}"
