"""Resolve a text's deals one after another, and join them into games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.deals import add_deal
from euchre_logs.formats.prose.resolve.draft import Draft
from euchre_logs.formats.prose.resolve.episodes import Episode, find_episodes
from euchre_logs.formats.prose.resolve.opening.dealing import Dealing, read_dealing
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.resolve.scoring.points import add_points
from euchre_logs.formats.prose.resolve.scoring.scores import Scoreboard
from euchre_logs.formats.prose.resolve.seats.table import Table, seat_players
from euchre_logs.formats.prose.resolve.stated_rules import stated_rules, unknown_house_rule
from euchre_logs.formats.prose.text.document import Document
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.rules.stated import build_ruleset, merge_rules

_INTRODUCTION = 8  # clauses
_OF_THE_SEATS: tuple[Code, ...] = (
    "wrong-leader",
    "play-out-of-turn",
    "wrong-points",
    "wrong-score",
    "wrong-trick-count",
    "wrong-dealer",
    "bid-out-of-turn",
)
_OF_THE_RULES: tuple[Code, ...] = ("wrong-points", "wrong-score", "wrong-leader", "illegal-bid")


@dataclass
class _Run:
    """Deals that follow one another."""

    board: Scoreboard
    deals: list[Deal] = field(default_factory=list)


def resolve_games(document: Document, given: StatedRules) -> Iterator[Game]:
    episodes = find_episodes(document.clauses)
    if not episodes:
        return
    stated = stated_rules(episodes, given)
    rules = build_ruleset(merge_rules(stated, given))
    table = seat_players(episodes, rules, document.lexicon)
    house_rule = None if given else unknown_house_rule(episodes)
    runs: list[_Run] = []
    due = table.anchors.get(senses.DEALER)
    for episode in episodes:
        scene, draft = Scene(document, table, rules), Draft()
        dealing = read_dealing(episode, scene, due)
        if not runs:
            _doubt_seats(draft, table, episode, scene)
        if not runs or runs[-1].board.is_over(rules) or _breaks_off(draft, episode, scene, dealing, due):
            runs.append(_Run(Scoreboard(from_the_start=not runs)))
        told = add_deal(draft, episode, scene, dealing)
        if table.narrow and draft.events:
            unread = scene.unread(episode.clauses[0], "who sits where is not clear", "deal", "seats")
            draft.doubt_from(draft.events[0], unread, codes=_OF_THE_SEATS)
        if house_rule and draft.events:
            unread = scene.unread(house_rule, "this may state a house rule", "deal", "rules")
            draft.doubt_from(draft.events[0], unread, codes=_OF_THE_RULES)
        runs[-1].board.add_deal(draft, told, add_points(draft, told, scene), scene)
        start = min(
            (each.start for each in (dealing.clause, dealing.turning) if each),
            default=episode.clauses[0].start,
        )
        span = document.locator.span(start, episode.clauses[-1].end)
        runs[-1].deals.append(Deal(tuple(draft.events), span, tuple(draft.guesses)))
        due = None if scene.dealer is None else (scene.dealer + 1) % rules.players
    for run in runs:
        yield Game(
            table.names, tuple(run.deals), stated, events=tuple(run.board.opening), span=run.deals[0].span
        )


def _doubt_seats(draft: Draft, table: Table, episode: Episode, scene: Scene) -> None:
    if table.doubt:
        draft.add(scene.unread(table.doubt, "these seats do not fit the order of play", "other", "seats"))
    plays = Counter(clause.own_subjects for clause in episode.play if senses.is_play(clause))
    for clause in episode.play:
        people = clause.own_subjects
        if (
            len(people) == 1
            and people[0].kind == "name"
            and plays[people] > 1
            and scene.seat(people[0]) is None
        ):
            draft.add(scene.unread(clause, "this player has no seat at the table", "game", "seats"))
            break
    if table.guessed:
        where = (episode.play or episode.before)[0]
        draft.add(scene.unread(where, "who sits where is not told", "game", "seats"))


def _breaks_off(draft: Draft, episode: Episode, scene: Scene, dealing: Dealing, due: int | None) -> bool:
    """Whether deals may have been left out before this one."""
    if any("later" in clause.marks for clause in episode.before[:_INTRODUCTION]):
        return True
    follows = any(part.ordinal in ("next", "2") for clause in episode.before for part in clause.find("DEAL"))
    if due is None or scene.dealer == due or follows or dealing.clause is None:
        return False
    reason = "either deals are left out or the wrong player deals"
    draft.add(scene.unread(dealing.clause, reason, "other", "deal"))
    return True
