"""What each clause and each named card says, from its wording and from the story so far."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from euchre_logs.prose.learnt.models import Models, classify, log_odds, shares
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import CardName, Person, Phrase

_STEM = 6  # letters of a word that count, so that its endings do not
_NEAR, _MOST_WORDS = 3, 60
_ROLES = ("play", "again", "up", "discard", "holds")
_UNREAL = 0.01
_OF_THE_PLAY = ("play", "won")
_COUNT_STEPS = (0, 1, 2, 4, 8, 12, 16, 19, 20)
_MILESTONES = ("deals", "passes", "down", "orders", "calls", "takes", "alone", "points", "score", "euchred")
_OPENS_DEAL = ("deals", "passes", "orders", "calls")


def weigh(clauses: Sequence[Clause], models: Models) -> None:
    """No wording makes a fact of what is supposed, asked or denied."""
    unreal = set(_unreal(clauses))
    for clause, told, features in in_telling_order(clauses):
        told.says = classify(models.clauses if told is clause else models.cards, features)
        if told is not clause:  # a card has one role, or none
            odds = shares([0, *(log_odds(told.odds(role)) for role in _ROLES)])
            told.says |= dict(zip(_ROLES, odds[1:], strict=True))
        if clause in unreal and (told is not clause or clause.mood != "denied"):
            labels = told.says if clause.sentence.question else _OF_THE_PLAY
            told.says |= {label: min(told.odds(label), _UNREAL) for label in labels}


def _unreal(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """A "suppose that" holds to the end of its paragraph, or until the text returns to the facts."""
    supposed: int | None = None
    for clause in clauses:
        is_denied = clause.mood == "denied" and "not" in clause.marks and "play" in clause.verbs
        if "suppose" in clause.marks and "perfect" not in clause.verbs:
            supposed = clause.sentence.paragraph
        elif is_denied or "really" in clause.marks or (clause.sentence.opens_line and clause.first("TRICK")):
            supposed = None
        is_asked = clause.mood == "talk" and clause.sentence.question
        if supposed == clause.sentence.paragraph or clause.mood == "what-if" or is_denied or is_asked:
            yield clause


def in_telling_order(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Clause | Naming, list[str]]]:
    """Each with its features. These depend on what the earlier ones say, so set that before going on."""
    story = _Story()
    own = [list(own_features(clause)) for clause in clauses]
    for at, clause in enumerate(clauses):
        wording = ["bias", *own[at], *words_of(clause), *_neighbours(clauses, own, at)]
        for place, naming in enumerate(clause.namings):
            yield (
                clause,
                naming,
                [*wording, *_naming_features(clause, place), *story.features(clause, naming)],
            )
            story.note(clause, naming)
        cards = (f"card says {role}" for naming in clause.namings for role in _likely(naming))
        yield clause, clause, [*wording, *cards, *story.features(clause, None)]
        story.note(clause, None)


def senses(clause: Clause) -> list[str]:
    """The senses of its verbs. A clause that has none borrows those of the one before it."""
    if clause.verbs or clause.unknown:
        return sorted(clause.verbs) or ["unknown"]
    verbal = next((each for each in clause.earlier(6) if each.verbs or each.unknown), None)
    return ["none", *(f"after {sense}" for sense in (senses(verbal) if verbal else ()))]


def words_of(clause: Clause) -> Iterator[str]:
    """The stems of its words, and pairs of them. A name or a card counts only as such."""
    stems = ["^"]
    for word, part in clause.words:
        is_name = part is not None and any(each.kind in ("name", "compass") for each in _people_in(part))
        stem = "NAME" if is_name and word.text[0].isupper() else word.key[:_STEM]
        stem = "CARD" if part and part.kind == "CARDS" and word.end == part.end else stem
        stems += [stem] if stem != stems[-1] else []
    yield from (f"word {stem}" for stem in stems[1:])
    yield from (f"words {one} {other}" for one, other in pairwise(stems))


def _people_in(part: Phrase) -> tuple[Person, ...]:
    return (*part.people, part.owner) if part.owner else part.people


def own_features(clause: Clause) -> Iterator[str]:
    yield from (f"verb {sense}" for sense in senses(clause))
    yield from (f"link {link}" for link in sorted(clause.links))
    yield from (f"mark {mark}" for mark in sorted(clause.marks))
    yield f"mood {clause.mood}"
    yield f"cards {min(len(clause.namings), 5)}"
    yield f"subject {subject_kind(clause)}"
    yield f"unknown {min(clause.unknown, 4)}"
    yield from (f"has {_kind_of(part)}" for part in clause.parts if part.kind not in ("VERB", "MARK"))


def subject_kind(clause: Clause) -> str:
    if len(clause.own_subjects) == 1:
        return "named" if clause.subjects[0].kind in ("name", "compass") else clause.subjects[0].kind
    return "several" if clause.own_subjects else "carried" if clause.subjects else "none"


def _kind_of(part: Phrase) -> str:
    value = part.value if part.kind == "NOUN" or (part.kind == "SUIT" and len(part.value) > 1) else ""
    counted = "counted" if part.number is not None else "ordinal" if part.ordinal else ""
    flags = sorted(part.flags & {"no", "indefinite", "plural"}) + ["owned"] * (part.owner is not None)
    return " ".join(filter(None, (part.kind, value, part.prep, counted, *flags)))


def _neighbours(clauses: Sequence[Clause], own: list[list[str]], at: int) -> Iterator[str]:
    clause = clauses[at]
    sentence, verbs = clause.sentence, senses(clause)
    yield "shape " + " ".join(part.kind for part in clause.parts[:5] if part.kind != "WORD")
    yield from (f"verb {sense} & {len(clause.namings) > 0} & {subject_kind(clause)}" for sense in verbs)
    for name in ("heading", "question", "opens_line", "item", "tabular"):
        if getattr(sentence, name):
            yield f"sentence {name}"
    for side, other in (("before", at - 1), ("after", at + 1)):
        if 0 <= other < len(clauses):
            where = side if clauses[other].sentence is sentence else f"sentence {side}"
            yield from (f"{where}: {feature}" for feature in own[other])
    for other in range(max(0, at - _NEAR - 1), min(len(clauses), at + _NEAR + 1)):
        if clauses[other].sentence is sentence and abs(other - at) > 1:
            side = "earlier" if other < at else "later"
            yield from (f"{side}: {each}" for each in own[other] if each.startswith(("verb", "mood", "mark")))
    yield from (
        f"verb {sense} & {_kind_of(part)}" for sense in verbs for part in clause.parts[:6] if part.prep
    )
    ahead = sum(len(each.namings) for each in clauses[at + 1 : at + 4 * _NEAR])
    yield f"cards ahead {_step(ahead)}"
    playing = sum("play" in each.verbs and each.mood == "fact" for each in clauses[at + 1 : at + 4 * _NEAR])
    yield from (f"plays ahead {min(playing, 2)} & {sense}" for sense in verbs)


def _naming_features(clause: Clause, place: int) -> Iterator[str]:
    naming = clause.namings[place]
    first, name = naming.parts[0], naming.name
    form = name.title or ("full" if name.suit else "rank")
    at = next(at for at, part in enumerate(clause.parts) if part is first)
    verb = clause.first("VERB")
    side = "verbless" if verb is None else "object" if verb.start < first.start else "subject"
    owner = "unowned" if first.owner is None else "his" if first.owner.kind == "he" else "owned"
    order = f"{min(place, 3)} of {min(len(clause.namings), 4)}"
    yield from (f"form {form}", f"prep {first.prep} & {owner}", f"place {order} & {first.prep}")
    yield from (f"flag {flag}" for flag in sorted(naming.part.flags))
    yield f"counted {first.number is not None} & {first.ordinal} & {first.unknown > 0}"
    yield f"follows {_kind_of(clause.parts[at - 1]) if at else 'nothing'}"
    yield f"precedes {_kind_of(clause.parts[at + 1]) if at + 1 < len(clause.parts) else 'nothing'}"
    yield f"mood {clause.mood} & {side} & {first.prep}"
    if place:
        yield f"listed & {'added' in first.flags} & {'written' in first.flags} & {senses(clause)[0]}"
    for sense in senses(clause):
        yield from (f"{sense} & {each}" for each in (f"prep {first.prep}", side, owner, order, form))
    yield from words_beside(first, naming.parts[-1], clause)


def words_beside(first: Phrase, last: Phrase, clause: Clause) -> list[str]:
    """The two stems on either side of these phrases."""
    words = clause.words[:_MOST_WORDS]
    before = [f"word before {word.key[:_STEM]}" for word, _ in words if word.end <= first.start]
    after = [f"word after {word.key[:_STEM]}" for word, _ in words if word.start >= last.end]
    return before[-2:] + after[:2]


def _likely(told: Clause | Naming) -> list[str]:
    roles = [role for role in told.says if told.likely(role)]
    return roles if "play" in roles else [role for role in roles if role != "lead"]


def _step(count: int) -> int:
    return max(step for step in _COUNT_STEPS if step <= count)


class _Story:
    """What the deal's telling has reached."""

    def __init__(self) -> None:
        self._plays = self._in_trick = self._leads = 0
        self._reached: set[str] = set()
        self._names: dict[CardName, Counter[str]] = {}
        self._ranks_in_trick: set[str] = set()
        self._latest: dict[bool, tuple[Clause, list[str]]] = {}

    def features(self, clause: Clause, naming: Naming | None) -> Iterator[str]:
        yield from (f"plays {_step(self._plays)}", f"in trick {min(self._in_trick, 4)}")
        yield f"leads {min(self._leads, 5)} & in trick {min(self._in_trick, 4)}"
        yield from (f"reached {each} & {self._plays > 0}" for each in sorted(self._reached))
        yield from (f"begun {self._plays > 0} & {sense}" for sense in senses(clause))
        for is_card, (earlier, roles) in self._latest.items():
            near = f"{'card' if is_card else 'clause'} in {distance(earlier, clause)}"
            yield from (f"{near} says {role}" for role in roles or ["nothing"])
            if near == "card in sentence":
                yield from (f"{near} says {role} & {senses(clause)[0]}" for role in roles or ["nothing"])
        if naming:
            form = "full" if naming.name.suit or naming.name.title else "rank"
            yield from (f"{form} named as {role}" for role in self._names.get(naming.name, ["new"]))
            if naming.name.rank in self._ranks_in_trick:
                yield f"{form} in trick & {naming.parts[0].prep}"

    def note(self, clause: Clause, naming: Naming | None) -> None:
        roles = _likely(naming or clause)
        if naming or roles:
            self._latest[naming is not None] = clause, roles
        if self._plays >= _COUNT_STEPS[4] and not set(roles).isdisjoint(_OPENS_DEAL):
            self._plays = self._in_trick = self._leads = 0
            self._reached, self._names = set(), {}
        self._reached.update(role for role in roles if role in (*_MILESTONES, "up", "discard"))
        if "lead" in roles:
            self._leads, self._in_trick, self._ranks_in_trick = self._leads + 1, 0, set()
        if "play" in roles:
            self._plays, self._in_trick = self._plays + 1, self._in_trick + 1
            self._ranks_in_trick.add(naming.name.rank if naming and naming.name.rank else "?")
        if naming:
            self._names.setdefault(naming.name, Counter()).update(roles or ["talk"])


def distance(earlier: Clause, later: Clause) -> str:
    """The least stretch of text that holds both."""
    if earlier.sentence is later.sentence:
        return "clause" if earlier is later else "sentence"
    return "paragraph" if earlier.sentence.paragraph == later.sentence.paragraph else "text"
