"""Account for every sentence of a deal: it gave an event, or it is talk, or it is unread."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from euchre_logs.formats.evidence import is_heading_of_record, topic_of
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Event, Play, Points, Score, Unread
from euchre_logs.model.span import Span
from euchre_logs.prose.resolve import claims, clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_ROW = 3  # cards


def running_text(episode: Episode, scene: Scene) -> Iterator[Span]:
    """The sentences that this reader answers for. The ledger judges rows of cards and lines of a log."""
    locator = scene.document.locator
    for sentence, grouped in groupby(episode.clauses, key=lambda clause: clause.sentence):
        clauses, text = list(grouped), locator.text[max(0, sentence.start - 1) : sentence.end].strip()
        is_told = any(clause.verbs or clause.mood != "fact" for clause in clauses)
        is_row = sum(len(clause_kinds.exact_cards(each)) for each in clauses) >= _ROW or " " not in text
        is_record = is_heading_of_record(text) or (is_row and not is_told)
        if sentence.tabular or text.endswith(".") or not is_record:
            yield locator.span(sentence.start, sentence.end)


def unread_statements(episode: Episode, events: Sequence[Event], scene: Scene) -> Iterator[Unread]:
    """Each clause that gave no event, yet states something that the deal's events do not; one a line."""
    spans = sorted(event.span for event in events if event.span)
    starts, reach = [span[:2] for span in spans], [(0, 0), *accumulate((span[2:] for span in spans), max)]
    doubted = {event.span.line for event in events if event.span and isinstance(event, Unread)}
    plays = {(event.player, event.card) for event in events if isinstance(event, Play)}
    told = {each.value for event in events if isinstance(event, Points | Score) for each in event.figures}
    openings = (each for each in episode.before if claims.figures(each, "SCORE", "NUM"))
    is_due = any(each.odds("start", "score") > claims.TRACE for each in openings)
    is_due = is_due and not any(isinstance(event, Score) for event in events)
    for at, clause in enumerate(episode.clauses):
        span = scene.span(clause)
        if span.line in doubted or reach[bisect_left(starts, span[2:])] > span[:2]:
            continue
        is_claim = at >= len(episode.before) and _is_other_claim(clause, told, scene, score_is_due=is_due)
        if is_claim or _places_a_card_otherwise(clause, plays, scene):
            doubted.add(span.line)
            yield scene.unread(clause, "this was not understood", "other", "score" if is_claim else "play")


def _places_a_card_otherwise(clause: Clause, plays: set[tuple[str | None, str]], scene: Scene) -> bool:
    """Whether somebody plays a card here that the deal has not, or one that is played lies in the kitty."""
    cards = {scene.card(each.name) for each in clause_kinds.exact_cards(clause) if each.likely("play")}
    if clause.has_noun("kitty") and clause.verbs <= {"be"} and claims.is_plain(clause) and not clause.unknown:
        buried = {scene.card(each.name) for each in clause.namings} - {scene.upcard}
        return any(card in buried and is_known(card) for _, card in plays)
    if not (cards and clause.own_subjects and clause.own_subjects[0].proper) or "nearly" in clause.marks:
        return False
    player = None if (seat := scene.subject(clause)) is None else scene.name(seat)
    return not cards & {scene.upcard, scene.discard, *(card for who, card in plays if who == player)}


def _is_other_claim(clause: Clause, told: set[int], scene: Scene, *, score_is_due: bool) -> bool:
    """Whether it gives points or a score that no claim holds. A bare score needs a start to be checked by."""
    if not claims.is_plain(clause) or claims.may_be_a_rule(clause):
        return False
    may_be_score = clause.odds("score") > claims.TRACE
    if clause.first("SCORE"):
        return score_is_due and may_be_score
    is_new = bool({*claims.figures(clause, "POINT", "NUM")} - told - {scene.rules.target})
    opens_score = is_new and clause.following and clause.following.likely("score")
    if opens_score or claims.is_sure(clause, "points", "score"):
        return is_new or not told
    may_claim = (clause.likely("points") or may_be_score) if told else not clause.likely("tricks")
    is_of_a_pair = len(clause.own_subjects) == 2 and clause.parts[-1].kind == "NUM" and not clause.namings
    text = scene.document.locator.text[clause.start : clause.end]
    return is_new and may_claim and (is_of_a_pair or topic_of(text, scene.table.names) == "score")
