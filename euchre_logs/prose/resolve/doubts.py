"""What puts a whole deal in doubt: its seats or its rules."""

from collections import Counter
from collections.abc import Iterator

from euchre_logs.model.events import Unread
from euchre_logs.model.findings import Code
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_OF_THE_SEATS: tuple[Code, ...] = ("wrong-leader", "play-out-of-turn", "wrong-dealer", "bid-out-of-turn")
_OF_THE_SIDES: tuple[Code, ...] = ("wrong-points", "wrong-score", "wrong-trick-count")
_OF_THE_RULES: tuple[Code, ...] = ("wrong-points", "wrong-score", "wrong-leader", "illegal-bid")


def unread_seats(episode: Episode, scene: Scene) -> Iterator[Unread]:
    table = scene.table
    if table.doubt:
        yield scene.unread(table.doubt, "these seats do not fit the order of play", "other", "seats")
    listing, listed = episode.facts.listing, len(episode.facts.players)
    if listing and listed != scene.size:
        yield scene.unread(listing, f"the rules seat {scene.size} players, not {listed}", "game", "rules")
    elif table.guessed:
        yield scene.unread((episode.play or episode.before)[0], "who sits where is not told", "game", "seats")


def unread_strangers(episode: Episode, scene: Scene) -> Iterator[Unread]:
    """Report somebody without a seat, whom a line of the notation names or who plays more than once."""
    plays = [each for each in episode.play if clause_kinds.is_play(each) and len(each.own_subjects) == 1]
    counts = Counter(clause.subjects[0] for clause in plays)
    named = [(each.subjects[0], each) for each in plays if counts[each.subjects[0]] > 1]
    for person, clause in (*episode.stated_people(), *named):
        if person.kind == "name" and scene.seat(person) is None:
            yield scene.unread(clause, "this player has no seat at the table", "game", "seats")
            return


def doubt_the_setting(draft: Draft, episode: Episode, scene: Scene, house_rule: Clause | None) -> None:
    """Seats that the text barely settles, or a rule that was not understood, must accuse nobody."""
    if scene.table.narrow and draft.events:
        unread = scene.unread(episode.clauses[0], "who sits where is not clear", "deal", "seats")
        draft.doubt_from(
            draft.events[0], unread, codes=_OF_THE_SEATS + _OF_THE_SIDES * scene.table.narrow_sides
        )
    if house_rule and draft.events:
        unread = scene.unread(house_rule, "this may state a house rule", "deal", "rules")
        draft.doubt_from(draft.events[0], unread, codes=_OF_THE_RULES)
