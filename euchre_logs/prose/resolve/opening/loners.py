"""Decide whether the maker plays alone. The word must be said, and the partner's silence must bear it out."""

from collections.abc import Iterator

from euchre_logs.model.events import Bid, Event
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person

_TRICKS_OF_SILENCE = 3


def read_loners(episode: Episode, scene: Scene, since: int) -> list[Event]:
    """Sets who is alone and who sits out, by the text from `since`. Returns a lone defence, and doubts."""
    if scene.maker is None or not scene.rules.partners:
        return []
    partners = scene.rules.partners_of(scene.maker)
    counts = [sum(seat in _players(clause, scene) for clause in episode.play) for seat in range(scene.size)]
    said = [clause for clause in episode.clauses if "alone" in clause.marks or "sitout" in clause.verbs]
    said = [clause for clause in said if clause.start >= since]
    plain = [clause for clause in said if _declares(clause, scene, episode)]
    joined = max(counts[seat] for seat in partners)
    rivals = [count for seat, count in enumerate(counts) if seat != scene.maker and seat not in partners]
    silent = joined == 0 and sum(rivals) >= _TRICKS_OF_SILENCE
    scene.alone = (bool(plain) and (joined == 0 or (joined == 1 and sum(rivals) > 4))) or (
        bool(said) and silent
    )
    events: list[Event] = []
    if scene.alone:
        scene.sitting_out |= set(partners)
    elif sure := next((clause for clause in plain if "alone" in clause.marks and not clause.unknown), None):
        events.append(
            scene.unread(sure, "the maker seems to go alone, yet the partner plays", "deal", "bids")
        )
    elif joined == 0 and min(rivals) >= _TRICKS_OF_SILENCE and episode.play:
        reason = "the maker's partner plays no card, yet nobody is said to go alone"
        events.append(scene.unread(episode.play[0], reason, "deal", "bids"))
    return [*_lone_defence(episode, scene, counts), *events]


def _declares(clause: Clause, scene: Scene, episode: Episode) -> bool:
    if (
        not clause_kinds.is_told(clause)
        or "nearly" in clause.marks
        or (episode.play and clause.start >= episode.play[0].start)
    ):
        return False
    subject = scene.subject(clause)
    if "alone" in clause.marks:
        quoted = clause.subjects == (Person("speaker"),) and subject in scene.rules.partners_of(
            scene.maker or 0
        )
        return subject in (None, scene.maker) or clause.inherits or quoted
    return subject is not None and scene.maker is not None and subject in scene.rules.partners_of(scene.maker)


def _players(clause: Clause, scene: Scene) -> set[int | None]:
    """Who plays a card in this clause, by name."""
    if clause.mood != "fact" or "sitout" in clause.verbs or clause.verbs & {"has", "keep", "perfect"}:
        return set()
    if not clause.names_card and not clause.verbs & {"follow", "off", "ruff"}:
        return set()
    owners = [part.owner for part in clause.find("CARDS")]
    sources = [person for part in clause.find("PERSON") if part.prep == "from" for person in part.people]
    return {scene.seat(person) for person in (*clause.own_subjects, *owners, *sources)}


def _lone_defence(episode: Episode, scene: Scene, counts: list[int]) -> Iterator[Event]:
    for clause in episode.before:
        defends = (
            any(part.value == "defend-alone" for part in clause.find("RULE"))
            or {"alone", "defend"} <= clause.marks
        )
        seat = scene.subject(clause)
        if not defends or seat is None or scene.maker is None or not clause_kinds.is_told(clause):
            continue
        partners = scene.rules.partners_of(seat)
        if scene.rules.side_of(seat) != scene.rules.side_of(scene.maker) and not any(
            counts[each] for each in partners
        ):
            scene.sitting_out |= set(partners)
            yield Bid(scene.name(seat), "defend-alone", span=scene.span(clause))
            return
