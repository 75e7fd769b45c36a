"""Account for the cards that were not taken as plays: each is talk, or else it is reported."""

from collections.abc import Iterator, Mapping

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Unread
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.merging import same_card
from euchre_logs.prose.resolve.play.trick_search import Lineup
from euchre_logs.prose.resolve.play.turns import PlayTurn
from euchre_logs.prose.resolve.scene import Scene


def lost_plays(
    lineup: Lineup, tricks: Mapping[int, list[PlayTurn]], scene: Scene
) -> Iterator[tuple[int, Unread]]:
    """A card left over is talk where every play is already known; elsewhere it may be a play."""
    played = [turn for turns in tricks.values() for turn in turns if turn.card[0] != "?"]
    reported: set[int] = set()
    for mention, number in lineup.unused if tricks else ():
        if mention.card[0] == "?" or mention.clause.sentence.start in reported:
            continue
        near = [each for each in (number, number + 1) if each <= scene.rules.tricks]
        gapped = next((each for each in near if _has_room(tricks.get(each, []), mention)), None)
        untold = any(each not in tricks for each in near)
        if not _may_be_play(mention, gapped is not None, untold, played, scene):
            continue
        reported.add(mention.clause.sentence.start)
        fits = gapped is not None and mention.force < Force.FIRM
        reason = "this may or may not be a play" if fits else "this may be a play, but it fits no trick"
        at = gapped or (number if number in tricks else max(tricks))
        yield at, scene.unread(mention.clause, reason, "play" if fits or untold else "deal", "play")


def _has_room(turns: list[PlayTurn], mention: Mention) -> bool:
    """A card that the text calls "a heart" or "a discard" is no gap, unless the mention is a sure play."""
    return any(
        turn.card[0] == "?"
        and mention.seat in (None, turn.seat)
        and (turn.mention is None or mention.force >= Force.LIKELY)
        for turn in turns
    )


def _may_be_play(mention: Mention, room: bool, untold: bool, played: list[PlayTurn], scene: Scene) -> bool:
    told_again = any(
        same_card(turn.card, mention.card) and mention.seat in (None, turn.seat) for turn in played
    )
    if told_again:
        return room and mention.seat is not None and mention.force >= Force.LIKELY
    if mention.force == Force.NEVER:
        return room and mention.seat is not None and "would" not in mention.clause.marks
    if mention.force == Force.FIRM:
        unplayed = mention.card in (scene.upcard, scene.discard)
        return room or untold or (is_known(mention.card) and not unplayed)
    return (room and mention.force >= Force.FAINT) or (untold and mention.force >= Force.OPEN)
