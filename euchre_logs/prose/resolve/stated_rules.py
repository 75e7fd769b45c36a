"""The rules that a text says its game is played by, or shows that it is."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from euchre_logs.model.errors import RulesError
from euchre_logs.model.events import Unread
from euchre_logs.model.records import StatedRules
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import TRUMP, Person
from euchre_logs.rules.ruleset import Value
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules

_LOW_RANKS = ("7", "8")
_SHORTEST, _MANY_CARDS, _FAINT = 5, 14, 0.2
_SMALL_TABLES = {2: "preset=two-handed", 3: "preset=cutthroat"}
_NO_TRUMP = {"NT": "notrump", "NT-low": "notrump-low"}


def stated_rules(episodes: list[Episode], given: StatedRules) -> dict[str, Value]:
    """A rule that the deals or earlier rules gainsay is left out."""
    rules: dict[str, Value] = {}
    players = sum(count >= 2 for count in _plays_by_player(episodes).values())
    bids = any("bid" in clause.verbs and _has_figure(clause) for each in episodes for clause in each.before)
    said = (text for sentence in _sentences(episodes) for text in _statements(sentence))
    for text in dict.fromkeys([*said, *_shown_rules(episodes)]):
        setting = parse_rules(text)
        if setting.keys() <= rules.keys():
            continue
        try:
            ruleset = build_ruleset(merge_rules(rules, setting, given))
        except RulesError:
            continue
        if "preset" not in setting or (players <= ruleset.players and bool(ruleset.auction) == bids):
            rules = merge_rules(rules, setting)
    return rules


def unknown_house_rule(episodes: list[Episode]) -> Clause | None:
    """A sentence that seems to state the table's own rule for points or leads, though none was understood."""
    for sentence in _sentences(episodes):
        local = next((clause for clause in sentence if "house" in clause.marks), None)
        matters = any(
            clause.first("POINT") or "alone" in clause.marks or "lead" in clause.verbs for clause in sentence
        )
        if local and matters and not any(_statements(sentence)):
            return local
    return None


def unread_pack(episodes: list[Episode], scene: Scene, given: StatedRules) -> Iterator[Unread]:
    """A single seven or eight may show the larger pack, or be mistyped."""
    low = _low_cards(episodes)
    if len(low) == 1 and str(scene.rules.lowest) in _LOW_RANKS:
        said = (parse_rules(text) for sentence in _sentences(episodes) for text in _statements(sentence))
        if not any(rules.keys() & {"lowest", "preset"} for rules in (given, *said)):
            reason = "this card is mistyped, unless the pack has 32 cards"
            yield scene.unread(low[0].part, reason, "other", "rules")


def _low_cards(episodes: list[Episode]) -> list[Naming]:
    """The different sevens and eights that are named as cards."""
    named = (each for episode in episodes for clause in episode.clauses for each in clause.namings)
    low = (each for each in named if each.name.rank in _LOW_RANKS)
    told = (each for each in low if each.shared_suit or each.odds("play", "holds", "up", "discard") > _FAINT)
    return list({(each.name.rank, each.shared_suit): each for each in told}.values())


def _sentences(episodes: list[Episode]) -> Iterator[list[Clause]]:
    clauses = (clause for episode in episodes for clause in episode.clauses)
    return (list(group) for _, group in groupby(clauses, key=lambda clause: clause.sentence.start))


def _people(clause: Clause) -> list[Person]:
    return [person for part in clause.parts for person in (*part.people, part.owner) if person]


def _has_figure(clause: Clause) -> bool:
    return any(part.number is not None for part in clause.find("NUM", "SUIT", "TRICK"))


def _plays_by_player(episodes: list[Episode]) -> Counter[Person]:
    return Counter(
        clause.subjects[0]
        for episode in episodes
        for clause in episode.play
        if clause.names_card and len(clause.own_subjects) == 1
        if clause.subjects[0].proper or clause.subjects[0].kind == "compass"
    )


def _statements(sentence: list[Clause]) -> Iterator[str]:
    for clause in sentence:
        if clause.mood in ("what-if", "denied") or clause.sentence.question:
            continue
        for before, part in zip([None, *clause.parts], clause.parts, strict=False):
            if "no" in part.flags or (before and "no" in before.flags):
                continue
            if part.kind == "RULE":
                yield part.value
            elif any(card.title == "joker" for card in part.cards) and clause.mood != "talk":
                yield "joker"
            elif part.prep == "target" and part.kind in ("NUM", "POINT") and (part.number or 0) >= _SHORTEST:
                yield f"target={part.number}"
    if _gives_lead_to_loners_left(sentence):
        yield "loner-lead=left-of-loner"


def _gives_lead_to_loners_left(sentence: list[Clause]) -> bool:
    """Whether the sentence states the rule that the player left of the loner leads."""
    parts = [part for clause in sentence for part in clause.parts]
    of_loner = any("alone" in each.marks for each in sentence) or any("lone" in each.flags for each in parts)
    leads = any("lead" in clause.verbs and clause.mood != "denied" for clause in sentence)
    left = any(part.kind == "PLACE" and part.value == "1" for part in parts)
    named = any(one.kind in ("name", "compass", "seat") for each in sentence for one in _people(each))
    return of_loner and leads and left and not named and not any(each.names_card for each in sentence)


def _shown_rules(episodes: list[Episode]) -> Iterator[str]:
    """What a text may take for granted: sevens and eights, no-trump, a table of two or three."""
    clauses = [clause for episode in episodes for clause in episode.clauses]
    named = {each.name for clause in clauses for each in clause_kinds.exact_cards(clause)}
    # Among many cards of the larger pack, there would be more than one low one.
    if len(_low_cards(episodes)) > (len(named) >= _MANY_CARDS):
        yield "lowest=7"
    for clause in (clause for episode in episodes for clause in episode.before if "call" in clause.verbs):
        for part in clause.find("SUIT") if clause_kinds.is_told(clause) else ():
            if rule := _NO_TRUMP.get("NT" if part.value == TRUMP and "no" in part.flags else part.value):
                yield rule
    if (size := len(episodes[0].facts.players) or _players_shown(episodes, clauses)) in _SMALL_TABLES:
        yield _SMALL_TABLES[size]


def _players_shown(episodes: list[Episode], clauses: list[Clause]) -> int:
    """How many play several cards each; 0 where there may be partners, or a player who plays no card."""
    plays = _plays_by_player(episodes)
    for clause in clauses:
        kinds = {person.kind for person in _people(clause) if person not in plays}
        seated = (
            clause.names_card or clause.verbs & {"pass", "deal", "follow"} or clause.first("PLACE", "POINT")
        )
        paired = "alone" in clause.marks or "sitout" in clause.verbs or clause.has_noun("partners")
        if paired or kinds & {"beside", "side"} or (seated and kinds & {"name", "compass"}):
            return 0
    return len(plays) if min(plays.values(), default=0) >= 3 else 0
