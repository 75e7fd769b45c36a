"""The rules that a text says its game is played by."""

from collections.abc import Iterator

from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.ruleset import Value
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules

_LOW_RANKS = ("7", "8")


def stated_rules(episodes: list[Episode], given: StatedRules) -> dict[str, Value]:
    """A rule that the deals or earlier rules gainsay is left out."""
    clauses = [clause for episode in episodes for clause in episode.clauses]
    rules: dict[str, Value] = {}
    players = _active_players(episodes)
    bids = any("bid" in clause.verbs and _has_figure(clause) for episode in episodes for clause in episode.before)
    for clause in clauses:
        for text in _statements(clause):
            setting = parse_rules(text)
            if setting.keys() <= rules.keys():
                continue
            try:
                ruleset = build_ruleset(merge_rules(rules, setting, given))
            except RulesError:
                continue
            if "preset" not in setting or (players <= ruleset.players and bool(ruleset.auction) == bids):
                rules = merge_rules(rules, setting)
    low = {card for clause in clauses for part in clause.parts for card in part.cards if card.rank in _LOW_RANKS}
    if len(low) >= 2 and "lowest" not in rules:
        rules["lowest"] = 7  # old books use 32 cards without saying so
    return rules


def _has_figure(clause: Clause) -> bool:
    return any(part.number is not None for part in clause.find("NUM", "SUIT"))


def _active_players(episodes: list[Episode]) -> int:
    counts: dict[object, int] = {}
    for episode in episodes:
        for clause in episode.play:
            if clause.names_card and len(clause.own_subjects) == 1 and clause.subjects[0].kind in ("name", "compass", "speaker", "listener"):
                counts[clause.subjects[0]] = counts.get(clause.subjects[0], 0) + 1
    return sum(count >= 2 for count in counts.values())


def _statements(clause: Clause) -> Iterator[str]:
    if clause.mood in ("what-if", "possible", "talk"):
        return
    for at, part in enumerate(clause.parts):
        before = clause.parts[at - 1] if at else None
        denied = clause.mood == "denied" or "no" in part.flags or (before is not None and "no" in before.flags)
        if denied:
            continue
        if part.kind == "RULE":
            yield part.value
        elif any(card.title == "joker" for card in part.cards):
            yield "joker"
        elif part.prep == "target":
            yield from _target(clause, at)


def _target(clause: Clause, at: int) -> Iterator[str]:
    part = clause.parts[at]
    if part.kind in ("NUM", "POINT") and part.number and part.number >= 5:
        yield f"target={part.number}"
