"""Which text a deal accounts for: what gave an event, and talk. The ledger looks at the rest."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from euchre_logs.formats.evidence import is_heading_of_record
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Event, Play, Points, Score, Unread
from euchre_logs.model.span import Span
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.claims import (
    figures,
    is_plain,
    is_sure,
    may_be_a_rule,
    misfit,
    score_figures,
)
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_ROW = 3  # cards
_NO_SCORE = 0.02  # probability


class _Read:
    """The places that gave events, and the cards and figures in them."""

    def __init__(self, events: Sequence[Event]) -> None:
        spans = sorted(event.span for event in events if event.span)
        self._starts = [span[:2] for span in spans]
        self._reach = list(accumulate((span[2:] for span in spans), max))
        self.plays = {(event.player, event.card) for event in events if isinstance(event, Play)}
        self.figures = {
            each.value for event in events if isinstance(event, Points | Score) for each in event.figures
        }

    def touches(self, span: Span) -> bool:
        before = bisect_left(self._starts, span[2:])
        return before > 0 and self._reach[before - 1] > span[:2]


def accounted_text(episode: Episode, events: Sequence[Event], scene: Scene) -> Iterator[Span]:
    read, locator = _Read(events), scene.document.locator
    in_play = set(episode.play)
    for sentence, grouped in groupby(episode.clauses, key=lambda clause: clause.sentence):
        clauses, start = list(grouped), sentence.start
        if _is_record(clauses, scene):
            continue
        for clause in clauses:
            states = _tells_other_play(clause, read, scene) or (
                clause in in_play and _tells_other_figure(clause, read, scene)
            )
            if states and not read.touches(scene.span(clause)):
                yield locator.span(start, clause.start)
                start = clause.end
        yield locator.span(start, sentence.end)


def _is_record(clauses: list[Clause], scene: Scene) -> bool:
    """Whether the sentence is no running text, but a row of cards or the line of a log."""
    sentence = clauses[0].sentence
    text = scene.document.locator.text[max(0, sentence.start - 1) : sentence.end].strip()
    if sentence.tabular or text.endswith("."):
        return False
    is_told = any(clause.verbs or clause.mood != "fact" for clause in clauses)
    cards = sum(len(clause_kinds.exact_cards(clause)) for clause in clauses)
    return is_heading_of_record(text) or (not is_told and (cards >= _ROW or " " not in text))


def _tells_other_play(clause: Clause, read: _Read, scene: Scene) -> bool:
    """Whether somebody plays a card here that the deal does not have that player play."""
    is_named = bool(clause.own_subjects) and clause.own_subjects[0].proper
    if not is_named or not clause_kinds.is_play(clause) or "nearly" in clause.marks:
        return False
    seat = scene.subject(clause)
    cards = {scene.card(each.name) for each in clause_kinds.exact_cards(clause) if each.likely("play")}
    player = None if seat is None else scene.name(seat)
    known = {scene.upcard, scene.discard} | {card for who, card in read.plays if who == player}
    return bool(cards) and not cards & known


def _tells_other_figure(clause: Clause, read: _Read, scene: Scene) -> bool:
    """Whether the clause gives points or a score that no claim of the deal holds."""
    told = {*figures(clause, "POINT", "NUM"), *score_figures(clause)}
    may_claim = clause.likely("points") or clause.odds("score") > _NO_SCORE or clause.first("SCORE")
    is_talk = may_be_a_rule(clause) or (bool(read.figures) and not may_claim)
    return is_plain(clause) and not is_talk and bool(told - read.figures - {scene.rules.target})


def unread_claims(episode: Episode, events: Sequence[Event], scene: Scene) -> Iterator[Unread]:
    """What reads as a claim, yet gave no event; and a card that is played, yet said to be in the kitty."""
    read = _Read(events)
    played = {card for _, card in read.plays if is_known(card)} - {scene.upcard}
    for clause in filter(is_plain, episode.play):
        is_tally = clause.first("TRICK") or clause.likely("tricks") or clause.namings
        of_a_pair = len(clause.own_subjects) == 2 and clause.parts[-1].kind == "NUM" and not is_tally
        is_claim = of_a_pair or is_sure(clause, "points") or is_sure(clause, "score")
        if is_claim and not (read.figures or read.touches(scene.span(clause))):
            yield scene.unread(clause, "this claim was not understood", "other", "score")
        is_buried = clause.has_noun("kitty") and clause.verbs <= {"be"} and not clause.unknown
        if is_buried and len(clause.namings) == 1 and scene.card(clause.namings[0].name) in played:
            yield misfit(clause, scene)
