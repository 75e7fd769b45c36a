"""Resolve a text's deals one after another, and join them into games."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.model.span import Span
from euchre_logs.prose.learnt.models import Models
from euchre_logs.prose.learnt.wording import weigh
from euchre_logs.prose.resolve.accounting import running_text, unread_statements
from euchre_logs.prose.resolve.deals import add_deal
from euchre_logs.prose.resolve.doubts import doubt_the_setting, unread_seats, unread_strangers
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode, find_episodes
from euchre_logs.prose.resolve.facts import read_facts
from euchre_logs.prose.resolve.opening.dealing import Dealing, read_dealing
from euchre_logs.prose.resolve.opening.hands import mark_diagrams
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.resolve.scoring.points import add_points
from euchre_logs.prose.resolve.scoring.scores import ToldScore
from euchre_logs.prose.resolve.seats.table import seat_players
from euchre_logs.prose.resolve.stated_rules import stated_rules, unknown_house_rule, unread_pack
from euchre_logs.prose.text.document import Document
from euchre_logs.prose.text.phrases import DEALER
from euchre_logs.rules.stated import build_ruleset, merge_rules

_INTRODUCTION = 8  # clauses


@dataclass
class _Run:
    """Deals that follow one another."""

    board: ToldScore
    deals: list[Deal] = field(default_factory=list)
    used: list[Span] = field(default_factory=list)


def resolve_games(document: Document, given: StatedRules, models: Models) -> Iterator[Game]:
    weigh(document.clauses, models)
    mark_diagrams(document)
    facts = read_facts(document, given)
    episodes = find_episodes(document.clauses, facts)
    if not episodes:
        return
    stated = merge_rules(stated_rules(episodes, merge_rules(facts.rules, given)), facts.rules)
    rules = build_ruleset(merge_rules(stated, given))
    table = seat_players(episodes, rules, document.lexicon, models)
    house_rule = None if given or facts.rules else unknown_house_rule(episodes)
    runs: list[_Run] = []
    due = table.anchors.get(DEALER)
    for episode in episodes:
        scene, draft = Scene(document, table, rules, models), Draft()
        dealing = read_dealing(episode, scene, due, is_first=not runs)
        if not runs:
            draft.add(
                *unread_seats(episode, scene), *unread_pack(episodes, scene, merge_rules(facts.rules, given))
            )
        draft.add(*unread_strangers(episode, scene))
        if not runs or runs[-1].board.is_over(rules) or _breaks_off(draft, episode, scene, dealing, due):
            runs.append(_Run(ToldScore(from_the_start=not runs)))
        told = add_deal(draft, episode, scene, dealing)
        runs[-1].board.add_deal(draft, told, add_points(draft, told, scene), scene)
        draft.add(*unread_statements(episode, draft.events, scene))
        doubt_the_setting(draft, episode, scene, house_rule)
        starts = [each.start for each in (dealing.clause, dealing.turning) if each]
        span = document.locator.span(min(starts, default=episode.clauses[0].start), episode.clauses[-1].end)
        runs[-1].deals.append(draft.finished(span))
        runs[-1].used += running_text(episode, scene)
        due = None if scene.dealer is None else (scene.dealer + 1) % rules.players
    for run in runs:
        used = (*run.used, *facts.lines)
        opening = tuple(run.board.opening)
        yield Game(table.names, tuple(run.deals), stated, events=opening, span=run.deals[0].span, used=used)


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
