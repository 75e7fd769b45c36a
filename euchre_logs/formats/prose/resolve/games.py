"""Resolve a text's deals one after another, and join them into games."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.bidding import Bidding, read_bids, read_dealing
from euchre_logs.formats.prose.resolve.calls import auction_events, bid_events
from euchre_logs.formats.prose.resolve.episodes import Episode, find_episodes
from euchre_logs.formats.prose.resolve.hands import hand_events
from euchre_logs.formats.prose.resolve.loners import read_loners
from euchre_logs.formats.prose.resolve.play import read_tricks, trick_events
from euchre_logs.formats.prose.resolve.results import Result, Standing, read_result, read_standing
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.resolve.stated_rules import stated_rules
from euchre_logs.formats.prose.resolve.table import Table, seat_players
from euchre_logs.formats.prose.text.document import Document
from euchre_logs.model.events import Dealer, Discard, Event, Figure, Hand, Score, UpCard
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.rules.stated import build_ruleset, merge_rules


@dataclass
class _Run:
    """Deals that follow one another. `score` is by side, as told; None where it is not known."""

    opening: list[Event] = field(default_factory=list)
    deals: list[Deal] = field(default_factory=list)
    score: dict[int, int] | None = None


def resolve_games(document: Document, given: StatedRules) -> Iterator[Game]:
    episodes = find_episodes(document.clauses)
    if not episodes:
        return
    stated, _ = stated_rules(episodes, given)
    rules = build_ruleset(merge_rules(stated, given))
    table = seat_players(episodes, rules, document.lexicon)
    runs: list[_Run] = []
    due = table.anchors.get(senses.DEALER)
    for episode in episodes:
        scene = Scene(document, table, rules)
        bidding = read_dealing(episode, scene, due)
        doubts = [] if runs else list(_seating_doubts(table, episode, scene))
        if not runs or _breaks_off(episode, scene, bidding, due, doubts):
            runs.append(_Run())
        _add_deal(runs[-1], episode, scene, bidding, doubts, first=len(runs) == 1)
        due = None if scene.dealer is None else (scene.dealer + 1) % rules.players
    for run in runs:
        yield Game(table.names, tuple(run.deals), stated, events=tuple(run.opening), span=run.deals[0].span)


def _seating_doubts(table: Table, episode: Episode, scene: Scene) -> Iterator[Event]:
    if table.doubt:
        yield scene.unread(table.doubt, "these seats do not fit the order of play", "other", "seats")
    if table.guessed:
        yield scene.unread((episode.play or episode.before)[0], "who sits where is not told", "game", "seats")


def _breaks_off(episode: Episode, scene: Scene, bidding: Bidding, due: int | None, doubts: list[Event]) -> bool:
    """Whether deals may have been left out before this one."""
    if any("later" in clause.marks for clause in episode.before[:8]):
        return True
    follows = any(part.ordinal in ("next", "2") for clause in episode.before for part in clause.find("DEAL"))
    if due is None or scene.dealer == due or follows or bidding.dealing is None:
        return False
    doubts.append(scene.unread(bidding.dealing, "either deals are left out or the wrong player deals", "other", "deal"))
    return True


def _add_deal(run: _Run, episode: Episode, scene: Scene, bidding: Bidding, doubts: list[Event], first: bool) -> None:
    events = [*doubts, *_before_play(episode, scene, bidding)]
    tricks = read_tricks(episode.play, scene, _first_trick(episode, scene))
    events += trick_events(tricks, episode.play, scene)
    last = max((play.clause.sentence.start for trick in tricks[-1:] for play in trick.row.plays), default=None)
    if last is None:
        last = bidding.call.clause.start if bidding.call else 0
    result = read_result([clause for clause in episode.clauses if clause.start >= last], tricks, scene)
    events += result.events
    if not run.deals:
        before = [clause for clause in episode.before if clause.start < last and senses.is_told(clause)]
        _open(run, read_standing(before, scene), first, any("fresh" in clause.marks for clause in episode.before), result, scene, events)
    events += _score(run, result, scene)
    clauses = episode.clauses
    start = next((each.start for each in (bidding.dealing, bidding.turning) if each), clauses[0].start)
    run.deals.append(Deal(tuple(events), scene.document.locator.span(start, clauses[-1].end)))


def _before_play(episode: Episode, scene: Scene, bidding: Bidding) -> Iterator[Event]:
    if scene.dealer is not None:
        yield Dealer(scene.name(scene.dealer), span=scene.span(bidding.dealing or episode.clauses[0]))
    if scene.upcard and bidding.turning:
        yield UpCard(scene.upcard, span=scene.span(bidding.turning))
    if scene.rules.auction:
        bids = list(auction_events(episode, scene))
    else:
        read_bids(episode, scene, bidding)
        loners = read_loners(episode, scene)
        bids = [*bid_events(episode, scene, bidding), *loners]
    hands = list(hand_events(episode, scene, bidding))
    yield from (event for event in hands if isinstance(event, Hand))
    yield from bids
    if bidding.discard and scene.picked_up:
        discard = scene.card(bidding.discard.cards[-1])
        if scene.dealer is not None and discard in scene.hands.get(scene.dealer, ()):
            scene.hands[scene.dealer].remove(discard)
        yield Discard(discard, span=scene.span(bidding.discard))
    yield from (event for event in hands if not isinstance(event, Hand))


def _first_trick(episode: Episode, scene: Scene) -> int:
    """A record may begin "after the first three tricks"."""
    for clause in reversed(episode.before[-12:]):
        for part in clause.find("TRICK"):
            if part.ordinal == "1" and part.number and part.number < scene.rules.tricks and clause.mood == "fact":
                cards = sum(len(senses.exact_cards(each)) for each in episode.play)
                if cards <= (scene.rules.tricks - part.number) * scene.size + 2:
                    return part.number + 1
    return 1


def _open(run: _Run, told: Standing | None, first: bool, fresh: bool, result: Result, scene: Scene, events: list[Event]) -> None:
    """The score before the first deal: as told, else nil unless the text shows that it was not."""
    nil = dict.fromkeys(range(scene.rules.sides), 0)
    if told:
        run.score = told.by_side if len(told.by_side) == scene.rules.sides else None
    elif first:
        after = result.standing
        figures = [figure for figure in (after.figures or after.by_side.values()) if figure] if after else []
        fits = not figures or result.gained is None and len(figures) == 1 and figures[0] <= 2 or sorted(figures) == sorted((result.gained or {}).values())
        partial = after is not None and 0 < len(after.by_side) < scene.rules.sides
        run.score = nil if fresh or fits or partial else None
        if run.score is None and after and len(figures) == 1:
            reason = "this score does not follow from the deal alone, and the score before it is not told"
            events.append(scene.unread(after.clause, reason, "other", "score"))
    if run.score != nil:
        run.opening.append(_score_event(run.score or {}, told, scene))


def _score_event(by_side: dict[int, int], told: Standing | None, scene: Scene) -> Score:
    figures = tuple(Figure(scene.side_names(side), value) for side, value in sorted(by_side.items()))
    return Score(figures, span=scene.span(told.clause) if told else None)


def _score(run: _Run, result: Result, scene: Scene) -> Iterator[Event]:
    """Two bare figures are given to the sides in the way that is nearer to the running score."""
    gained, told = result.gained, result.standing
    expected = None
    if run.score is not None and gained is not None:
        expected = {side: value + gained.get(side, 0) for side, value in run.score.items()}
    by_side = told.by_side if told else {}
    if told and told.figures and expected:
        ranked = sorted(expected, key=lambda side: (expected[side], (gained or {}).get(side, 0)))
        by_side = dict(zip(ranked, sorted(told.figures), strict=True))
    if by_side:
        yield _score_event(by_side, told, scene)
    run.score = by_side if len(by_side) == scene.rules.sides else expected
